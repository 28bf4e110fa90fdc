"""Which touch panels and mice are plugged in. The app and `companion doctor` both ask here."""

import re
import struct
from collections.abc import Collection
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from hw.config import DisplayConfig
from hw.system.displays import chosen_display

# An event is its time in seconds and microseconds, and then its type, code and value.
EVENT = struct.Struct("llHHi")

EV_SYN, EV_KEY, EV_REL, EV_ABS = 0, 1, 2, 3
SYN_REPORT, SYN_DROPPED = 0, 3
BTN_LEFT, BTN_TOOL_FINGER, BTN_TOUCH = 0x110, 0x145, 0x14A
REL_X, REL_Y = 0, 1
ABS_X, ABS_Y = 0, 1
ABS_MT_SLOT, ABS_MT_POSITION_X, ABS_MT_POSITION_Y, ABS_MT_TRACKING_ID = 0x2F, 0x35, 0x36, 0x39
INPUT_PROP_DIRECT = 1

# These are the numbers of two questions that a device answers. An axis is added to the second.
EVIOCGMTSLOTS, EVIOCGABS = 0x0A, 0x40

_WORD_BITS = 8 * struct.calcsize("l")


class Sort(Enum):
    MULTI_TOUCH = auto()
    SINGLE_TOUCH = auto()
    TABLET = auto()  # A mouse that says where it is, as a virtual machine's does.
    MOUSE = auto()


class Device(NamedTuple):
    name: str
    path: Path
    sort: Sort
    axes: tuple[int, int]  # These are the codes of its x and its y.

    @property
    def is_panel(self) -> bool:
        return self.sort in (Sort.MULTI_TOUCH, Sort.SINGLE_TOUCH)


def plugged_in(root: Path) -> list[Device]:
    try:
        listing = (root / "proc/bus/input/devices").read_text("utf-8", "replace")
    except OSError:
        return []
    devices = []
    for entry in listing.split("\n\n"):
        name = re.search(r'^N: Name="(.*)"', entry, re.MULTILINE)
        node = re.search(r"^H: .*\b(event\d+)", entry, re.MULTILINE)
        if name and node and (found := _sort_and_axes(entry)):
            devices.append(Device(name[1], root / "dev/input" / node[1], *found))
    return devices


def needs_a_panel(root: Path, display: DisplayConfig, devices: Collection[Device]) -> bool:
    """Whether to have no touch panel is a fault. A monitor with a mouse needs none."""
    if display.touch == "none":
        return False
    shown_on = chosen_display(root)
    return not devices or (shown_on is not None and shown_on.is_built_in)


def _sort_and_axes(entry: str) -> tuple[Sort, tuple[int, int]] | None:
    def has(bitmap: str, *bits: int) -> bool:
        line = re.search(rf"^B: {bitmap}=([0-9a-f ]+)", entry, re.MULTILINE)
        words = reversed(line[1].split()) if line else ()
        whole = sum(int(word, 16) << n * _WORD_BITS for n, word in enumerate(words))
        return all(whole >> bit & 1 for bit in bits)

    plain, multi = (ABS_X, ABS_Y), (ABS_MT_POSITION_X, ABS_MT_POSITION_Y)
    on_the_screen, clicks = has("PROP", INPUT_PROP_DIRECT), has("KEY", BTN_LEFT)
    if has("KEY", BTN_TOOL_FINGER) and not on_the_screen:
        return None  # A place on a laptop's touchpad is not a place on the screen.
    if has("ABS", ABS_MT_SLOT, ABS_MT_TRACKING_ID, *multi):
        return Sort.MULTI_TOUCH, multi
    if clicks and has("ABS", *plain):
        return Sort.SINGLE_TOUCH if on_the_screen else Sort.TABLET, plain
    for axes in (plain, multi):
        if has("ABS", *axes) and has("KEY", BTN_TOUCH):
            return Sort.SINGLE_TOUCH, axes
    if clicks and has("REL", REL_X, REL_Y):
        return Sort.MOUSE, (REL_X, REL_Y)
    return None
