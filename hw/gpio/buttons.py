"""The buttons on their GPIO pins, and a light for each seat's."""

from collections import deque
from collections.abc import Callable, Collection
from typing import TYPE_CHECKING

from hw.config import ButtonsConfig, LightsConfig
from hw.events import ButtonId, Clock, Control, Emit, button_name
from hw.gpio.pins import GpioPart
from hw.presses import Presses

if TYPE_CHECKING:
    from gpiozero import Factory

# lgpio delays every edge by its debounce time. So that time is kept short, and only filters the
# spikes that a long wire picks up. `Presses` deals with contact bounce without that delay.
SPIKE = 0.005


class Buttons(GpioPart):
    name = "Buttons"

    def __init__(
        self,
        config: ButtonsConfig,
        pins: "Factory",
        clock: Clock,
        emit: Emit,
        on_edge: Callable[[], object],
    ) -> None:
        super().__init__(emit)
        self._clock, self._on_edge = clock, on_edge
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
        device.when_activated = lambda: self._edge(button, closed=True)
        device.when_deactivated = lambda: self._edge(button, closed=False)
        if device.is_active:
            self._presses.found_down(button, self._clock())
        if not isinstance(button, Control):
            self.seats += 1

    def _edge(self, button: ButtonId, *, closed: bool) -> None:
        self._edges.append((button, closed, self._clock()))
        self._on_edge()

    def _faults(self) -> list[str]:
        stuck = [f"{button_name(button)} is stuck" for button in self._presses.stuck]
        return super()._faults() + stuck


class Lights(GpioPart):
    name = "Lights"

    def __init__(self, config: LightsConfig, pins: "Factory", emit: Emit) -> None:
        from gpiozero import LED

        super().__init__(emit)
        self._leds: dict[int, tuple[int, LED]] = {}
        self._lit: frozenset[int] = frozenset()
        for seat, pin in enumerate(config.seats):
            with self._guard(pin):
                led = LED(pin, pin_factory=pins)
                self._keep(led, pin)
                self._leds[seat] = pin, led

    def show(self, seats: Collection[int]) -> None:
        """Light these seats, and turn off the rest. A seat that has no light is ignored."""
        lit = frozenset(self._leds.keys() & seats)
        for seat in sorted(lit ^ self._lit):
            pin, led = self._leds[seat]
            with self._guard(pin):
                led.value = seat in lit
        self._lit = lit

    def close(self) -> None:
        self.show(())
        super().close()
