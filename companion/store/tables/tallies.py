"""The tallies that a finished game leaves, for the standings and for its players' pages.

Both kinds share one table, and so are sealed, mended, merged and deleted together. A record's sum
over many games means nothing, except as a check on its rows.
"""

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from companion.engine.state import Kind, State
from companion.games import plugin_of
from companion.present.review.records import Record, of_every_game
from companion.present.review.tallies import tally

# These names are part of the stored format.
PREFIX = "record "  # A record's key follows it.
# Every seat has this one, unless its game was stored before records were kept.
EXAMINED = f"{PREFIX}examined"
BEAT = "beat"
WON_WITH, LOST_WITH, DREW_WITH = "won with", "lost with", "drew with"


class SeatsTally(NamedTuple):
    seat: int
    other: int | None  # This is the seat of the partner or the opponent that it concerns.
    name: str
    value: int


NamedTally = tuple[str, str | None, str, int]  # It is the same, with names in place of seats.


@cache
def records_of(kind: Kind) -> tuple[Record, ...]:
    tallies = plugin_of(kind).tallies
    return (*of_every_game(tallies.scored_together), *tallies.records)


def _who_played(state: State[Any]) -> list[int]:
    return [seat for seat in range(len(state.seating)) if seat not in state.never_dealt]


def standings_tallies(state: State[Any]) -> Iterator[SeatsTally]:
    seats, tallies = _who_played(state), plugin_of(state.setup.kind).tallies
    losers = [seat for seat in seats if state.seating.side(seat) != state.winner]
    for seat in seats:
        own = tally(state, seat, tallies).items()
        yield from (SeatsTally(seat, None, name, value) for name, value in own if value)
        if seat not in losers:
            yield from (SeatsTally(seat, loser, BEAT, 1) for loser in losers)


def record_tallies(state: State[Any]) -> Iterator[SeatsTally]:
    seating, records = state.seating, records_of(state.setup.kind)
    for seat in _who_played(state):
        yield SeatsTally(seat, None, EXAMINED, 1)
        for record in records:
            if (figure := record.set_by(state, seat)) is not None:
                yield SeatsTally(seat, None, PREFIX + record.key, figure)
        side = seating.side(seat)
        result = DREW_WITH if state.drawn else WON_WITH if side == state.winner else LOST_WITH
        yield from (SeatsTally(seat, s, result, 1) for s in seating.members(side) if s != seat)
