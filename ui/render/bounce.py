"""Telling a finger that bounced from one that meant to tap again."""

from math import dist

SAME_SPOT = 40  # units
BOUNCE = 0.1  # seconds: nobody taps twice this fast
NEW_KEY = 0.35  # seconds: nobody reads a new key this fast


class BounceGuard:
    def __init__(self) -> None:
        self._last: tuple[float, tuple[float, float], object] | None = None

    def tapped(self, now: float, spot: tuple[float, float], key: object) -> None:
        self._last = now, spot, key

    def allows(self, now: float, spot: tuple[float, float], key: object) -> bool:
        if self._last is None:
            return True
        then, last_spot, last_key = self._last
        wait = BOUNCE if key == last_key else NEW_KEY
        return dist(spot, last_spot) > SAME_SPOT or now - then >= wait
