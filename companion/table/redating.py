"""Keeping what was dated by a wrong clock in step with it, once it is put right."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from companion.base.dates import evening_of, stamp
from companion.evening.next_game import dated
from companion.store import Store

# These are in seconds.
_CLOSE_ENOUGH = 30
_TONIGHT = 12 * 3600


class _Dated(NamedTuple):
    is_a_card_night: bool
    name: str  # This is the night's name, or the game's id.
    at: float  # This is by the clock that is never set.
    paid_before: int  # Its evening's payments had reached this number. Later ones go with it.


class Redating:
    """`clock` counts the seconds since this boot, so its notes hold after a restart of the app."""

    def __init__(
        self, store: Store, now: Callable[[], datetime], clock: Callable[[], float], boot: str
    ) -> None:
        self._store, self._now, self._clock, self._boot = store, now, clock, boot
        self.is_trusted = False  # Until the clock is, everything since this boot follows it.

    @property
    def _notes(self) -> list[_Dated]:
        notes = [_Dated(*note) for note in self._store.settings.now.dated.get(self._boot, ())]
        return [n for n in notes if self._clock() - n.at < _TONIGHT or not self.is_trusted]

    def _keep(self, notes: list[_Dated]) -> None:
        self._store.settings.change(dated={self._boot: [list(note) for note in notes]})

    def note(self, name: str, *, is_a_card_night: bool = False) -> None:
        """A game or a card night has just been given the date that the clock shows."""
        paid = self._store.payments.last_number(evening_of(stamp(self._now())))
        others = [note for note in self._notes if note[:2] != (is_a_card_night, name)]
        self._keep([*others, _Dated(is_a_card_night, name, self._clock(), paid)])

    def follow(self) -> bool:
        """Date everything again by the clock as it now is, and say whether anything moved."""
        store = self._store
        found = [(note, self._date_of(note), self._by_the_clock(note)) for note in self._notes]
        wrong = [(note, old, new) for note, old, new in found if old and _differ(old, new)]
        if not wrong:
            return False
        # For each evening, this has the last payment that stays, and where the later ones go.
        moves: dict[str, tuple[int, str]] = {}
        for note, old, new in wrong:
            if evening_of(old) != evening_of(new):
                stays, _ = moves.get(evening_of(old), (note.paid_before, ""))
                moves[evening_of(old)] = stays, evening_of(new)
        paid = {evening: store.payments.last_number(evening) for _, evening in moves.values()}
        moved = {note: paid.get(evening_of(new), note.paid_before) for note, _, new in wrong}
        with store.transaction():
            were_square = {evening for evening in moves if store.payments.is_square(evening)}
            for note, _, new in wrong:
                self._redate(note, new)
            for evening, (stays, to) in moves.items():
                store.payments.move(evening, stays, to)
                if evening in were_square and not paid[to]:
                    # One payment may have settled this evening and an earlier one together.
                    store.payments.square(evening)
                    store.payments.square(to)
            self._keep([n._replace(paid_before=moved.get(n, n.paid_before)) for n in self._notes])
        store.back_up_soon()
        return True

    def _by_the_clock(self, note: _Dated) -> str:
        return stamp(datetime.fromtimestamp(self._now().timestamp() - self._clock() + note.at))

    def _date_of(self, note: _Dated) -> str | None:
        if note.is_a_card_night:
            plan = self._store.card_nights.plan(note.name)
            return plan.date if plan else None
        game = self._store.games.summary(self._store.games.number_of(note.name))
        return game.setup.info.date if game else None

    def _redate(self, note: _Dated, date: str) -> None:
        games, nights = self._store.games, self._store.card_nights
        if note.is_a_card_night and (plan := nights.plan(note.name)):
            nights.save(replace(plan, date=date, revision=plan.revision + 1))
        elif game := games.summary(games.number_of(note.name)):
            games.redate(game.number, dated(game.setup.info, date))


def _differ(one: str, other: str) -> bool:
    apart = datetime.fromisoformat(one) - datetime.fromisoformat(other)
    return abs(apart.total_seconds()) > _CLOSE_ENOUGH
