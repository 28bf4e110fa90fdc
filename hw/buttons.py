"""Reading the buttons' GPIO pins.

Each edge (a contact closing or opening) is queued as it comes. `tick` turns the edges into presses,
on the caller's thread.
"""

from collections import deque
from typing import TYPE_CHECKING

from hw.config import ButtonsConfig
from hw.events import ButtonId, Clock, Control, Emit, button_name
from hw.gpio import GpioPart
from hw.presses import Presses

if TYPE_CHECKING:
    from gpiozero import Factory

# lgpio delays every edge by its debounce time. So that time is kept short, and only filters the
# spikes that a long wire picks up. `Presses` deals with contact bounce without that delay.
SPIKE = 0.005


class Buttons(GpioPart):
    name = "Buttons"

    def __init__(self, config: ButtonsConfig, pins: "Factory", clock: Clock, emit: Emit) -> None:
        super().__init__(emit)
        self._clock = clock
        self._edges: deque[tuple[ButtonId, bool, float]] = deque()
        self._presses = Presses(emit)
        self.seats = 0
        for button, pin in config.pins.items():
            with self._guard(pin):
                self._watch(button, pin, pins)

    @property
    def down(self) -> frozenset[ButtonId]:
        return self._presses.down

    def tick(self, now: float) -> None:
        while self._edges:
            self._presses.edge(*self._edges.popleft())
        self._presses.tick(now)

    def _watch(self, button: ButtonId, pin: int, pins: "Factory") -> None:
        # gpiozero's Button is avoided, because it runs a thread for each button and times holds by
        # the real clock.
        from gpiozero import DigitalInputDevice

        device = DigitalInputDevice(pin, pull_up=True, bounce_time=SPIKE, pin_factory=pins)
        self._keep(device, pin)
        # These callbacks only queue the edge. They all run on one thread, where an exception would
        # stop every button.
        device.when_activated = lambda: self._edges.append((button, True, self._clock()))
        device.when_deactivated = lambda: self._edges.append((button, False, self._clock()))
        if device.is_active:
            self._presses.found_down(button, self._clock())
        if not isinstance(button, Control):
            self.seats += 1

    def _faults(self) -> list[str]:
        stuck = [f"{button_name(button)} is stuck" for button in self._presses.stuck]
        return super()._faults() + stuck
