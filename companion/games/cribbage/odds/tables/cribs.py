"""Make `cribs.json`: what skilled players lay in the crib, and what that makes it worth.

Everyone starts by laying at random. In each round, every possible deal is given its best discard
against the crib values so far, and new values are worked out from those discards. The rounds end
when the values have settled.
"""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import combinations
from math import comb, prod
from pathlib import Path
from typing import NamedTuple

from companion.base.cards import DECK, JACK, Card, Suit
from companion.games.cribbage.odds.crib import (
    FILE,
    PER_DEALS,
    RANKS,
    Crib,
    CribTable,
    Habit,
    Laying,
    Layings,
    Ranks,
    in_a_deck,
    rank_sets,
    unseen_cards,
    written,
)
from companion.games.cribbage.rules.count import rank_points
from companion.games.cribbage.rules.options import FORMS, Form, Source

SETTLED = 0.02  # The rounds end when no crib value is further than this from its next.
_MOST_ROUNDS = 50
_PLAYERS = (Source.OWNER, Source.RIVAL)
_SUIT_SIZE = len(DECK) // len(Suit)
_NOB = (_SUIT_SIZE - 1) / (len(DECK) - 1)  # The chance that the starter matches a jack.


class Deal(NamedTuple):
    """All the deals that offer the same choices: the average hand that each laying would keep."""

    ranks: Ranks
    ways: int
    hands: dict[Ranks, float]


def write_cribs(path: Path = FILE) -> None:
    stored = {
        form.name: {
            source.value: {
                written(ranks): {"crib": crib, **layings.habit[ranks]._asdict()}
                for ranks, crib in layings.cribs.items()
            }
            for source, layings in settle(form).items()
        }
        for form in FORMS
    }
    # Each set of ranks is given one line, so that the file reads as a table.
    text = re.sub(
        r'{\s+"crib"[^}]*}',
        lambda row: json.dumps(json.loads(row[0])),
        json.dumps(stored, indent=1),
    )
    path.write_text(text + "\n", encoding="utf-8")


def settle(form: Form) -> CribTable:
    deals = list(deals_of(form, rank_sets(form.dealt)))
    cribs = _crib_values(form, {})
    for _ in range(_MOST_ROUNDS):
        habits = {source: habit(deals, source, cribs[source]) for source in _PLAYERS}
        after = _crib_values(form, habits)
        if all(
            abs(after[s][ranks] - cribs[s][ranks]) <= SETTLED for s in cribs for ranks in cribs[s]
        ):
            return {source: Layings(habits[source], cribs[source]) for source in _PLAYERS}
        # A whole step overshoots, and close choices then swap back and forth for ever.
        cribs = {
            source: {
                ranks: round((crib + after[source][ranks]) / 2, 3) for ranks, crib in old.items()
            }
            for source, old in cribs.items()
        }
    raise ArithmeticError(f"The {form.name} cribs did not settle in {_MOST_ROUNDS} rounds")


def habit(
    deals: Iterable[Deal], source: Source, cribs: Mapping[Ranks, float]
) -> dict[Ranks, Laying]:
    """In how many of the deals each set of ranks is the best to lay, and what is then kept."""
    sign = 1 if source is Source.OWNER else -1
    chosen: Counter[tuple[Ranks, Ranks]] = Counter()
    for ranks, ways, hands in deals:
        _, best = max((hand + sign * cribs[laid], laid) for laid, hand in hands.items())
        chosen[best, ranks] += ways
    times: Counter[Ranks] = Counter()
    kept: Counter[tuple[Ranks, int]] = Counter()
    for (laid, ranks), ways in chosen.items():
        times[laid] += ways
        for rank in _without(ranks, laid):
            kept[laid, rank] += ways
    return {
        laid: Laying(ways, tuple(round(PER_DEALS * kept[laid, rank] / ways) for rank in RANKS))
        for laid, ways in times.items()
    }


def average_crib(form: Form, ranks: Ranks, source: Source, habits: Mapping[Source, Habit]) -> float:
    """The crib that these ranks make, when nothing else has been seen."""
    others = [habits.get(other) for other in form.others(own=source is Source.OWNER)]

    def mean(suits: Iterable[Suit]) -> float:
        laid = [Card(rank, suit) for rank, suit in zip(ranks, suits, strict=False)]
        return float(Crib(unseen_cards(laid), others, form.laid).mean(laid))

    if len(set(ranks)) == 1:
        return mean(Suit)
    # Two different ranks are of one suit a quarter of the time.
    return 0.75 * mean(Suit) + 0.25 * mean([Suit.SPADES] * 2)


def _crib_values(form: Form, habits: Mapping[Source, Habit]) -> dict[Source, dict[Ranks, float]]:
    return {
        source: {
            ranks: round(average_crib(form, ranks, source, habits), 3)
            for ranks in rank_sets(form.laid)
        }
        for source in _PLAYERS
    }


def deals_of(form: Form, dealt: Iterable[Ranks]) -> Iterator[Deal]:
    """Every deal that has one of these sets of ranks, grouped by the flushes that it offers."""
    keeping = form.dealt - form.laid
    starters = len(DECK) - form.dealt
    for ranks in dealt:
        laid_for = {kept: _without(ranks, kept) for kept in combinations(ranks, keeping)}
        hands = {
            laid: mean_by_rank(kept, ranks) + kept.count(JACK) * _NOB
            for kept, laid in laid_for.items()
        }
        plain = in_a_deck(ranks)
        for suited, ways in _long_suits(ranks, keeping):
            flush = keeping + (_SUIT_SIZE - len(suited)) / starters
            flushed = (laid_for[kept] for kept in combinations(suited, keeping))
            yield Deal(ranks, ways, hands | {laid: hands[laid] + flush for laid in flushed})
            plain -= ways
        yield Deal(ranks, plain, hands)


def _long_suits(ranks: Ranks, least: int) -> Iterator[tuple[Ranks, int]]:
    """Each set of the ranks that could be one suit long enough for a flush, and in how many ways.

    A flush takes more than half of the cards dealt, so no deal has two such suits.
    """
    distinct = sorted(set(ranks))
    for length in range(least, len(distinct) + 1):
        for suited in combinations(distinct, length):
            rest = (ranks.count(rank) - suited.count(rank) for rank in distinct)
            yield suited, len(Suit) * prod(comb(len(Suit) - 1, cards) for cards in rest)


def _without(ranks: Ranks, taken: Ranks) -> Ranks:
    rest = list(ranks)
    for rank in taken:
        rest.remove(rank)
    return tuple(rest)


def mean_by_rank(kept: Ranks, dealt: Ranks) -> float:
    """What a hand averages in fifteens, pairs and runs, over the starters that were not dealt."""
    points = _with_each_starter(kept)
    whole = len(Suit) * sum(points.values()) - sum(points[rank] for rank in dealt)
    return whole / (len(DECK) - len(dealt))


@cache
def _with_each_starter(kept: Ranks) -> dict[int, int]:
    return {rank: rank_points(tuple(sorted((*kept, rank)))) for rank in RANKS}
