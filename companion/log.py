"""A game's entries, with undo, redo and correction. No rule is known here."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from companion.entries import Entry
from companion.errors import Refused
from companion.seating import Seating


class Edit(NamedTuple):
    at: int | None  # None is the end of the log
    entry: Entry | None
    removes: bool = False


@dataclass(frozen=True)
class Change:
    """Edits made in order. One undo takes back all of them."""

    edits: tuple[Edit, ...]

    def __add__(self, other: Change) -> Change:
        return Change(self.edits + other.edits)

    @property
    def only_adds(self) -> bool:
        return all(edit.at is None for edit in self.edits)


def add(*entries: Entry) -> Change:
    return Change(tuple(Edit(None, entry) for entry in entries))


def insert(at: int, entry: Entry) -> Change:
    return Change((Edit(at, entry),))


def swap(at: int, entry: Entry) -> Change:
    return Change((Edit(at, entry, removes=True),))


def remove(*places: int) -> Change:
    return Change(tuple(Edit(at, None, removes=True) for at in sorted(places, reverse=True)))


class Travel(Enum):
    UNDO = "undo"
    REDO = "redo"


Step = Change | Travel


class Made(NamedTuple):
    change: Change
    reverse: Change

    def tell(self, seating: Seating) -> str:
        """What undo would take back, or redo put back."""
        last = self.change.edits[-1].entry
        if self.change.only_adds and last:
            return last.tell(seating)
        new, old = self.change.edits[0].entry, self.reverse.edits[-1].entry
        if new:
            return f"{'Changed' if old else 'Put in'}: {new.tell(seating)}"
        return f"Removed: {old.tell(seating)}" if old else ""


@dataclass(frozen=True)
class Log:
    entries: tuple[Entry, ...] = ()
    done: tuple[Made, ...] = ()
    undone: tuple[Made, ...] = ()

    def after(self, step: Step) -> Log:
        if isinstance(step, Change):
            entries, reverse = self._edited(step)
            return Log(entries, (*self.done, Made(step, reverse)))
        if step is Travel.UNDO:
            if not self.done:
                raise Refused("There is nothing to undo")
            made = self.done[-1]
            return Log(self._edited(made.reverse)[0], self.done[:-1], (*self.undone, made))
        if not self.undone:
            raise Refused("There is nothing to redo")
        made = self.undone[-1]
        return Log(self._edited(made.change)[0], (*self.done, made), self.undone[:-1])

    def _edited(self, change: Change) -> tuple[tuple[Entry, ...], Change]:
        entries = list(self.entries)
        reverse = []
        for place, entry, removes in change.edits:
            at = len(entries) if place is None else place
            reverse.append(Edit(at, entries.pop(at) if removes else None, entry is not None))
            if entry is not None:
                entries.insert(at, entry)
        return tuple(entries), Change(tuple(reversed(reverse)))
