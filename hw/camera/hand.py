"""Which hand the cards in a photo make, and what must be asked before it is counted.

The command, the phones and the device's screen all decide by this.
"""

import cmath
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import combinations
from statistics import median
from typing import NamedTuple, Self

from companion.base.cards import JOKER, Card
from companion.base.wording import capital, spoken
from hw.camera.sight import USUAL_LENGTH, SeenCard

# These are shares of the diagonal, from index to index. A card is about 0.7 of it wide.
_LEAST_APART, _MOST_OUT_OF_LINE = 0.8, 0.2
_TIMES_FURTHER = 1.5  # A card lies apart if it is this much further off than the rest are spread.


class Need(Enum):
    STRAY = auto()  # A card cannot be in this hand. It must be changed, or taken out.
    UNSURE = auto()  # A card must be confirmed, changed or taken out.
    TOO_MANY = auto()
    TOO_FEW = auto()
    STARTER = auto()


class Doubt(NamedTuple):
    need: Need
    words: str  # This is a headline for the players.
    card: Card | None = None  # This is the stray card, or the unsure one.


@dataclass(frozen=True)
class SeenHand:
    """The cards of a photo, with what the players have said of them. Each answer gives a new one.

    `slots` has a place for each card of the hand, and the starter's last. Those that are known
    without the photo are filled in. `worth` is given a whole hand, and the starter is asked for
    only if that depends on it.
    """

    seen: tuple[SeenCard, ...]
    slots: tuple[Card | None, ...]
    worth: Callable[[Sequence[Card]], object]
    elsewhere: frozenset[Card] = frozenset()
    chosen: Card | None = None  # The players have named this as the starter.

    @property
    def cards(self) -> tuple[SeenCard, ...]:
        """Those in the photo, then the rest. One that is not in the photo has no corners."""
        # An unsure joker is most often a court card's picture, and no answer could make it count.
        read = (each for each in self.seen if each.sure or each.card != JOKER)
        seen = [replace(each, sure=True) if each.card in self.slots else each for each in read]
        unseen = [card for card in self.slots if card and card not in [s.card for s in seen]]
        return (*seen, *(SeenCard(card, True, ()) for card in unseen))

    @property
    def may_start(self) -> tuple[Card, ...]:
        """The cards that could be the starter."""
        if known := self.slots[-1]:
            return (known,)
        return tuple(each.card for each in self.cards if each.card not in self.slots)

    @property
    def starter(self) -> Card | None:
        """With None it is not known, though the hand may be counted without it."""
        if self.slots[-1] or self.chosen in self.may_start:
            return self.slots[-1] or self.chosen
        if len(self.cards) != len(self.slots):
            return None
        if len(self.may_start) == 1:
            return self.may_start[0]
        apart = lying_apart(self.cards)
        return apart if apart in self.may_start else None

    @property
    def doubt(self) -> Doubt | None:
        """The next thing to ask. With None, the hand can be counted."""
        cards, wanted = self.cards, len(self.slots)
        sure = [each.card for each in cards if each.sure]
        for card in (each.card for each in cards):
            if card == JOKER:
                return Doubt(Need.STRAY, "A joker cannot be counted", card)
            if card in self.elsewhere:
                return Doubt(Need.STRAY, f"{card.face} is not in this hand", card)
        if len(sure) > wanted:
            return Doubt(Need.TOO_MANY, f"{_some_cards(len(sure) - wanted)} too many")
        if unsure := [each.card for each in cards if not each.sure]:
            return Doubt(Need.UNSURE, f"Is that {unsure[0].face}?", unsure[0])
        if missing := wanted - len(sure):
            words = f"{_some_cards(missing)} {'is' if missing == 1 else 'are'} missing"
            return Doubt(Need.TOO_FEW, words if self.seen else "No cards were found")
        if not self.starter and len({self.worth(self._ending(c)) for c in self.may_start}) > 1:
            return Doubt(Need.STARTER, "Which is the starter?")
        return None

    @property
    def hand(self) -> tuple[Card, ...] | None:
        """The cards to count, once there is no doubt. The starter is last, if it is known."""
        return None if self.doubt else self._ending(self.starter or self.may_start[-1])

    def _ending(self, starter: Card) -> tuple[Card, ...]:
        return (*(each.card for each in self.cards if each.card != starter), starter)

    # The players' answers.

    def confirming(self, card: Card) -> Self:
        return self.changing(card, card)

    def changing(self, old: Card, new: Card) -> Self:
        """If the new card was read too, they were two readings of one card."""
        rest = (each for each in self.seen if each.card == old or each.card != new)
        seen = (SeenCard(new, True, each.corners) if each.card == old else each for each in rest)
        return replace(self, seen=tuple(seen), chosen=new if self.chosen == old else self.chosen)

    def without(self, card: Card) -> Self:
        return replace(self, seen=tuple(each for each in self.seen if each.card != card))

    def adding(self, card: Card) -> Self:
        if card in [each.card for each in self.seen]:
            return self.confirming(card)
        return replace(self, seen=(*self.seen, SeenCard(card, True, ())))

    def starting_with(self, card: Card) -> Self:
        return replace(self, chosen=card)


def _some_cards(number: int) -> str:
    return "One card" if number == 1 else f"{capital(spoken(number))} cards"


def lying_apart(cards: Sequence[SeenCard]) -> Card | None:
    """The one card that is well away from the rest, or out of their row, if there is one."""
    # A card that was not seen may have lain in the very gap.
    if len(cards) < 3 or not all(each.corners for each in cards):
        return None
    diagonal = _diagonal(cards)
    middles = {each.card: each.middle(diagonal) for each in cards}
    apart = [
        card
        for card, middle in middles.items()
        if _is_apart(middle, [other for each, other in middles.items() if each != card], diagonal)
    ]
    return apart[0] if len(apart) == 1 else None


# A place is a complex number here, for the sake of its arithmetic.


def _diagonal(cards: Sequence[SeenCard]) -> float:
    if whole := [each.span for each in cards if each.span]:
        return median(whole)
    return USUAL_LENGTH * median(each.corners[0].size for each in cards)


def _is_apart(place: complex, rest: list[complex], diagonal: float) -> bool:
    gap = min(abs(place - other) for other in rest)
    if gap >= max(_LEAST_APART * diagonal, _TIMES_FURTHER * _widest_step(rest)):
        return True
    first, last = max(combinations(rest, 2), key=lambda ends: abs(ends[0] - ends[1]))
    across = cmath.rect(1, -cmath.phase(last - first))
    off, *others = (abs(((each - first) * across).imag) / diagonal for each in (place, *rest))
    is_a_row = len(rest) > 2 and abs(last - first) > diagonal and max(others) <= _MOST_OUT_OF_LINE
    return is_a_row and off >= _LEAST_APART and gap >= _widest_step(rest)


def _widest_step(places: list[complex]) -> float:
    """The longest step that cannot be avoided in going from card to card, to reach them all."""
    reached, left, widest = places[:1], places[1:], 0.0
    while left:
        steps = ((abs(new - old), n) for n, new in enumerate(left) for old in reached)
        step, nearest = min(steps)
        reached.append(left.pop(nearest))
        widest = max(widest, step)
    return widest
