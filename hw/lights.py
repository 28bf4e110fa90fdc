"""A light for each seat button."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from hw.config import LightsConfig
from hw.events import Emit
from hw.gpio import GpioPart

if TYPE_CHECKING:
    from gpiozero import Factory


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
