"""What the camera makes of a picture: corners of cards, and the cards that they add up to."""

import cmath
import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations

from companion.base.cards import Card, Suit

# A second corner does not lower this. It is printed as the first is, and is misread as it is.
_SURE = 0.9
# Nothing is sure if its rank and its suit are closer than this many pixels.
SMALLEST_SURE = 10.0
# Up to this size some decks' clubs blur into spades, so those two suits need this chance.
_BLURRED, _SURE_IF_BLURRED = 14.0, 0.99
_WORTH_OFFERING = 0.4
# A card's length, from one index to the opposite one, is about this many times an index's size...
USUAL_LENGTH = 8.0
TO_THE_MIDDLE = 0.6  # ...and turns this many radians from the way that the index points.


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

    @property
    def is_sure(self) -> bool:
        may_blur = self.size < _BLURRED and self.card.suit in (Suit.CLUBS, Suit.SPADES)
        return self.chance >= (_SURE_IF_BLURRED if may_blur else _SURE) and not self.is_too_small

    @property
    def at(self) -> complex:
        return complex(self.x, self.y)

    def middle_of_its_card(self, length: float, *, on_the_right: bool = False) -> complex:
        turn = TO_THE_MIDDLE if on_the_right else -TO_THE_MIDDLE
        return self.at + cmath.rect(length / 2, self.angle + turn)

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

    @property
    def ends(self) -> tuple[Corner, Corner] | None:
        """Two corners that are at opposite ends of the card, if two are in sight."""
        pairs = combinations(self.corners, 2)
        opposite = (pair for pair in pairs if math.cos(pair[0].angle - pair[1].angle) < 0)
        return max(opposite, key=lambda pair: pair[0].distance_to(pair[1]), default=None)

    @property
    def span(self) -> float:
        """The distance from one end to the other, or 0 if only one is in sight."""
        return ends[0].distance_to(ends[1]) if (ends := self.ends) else 0.0

    def middle(self, length: float) -> complex:
        """Of a card that is partly covered only one corner shows, and the rest is reckoned."""
        if ends := self.ends:
            return (ends[0].at + ends[1].at) / 2
        return self.corners[0].middle_of_its_card(length)


def as_cards(corners: Iterable[Corner]) -> tuple[SeenCard, ...]:
    """Each card once, from left to right."""
    by_card: dict[Card, list[Corner]] = defaultdict(list)
    for corner in sorted(corners, key=lambda corner: -corner.chance):
        if corner.chance >= _WORTH_OFFERING:
            by_card[corner.card].append(corner)
    seen = (
        SeenCard(card, any(corner.is_sure for corner in its), tuple(its))
        for card, its in by_card.items()
    )
    return tuple(sorted(seen, key=lambda each: each.place))
