"""Simulated buttons, lights and a buzzer, wired to gpiozero's mock pins."""

import threading
from collections import deque
from collections.abc import Callable
from functools import partial

from gpiozero.pins.mock import MockFactory, MockPWMPin

from hw.config import Config
from hw.events import ButtonId, Clock

LINES = 5

HISTORY = 16
BOUNCES = 3


class Trace:
    def __init__(self) -> None:
        self.lines: tuple[str, ...] = ()
        self._lock = threading.Lock()

    def add(self, line: str) -> None:
        with self._lock:
            self.lines = (*self.lines, line)[-LINES:]

    def add_bytes(self, direction: str, data: bytes) -> None:
        """Log bytes in hex. The direction is `>` for bytes to the reader, and `<` for its own."""
        self.add(f"{direction} {data.hex(' ').upper()}")


class _Pin(MockPWMPin):
    """A mock pin that forgets old states, and that a button can hold to ground."""

    grounded = False
    watch: Callable[[bool], None] | None = None

    def clear_states(self) -> None:
        super().clear_states()
        self.states: deque[object] = deque(self.states, maxlen=HISTORY)

    def ground(self, grounded: bool) -> None:
        self.grounded = grounded
        if grounded:
            self.drive_low()
        else:
            self.drive_high()

    def drive_high(self) -> None:
        # Setting the pull-up drives a mock pin high, but a pressed button must keep it low.
        if not self.grounded:
            super().drive_high()

    def _change_state(self, value: float) -> bool:
        changed: bool = super()._change_state(value)
        if changed and self.watch:
            self.watch(bool(value))
        return changed


class WiredParts:
    def __init__(self, config: Config, clock: Clock, trace: Trace) -> None:
        self.pins = MockFactory(pin_class=_Pin)
        self.bouncy = False
        self._clock = clock
        self._trace = trace
        self._buttons = {button: self.pins.pin(pin) for button, pin in config.buttons.pins.items()}
        self._lights = [self.pins.pin(pin) for pin in config.lights.seats]
        self._buzzer = None if config.buzzer.pin is None else self.pins.pin(config.buzzer.pin)
        self._pushed_at: dict[ButtonId, float] = {}
        for pin in self._lights:
            pin.watch = partial(self._note, pin)

    @property
    def lit(self) -> frozenset[int]:
        return frozenset(seat for seat, pin in enumerate(self._lights) if pin.state)

    @property
    def tone(self) -> float | None:
        return float(self._buzzer.frequency) if self._buzzer and self._buzzer.state else None

    def push(self, button: ButtonId) -> None:
        if button in self._buttons and button not in self._pushed_at:
            self._pushed_at[button] = self._clock()
            self._switch(self._buttons[button], closed=True)
            self._note(self._buttons[button], False)

    def release(self, button: ButtonId) -> None:
        if button in self._pushed_at:
            seconds = self._clock() - self._pushed_at.pop(button)
            self._switch(self._buttons[button], closed=False)
            self._note(self._buttons[button], True, f", after {seconds * 1000:.0f} ms")

    def _switch(self, pin: _Pin, *, closed: bool) -> None:
        for _ in range(BOUNCES if self.bouncy else 0):
            pin.ground(closed)
            pin.ground(not closed)
        pin.ground(closed)

    def _note(self, pin: _Pin, high: bool, more: str = "") -> None:
        name = pin.info.name.replace("GPIO", "GPIO ")
        self._trace.add(f"{name} {'high' if high else 'low'}{more}")
