"""Converting a game's rows to its `Setup` and `Summary`, and its steps to and from text."""

import json
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

from companion.base import limits
from companion.base.errors import CompanionError
from companion.base.seating import Seating, folded
from companion.engine.entries import Entry
from companion.engine.grammar import read_entry, write_entry
from companion.engine.log import LogEdit, LogStep, Splice, UndoRedo, add
from companion.engine.options import CALLED, Value
from companion.engine.state import GameInfo, Kind, Setup, changed
from companion.evening.summary import Status, Summary
from companion.games import kind_of

Row = tuple[Any, ...]
# Reading a stored value that makes no sense raises one of these.
BAD_DATA = (ValueError, TypeError, LookupError, AttributeError, CompanionError)
DRAWN = -1  # The `winner` column holds this for a draw.
# In a query of the games, this is the name that the table gave to one, or NULL.
TITLE = f"iif(json_valid(options), json_extract(options, '$.{CALLED}'), NULL)"
# And this is the ids of its players, in the order of their seats, with commas between.
PLAYERS_OF = "(SELECT group_concat(player) FROM seats WHERE game = number)"


@cache
def _numbered(seats: int, sides: int) -> Seating:
    """Name the seats 1, 2, 3 and so on, so that stored steps survive the renaming of a player."""
    return Seating(tuple(str(n + 1) for n in range(seats)), sides)


def write_step(step: LogStep, setup: Setup) -> str:
    if isinstance(step, UndoRedo):
        return step.value
    seating = _numbered(len(setup.seating.names), setup.seating.sides)
    return _written(step, seating)


def write_added(entries: Iterable[Entry], setup: Setup) -> list[str]:
    """The steps that add these entries, one at a time."""
    seats, sides = len(setup.seating.names), setup.seating.sides
    return [_added(entry, seats, sides) for entry in entries]


@lru_cache(maxsize=limits.LINES_REMEMBERED)
def _added(entry: Entry, seats: int, sides: int) -> str:
    return _written(add(entry), _numbered(seats, sides))


def _written(edit: LogEdit, seating: Seating) -> str:
    lines = [(at, entry and write_entry(entry, seating), gone) for at, entry, gone in edit.splices]
    return json.dumps(lines, separators=(",", ":"))


def read_step(text: str, setup: Setup) -> LogStep:
    if not text.startswith("["):
        return UndoRedo(text)
    seating = _numbered(len(setup.seating.names), setup.seating.sides)
    return _read(text, setup.kind, seating, tuple(setup.options.items()))


@lru_cache(maxsize=limits.LINES_REMEMBERED)
def _read(
    text: str, kind: Kind, seating: Seating, options: tuple[tuple[str, Value], ...]
) -> LogEdit:
    numbered = Setup(kind, seating, 0, dict(options))

    def entry(line: str | None) -> Entry | None:
        return read_entry(line.split(), numbered) if line else None

    return LogEdit(tuple(Splice(at, entry(line), gone) for at, line, gone in json.loads(text)))


def read_setup(row: Row, seats: Sequence[tuple[str, str | None]], details: Row | None) -> Setup:
    """Each seat is given as its player, and whoever that player is a substitute for."""
    _, id, key, options, dealer, date, _, match, first_to, stake, _ = row
    table = read_table(kind_of(key), [player for player, _ in seats], options)
    substitutes = {seat: first for seat, (_, first) in enumerate(seats) if first}
    _, currency, event, _, round, number = details or write_details(0, GameInfo())
    info = GameInfo(id, date, match, first_to, stake, substitutes, currency, event, round, number)
    return changed(table, dealer=dealer, info=info)


def read_table(kind: Kind, names: Sequence[str], options: str) -> Setup:
    """The part of a setup that says who played, and under what rules."""
    chosen = _read_options(kind, options)
    seating = Seating(tuple(names), kind.sides(len(names), chosen))
    return Setup(kind.with_options(chosen), seating, 0, chosen)


@lru_cache
def _read_options(kind: Kind, options: str) -> Mapping[str, Value]:
    unstated = {o.name: o.default if o.formerly is None else o.formerly for o in kind.options}
    stated: dict[str, Value] = json.loads(options)
    return unstated | stated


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
