"""The displays that are connected, the one to use with no desktop, and its brightness."""

import os
import re
import sys
from pathlib import Path
from typing import NamedTuple

CARD_VARIABLE = "SDL_KMSDRM_DEVICE_INDEX"
_AUTH_MAGIC = 0x40046411  # This is Linux's DRM_IOCTL_AUTH_MAGIC.


class Display(NamedTuple):
    card: int
    number: int  # SDL numbers the connected displays of each card from 0.
    socket: str
    size: tuple[int, int]

    @property
    def is_built_in(self) -> bool:
        return _is_built_in(self.socket)


def connected_displays(root: Path) -> list[Display]:
    """List them by card, and then in SDL's order, which is that of their connectors' ids."""
    found = []
    for folder in root.glob("sys/class/drm/card*-*"):
        card, _, socket = folder.name.removeprefix("card").partition("-")
        mode = re.match(r"(\d+)x(\d+)", _read(folder / "modes"))
        if mode and _read(folder / "status") == "connected":
            # An older kernel shows no id. A Pi's driver then has HDMI before the ribbon.
            order = int(_read(folder / "connector_id") or 0), _is_built_in(socket)
            found.append((int(card), order, socket, (int(mode[1]), int(mode[2]))))
    displays: list[Display] = []
    for on_card, _, socket, size in sorted(found):
        displays.append(Display(on_card, sum(d.card == on_card for d in displays), socket, size))
    return displays


def chosen_display(root: Path) -> Display | None:
    """Choose a display on a ribbon before a monitor, on the card that the user names if any."""
    card = os.environ.get(CARD_VARIABLE, "")
    allowed = [d for d in connected_displays(root) if not card.isdecimal() or d.card == int(card)]
    return min(allowed, key=lambda display: not display.is_built_in, default=None)


def is_taken(display: Display, root: Path) -> bool:
    """Whether another program is drawing on its card. SDL checks only a card that it chose."""
    assert sys.platform != "win32"
    import fcntl

    try:
        with (root / f"dev/dri/card{display.card}").open("r+b", buffering=0) as card:
            try:
                fcntl.ioctl(card, _AUTH_MAGIC, bytes(4))
            except PermissionError:  # Only the program that holds a card may ask it this.
                return True
    except OSError:
        pass
    return False


def _is_built_in(socket: str) -> bool:
    return socket.startswith(("DSI", "DPI"))


def _read(path: Path) -> str:
    try:
        return path.read_text("ascii").strip()
    except OSError:
        return ""


class Backlight:
    """The first backlight that this user may set, if there is one."""

    def __init__(self, root: Path = Path("/sys/class/backlight")) -> None:
        self._found = _find(root)

    def set(self, fraction: float) -> bool:
        """Set the brightness, from 0 (off) to 1 (full), and return whether that worked."""
        if self._found is None:
            return False
        brightness, most = self._found
        # A panel with few steps must not go dark when it was only meant to be dim.
        level = max(1, round(min(fraction, 1) * most)) if fraction > 0 else 0
        try:
            brightness.write_text(str(level))
        except OSError:
            return False
        return True


def _find(root: Path) -> tuple[Path, int] | None:
    try:
        folders = sorted(root.iterdir())
    except OSError:
        return None
    for folder in folders:
        try:
            most = int((folder / "max_brightness").read_text())
        except (OSError, ValueError):
            continue
        if most > 0 and os.access(folder / "brightness", os.W_OK):
            return folder / "brightness", most
    return None
