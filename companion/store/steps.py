"""Converting a `LogStep` to and from the text that the database holds."""

import json
from dataclasses import replace

from companion.base.seating import Seating
from companion.engine.entries import Entry
from companion.engine.grammar import read_entry, write_entry
from companion.engine.log import LogEdit, LogStep, Splice, UndoRedo
from companion.engine.state import Setup


def _numbered(setup: Setup) -> Seating:
    """Name the seats 1, 2, 3 and so on, so that stored steps survive the renaming of a player."""
    return Seating(tuple(str(n + 1) for n in range(len(setup.seating))), setup.seating.sides)


def write_step(step: LogStep, setup: Setup) -> str:
    if isinstance(step, UndoRedo):
        return step.value
    seats = _numbered(setup)
    splices = [(at, entry and write_entry(entry, seats), gone) for at, entry, gone in step.splices]
    return json.dumps(splices, separators=(",", ":"))


def read_step(text: str, setup: Setup) -> LogStep:
    if not text.startswith("["):
        return UndoRedo(text)
    numbered = replace(setup, seating=_numbered(setup))

    def entry(line: str | None) -> Entry | None:
        return read_entry(line.split(), numbered) if line else None

    return LogEdit(tuple(Splice(at, entry(line), gone) for at, line, gone in json.loads(text)))
