"""The sound cards that can play, and which of them the calls come from."""

import os
import re
from pathlib import Path
from typing import NamedTuple

ALSA = Path("/proc/asound")

_CARD = re.compile(r"^ *(\d+) \[(\S+) *\]: .*? - (.*)$", re.MULTILINE)
# These are the cards of a Pi's own sockets.
_SOCKETS = {
    "Headphones": "Headphone socket",
    "vc4hdmi": "HDMI",
    "vc4hdmi0": "HDMI 0",
    "vc4hdmi1": "HDMI 1",
}


class Output(NamedTuple):
    id: str  # ALSA gives a card the same one at every boot, whatever its number.
    label: str
    usb_place: str = ""  # This changes whenever it is plugged in again.

    @property
    def device(self) -> str:
        return f"sysdefault:CARD={self.id}"


def outputs() -> list[Output]:
    """There are none to choose from under a desktop, whose own settings do the choosing."""
    if os.environ.get("SDL_AUDIODRIVER") != "alsa":
        return []
    found = []
    for number, card_id, name in _CARD.findall(_text(ALSA / "cards")):
        folder = ALSA / f"card{number}"
        if any(folder.glob("pcm*p")):
            place = _text(folder / "usbbus")
            label = f"{name} (USB)" if place and "USB" not in name else name
            found.append(Output(card_id, _SOCKETS.get(card_id, label), place))
    return found


def output_for(chosen: str) -> Output | None:
    """The one that was chosen if it is there, or else a USB speaker. None is ALSA's default."""
    there = outputs()
    usual = next((each for each in there if each.usb_place), None)
    return next((each for each in there if each.id == chosen), usual)


def is_playing() -> bool:
    """Whether any program has an output open."""
    return any(_text(file) not in ("", "closed") for file in ALSA.glob("card*/pcm*p/sub*/status"))


def _text(file: Path) -> str:
    try:
        return file.read_text("utf-8", "replace").strip()
    except OSError:
        return ""  # It is not there, or has just been unplugged.
