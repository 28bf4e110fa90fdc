"""A passive buzzer and its tunes. `tick` starts each next note, so playing never blocks."""

from collections import deque
from enum import Enum
from typing import TYPE_CHECKING

from hw.events import Emit
from hw.gpio.pins import GpioPart

if TYPE_CHECKING:
    from gpiozero import Factory

REST = 0


class Tone(Enum):
    """A tune, as notes of (hertz, seconds). The tunes differ in rhythm as well as in pitch."""

    ACCEPTED = ((1319, 0.06),)
    REFUSED = ((294, 0.12), (REST, 0.05), (220, 0.2))
    MAKER = ((880, 0.09), (1175, 0.14))
    WON = ((784, 0.12), (1047, 0.12), (1319, 0.12), (1568, 0.4))


class Buzzer(GpioPart):
    name = "Buzzer"

    def __init__(self, pin: int, pins: "Factory", emit: Emit) -> None:
        from gpiozero import PWMOutputDevice

        super().__init__(emit)
        self._pin = pin
        self._device: PWMOutputDevice | None = None
        self._notes: deque[tuple[int, float]] = deque()
        self._note_ends: float | None = None
        with self._guard(pin):
            self._device = PWMOutputDevice(pin, frequency=None, pin_factory=pins)
            self._keep(self._device, pin)

    def play(self, tone: Tone, now: float) -> None:
        """Start a tune, in place of any that is playing."""
        self._notes = deque(tone.value)
        self._note_ends = now
        self.tick(now)

    def tick(self, now: float) -> None:
        if self._note_ends is None or now < self._note_ends:
            return
        while self._notes:
            hertz, seconds = self._notes.popleft()
            self._note_ends += seconds
            if now < self._note_ends:
                self._sound(hertz)
                return
        self.hush()

    def hush(self) -> None:
        if self._note_ends is not None:
            self._note_ends = None
            self._sound(REST)

    def close(self) -> None:
        self.hush()
        super().close()

    def _sound(self, hertz: int) -> None:
        if self._device is None:
            return
        with self._guard(self._pin):
            if hertz == REST:
                # lgpio goes on writing to a pin while it has a frequency, even at a duty of 0.
                # Stopping that can leave the pin high, so it is set low afterwards.
                self._device.frequency = None
                self._device.value = 0
            else:
                self._device.frequency = hertz
                self._device.value = 0.5
