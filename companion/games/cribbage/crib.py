"""The average worth of a crib, from the cards that one player has seen and laid."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import combinations_with_replacement, permutations
from math import comb, prod

from companion.base.cards import DECK, JACK, Card, Suit
from companion.games.cribbage.count import HAND_SIZE, rank_points

Ranks = tuple[int, ...]  # They are sorted.
# In how many deals a player lays each set of ranks. None stands for cards that come at random.
Habit = Mapping[Ranks, int] | None

_FLUSH = HAND_SIZE + 1
# A deck holds one or two given ranks in 4, 6 or 16 ways, and each of those divides this.
_COMMON_MULTIPLE = 48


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
        self._unseen = unseen
        self._left = Counter(card.rank for card in unseen)
        size = len(habits) * laying
        self._appeal = _appeal(habits, laying)
        # These two weigh the ranks that the others lay, first alone and then with the starter.
        self._laid: dict[Ranks, int] = {}
        self._finished: Counter[Ranks] = Counter()
        for ranks, appeal in self._appeal.items():
            ways = prod(comb(self._left[rank], ranks.count(rank)) for rank in set(ranks))
            if weight := appeal * ways:
                self._laid[ranks] = weight
                for starter, left in self._left.items():
                    if starters := left - ranks.count(starter):
                        self._finished[tuple(sorted((*ranks, starter)))] += weight * starters
        self._whole = sum(self._laid.values()) * (len(unseen) - size)
        self._others_nobs = sum(
            self._nob(card.suit, from_others=True)
            for card in unseen
            if card.rank == JACK and card.suit
        )

    def mean(self, laid: Sequence[Card], *, flushes: bool = True) -> Fraction:
        # Averages add up, so the points for ranks, the flush and the nob are averaged separately.
        mine = tuple(card.rank for card in laid)
        points = self._others_nobs + sum(
            weight * rank_points(tuple(sorted(mine + ranks)))
            for ranks, weight in self._finished.items()
        )
        for card in laid:
            if card.rank == JACK and card.suit:
                points += self._nob(card.suit, from_others=False)
        suit = laid[0].suit
        if flushes and suit and all(card.suit is suit for card in laid):
            points += _FLUSH * self._all_of(suit)
        return Fraction(points, self._whole)

    def _ranks_in(self, suit: Suit) -> set[int]:
        return {card.rank for card in self._unseen if card.suit is suit}

    def _all_of(self, suit: Suit) -> int:
        """The weight of the cribs in which the others' cards and the starter are all this suit."""
        in_suit = self._ranks_in(suit)
        return sum(
            appeal * (len(in_suit) - len(ranks))
            for ranks, appeal in self._appeal.items()
            if len(in_suit.intersection(ranks)) == len(ranks)
        )

    def _nob(self, suit: Suit, *, from_others: bool) -> int:
        """The weight of the cribs in which this suit's jack is laid, and the starter matches it."""
        starters = self._ranks_in(suit) - {JACK}
        found = 0
        for ranks, weight in self._laid.items():
            holding = self._holding(weight, ranks, JACK) if from_others else weight
            # A card that has been laid cannot be the starter.
            gone = sum(self._holding(holding, ranks, rank) for rank in starters.intersection(ranks))
            found += holding * len(starters) - gone
        return found

    def _holding(self, weight: int, ranks: Ranks, rank: int) -> int:
        """The part of this weight in which the ranks include one given card of `rank`."""
        return weight * ranks.count(rank) // self._left[rank]


def _appeal(habits: Sequence[Habit], laying: int) -> dict[Ranks, int]:
    """How readily the others would lay any one set of cards, by its ranks."""
    rates = [_rates(habit, laying) for habit in habits]
    if len(rates) == 1:
        return rates[0]
    # Several players lay a card each, and any of the cards may have come from any of them.
    return {
        ranks: sum(
            prod(rate[(rank,)] for rate, rank in zip(rates, order, strict=True))
            for order in permutations(ranks)
        )
        for ranks in rank_sets(len(rates))
    }


def _rates(habit: Habit, laying: int) -> dict[Ranks, int]:
    if habit is None:
        return dict.fromkeys(rank_sets(laying), 1)
    return {ranks: deals * _COMMON_MULTIPLE // in_a_deck(ranks) for ranks, deals in habit.items()}


def rank_sets(size: int) -> list[Ranks]:
    """Every set of this many ranks that a deck can hold."""
    every = combinations_with_replacement(sorted({card.rank for card in DECK}), size)
    return [ranks for ranks in every if size <= len(Suit) or in_a_deck(ranks)]


def in_a_deck(ranks: Ranks) -> int:
    """In how many ways a deck holds these ranks."""
    return prod(comb(len(Suit), ranks.count(rank)) for rank in set(ranks))
