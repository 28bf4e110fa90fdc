"""The brightness of a display that Linux can dim."""

import os
from pathlib import Path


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
