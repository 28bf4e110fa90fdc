"""What the camera makes of a picture: corners of cards, and the cards that they add up to."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from companion.base.cards import Card

SURE = 0.8
# Spades begin to pass for clubs when the rank and the suit are closer than this many pixels.
SMALLEST_SURE = 10.0
# A card that only one corner vouches for needs more than one that two agree on.
_SURE_ALONE = 0.9
_WORTH_OFFERING = 0.4


@dataclass(frozen=True)
class Corner:
    """The index in one corner of a card: a rank with its suit below.

    It lies at `x` and `y` in the picture's pixels, halfway between the two. `size` is the distance
    from one to the other, and `angle` its direction in radians: pi / 2 for an upright card.
    """

    card: Card
    chance: float
    x: float
    y: float
    size: float
    angle: float

    @property
    def is_too_small(self) -> bool:
        return self.size < SMALLEST_SURE

    def distance_to(self, other: "Corner") -> float:
        return math.hypot(self.x - other.x, self.y - other.y)


@dataclass(frozen=True)
class SeenCard:
    """A card that lies face up, and the corners that show it, best first.

    One that is not `sure` may be offered, but must never be scored.
    """

    card: Card
    sure: bool
    corners: tuple[Corner, ...]

    @property
    def place(self) -> tuple[float, float]:
        """The middle of its corners, which is the middle of a card that is wholly in sight."""
        count = len(self.corners)
        return sum(c.x for c in self.corners) / count, sum(c.y for c in self.corners) / count


def as_cards(corners: Iterable[Corner]) -> tuple[SeenCard, ...]:
    """Each card once, from left to right."""
    by_card: dict[Card, list[Corner]] = defaultdict(list)
    for corner in sorted(corners, key=lambda corner: -corner.chance):
        if corner.chance >= _WORTH_OFFERING:
            by_card[corner.card].append(corner)
    seen = (SeenCard(card, _is_sure(its), tuple(its)) for card, its in by_card.items())
    return tuple(sorted(seen, key=lambda each: each.place))


def _is_sure(corners: list[Corner]) -> bool:
    best = max((each.chance for each in corners if not each.is_too_small), default=0.0)
    return best >= (SURE if len(corners) > 1 else _SURE_ALONE)
