"""One open panel or mouse, and the reports that its stream of events adds up to."""

import os
import struct
import sys
from collections.abc import Iterator
from typing import NamedTuple

from hw.touch import survey
from hw.touch.survey import Device, Sort

MOST_SLOTS = 256
_MOST_EVENTS = 1024  # No more than this are read at once.


class Report(NamedTuple):
    """What a device says of one finger, or of a mouse.

    `x` and `y` are fractions of the panel from its own top left, or a mouse's counts of movement.
    `pressed` is None if the finger or the button has neither gone down nor come up.
    """

    time: float
    device: Device
    slot: int
    pressed: bool | None
    x: float
    y: float


class Source:
    """It raises `OSError` once the device has gone, or has to be opened afresh."""

    def __init__(self, device: Device) -> None:
        self.device = device
        self._file = os.open(device.path, os.O_RDONLY | os.O_NONBLOCK)
        self._slot, self._pressed = 0, False
        self._values: dict[tuple[int, int], int] = {}  # The key is a slot and an axis.
        self._ranges: dict[int, tuple[int, int]] = {}
        self._changes: dict[int, bool | None] = {}  # These slots await the end of their packet.
        try:
            if device.sort is not Sort.MOUSE:
                self._ask_where_it_stands()
        except OSError:
            self.close()
            raise

    def fileno(self) -> int:
        return self._file

    def close(self) -> None:
        os.close(self._file)

    def read(self) -> list[Report]:
        data = os.read(self._file, _MOST_EVENTS * survey.EVENT.size)
        if not data:
            raise OSError("The device has gone")
        reports: list[Report] = []
        for seconds, micros, kind, code, value in survey.EVENT.iter_unpack(data):
            if (kind, code) == (survey.EV_SYN, survey.SYN_REPORT):
                reports += self._end_packet(seconds + micros / 1e6)
            elif (kind, code) == (survey.EV_SYN, survey.SYN_DROPPED):
                raise OSError("Linux has dropped some events")
            else:
                self._note(kind, code, value)
        return reports

    def _note(self, kind: int, code: int, value: int) -> None:
        sort, slot = self.device.sort, self._slot
        if code in self.device.axes and kind == (
            survey.EV_REL if sort is Sort.MOUSE else survey.EV_ABS
        ):
            self._values[slot, code] = value
            self._changes.setdefault(slot, None)
        elif sort is not Sort.MULTI_TOUCH:
            # Some panels send one touch as both of these buttons.
            is_button = kind == survey.EV_KEY and code in (survey.BTN_TOUCH, survey.BTN_LEFT)
            if is_button and bool(value) != self._pressed:
                self._changes[slot] = self._pressed = bool(value)
        # A multi-touch panel also sends its first finger as a single touch, which is passed over.
        elif (kind, code) == (survey.EV_ABS, survey.ABS_MT_SLOT):
            self._slot = value
        elif (kind, code) == (survey.EV_ABS, survey.ABS_MT_TRACKING_ID):
            self._changes[slot] = value >= 0

    def _end_packet(self, time: float) -> Iterator[Report]:
        for slot, pressed in self._changes.items():
            x, y = (self._take(slot, axis) for axis in self.device.axes)
            yield Report(time, self.device, slot, pressed, x, y)
        self._changes.clear()

    def _take(self, slot: int, axis: int) -> float:
        if self.device.sort is Sort.MOUSE:
            return self._values.pop((slot, axis), 0)
        least, most = self._ranges[axis]
        return (self._values.get((slot, axis), least) - least) / (most - least or 1)

    def _ask_where_it_stands(self) -> None:
        """Linux sends only what changes, so a touch may rely on values from before we began."""
        for axis in self.device.axes:
            self._values[0, axis], least, most = self._ask_of(axis)
            self._ranges[axis] = least, most
        if self.device.sort is Sort.MULTI_TOUCH:
            self._slot, _, last = self._ask_of(survey.ABS_MT_SLOT)
            blank = [0] * min(last + 1, MOST_SLOTS)
            for axis in self.device.axes:
                _, *values = self._ask(survey.EVIOCGMTSLOTS, [axis, *blank])
                self._values |= {(slot, axis): value for slot, value in enumerate(values)}

    def _ask_of(self, axis: int) -> tuple[int, ...]:
        """Give the value, the least value and the greatest value of an axis."""
        return self._ask(survey.EVIOCGABS + axis, [0] * 6)[:3]

    def _ask(self, question: int, numbers: list[int]) -> tuple[int, ...]:
        """Have the device fill in these numbers."""
        assert sys.platform != "win32"
        import fcntl

        layout = struct.Struct(f"{len(numbers)}i")
        request = 2 << 30 | layout.size << 16 | ord("E") << 8 | question  # This is Linux's _IOR.
        answer = bytearray(layout.pack(*numbers))
        fcntl.ioctl(self._file, request, answer)
        return layout.unpack(answer)
