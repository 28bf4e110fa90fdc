"""Steps to and from the text that the database holds."""

import json

from companion.entries import Entry
from companion.log import Change, Edit, Step, Travel
from companion.record.grammar import read_entry, write_entry
from companion.seating import Seating
from companion.setup import Setup


def _numbered(setup: Setup) -> Seating:
    return Seating(tuple(str(n + 1) for n in range(len(setup.seating))), setup.seating.sides)


def write_step(step: Step, setup: Setup) -> str:
    if isinstance(step, Travel):
        return step.value
    seats = _numbered(setup)
    edits = [(at, entry and write_entry(entry, seats), gone) for at, entry, gone in step.edits]
    return json.dumps(edits, separators=(",", ":"))


def read_step(text: str, setup: Setup) -> Step:
    if not text.startswith("["):
        return Travel(text)
    seats = _numbered(setup)

    def entry(line: str | None) -> Entry | None:
        return read_entry(line.split(), setup.kind, seats) if line else None

    return Change(tuple(Edit(at, entry(line), gone) for at, line, gone in json.loads(text)))
