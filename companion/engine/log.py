"""A game's entries, with undo, redo and correction. The log knows no rule of any game."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from companion.base.errors import Refused
from companion.base.seating import Seating
from companion.engine.entries import Entry
from companion.engine.shared_tuple import EMPTY, SharedTuple


class Splice(NamedTuple):
    """At one place in the log, take an entry out, put one in, or do both."""

    at: int | None  # None means the end of the log.
    entry: Entry | None
    removes: bool = False


@dataclass(frozen=True)
class LogEdit:
    """What one input does to the log. Its splices are made in order, and one undo reverses all.

    Build one with `add`, `insert`, `swap` or `remove`, and join two with `+`.
    """

    splices: tuple[Splice, ...]

    def __add__(self, other: LogEdit) -> LogEdit:
        return LogEdit(self.splices + other.splices)

    @property
    def only_adds(self) -> bool:
        """Whether it only adds entries at the end, as ordinary play does."""
        return all(splice.at is None for splice in self.splices)

    @property
    def new_entries(self) -> tuple[Entry, ...]:
        return tuple(splice.entry for splice in self.splices if splice.entry)

    def begins(self, length: int) -> int:
        """The first place that it changes, in a log of this length."""
        return min([length, *(splice.at for splice in self.splices if splice.at is not None)])


def add(*entries: Entry) -> LogEdit:
    return LogEdit(tuple([Splice(None, entry) for entry in entries]))


def insert(at: int, entry: Entry) -> LogEdit:
    return LogEdit((Splice(at, entry),))


def swap(at: int, entry: Entry) -> LogEdit:
    return LogEdit((Splice(at, entry, removes=True),))


def remove(*places: int) -> LogEdit:
    return LogEdit(tuple(Splice(at, None, removes=True) for at in sorted(places, reverse=True)))


def rewrite(entries: Sequence[Entry], at: int, new: Sequence[Entry]) -> LogEdit:
    """The edit that puts new entries in the place of everything from `at` on.

    It begins at the first entry that differs, because Undo describes an edit by how it begins.
    """
    while new and at < len(entries) and entries[at] == new[0]:
        at, new = at + 1, new[1:]
    if not new or at == len(entries):
        return remove(*range(at, len(entries))) + add(*new)
    return insert(at, new[0]) + remove(*range(at + 1, len(entries) + 1)) + add(*new[1:])


class UndoRedo(Enum):
    UNDO = "undo"
    REDO = "redo"


# A step is an edit, an undo or a redo. The store keeps one row for each step.
LogStep = LogEdit | UndoRedo


def entered_by(step: LogStep | None) -> tuple[Entry, ...]:
    """The entries that a step adds or corrects. Undo and redo have none."""
    return step.new_entries if isinstance(step, LogEdit) else ()


class Undoable(NamedTuple):
    """An edit that was made, with the edit that would reverse it."""

    edit: LogEdit
    reverse: LogEdit

    def tell(self, seating: Seating) -> str:
        """Describe the edit in a few words, to show what Undo or Redo would change."""
        last = self.edit.splices[-1].entry
        if self.edit.only_adds and last:
            return last.tell(seating)
        new, old = self.edit.splices[0].entry, self.reverse.splices[-1].entry
        if new:
            return new.tell_instead_of(old, seating) if old else new.tell_put_in(seating)
        return f"Removed: {old.tell(seating)}" if old else ""


@dataclass(frozen=True)
class Log:
    """The entries now in force, with the edits that can be undone and those that can be redone."""

    entries: SharedTuple[Entry] = EMPTY
    done: SharedTuple[Undoable] = EMPTY
    undone: SharedTuple[Undoable] = EMPTY

    def edit_for(self, step: LogStep) -> LogEdit:
        """What a step would do to the entries. Raises `Refused` if it would do nothing."""
        if isinstance(step, LogEdit):
            if not step.splices:
                raise Refused("That would change nothing")
            return step
        if step is UndoRedo.UNDO:
            if not self.done:
                raise Refused("There is nothing to undo")
            return self.done[-1].reverse
        if not self.undone:
            raise Refused("There is nothing to redo")
        return self.undone[-1].edit

    def after(self, step: LogStep) -> Log:
        entries, reverse = self._edited(self.edit_for(step))
        done, undone = self.done, self.undone
        if isinstance(step, LogEdit):
            return Log(entries, done.plus(Undoable(step, reverse)))
        if step is UndoRedo.UNDO:
            return Log(entries, done.first(len(done) - 1), undone.plus(done[-1]))
        return Log(entries, done.plus(undone[-1]), undone.first(len(undone) - 1))

    def _edited(self, edit: LogEdit) -> tuple[SharedTuple[Entry], LogEdit]:
        """The entries after an edit, and the edit that would reverse it."""
        start = edit.begins(len(self.entries))
        if start < 0:
            raise IndexError(f"there is no place {start} in a log")
        later, reverse = list(self.entries[start:]), []
        for place, entry, removes in edit.splices:
            at = len(later) if place is None else place - start
            reverse.append(
                Splice(start + at, later.pop(at) if removes else None, entry is not None)
            )
            if entry is not None:
                later.insert(at, entry)
        return self.entries.first(start).plus(*later), LogEdit(tuple(reversed(reverse)))
