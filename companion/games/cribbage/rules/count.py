"""Counting a hand in the show."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import combinations, groupby, product
from typing import NamedTuple

from companion.base.cards import JACK, Card, Suit
from companion.base.errors import Unreadable
from companion.base.wording import capital, plural, spoken
from companion.games.cribbage.rules.near_misses import NearMiss, near_misses, why_nothing

HAND_SIZE = 4  # A crib always has this many cards, and so has a hand except at five-card.
FIVE_CARD_HAND = 3
HIGHEST_COUNT = 29
GREAT_COUNT = 28  # Nothing makes 25, 26 or 27, so the two highest counts stand apart.
NINETEEN = 19  # No hand can make this, so players say it of a hand that makes nothing.
POSSIBLE_COUNTS = tuple(n for n in range(HIGHEST_COUNT + 1) if n not in (NINETEEN, 25, 26, 27))
# These are what the starter can make with a hand of each size.
COUNTS_OF = {HAND_SIZE: POSSIBLE_COUNTS, FIVE_CARD_HAND: (*range(16), 20)}


class Part(NamedTuple):
    kind: str  # It is fifteen, run, pair, flush or nob.
    cards: tuple[Card, ...]
    points: int


@dataclass(frozen=True)
class Count:
    parts: tuple[Part, ...]
    suits_known: bool = True  # Without the suits, flushes and nobs are not counted.
    cards: tuple[Card, ...] = field(kw_only=True, compare=False)  # The starter is last.
    crib: bool = field(kw_only=True, compare=False)
    flushes: bool = field(kw_only=True, compare=False)

    @property
    def total(self) -> int:
        return sum(part.points for part in self.parts)

    @property
    def near_misses(self) -> tuple[NearMiss, ...]:
        """What looks like a score and is not. A hand of nothing first says why it is."""
        cards, scored = self.cards, {part.kind for part in self.parts}
        nothing = () if scored else why_nothing(cards, {card: value(card.rank) for card in cards})
        return (*nothing, *near_misses(cards, scored, crib=self.crib, flushes=self.flushes))


def value(rank: int) -> int:
    return min(rank, 10)


def check_cards(cards: Sequence[Card], wanted: int, what: str) -> None:
    if len(cards) != wanted:
        raise Unreadable(f"Give {what}, not {len(cards)}")
    check_distinct(cards)


def check_distinct(cards: Sequence[Card]) -> None:
    ranks = [card.rank for card in cards]
    for place, card in enumerate(cards):
        if card.suit and card in cards[:place]:
            raise Unreadable(f"{capital(card.name)} ({card}) is there twice")
        if card.suit is None and ranks.count(card.rank) > len(Suit):
            raise Unreadable(f"A deck has only four cards of the rank {card.corner}")


def cards_kept(*, five_card: bool, crib: bool = False) -> int:
    return FIVE_CARD_HAND if five_card and not crib else HAND_SIZE


def as_meant(claim: int, worth: int) -> int:
    """The number that a claim stands for, when it is made for a hand of this worth."""
    return 0 if (claim, worth) == (NINETEEN, 0) else claim


def count(
    cards: Sequence[Card], *, crib: bool = False, flushes: bool = True, five_card: bool = False
) -> Count:
    """Every scoring part of a hand and the starter, which comes last."""
    wanted = cards_kept(five_card=five_card, crib=crib) + 1
    check_cards(cards, wanted, f"{spoken(wanted)} cards, the starter last")
    found = (*_by_rank([card.rank for card in cards]), *_by_suit(cards, crib, flushes))
    parts = (Part(kind, tuple(cards[p] for p in places), points) for kind, places, points in found)
    suits_known = cards[0].suit is not None
    return Count(tuple(parts), suits_known, cards=tuple(cards), crib=crib, flushes=flushes)


def held_parts(cards: Sequence[Card], *, flushes: bool = True) -> Iterator[Part]:
    """What a hand is sure to score, before the starter is cut."""
    for kind, places, points in _by_rank([card.rank for card in cards]):
        yield Part(kind, tuple(cards[place] for place in places), points)
    if flushes and cards[0].suit and all(card.suit is cards[0].suit for card in cards):
        yield Part("flush", tuple(cards), len(cards))


def total(cards: Sequence[Card], *, crib: bool = False, flushes: bool = True) -> int:
    """The total of `count`, without checking the cards or naming the parts."""
    points = rank_points(tuple(sorted([card.rank for card in cards])))
    for _, _, more in _by_suit(cards, crib, flushes):
        points += more
    return points


@cache  # There are only 6,175 ways to choose five ranks, and 1,820 to choose four.
def rank_points(ranks: tuple[int, ...]) -> int:
    """What these sorted ranks score in fifteens, runs and pairs."""
    return sum(points for _, _, points in _by_rank(ranks))


# Each scoring part is found as its kind, its places among the cards, and its points.
_Found = Iterator[tuple[str, tuple[int, ...], int]]


def _by_rank(ranks: Sequence[int]) -> _Found:
    places = range(len(ranks))
    values = [value(rank) for rank in ranks]
    for size in range(2, len(ranks) + 1):
        for chosen, pips in zip(
            combinations(places, size), combinations(values, size), strict=True
        ):
            if sum(pips) == 15:
                yield "fifteen", chosen, 2
    # In a sorted list, consecutive ranks all have the same value of rank minus position.
    for _, stretch in groupby(enumerate(sorted(set(ranks))), lambda pair: pair[1] - pair[0]):
        run = [rank for _, rank in stretch]
        if len(run) >= 3:
            for chosen in product(*([p for p in places if ranks[p] == rank] for rank in run)):
                yield "run", chosen, len(run)
    for first, second in combinations(places, 2):
        if ranks[first] == ranks[second]:
            yield "pair", (first, second), 2


def _by_suit(cards: Sequence[Card], crib: bool, flushes: bool) -> _Found:
    suit, starter = cards[0].suit, cards[-1]
    if suit is None:
        return
    # In a hand of three, the third card is also the last before the starter.
    if flushes and suit is cards[1].suit is cards[2].suit is cards[-2].suit:
        length = len(cards) if starter.suit is suit else len(cards) - 1
        if length == len(cards) or not crib:
            yield "flush", tuple(range(length)), length
    nob = (JACK, starter.suit)
    if nob in cards and nob != starter:
        yield "nob", (cards.index(nob),), 1


def verdict(claim: int, total: int) -> str:
    if as_meant(claim, total) == total:
        return f"{claim} is right"
    if claim < total:
        return f"{claim} is under: {plural(total - claim, 'point')} missed"
    return f"{claim} is over: {plural(claim - total, 'point')} too many"
