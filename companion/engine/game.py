"""A game, which is a log and the state after each entry. Changing a game returns a new one."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from companion.base import limits
from companion.base.errors import Refused
from companion.engine.entries import Entry, Play
from companion.engine.grammar import read_line
from companion.engine.log import Log, LogEdit, LogStep, remove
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
    states: tuple[State[Any], ...]

    def __repr__(self) -> str:
        return f"<{self.setup.kind.title} {self.scores}>"

    @property
    def scores(self) -> dict[str, int]:
        """Each player's score, by name. Partners both have the score of their side."""
        return self.setup.seating.each_player(self.state.scores)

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
        return self.before(len(self.entries) - bool(self.state.just_ended)).deal_began()

    def allows(self, step: LogStep) -> bool:
        """Whether the rules accept a step. It tries the step, so it always agrees with `after`."""
        return self.refusal(step) is None

    def refusal(self, step: LogStep) -> str | None:
        """The reason why the rules would refuse a step, if they would."""
        try:
            self.after(step)
        except Refused as refusal:
            return refusal.reason
        return None

    def after(self, step: LogStep) -> Game:
        log = self.log.after(step)
        if len(log.entries) > limits.ENTRIES_A_GAME:
            raise Refused(f"A game holds at most {limits.ENTRIES_A_GAME:,} entries")
        if not isinstance(step, LogEdit):
            return self._following(log)
        if step.only_adds:
            return self._following(log, unchanged=len(self.entries))
        return self._corrected(log, step)

    def _following(self, log: Log, unchanged: int | None = None) -> Game:
        """The game for another log, replaying only the entries that differ from this one's."""
        start = self._shared(log) if unchanged is None else unchanged
        states = list(self.states[: start + 1])
        for entry in log.entries[start:]:
            states.append(states[-1].after(entry))
        return Game(log, tuple(states))

    def _corrected(self, log: Log, edit: LogEdit) -> Game:
        """Replay the game from the first place that a correction changes.

        This raises `Refused` if one of the edit's own entries is illegal, and `NoLongerFits` if
        entries that were already in the log have become illegal.
        """
        # The edit's own entries are copied, so that `is` can tell them from equal entries that were
        # already in the log.
        marked = [
            splice._replace(entry=splice.entry and replace(splice.entry)) for splice in edit.splices
        ]
        entries = self.log.after(LogEdit(tuple(marked))).entries
        start = min(splice.at for splice in edit.splices if splice.at is not None)
        states = list(self.states[: start + 1])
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
        return Game(log, tuple(states))

    def _shared(self, log: Log) -> int:
        """Count the entries at the start of `log` that are the same as this game's."""
        pairs = zip(self.entries, log.entries, strict=False)
        same = min(len(self.entries), len(log.entries))
        return next((at for at, (old, new) in enumerate(pairs) if old is not new), same)
