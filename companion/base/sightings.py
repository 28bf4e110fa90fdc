"""What a camera over the table tells the referee: cards and places, with no pixels and no rules."""

from dataclasses import dataclass
from typing import NamedTuple

from companion.base.cards import Card


class Sighting(NamedTuple):
    """A card that has come to rest, face up. One that is not `sure` is only ever offered.

    Its `place` is in card lengths from the middle of the marked area, with the real part to the
    right and the imaginary part down. `came_from` is the bearing of the arm that brought it, if
    that was seen, in radians clockwise from the right.
    """

    card: Card
    sure: bool = True
    place: complex = 0j
    came_from: float | None = None


@dataclass(frozen=True)
class Settled:
    """Some of the table has changed, and is still again.

    The cards that were `laid` are the scans. A card is among them only once while it stays on the
    table, or twice if it was unsure at first. After that it can only be `moved`.
    `on_table` is every sure card that is there now, in sight or under another.
    """

    laid: tuple[Sighting, ...] = ()
    moved: tuple[Sighting, ...] = ()
    on_table: frozenset[Card] = frozenset()
