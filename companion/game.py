"""A game: its log, and the state after each entry. Every step gives a new game."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from companion import limits
from companion.entries import Entry, Play
from companion.errors import Refused
from companion.log import Change, Log, Step, remove
from companion.record.grammar import read_line
from companion.setup import Setup
from companion.state import State


class Misfit(NamedTuple):
    at: int
    entry: Entry
    reason: str


class NoLongerFits(Refused):
    """A correction is sound, but later entries cannot follow it. `change` drops them too."""

    def __init__(self, misfits: list[Misfit], change: Change) -> None:
        super().__init__(f"A later entry no longer fits: {misfits[0].reason}")
        self.misfits = misfits
        self.change = change + remove(*(misfit.at for misfit in misfits))


@dataclass(frozen=True, repr=False)
class Game:
    log: Log
    states: tuple[State[Any], ...]  # before each entry, and after the last

    def __repr__(self) -> str:
        return f"<{self.setup.kind.title} {self.scores}>"

    @property
    def scores(self) -> dict[str, int]:
        """Each player's score. Partners each show their side's."""
        return self.setup.seating.each_player(self.state.scores)

    @property
    def winners(self) -> tuple[str, ...]:
        return self.setup.seating.names_of(self.state.winner)

    @property
    def dealer(self) -> str:
        return self.setup.seating[self.state.dealer]

    @property
    def turn(self) -> str | None:
        """Who plays or shows next, if that is known."""
        seat = self.state.turn
        return None if seat is None else self.setup.seating[seat]

    def enter(self, *lines: str) -> Game:
        """The game after these record lines. Raises `Unreadable` or `Refused`."""
        game = self
        for line in lines:
            for step in read_line(line, self.setup):
                game = game.after(step)
        return game

    # The rest is internal.

    @staticmethod
    def start(setup: Setup, log: Log | None = None) -> Game:
        return Game(Log(), (State.start(setup),))._following(log or Log())

    @property
    def state(self) -> State[Any]:
        return self.states[-1]

    @property
    def setup(self) -> Setup:
        return self.states[0].setup

    @property
    def entries(self) -> tuple[Entry, ...]:
        return self.log.entries

    def before(self, at: int) -> Game:
        """The game as it stood before one of its entries."""
        return Game(Log(self.entries[:at]), self.states[: at + 1])

    def tell(self, at: int) -> str:
        """An entry in a few words, with whose card it was."""
        entry = self.entries[at]
        if isinstance(entry, Play) and entry.by is None:
            entry = replace(entry, by=self.states[at].turn)
        return entry.tell(self.setup.seating)

    def last_place(self, wanted: Callable[[Entry], bool]) -> int:
        """Where the latest such entry is in the log. There must be one."""
        return next(at for at in reversed(range(len(self.entries))) if wanted(self.entries[at]))

    def deal_began(self) -> int:
        """The place in the log of this deal's first entry."""
        at = len(self.entries)
        while at and not self.states[at].untouched:
            at -= 1
        return at

    def allows(self, step: Step) -> bool:
        """One check behind both "may I?" and "do it"."""
        try:
            self.after(step)
        except Refused:
            return False
        return True

    def after(self, step: Step) -> Game:
        log = self.log.after(step)
        if len(log.entries) > limits.ENTRIES_A_GAME:
            raise Refused(f"A game holds at most {limits.ENTRIES_A_GAME:,} entries")
        if not isinstance(step, Change):
            return self._following(log)
        if step.only_adds:
            return self._following(log, unchanged=len(self.entries))
        return self._corrected(log, step)

    def _following(self, log: Log, unchanged: int | None = None) -> Game:
        start = self._shared(log) if unchanged is None else unchanged
        states = list(self.states[: start + 1])
        for entry in log.entries[start:]:
            states.append(states[-1].after(entry))
        return Game(log, tuple(states))

    def _corrected(self, log: Log, change: Change) -> Game:
        # Copies, so that an entry of the change is told from an equal one already in the log.
        marked = [edit._replace(entry=edit.entry and replace(edit.entry)) for edit in change.edits]
        entries = self.log.after(Change(tuple(marked))).entries
        start = min(edit.at for edit in change.edits if edit.at is not None)
        states = list(self.states[: start + 1])
        misfits = []
        for at, entry in enumerate(entries[start:], start):
            try:
                states.append(states[-1].after(entry))
            except Refused as refusal:
                if any(entry is edit.entry for edit in marked):
                    raise
                misfits.append(Misfit(at, entry, refusal.reason))
        if misfits:
            raise NoLongerFits(misfits, change)
        return Game(log, tuple(states))

    def _shared(self, log: Log) -> int:
        """How many entries this game and that log start with in common."""
        pairs = zip(self.entries, log.entries, strict=False)
        same = min(len(self.entries), len(log.entries))
        return next((at for at, (old, new) in enumerate(pairs) if old is not new), same)
