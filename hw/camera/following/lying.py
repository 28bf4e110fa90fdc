"""Which cards are on the table, so that each is a scan once, however it is nudged or covered."""

import cmath
import math
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace

from companion.base.cards import Card
from hw.camera.following.changes import Changes
from hw.camera.sight import TO_THE_MIDDLE, USUAL_LENGTH, Corner, SeenCard

# These are in card lengths, which are measured from one index to the opposite one.
_MOVED = 0.35  # Less than this is only a nudge.
_COVERS = 1.0
_SAME_SWEEP = 2.0  # What happens within this many seconds may be one movement.
_TURNS_UP = 0.35  # A card that was moved is read in its new place within this long.
_LONGEST_HIDDEN = 30.0
# Scraps of a pile, or of a court's picture, can add up to one corner. So one alone needs more.
_SURE_ALONE = 0.98


@dataclass
class _Lying:
    seen: SeenCard
    place: complex
    under: set[Card] | None = None  # Once it is known to be out of sight, these may be over it.
    # These are when it was laid or nudged, when it was moved far, and when it went out of sight.
    stirred: float = -math.inf
    swept: float = -math.inf
    vanished: float = math.inf
    was_found: bool = False  # It lay here before the camera came on.


class Lying:
    def __init__(self) -> None:
        self._cards: dict[Card, _Lying] = {}
        # These are out of sight, but something lies where they did, such as a card's back.
        self._hidden: dict[Card, _Lying] = {}
        self.is_in_doubt = False  # A card has gone out of sight, and may yet turn up.
        self._has_looked = False
        self._lengths: deque[float] = deque(maxlen=15)
        self.length = 0.0  # This is in pixels, and is known once any card has been seen.

    @property
    def on_table(self) -> frozenset[Card]:
        return frozenset(card for card, lying in self._cards.items() if lying.seen.sure)

    def middle_of(self, seen: SeenCard) -> complex:
        return seen.middle(self.length or USUAL_LENGTH * seen.corners[0].size)

    def is_settled(self, seen: SeenCard) -> bool:
        """Whether a second look could add nothing: it is known, or both of its ends agree."""
        return seen.card in self.on_table or (seen.sure and seen.ends is not None)

    def believable(self, cards: Sequence[SeenCard]) -> list[SeenCard]:
        """These cards, without those that are only another card's corner, read wrongly."""
        believed = []
        for seen in cards:
            if any(self._is_printed_on(seen, other) for other in cards):
                continue
            if twins := [other for other in cards if self._are_one_card(seen, other)]:
                # Spades pass for clubs, so one card can be read as both. The likelier is offered.
                if seen is max([seen, *twins], key=lambda each: (_strength(each), each.card)):
                    believed.append(replace(seen, sure=False))
                continue
            if not self.is_settled(seen):
                is_clear = seen.sure and seen.corners[0].chance >= _SURE_ALONE
                if (may_be_old := self._is_half_covered(seen)) and not is_clear:
                    continue
                rivals = [other for other in cards if self._is_part_of(seen, other)]
                stronger = [
                    r for r in rivals if self.is_settled(r) or _strength(r) > _strength(seen)
                ]
                # A sure card on a pile can line up by chance with an old one, so it is offered.
                if stronger and not (seen.sure and all(r.card in self._cards for r in stronger)):
                    continue
                if rivals or may_be_old or not is_clear:
                    seen = replace(seen, sure=False)
            believed.append(seen)
        return believed

    def follow(
        self, cards: Sequence[SeenCard], now: float, changes: Changes
    ) -> tuple[list[SeenCard], list[SeenCard]]:
        """Take in all that is in sight, and give the cards that were laid and that were moved."""
        self._measure(cards)
        laid, moved = [], []
        for seen in cards:
            place, was = self.middle_of(seen), self._cards.get(seen.card)
            if was is None or (seen.sure and not was.seen.sure):
                hidden = self._hidden.pop(seen.card, None)
                is_uncovered = hidden and hidden.seen.sure and _has_stayed(seen, hidden.seen)
                was_found = self._was_found(seen, was, changes)
                if not (is_uncovered or was_found):
                    laid.append(seen)
                self._cards[seen.card] = _Lying(seen, place, stirred=now, was_found=was_found)
                continue
            if not _has_stayed(seen, was.seen):
                was.stirred = now
                if abs(place - was.place) > _MOVED * self.length:
                    was.swept = now
                    if was.seen.sure:
                        moved.append(seen)
                was.seen, was.place = replace(seen, sure=was.seen.sure), place
            was.under, was.vanished = None, math.inf
        self._has_looked = True
        self._lose({seen.card for seen in cards}, now, changes)
        self._hidden = {
            card: lying
            for card, lying in self._hidden.items()
            if now - lying.vanished < _LONGEST_HIDDEN
            and not changes.looks_bare(lying.place.real, lying.place.imag)
        }
        return laid, moved

    def _was_found(self, seen: SeenCard, was: _Lying | None, changes: Changes) -> bool:
        """What the first look finds was lying there already, unless an arm has just brought it."""
        if was:
            return was.was_found and _has_stayed(seen, was.seen)
        return (
            not self._has_looked and changes.came_from([(c.x, c.y) for c in seen.corners]) is None
        )

    def _lose(self, in_sight: set[Card], now: float, changes: Changes) -> None:
        """A card that is out of sight has left, unless another can be lying on top of it."""
        self.is_in_doubt = False
        for card, lying in self._cards.items():
            if card in in_sight or lying.under is not None:
                continue
            if not all(changes.is_in_view(c.x, c.y) for c in lying.seen.corners):
                lying.vanished = math.inf
            else:
                lying.vanished = min(lying.vanished, now)
            if now - lying.vanished < _TURNS_UP:
                self.is_in_doubt = True
            else:
                lying.under = {
                    c for c in in_sight if self._may_cover(self._cards[c], lying, now, changes)
                }
        # A heap goes from the top down, unless it has been swept into another.
        swept = {card for card in in_sight if now - self._cards[card].swept < _SAME_SWEEP}
        while left := {card for card, lying in self._cards.items() if lying.under == set()}:
            self._hidden |= {card: self._cards.pop(card) for card in left}
            for lying in self._cards.values():
                if lying.under and lying.under & left:
                    lying.under = lying.under - left | swept

    def _may_cover(self, cover: _Lying, hidden: _Lying, now: float, changes: Changes) -> bool:
        if now - cover.swept < _SAME_SWEEP:
            return True
        if (
            abs(cover.place - hidden.place) >= _COVERS * self.length
            or cover.stirred < hidden.stirred
        ):
            return False
        # A bare place shows that the card has gone, unless the table is as pale as the cards.
        here, there = (changes.looks_bare(e.place.real, e.place.imag) for e in (hidden, cover))
        return there or not here

    def _measure(self, cards: Sequence[SeenCard]) -> None:
        for seen in cards:
            if seen.card not in self._cards and seen.sure and seen.span:
                self._lengths.append(seen.span)
        if self._lengths:
            # A card with four indices may show only the two on one side, so the longer ones count.
            self.length = sorted(self._lengths)[len(self._lengths) * 4 // 5]
        elif cards:
            self.length = USUAL_LENGTH * cards[0].corners[0].size

    def _is_half_covered(self, seen: SeenCard) -> bool:
        """An 8 that is half covered looks like a 3, and lies exactly where the 8 did."""
        return any(
            _has_stayed(seen, lying.seen) and (not seen.sure or _are_alike(card, seen.card))
            for card, lying in self._cards.items()
            if lying.seen.sure
        )

    def _is_part_of(self, seen: SeenCard, other: SeenCard) -> bool:
        """Whether the best corner of the first may really be on the second."""
        if other is seen:
            return False
        corner = seen.corners[0]
        if other.ends:
            is_inside = abs(corner.at - self.middle_of(other)) < 0.55 * other.span
            is_alone = other.card not in self._cards or len(seen.corners) == 1
            return is_inside and is_alone and not seen.sure
        if other.card in self._cards and not _are_alike(seen.card, other.card):
            return False
        return self._are_far_ends(corner, other.corners[0])

    def _is_printed_on(self, seen: SeenCard, other: SeenCard) -> bool:
        """A court's picture is the same at both ends, and so is any index that it seems to have."""
        if not seen.ends or seen.card in self.on_table:
            return False
        off_centre = abs(self.middle_of(seen) - self.middle_of(other))
        return seen.span < 0.9 * other.span and off_centre < other.span / 20

    def _are_one_card(self, seen: SeenCard, other: SeenCard) -> bool:
        """Whether two cards of one rank, neither of them known, have the ends of a single card."""
        if other is seen or seen.card.rank != other.card.rank:
            return False
        if not self.on_table.isdisjoint((seen.card, other.card)):
            return False
        if seen.ends and other.ends:
            return abs(self.middle_of(seen) - self.middle_of(other)) < seen.span / 5
        return any(self._are_far_ends(one, two) for one in seen.corners for two in other.corners)

    def _are_far_ends(self, corner: Corner, far_end: Corner) -> bool:
        span, way = cmath.polar(far_end.at - corner.at)
        is_opposite = _turn(corner.angle + math.pi, far_end.angle) < 0.2
        # A card with four indices has two that lie the other way across it.
        is_across = abs(_turn(way, corner.angle) - TO_THE_MIDDLE) < 0.25
        # Until a card has been measured, any likely length will do.
        usual, slack = (self.length, 0.15) if self._lengths else (USUAL_LENGTH * corner.size, 0.5)
        return is_opposite and is_across and abs(span - usual) < slack * usual


def is_same_corner(one: Corner, other: Corner) -> bool:
    return one.distance_to(other) < one.size / 2 and _turn(one.angle, other.angle) < 0.5


def _are_alike(one: Card, other: Card) -> bool:
    """A corner that is read wrongly nearly always has its rank right, or its suit."""
    return one.rank == other.rank or one.suit is other.suit


def _has_stayed(seen: SeenCard, before: SeenCard) -> bool:
    return any(is_same_corner(new, old) for new in seen.corners for old in before.corners)


def _strength(seen: SeenCard) -> float:
    return sum(corner.chance for corner in seen.corners)


def _turn(one: float, other: float) -> float:
    return abs(math.remainder(one - other, math.tau))
