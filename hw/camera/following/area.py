"""The part of the camera's picture in which cards are played."""

from typing import NamedTuple


class Area(NamedTuple):
    """Its edges are shares of the picture, from 0 to 1. The default leaves a rim for hands."""

    left: float = 0.08
    top: float = 0.08
    right: float = 0.92
    bottom: float = 0.92

    @property
    def middle(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def holds(self, x: float, y: float) -> bool:
        """Whether a place, in shares of the picture, is inside."""
        return self.left <= x <= self.right and self.top <= y <= self.bottom
