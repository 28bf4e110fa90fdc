"""What listeners are told about each input, so that they can sound, show or animate it."""

from collections.abc import Callable
from typing import NamedTuple

from companion.base.errors import CompanionError
from companion.engine.entries import Entry
from companion.engine.game import Game
from companion.engine.log import LogEdit, LogStep


class Accepted(NamedTuple):
    """An input was taken, and any steps that it made are on the disk.

    If it changed only the draft, there are no steps and the two games are the same.
    """

    before: Game
    after: Game
    steps: tuple[LogStep, ...]

    @property
    def entries(self) -> tuple[Entry, ...]:
        """The entries that were added or corrected. Undo and redo have none."""
        edits = (step for step in self.steps if isinstance(step, LogEdit))
        return tuple(entry for edit in edits for entry in edit.new_entries)

    @property
    def is_one_game(self) -> bool:
        """Undo can lead to another game, or to other rules. A first entry may change the date."""
        old, new = self.before.setup, self.after.setup
        return (old.info.id, old.options) == (new.info.id, new.options)

    @property
    def is_bid(self) -> bool:
        return any(entry.is_bid for entry in self.entries)

    @property
    def is_win(self) -> bool:
        return self.before.state.winner is None and self.after.state.winner is not None


class Rejected(NamedTuple):
    """An input could not be taken. There is no error if it opened a question instead."""

    error: CompanionError | None = None


Happening = Accepted | Rejected
Listener = Callable[[Happening], object]
