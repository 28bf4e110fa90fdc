"""Running a card night. Like the table, it saves each change before anything can show it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from companion.base.errors import Refused, StoreError
from companion.base.seating import folded
from companion.engine.entries import Result
from companion.engine.game import Game
from companion.engine.log import LogEdit, add, remove
from companion.engine.setup import substituted
from companion.engine.state import Kind, Setup
from companion.evening.nights.next_week import least_met_first
from companion.evening.nights.night import CardNight
from companion.evening.nights.progress import Progress, Sitting
from companion.evening.nights.season import SeasonTable
from companion.evening.summary import Status, Summary
from companion.store import Store
from companion.store.db.memo import Memo
from companion.table.table import Table


class NightSetup(NamedTuple):
    """What has been chosen for a night that has not started."""

    night: CardNight  # It has no name until one is typed.
    rounds: int = 0  # With 0, the number follows the game and the size of the party.


class Host:
    def __init__(self, store: Store, table: Table) -> None:
        self._store, self._table = store, table
        self.seasons, self._memo = store.seasons, Memo(store.db)
        self._setup: NightSetup | None = None
        self._guests: list[int | None] = []

    @property
    def is_on_the_board(self) -> bool:
        return self._table.is_on_the_board

    def find(self, name: str) -> Progress | None:
        return self._memo.get(name, lambda: self._store.card_nights.progress(name))

    def progress(self, name: str) -> Progress:
        if not (found := self.find(name)):
            raise Refused("That card night has been deleted")
        return found

    def season(self, name: str) -> SeasonTable | None:
        return self._memo.get((SeasonTable, name), lambda: self._store.season_tables.of(name))

    def put_in_season(self, night: CardNight, season: str | None) -> None:
        if self._store.card_nights.plan(night.name):
            self.change(replace(night, season=season))
        else:
            self._store.seasons.place(night.name, season, night.kind)
        self._table.reload()

    def latest(self, kind: Kind | None = None) -> CardNight | None:
        plans = self._store.card_nights.plans()
        return next((plan for plan in plans if kind in (None, plan.kind)), None)

    @property
    def under_way(self) -> CardNight | None:
        """A night that has not ended, of the last evening that had any."""
        return self._memo.get(None, self._unended)

    def _unended(self) -> CardNight | None:
        with suppress(StoreError):  # A plan that cannot be read must not bar the way to a game.
            if last := self.latest():
                plans = self._store.card_nights.plans(last.evening)
                return next((plan for plan in plans if not plan.ended), None)
        return None

    @property
    def in_front(self) -> CardNight | None:
        """The night that is under way, unless the players have turned to another game."""
        night, table = self.under_way, self._table
        if not (night and table.has_game):
            return night
        is_its_own = folded(table.game.setup.info.event or "") == folded(night.name)
        is_behind = table.game.state.over and table.evening <= night.evening
        return night if is_its_own or is_behind else None

    def resume(self) -> None:
        """Open the game last played, unless a night has been started since."""
        current = self._store.settings.now.current_game
        if self._store.games.summary(current) or not self.under_way:
            self._table.resume()

    def unused_name(self, name: str) -> str:
        names = (f"{name} ({n})" if n > 1 else name for n in count(1))
        return next(name for name in names if not self._store.card_nights.progress(name))

    def keep(self, setup: NightSetup) -> None:
        """Remember a night that is being set up, so that going back loses nothing."""
        self._setup = setup
        self._guests = [self._store.players.find(name) for name in setup.night.here]

    @property
    def setting_up(self) -> NightSetup | None:
        """What was kept, with its players under the names that they have now."""
        if not self._setup:
            return None
        names = {player.id: player.name for player in self._store.players.all()}
        here = tuple(names[id] for id in self._guests if id in names)
        return self._setup._replace(night=replace(self._setup.night, here=here))

    def start(self, night: CardNight, rounds: int) -> None:
        """Draw up the chart for those who are here, in their order, and begin the first round."""
        if self._store.card_nights.progress(night.name):
            raise Refused(f"There is already a card night called {night.name}")
        begun = replace(night, date=self._table.now, round=1, ended=False)
        begun = replace(begun, entrants=night.here, passed_over=())
        begun = begun.redrawn(1, rounds)
        if night.season and (met := self._store.season_tables.meetings(night.season)):
            begun = least_met_first(begun, met)
        self.change(begun)
        if self._table.redating:
            self._table.redating.note(night.name, is_a_card_night=True)
        self._setup = None
        self._table.close()
        self._store.settings.change(current_game=None)

    def change(self, night: CardNight) -> None:
        """Save a changed plan. A game with no entries yet is dropped if its table has changed."""
        night.check()  # A plan that could not be read back would lose the whole night.
        revision = night.revision if night.is_a_copy else night.revision + 1
        with self._store.db.transaction():
            self._store.card_nights.save(replace(night, revision=revision))
            for game in self._store.games.of_event(night.name):
                if not game.entries and (night.ended or not _is_as_charted(game, night)):
                    self._table.delete(game.number)
        self._store.back_up_soon()

    def move_on(self, night: CardNight) -> None:
        """Save a plan that has gone to another round, or ended. The board then turns to it."""
        table = self._table
        with self._store.transaction():
            self.change(night)
            if table.has_game and table.game.state.over:
                self._store.settings.change(old_news=table.number)

    def stand_in(self, name: str, stand_in: str, absent: str, *, at_once: bool = True) -> None:
        """At once, the stand-in plays this round too, unless that table has finished it."""
        progress = self.progress(name)
        night = progress.night
        theirs = (s for s in progress.sittings(night.round) if absent in s.setup.seating.names)
        sitting = next(theirs, None)
        at_once &= not (sitting and sitting.is_finished)
        # Someone who is leaving after this round is no longer here, but is still playing.
        seatings = (each.setup.seating for each in progress.sittings(night.round))
        if at_once and any(seating.find(stand_in) is not None for seating in seatings):
            raise Refused(f"{stand_in} already has a seat")
        start = night.round if at_once else night.round + 1
        with self._store.db.transaction():
            self.change(night.with_stand_in(stand_in, absent, start))
            if at_once and sitting and sitting.game and sitting.game.entries:
                game = self._store.games.load(sitting.game)
                setup = substituted(game.setup, game.setup.seating.seat_of(absent), stand_in)
                self._store.games.reseat(sitting.game.number, Game.start(setup, game.log))
        self._table.reload()

    def delete(self, name: str) -> None:
        with self._store.db.transaction():
            for game in self._store.games.of_event(name):
                self._table.delete(game.number)
            self._store.card_nights.delete(name)

    def report(self, sitting: Sitting, scores: Sequence[int], rules: Setup | None = None) -> None:
        """Give a table its final scores. They take the place of whatever it had.

        A table that ran out of time has the `rules` of a shorter game.
        """
        games, result, setup = self._store.games, add(Result(tuple(scores))), rules or sitting.setup
        if sitting.game and setup == sitting.setup:
            old = games.load(sitting.game)
            # It is one step, so Undo in that game brings back a game that was scored live.
            self._take(sitting.game.number, old, remove(*range(len(old.entries))) + result)
        else:
            game = Game.start(self._table.stamped(setup)).after(result)
            with self._store.db.transaction():
                self.withdraw(sitting)
                games.add(game, [result])
        self._store.back_up_soon()

    def withdraw(self, sitting: Sitting) -> None:
        """Forget a table's game, as when its result was given to the wrong table."""
        if sitting.game:
            self._table.delete(sitting.game.number)

    def score_here(self, sitting: Sitting) -> None:
        """Open a table's game on this device."""
        info = sitting.setup.info
        if sitting.game and sitting.game.status is not Status.ABANDONED:
            self._table.resume(sitting.game.number)
        else:
            self._table.start(replace(sitting.setup, info=replace(info, id=None, date=None)))

    def _take(self, number: int, old: Game, edit: LogEdit) -> None:
        self._store.games.append(number, edit, old.after(edit))
        if self._table.has_game and self._table.number == number:
            self._table.reload()


def _is_as_charted(game: Summary, night: CardNight) -> bool:
    round = night.rounds[game.setup.info.round - 1 : game.setup.info.round]
    table = game.setup.info.table
    is_seated = any(each.tables[table - 1 : table] == (game.setup.seating.names,) for each in round)
    return is_seated and game.setup.options == night.rules.options
