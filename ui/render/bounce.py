"""Telling a finger that bounced from one that meant to tap again."""

from math import dist

from ui.paint.box import Point

SAME_SPOT = 40  # Two touches within this many units could be one finger bouncing.
BOUNCE = 0.1  # Nobody means to tap one key twice within this many seconds.
NEW_KEY = 0.35  # Nobody reads a key that has just changed within this many seconds.


class BounceGuard:
    """`meaning` is anything that is equal for two touches only if they would do the same thing."""

    def __init__(self) -> None:
        self._last: tuple[float, Point, object] | None = None

    def tapped(self, now: float, spot: Point, meaning: object) -> None:
        self._last = now, spot, meaning

    def allows(self, now: float, spot: Point, meaning: object) -> bool:
        if self._last is None:
            return True
        then, last_spot, last_meaning = self._last
        wait = BOUNCE if meaning == last_meaning else NEW_KEY
        return dist(spot, last_spot) > SAME_SPOT or now - then >= wait
