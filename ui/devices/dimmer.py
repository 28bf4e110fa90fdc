"""Brightness, and dimming when idle: by the backlight if there is one, or else by a veil."""

from companion.store.tables.settings import Settings
from hw.events import Clock
from hw.gpio.pins import is_pi
from hw.system.displays import Backlight
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen

DIMMED = 0.2  # At this brightness the score can still be read.


class Dimmer:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._touched = clock()
        self._settings = Settings()
        # A laptop's backlight belongs to its desktop.
        self._backlight = Backlight() if is_pi() else None
        self._level: float | None = None
        self._veiled = False

    @property
    def is_idle(self) -> bool:
        return 0 < 60 * self._settings.dim_after < self._clock() - self._touched

    def wake(self) -> None:
        self._touched = self._clock()

    def follow(self, settings: Settings) -> None:
        self._settings = settings
        level = DIMMED if self.is_idle else settings.brightness / 100
        if level != self._level:
            self._level = level
            self._veiled = not (self._backlight and self._backlight.set(level))

    def paint(self, pen: Pen, box: Box) -> None:
        veil = theme.faded(theme.BLACK, 1 - (self._level or 1) if self._veiled else 0)
        if self.is_idle:
            # The cover takes the touch that wakes the screen, so that it scores nothing.
            pen.cover(box, veil, "Wake", self.wake)
        elif veil[3]:
            pen.fill(box, veil, 0)
