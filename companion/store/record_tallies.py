"""The tallies that a finished game leaves for its players' pages.

They share the table of the standings' tallies, and so are sealed, mended, merged and deleted with
them. Unlike those, a record's sum over many games means nothing, except as a check on its rows.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from companion.engine.state import Kind, State
from companion.games import plugin_of
from companion.present.records import Record, of_every_game

# These names are part of the stored format.
PREFIX = "record "  # A record's key follows it.
# Every seat has this one, unless its game was stored before records were kept.
EXAMINED = f"{PREFIX}examined"
WON_WITH, LOST_WITH, DREW_WITH = "won with", "lost with", "drew with"


class SeatsTally(NamedTuple):
    seat: int
    partner: int | None  # This is a seat too.
    name: str
    value: int


def records_of(kind: Kind) -> tuple[Record, ...]:
    tallies = plugin_of(kind).tallies
    return (*of_every_game(tallies.scored_together), *tallies.records)


def record_tallies(state: State[Any]) -> Iterator[SeatsTally]:
    seating, records = state.seating, records_of(state.setup.kind)
    for seat in range(len(seating)):
        yield SeatsTally(seat, None, EXAMINED, 1)
        for record in records:
            if (figure := record.of_seat(state, seat)) > 0:
                yield SeatsTally(seat, None, PREFIX + record.key, figure)
        side = seating.side(seat)
        result = DREW_WITH if state.drawn else WON_WITH if side == state.winner else LOST_WITH
        yield from (SeatsTally(seat, s, result, 1) for s in seating.members(side) if s != seat)
