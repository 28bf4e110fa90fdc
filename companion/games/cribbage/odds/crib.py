"""The average worth of a crib: from the cards that one player has seen, and by the table."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, permutations
from math import comb, prod
from pathlib import Path
from typing import NamedTuple

from companion.base.cards import ACE, DECK, JACK, KING, Card, Suit
from companion.games.cribbage.rules.count import HAND_SIZE, rank_points
from companion.games.cribbage.rules.options import Form, Source

RANKS = range(ACE, KING + 1)
PER_DEALS = 1000
_FLUSH = HAND_SIZE + 1
# A deck holds one or two given ranks in 4, 6 or 16 ways, and 2, 3 or 4 more cards of any rank.
# Each of those divides this, which keeps the weights whole.
_COMMON_MULTIPLE = 48

Ranks = tuple[int, ...]  # They are sorted.

FILE = Path(__file__).with_name("tables") / "cribs.json"


class Laying(NamedTuple):
    """In how many deals a player lays some ranks, and what the player then holds."""

    deals: int
    keeps: tuple[int, ...]  # How many cards of each rank are kept, in a thousand such deals.


Habit = Mapping[Ranks, Laying] | None  # None stands for cards that come at random.


def unseen_cards(seen: Sequence[Card]) -> list[Card]:
    """The rest of the deck. If the cards seen have no suits, neither has the rest."""
    deck = DECK if seen[0].suit else [Card(card.rank, None) for card in DECK]
    return list((Counter(deck) - Counter(seen)).elements())


class Crib:
    """All the ways that the unseen cards can finish a crib, each weighed by how likely it is.

    `habits` has one habit for each of the others who lay, and `laying` is how many cards each
    lays. The weights are whole numbers, so equal choices come out exactly equal.
    """

    def __init__(self, unseen: Sequence[Card], habits: Sequence[Habit], laying: int) -> None:
        left = Counter(card.rank for card in unseen)
        seen = [rank for rank in RANKS for _ in range(len(Suit) - left[rank])]
        self._in_suit = {suit: {card.rank for card in unseen if card.suit is suit} for suit in Suit}
        self._appeal = dict(_appeals([_tells(habit, laying, seen) for habit in habits], laying))
        self._by_ranks: Counter[Ranks] = Counter()
        # These weigh the cribs that have one given card of a rank as the starter, and then those
        # that also have one given jack from the others.
        self._starting: Counter[int] = Counter()
        self._with_a_jack: Counter[int] = Counter()
        for ranks, appeals in self._appeal.items():
            ways = prod(comb(left[rank], ranks.count(rank)) for rank in set(ranks))
            for starter in left:
                if weight := appeals[starter] * ways * (left[starter] - ranks.count(starter)):
                    self._by_ranks[tuple(sorted((*ranks, starter)))] += weight
                    each = weight // left[starter]
                    self._starting[starter] += each
                    if JACK in ranks and starter != JACK:
                        self._with_a_jack[starter] += each * ranks.count(JACK) // left[JACK]

    def mean(self, laid: Sequence[Card], *, flushes: bool = True) -> Fraction:
        # Averages add up, so the points for ranks, the flush and the nob are averaged separately.
        mine = tuple(card.rank for card in laid)
        points = sum(
            weight * rank_points(tuple(sorted(mine + ranks)))
            for ranks, weight in self._by_ranks.items()
        )
        for suit, in_suit in self._in_suit.items():
            if Card(JACK, suit) in laid:
                points += sum(self._starting[starter] for starter in in_suit)
            elif JACK in in_suit:
                points += sum(self._with_a_jack[starter] for starter in in_suit)
            if flushes and all(card.suit is suit for card in laid):
                points += _FLUSH * self._all_among(in_suit)
        return Fraction(points, self._by_ranks.total())

    def _all_among(self, in_suit: set[int]) -> int:
        """The weight of the cribs in which the others' cards and the starter are of one suit."""
        return sum(
            appeals[starter]
            for ranks, appeals in self._appeal.items()
            if len(in_suit.intersection(ranks)) == len(ranks)
            for starter in in_suit.difference(ranks)
        )


class _Tell(NamedTuple):
    """How readily a player lays some given cards, and what that tells of the hand that is kept."""

    rate: int
    free: dict[int, int]  # For each rank, this weighs the chance that a given card is not held.


def _tells(habit: Habit, laying: int, seen: Sequence[int]) -> dict[Ranks, _Tell]:
    if habit is None:
        return dict.fromkeys(rank_sets(laying), _Tell(1, dict.fromkeys(RANKS, 1)))
    found = {}
    for ranks, (deals, keeps) in habit.items():
        free = {
            rank: _COMMON_MULTIPLE * PER_DEALS
            - _COMMON_MULTIPLE * kept // (len(Suit) - ranks.count(rank))
            for rank, kept in zip(RANKS, keeps, strict=True)
        }
        rate = deals * _COMMON_MULTIPLE // in_a_deck(ranks)
        found[ranks] = _Tell(rate * prod(free[rank] for rank in seen), free)
    return found


def _appeals(
    players: Sequence[Mapping[Ranks, _Tell]], laying: int
) -> Iterator[tuple[Ranks, dict[int, int]]]:
    """The weight of any one set of cards from the others, with any one starter of each rank.

    Each player must lay their part of the set, and hold neither the rest of it nor the starter.
    """
    for ranks in rank_sets(len(players) * laying):
        # If several players lay a card each, any of the cards may have come from any of them.
        orders = Counter(permutations(ranks)) if laying == 1 else {ranks: 1}
        rows = []
        for order, times in orders.items():
            weight, frees = times, []
            for start, player in zip(range(0, len(order), laying), players, strict=True):
                rate, free = player[order[start : start + laying]]
                for rank in order[:start] + order[start + laying :]:
                    rate *= free[rank]
                weight *= rate
                frees.append(free.values())
            rows.append([weight * each for each in map(prod, zip(*frees, strict=True))])
        yield ranks, dict(zip(RANKS, map(sum, zip(*rows, strict=True)), strict=True))


def rank_sets(size: int) -> list[Ranks]:
    """Every set of this many ranks that a deck can hold."""
    every = combinations_with_replacement(RANKS, size)
    return [ranks for ranks in every if size <= len(Suit) or in_a_deck(ranks)]


def in_a_deck(ranks: Ranks) -> int:
    """In how many ways a deck holds these ranks."""
    return prod(comb(len(Suit), ranks.count(rank)) for rank in set(ranks))


class Layings(NamedTuple):
    """For each set of ranks: how it comes to be laid, and the average crib when it is."""

    habit: dict[Ranks, Laying]
    cribs: dict[Ranks, float]


# A form's table has the layings of the crib's owners, and those of their rivals.
CribTable = dict[Source, Layings]


def skilled_habits(form: Form, *, own: bool) -> list[Habit]:
    """The habit of each of the others who fill the crib."""
    table = shipped(form)
    return [table[other].habit if other in table else None for other in form.others(own=own)]


@cache
def shipped(form: Form) -> CribTable:
    stored = json.loads(FILE.read_bytes())[form.name]
    names = {ranks: written(ranks) for ranks in rank_sets(form.laid)}
    return {
        Source(source): Layings(
            {
                ranks: Laying(rows[name]["deals"], tuple(rows[name]["keeps"]))
                for ranks, name in names.items()
            },
            {ranks: rows[name]["crib"] for ranks, name in names.items()},
        )
        for source, rows in stored.items()
    }


def written(ranks: Ranks) -> str:
    """The ranks as players write them, such as `5-J`."""
    return "-".join(Card(rank, None).corner for rank in ranks)
