"""Converting a `LogStep` to and from the text that the database holds."""

import json
from collections.abc import Iterable
from functools import cache, lru_cache

from companion.base import limits
from companion.base.seating import Seating
from companion.engine.entries import Entry
from companion.engine.grammar import read_entry, write_entry
from companion.engine.log import LogEdit, LogStep, Splice, UndoRedo, add
from companion.engine.options import Value
from companion.engine.state import Kind, Setup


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
