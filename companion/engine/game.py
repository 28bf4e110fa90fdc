"""A game, which is a log and the state after each entry. Changing a game returns a new one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from companion.base import limits
from companion.base.errors import Refused
from companion.engine.entries import Abandon, Entry, Play
from companion.engine.grammar import read_line
from companion.engine.log import Log, LogEdit, LogStep, remove
from companion.engine.shared_tuple import SharedTuple
from companion.engine.state import Setup, State


class Misfit(NamedTuple):
    """An entry that a correction would make impossible."""

    at: int
    entry: Entry
    reason: str


class NoLongerFits(Refused):
    """A correction is legal, but later entries cannot follow it.

    `edit` makes the correction and drops those entries.
    """

    def __init__(self, misfits: list[Misfit], edit: LogEdit) -> None:
        super().__init__(f"A later entry no longer fits: {misfits[0].reason}")
        self.misfits = misfits
        self.edit = edit + remove(*(misfit.at for misfit in misfits))


@dataclass(frozen=True, repr=False)
class Game:
    log: Log
    # There is one state before each entry, and one more after the last.
    states: SharedTuple[State[Any]]

    def __repr__(self) -> str:
        return f"<{self.setup.kind.title} {self.scores}>"

    @property
    def scores(self) -> dict[str, int]:
        """Each player's score, by name. Partners both have the score of their side."""
        return self.setup.seating.each_player(self.state.known_scores)

    @property
    def winners(self) -> tuple[str, ...]:
        return self.setup.seating.names_of(self.state.winner)

    @property
    def dealer(self) -> str:
        return self.setup.seating[self.state.dealer]

    @property
    def turn(self) -> str | None:
        """The player who is next to play a card or to count a hand, if that is known."""
        seat = self.state.turn
        return None if seat is None else self.setup.seating[seat]

    def enter(self, *lines: str) -> Game:
        """The game after these record lines. Raises `Unreadable` or `Refused`."""
        game = self
        for line in lines:
            for step in read_line(line, self.setup):
                game = game.after(step)
        return game

    # The members above are the public API for other programs. Those below are internal.

    @staticmethod
    def start(setup: Setup, log: Log | None = None) -> Game:
        return Game(Log(), SharedTuple([State.start(setup)]))._following(log or Log(), 0)

    @property
    def state(self) -> State[Any]:
        return self.states[-1]

    @property
    def setup(self) -> Setup:
        return self.states[-1].setup

    @property
    def entries(self) -> SharedTuple[Entry]:
        return self.log.entries

    def before(self, at: int) -> Game:
        """The game as it stood before one of its entries."""
        return Game(Log(self.entries.first(at)), self.states.first(at + 1))

    def tell(self, at: int) -> str:
        """Describe the entry at this place in a few words. For a card, say who played it."""
        entry = self.entries[at]
        if isinstance(entry, Play):
            entry = replace(entry, by=self.player_at(at))
        return entry.tell(self.setup.seating)

    def player_at(self, at: int) -> int | None:
        """Who played the card at this place."""
        entry = self.entries[at]
        assert isinstance(entry, Play)
        return self.states[at].turn if entry.by is None else entry.by

    def last_place(self, wanted: Callable[[Entry], bool]) -> int:
        """Find the place in the log of the latest entry that `wanted` accepts. One must exist."""
        return next(at for at in reversed(range(len(self.entries))) if wanted(self.entries[at]))

    def deal_began(self) -> int:
        """The place in the log of this deal's first entry."""
        at = len(self.entries)
        while at and not self.states[at].untouched:
            at -= 1
        return at

    def latest_deal_began(self) -> int:
        """The same for the deal that was last played in, even if it has just ended."""
        end = len(self.entries) - 1 if self.state.just_ended else len(self.entries)
        return self.before(end).deal_began()

    def allows(self, step: LogStep) -> bool:
        """Whether the rules accept a step. It tries the step, so it always agrees with `after`."""
        return self.refusal(step) is None

    def refusal(self, step: LogStep) -> str | None:
        """The reason why the rules would refuse a step, if they would."""
        try:
            if isinstance(step, LogEdit) and step.only_adds:
                self._states_added(step)  # A view tries many of these, and needs no log for them.
            else:
                self.after(step)
        except Refused as refusal:
            return refusal.reason
        return None

    def after(self, step: LogStep) -> Game:
        log = self.log.after(step)
        if isinstance(step, LogEdit) and step.only_adds:
            return Game(log, self.states.plus(*self._states_added(step)))
        start = self.log.edit_for(step).begins(len(self.entries))
        if isinstance(step, LogEdit):
            return self._corrected(log, step, start)
        return self._following(log, start)

    def _states_added(self, edit: LogEdit) -> list[State[Any]]:
        """The state after each entry of an edit that only adds."""
        entries = self.log.edit_for(edit).new_entries
        # The rules are asked first, so that a full game that is over says that it is over.
        states = _states_after(self.state, entries)
        _check_length(len(self.entries) + len(entries), entries)
        return states

    def _following(self, log: Log, start: int) -> Game:
        """The game for a log that is the same as this one's before `start`."""
        later = _states_after(self.states[start], log.entries[start:])
        return Game(log, self.states.first(start + 1).plus(*later))

    def _corrected(self, log: Log, edit: LogEdit, start: int) -> Game:
        """Replay the game from the first place that a correction changes.

        This raises `Refused` if one of the edit's own entries is illegal, and `NoLongerFits` if
        entries that were already in the log have become illegal.
        """
        _check_length(len(log.entries), log.entries)
        # The edit's own entries are copied, so that `is` can tell them from equal entries that were
        # already in the log.
        marked = [
            splice._replace(entry=splice.entry and replace(splice.entry)) for splice in edit.splices
        ]
        entries = self.log.after(LogEdit(tuple(marked))).entries
        states = [self.states[start]]
        misfits = []
        for at, entry in enumerate(entries[start:], start):
            try:
                states.append(states[-1].after(entry))
            except Refused as refusal:
                if any(entry is splice.entry for splice in marked):
                    raise
                misfits.append(Misfit(at, entry, refusal.reason))
        if misfits:
            raise NoLongerFits(misfits, edit)
        return Game(log, self.states.first(start + 1).plus(*states[1:]))


def _states_after(state: State[Any], entries: Iterable[Entry]) -> list[State[Any]]:
    return [state := state.after(entry) for entry in entries]


def _check_length(length: int, ending: Sequence[Entry]) -> None:
    """A closing `Abandon` is not counted, so that a full game can still be ended."""
    most = limits.ENTRIES_A_GAME
    if length > most and (length > most + 1 or not isinstance(ending[-1], Abandon)):
        raise Refused(f"A game holds at most {most:,} entries. Abandon this one, and start another")
