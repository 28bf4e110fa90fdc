"""A play that is called with no game: what each card pegs, and what it only seems to."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from companion.base.cards import ACE, KING, Card
from companion.base.errors import Refused, Unreadable
from companion.base.wording import capital, listed, spoken
from companion.games.cribbage.rules.count import HAND_SIZE, check_distinct
from companion.games.cribbage.rules.near_misses import (
    SHORTEST_RUN,
    NearMiss,
    dashed,
    round_the_corner,
)
from companion.games.cribbage.rules.pegging import LIMIT, alike, pegs, run_length, total_of

_MOST_BETWEEN = 2  # Nobody sees a run in cards that lie further apart than this.


class Called(NamedTuple):
    card: Card
    total: int
    points: int
    call: str
    near_miss: NearMiss | None


def call_play(cards: Sequence[Card], earlier: Sequence[Card] = ()) -> tuple[Called, ...]:
    """Call each card of one series. `earlier` is the series that ended just before it."""
    if not cards:
        raise Unreadable("Give the cards in the order that they were laid, such as 7 8 6")
    check_distinct(cards)
    return tuple(_call(cards[: place + 1], earlier) for place in range(len(cards)))


def _call(cards: Sequence[Card], earlier: Sequence[Card]) -> Called:
    *before, card = cards
    if total_of(cards) > LIMIT:
        total = total_of(before)
        if total == LIMIT:
            raise Refused(f"The count has reached {LIMIT}, so {card.name} starts a new one")
        raise Refused(f"{capital(card.name)} would take the count from {total} past {LIMIT}")
    points, call = pegs(cards)
    near_miss = next(_near_misses(cards, earlier), None)
    return Called(card, total_of(cards), points, capital(call), near_miss)


def _near_misses(cards: Sequence[Card], earlier: Sequence[Card]) -> Iterator[NearMiss]:
    """What the last card might be thought to make, with the likeliest first."""
    yield from _across_the_restart(cards, [*earlier, *cards])
    yield from _round_the_corner(cards)
    yield from _broken_run(cards)
    if alike(cards) == 1 and not run_length(cards):
        yield from _broken_pair(cards)
        yield from _run_with_a_gap(cards)
    last = tuple(cards[-HAND_SIZE:])
    if len(last) == HAND_SIZE and last[0].suit and all(c.suit is last[0].suit for c in last):
        yield NearMiss("flush", last, "No flush: suits do not count in the play")


def _across_the_restart(cards: Sequence[Card], both: Sequence[Card]) -> Iterator[NearMiss]:
    why = "the count started again between them"
    if alike(both) > len(cards):
        what = "add nothing to these" if cards[1:] else "are no pair"
        these = f"Earlier {cards[0].corner}s" if cards[1:] else f"The two {cards[0].corner}s"
        yield NearMiss("pair", tuple(cards), f"{these} {what}: {why}")
    elif (length := run_length(both)) > len(cards):
        yield NearMiss("run", tuple(cards), _no_run(sorted(both[-length:]), cards, why))


def _round_the_corner(cards: Sequence[Card]) -> Iterator[NearMiss]:
    for length in range(len(cards), SHORTEST_RUN - 1, -1):
        corner = round_the_corner(cards[-length:])
        if corner and len(corner.cards) == length:
            yield corner


def _broken_run(cards: Sequence[Card]) -> Iterator[NearMiss]:
    """A run that the last card would complete, but for other cards among its own."""
    latest = {card.rank: place for place, card in enumerate(cards)}
    last, shortest = cards[-1].rank, max(SHORTEST_RUN, run_length(cards) + 1)
    runs = (range(low, high + 1) for low in latest for high in latest if low <= last <= high)
    found = []
    for run in runs:
        if len(run) >= shortest and all(rank in latest for rank in run):
            places = [latest[rank] for rank in run]
            between = [cards[at] for at in range(min(places), len(cards)) if at not in places]
            found.append((between, [cards[place] for place in places]))
    for between, own in sorted(found, key=lambda each: (len(each[0]), -len(each[1]))):
        if len(between) <= _MOST_BETWEEN:
            why = f"{_named(between, own)} came between"
            yield NearMiss("run", tuple(own), _no_run(own, cards, why))


def _named(between: Sequence[Card], run: Sequence[Card]) -> str:
    ranks = [card.rank for card in between]
    if len(ranks) > len(set(ranks)):
        return f"a pair of {between[0].corner}s"
    in_the_run = {card.rank for card in run}
    return listed(f"{'another' if c.rank in in_the_run else 'the'} {c.corner}" for c in between)


def _no_run(run: Sequence[Card], cards: Sequence[Card], why: str) -> str:
    length = f" of {spoken(len(run))}" if run_length(cards) else ""
    return f"{dashed(run)} is no run{length}: {why}"


def _broken_pair(cards: Sequence[Card]) -> Iterator[NearMiss]:
    match cards:
        case [*_, first, between, last] if first.rank == last.rank:
            reason = f"The two {last.corner}s are no pair: the {between.corner} came between"
            yield NearMiss("pair", (first, last), reason)


def _run_with_a_gap(cards: Sequence[Card]) -> Iterator[NearMiss]:
    for length in range(len(cards), SHORTEST_RUN - 1, -1):
        ranks = {card.rank for card in cards[-length:]}
        gaps = [r for r in range(ACE, KING) if min(ranks) < r < max(ranks) and r not in ranks]
        if len(ranks) == length and len(gaps) == 1:
            run, gap = tuple(sorted(cards[-length:])), Card(gaps[0], None)
            yield NearMiss("run", run, f"{dashed(run)} is no run: it skips the {gap.corner}")
