"""Turning the reports of every panel and mouse into touches on the picture, and one pointer."""

from collections.abc import Callable
from enum import Enum, auto
from itertools import count
from typing import NamedTuple

from hw.touch.source import Report
from hw.touch.survey import Device, Sort

Spot = tuple[float, float]
"""Fractions of the picture's width and height, from its top left as the players see it."""

# Some panels are also a mouse, and send each touch both ways within this many seconds.
ECHO = 0.1
MOUSE_COUNTS = 1000, 600  # A mouse crosses the picture's width and height in this many counts.


class Phase(Enum):
    DOWN = auto()
    UP = auto()
    LOST = auto()  # Nobody knows where the finger lifted, so it must do nothing.


class Touch(NamedTuple):
    finger: int
    phase: Phase
    spot: Spot


class Fingers:
    def __init__(self, rotation: int, emit: Callable[[Touch], None]) -> None:
        self.pointer: Spot | None = None  # This is None unless a mouse was the last thing used.
        self._rotation, self._emit = rotation, emit
        self._mouse: Spot = 0.5, 0.5
        self._down: dict[tuple[Device, int], Touch] = {}
        self._last_press: Report | None = None
        self._numbers = count()

    @property
    def down(self) -> list[Touch]:
        """Where each finger that is down has got to."""
        return list(self._down.values())

    def follow(self, report: Report) -> None:
        device, slot = report.device, (report.device, report.slot)
        spot = self._spot(report)
        if device.is_panel:
            self.pointer = None
        # A panel that poses as a tablet moves only while it is pressed, and wants no pointer.
        elif device.sort is Sort.MOUSE or self.pointer or self._hovers(report):
            self.pointer = self._mouse = spot

        if held := self._down.pop(slot, None):
            if report.pressed is None:
                self._down[slot] = held._replace(spot=spot)
            else:
                # If a new finger has taken the slot at once, the old one lifted where it last was.
                self._emit(Touch(held.finger, Phase.UP, held.spot if report.pressed else spot))
        if report.pressed and not self._is_echo(report):
            self._last_press = report
            self._down[slot] = touch = Touch(next(self._numbers), Phase.DOWN, spot)
            self._emit(touch)

    def forget(self, device: Device) -> None:
        for slot in [slot for slot in self._down if slot[0] == device]:
            self._emit(self._down.pop(slot)._replace(phase=Phase.LOST))
        if not device.is_panel:
            self.pointer = None

    def _hovers(self, report: Report) -> bool:
        return report.pressed is None and not self._down

    def _is_echo(self, report: Report) -> bool:
        last = self._last_press
        return bool(last and last.device != report.device and abs(report.time - last.time) < ECHO)

    def _spot(self, report: Report) -> Spot:
        x, y = report.x, report.y
        if report.device.sort is Sort.MOUSE:
            # A panel is turned with its display, but a mouse lies square to the person.
            x, y = self._mouse[0] + x / MOUSE_COUNTS[0], self._mouse[1] + y / MOUSE_COUNTS[1]
        else:
            for _ in range(self._rotation // 90):
                x, y = 1 - y, x
        return min(max(x, 0), 1), min(max(y, 0), 1)
