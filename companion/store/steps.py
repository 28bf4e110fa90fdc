"""Converting a `LogStep` to and from the text that the database holds."""

import json
from functools import cache, lru_cache

from companion.base import limits
from companion.base.seating import Seating
from companion.engine.entries import Entry
from companion.engine.grammar import read_entry, write_entry
from companion.engine.log import LogEdit, LogStep, Splice, UndoRedo
from companion.engine.options import Value
from companion.engine.state import Kind, Setup


@cache
def _numbered(seats: int, sides: int) -> Seating:
    """Name the seats 1, 2, 3 and so on, so that stored steps survive the renaming of a player."""
    return Seating(tuple(str(n + 1) for n in range(seats)), sides)


def write_step(step: LogStep, setup: Setup) -> str:
    if isinstance(step, UndoRedo):
        return step.value
    return _written(step.splices, len(setup.seating.names), setup.seating.sides)


@lru_cache(maxsize=limits.LINES_REMEMBERED)
def _written(splices: tuple[Splice, ...], seats: int, sides: int) -> str:
    seating = _numbered(seats, sides)
    lines = [(at, entry and write_entry(entry, seating), gone) for at, entry, gone in splices]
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
