"""Converting the rows of one stored game to its `Setup` and its `Summary`."""

import json
from collections.abc import Sequence
from typing import Any

from companion.base.errors import CompanionError
from companion.base.seating import Seating, folded
from companion.engine.state import GameInfo, Setup
from companion.evening.summary import Status, Summary
from companion.games import KINDS

Row = tuple[Any, ...]
# Reading a stored value that makes no sense raises one of these.
NONSENSE = (ValueError, TypeError, LookupError, AttributeError, CompanionError)
DRAWN = -1  # The `winner` column holds this for a draw.


def read_setup(row: Row, seats: Sequence[tuple[str, str | None]], details: Row | None) -> Setup:
    """Each seat is given as its player, and whoever that player is a substitute for."""
    _, id, name, options, dealer, date, _, match, first_to, stake, _ = row
    kind = KINDS[name]
    unstated = {o.name: o.default if o.formerly is None else o.formerly for o in kind.options}
    chosen = unstated | json.loads(options)
    seating = Seating(tuple(player for player, _ in seats), kind.sides(len(seats), chosen))
    substitutes = {seat: first for seat, (_, first) in enumerate(seats) if first}
    _, currency, event, _, round, table = details or write_details(0, GameInfo())
    info = GameInfo(id, date, match, first_to, stake, substitutes, currency, event, round, table)
    return Setup(kind, seating, dealer, chosen, info)


def write_details(number: int, info: GameInfo) -> Row:
    event = info.event
    return number, info.currency, event, event and folded(event), info.round, info.table


def read_summary(row: Row, setup: Setup, rematch_of: int | None) -> Summary:
    number, entries, scores, winner, abandoned = row
    if winner is None:
        status = Status.ABANDONED if abandoned else Status.UNFINISHED
    else:
        status = Status.DRAWN if winner == DRAWN else Status.WON
    winner = winner if status is Status.WON else None
    return Summary(number, setup, tuple(json.loads(scores)), status, winner, entries, rematch_of)
