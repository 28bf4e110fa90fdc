"""Running a card night. Like the table, it saves each change before anything can show it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count

from companion.base import limits
from companion.base.errors import Refused, StoreError
from companion.base.seating import folded
from companion.engine.entries import Result, Won
from companion.engine.game import Game
from companion.engine.log import LogStep, UndoRedo, add, remove
from companion.engine.setup import substituted
from companion.engine.state import Kind
from companion.evening.nights.comings_and_goings import (
    joined_at_once_by,
    joined_by,
    left_by,
    with_stand_in,
)
from companion.evening.nights.moves import few_seats_change
from companion.evening.nights.next_week import least_met_first
from companion.evening.nights.night import CardNight, Movement
from companion.evening.nights.progress import Progress, Sitting
from companion.evening.nights.season import SeasonTable
from companion.evening.nights.teams import Names
from companion.evening.nights.words import doing, no_result_at
from companion.evening.summary import Summary
from companion.store import Store, phone_keys
from companion.store.db.memo import Memo
from companion.table.night_setup import NightSetup, keep_setup, kept_setup
from companion.table.table import Table
from companion.table.waiting import Door, Queries


class Host:
    def __init__(self, store: Store, table: Table) -> None:
        self._store, self._table = store, table
        self.seasons, self._memo = store.seasons, Memo(store.db)
        self.door, self.queries = Door(store), Queries(store)

    def has_phones(self, name: str) -> bool:
        """Whether this night has keys. With no name, it is the one that is being set up."""
        keys = self._store.folder and phone_keys.night_keys(self._store.folder)
        return bool(keys and keys.night == name)

    def scored_here(self, progress: Progress) -> Sitting | None:
        """The table that this device has begun to score. With phones, others are live too."""
        live = [each for each in progress.sittings(progress.night.round) if each.is_live]
        if self.has_phones(progress.night.name):
            number = self._table.has_game and self._table.number
            live = [each for each in live if each.game and each.game.number == number]
        return next(iter(live), None)

    def find(self, name: str) -> Progress | None:
        return self._memo.get(name, lambda: self._store.card_nights.progress(name))

    def progress(self, name: str) -> Progress:
        if not (found := self.find(name)):
            raise Refused("That card night has been deleted")
        return found

    def night_of(self, sitting: Sitting) -> Progress:
        return self.progress(sitting.setup.info.event or "")

    def this_round(self, night: CardNight) -> Progress:
        """Only the tables that are playing now, which are much quicker to read than the night."""
        return Progress(night, self._store.games.of_event(night.name, night.round))

    def season(self, name: str) -> SeasonTable | None:
        return self._memo.get((SeasonTable, name), lambda: self._store.season_tables.of(name))

    def put_in_season(self, night: CardNight, season: str | None) -> None:
        if plan := self._store.card_nights.plan(night.name):
            self.change(replace(plan, season=season))
        else:
            self._store.seasons.place(night.name, season, night.kind)
        self._table.reload()

    def latest(self, kind: Kind | None = None) -> CardNight | None:
        plans = self._store.card_nights.plans()
        return next((plan for plan in plans if kind in (None, plan.kind)), None)

    @property
    def usual_currency(self) -> str:
        """That of the last game, for a host who has yet to run a night."""
        latest = self._store.games.latest()
        return latest.setup.info.currency if latest else ""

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
        with self._store.transaction():
            keep_setup(self._store, setup)
            self.door.follow(setup.night.here)

    def admit(self, name: str, *, is_accepted: bool) -> None:
        """Decide on a name that was sent from a phone."""
        setup = self.setting_up
        if name not in self.door.waiting:
            raise Refused(f"{name} is no longer waiting")
        if not is_accepted:
            self.door.turn_away(name)
        elif not setup:
            raise Refused("Open Card night on the device first")
        elif name not in setup.night.here and len(setup.night.here) == limits.NIGHT_PLAYERS[-1]:
            raise Refused(f"A card night is for at most {len(setup.night.here)} players")
        else:
            self._store.players.ensure(name)
            here = tuple(dict.fromkeys((*setup.night.here, name)))
            self.keep(setup._replace(night=replace(setup.night, here=here)))

    @property
    def setting_up(self) -> NightSetup | None:
        return kept_setup(self._store)

    def start(self, night: CardNight, rounds: int) -> None:
        """Draw up the chart for those who are here, in their order, and begin the first round."""
        if self._store.card_nights.progress(night.name):
            raise Refused(f"There is already a card night called {night.name}")
        begun = replace(night, date=self._table.now).begun(rounds)
        is_mixed = night.movement is Movement.CHART and not night.teaming
        if is_mixed and night.season and (met := self._store.season_tables.meetings(night.season)):
            begun = least_met_first(begun, met)
        self.change(begun)
        if self._table.redating:
            self._table.redating.note(night.name, is_a_card_night=True)
        self._table.close()
        with self._store.transaction():
            self._store.settings.change(current_game=None)
            keep_setup(self._store, None)
            self.door.clear()
            self.queries.clear(night.name)
        if folder := self._store.folder:
            with suppress(OSError):  # Keys that are left as they were open nothing of this night.
                phone_keys.start_night(folder, night.name)

    def change(self, night: CardNight) -> None:
        """Save a changed plan. A game with no entries yet is dropped if its table has changed."""
        if night.movement is Movement.UP:
            night = Progress(night, self._store.games.of_event(night.name)).with_winners_moved_up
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
        table, now = self._table, self.progress(night.name)
        if night.round < now.night.round and now.has_begun(now.night.round):
            raise Refused(f"Round {now.night.round} has begun, so it cannot go back")
        if night.ended and (queried := self.queries.queried(now)):
            raise Refused(f"Table {queried[0].table} has sent a different result. Decide it first")
        if night.movement is Movement.UP:
            night = _before_moving_up(night, now)
        with self._store.transaction():
            self.change(replace(night, time_up=None))
            if table.has_game and table.game.state.over:
                self._store.settings.change(old_news=table.number)

    def arrive(self, name: str, side: Names, start: int | None) -> str:
        """With no `start`, a latecomer makes up one more table at once. It says what was done."""
        progress = self.progress(name)
        night = progress.night
        if start is not None:
            self.change(night := joined_by(night, side, _still_to_begin(progress, start)))
            seats = "with new seats"
            if night.is_drawn(start) and few_seats_change(progress.night, night, start):
                seats = "and few seats change"
            return f"{doing(night, side, 'join')} from round {start}, {seats}"
        if not progress.one_short:
            raise Refused("There are no longer enough sitting out to make a table")
        self.change(night := joined_at_once_by(night, side))
        table = len(night.rounds[night.round - 1].tables)
        return f"{doing(night, side, 'play')} now, at table {table}"

    def leave(self, name: str, player: str, start: int) -> str:
        progress = self.progress(name)
        night = progress.night
        if player not in night.here:
            raise Refused(f"{player} has left already")
        self.change(left_by(night, player, _still_to_begin(progress, start)))
        side, earlier = night.side_of(player), night.rounds[: start - 1]
        has_played = any(player in table for round in earlier for table in round.tables)
        if start > night.round:
            words = f"{doing(night, side, 'leave')} after round {start - 1}"
        else:
            words = f"{doing(night, side, 'have')} left"
        if night.entry.amount and player in night.entrants and not has_played:
            s = "" if side[1:] else "s"
            words += (
                f", and get{s} the entry back" if night.paid_at_door else f", and owe{s} no entry"
            )
        return words

    def stay_seated(self, name: str, player: str, *, stays: bool) -> str:
        progress = self.progress(name)
        night = progress.night.staying_seated(player, stays=stays)
        self.change(night.redrawn(progress.next_to_draw))
        return f"{player} {'stays seated' if stays else 'moves'} from round {progress.next_to_draw}"

    def swap(self, name: str, round: int, one: str, other: str) -> None:
        """Two people, or two teams, sat in each other's seats. Any scores stay with the seats."""
        progress = self.progress(name)
        first, second = (progress.side_in(round, player) for player in (one, other))
        if first == second:
            raise Refused("They are partners, so their seats make no difference")
        others = dict(zip(first + second, second + first, strict=True))
        with self._store.db.transaction():
            for sitting in progress.sittings(round):
                seating = sitting.setup.seating
                if sitting.scored and not others.keys().isdisjoint(seating.names):
                    game = self._store.games.load(sitting.scored)
                    names = tuple(others.get(player, player) for player in seating.names)
                    setup = replace(game.setup, seating=replace(seating, names=names))
                    self._store.games.reseat(sitting.scored.number, Game.start(setup, game.log))
            self.change(progress.night.swapped(round, others))
            self._move_up_again(name, round)
        self._table.reload()

    def _move_up_again(self, name: str, round: int) -> None:
        """Who moved up from this round has changed. That stands, once the next has a score."""
        progress = self._store.card_nights.progress(name)  # The memo waits for the commit.
        assert progress
        night = progress.night
        if night.movement is Movement.UP and progress.last_begun <= round == night.round - 1:
            self.change(night.redrawn(night.round))

    def set_clock(self, name: str, minutes: int, *, is_running: bool) -> None:
        time_up = self._table.seconds + 60 * minutes if minutes and is_running else None
        self.change(replace(self.progress(name).night, minutes=minutes, time_up=time_up))

    def seconds_left(self, night: CardNight) -> int | None:
        return night.seconds_left(self._table.seconds)

    def stand_in(self, name: str, stand_in: str, absent: str, *, at_once: bool = True) -> None:
        """At once, the stand-in plays this round too, unless that table has finished it."""
        progress = self.progress(name)
        night = progress.night
        sitting = progress.sitting_of(night.round, absent)
        at_once = at_once and not (sitting and sitting.is_finished)
        # Someone who is leaving after this round is no longer here, but is still playing.
        seatings = (each.setup.seating for each in progress.sittings(night.round))
        if at_once and any(seating.find(stand_in) is not None for seating in seatings):
            raise Refused(f"{stand_in} already has a seat")
        start = night.round if at_once else night.round + 1
        with self._store.db.transaction():
            self.change(with_stand_in(night, stand_in, absent, start))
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

    def fresh(self, sitting: Sitting) -> Sitting:
        """The same table as it is now, since a phone may have scored there meanwhile."""
        now = self.night_of(sitting).sitting(sitting.round, sitting.table)
        if not now or now.setup.seating.names != sitting.setup.seating.names:
            raise Refused("The seats of that table have just changed")
        return now

    def unchanged(self, sitting: Sitting) -> Sitting:
        """What the host chose for a table is refused if it has scored since they were asked."""
        if self.fresh(sitting).game != sitting.game:
            raise Refused(f"Nothing was done, because table {sitting.table} had just changed")
        return sitting

    def enter(self, sitting: Sitting, game: Game, step: LogStep) -> Game:
        """Make a step in a table's game that is not open here. Its first step begins it."""
        if stored := sitting.game_in_play:
            self._store.games.append(stored.number, step, after := game.after(step))
        else:
            after = Game.start(self._table.stamped(game.setup)).after(step)
            self._store.games.add(after, [step])
        self._store.put_off_backup()
        if after.state.over and not self.night_of(sitting).waiting_for(sitting.round):
            self._store.back_up_soon()
        return after

    def report(
        self, sitting: Sitting, scores: Sequence[int], decided: Sequence[tuple[int, ...]] = ()
    ) -> None:
        """Give a table its final scores. They take the place of whatever it had.

        `decided` has any second results that the host has chosen among.
        """
        sitting, games = self.fresh(sitting), self._store.games
        setup = self.night_of(sitting).rules_for(sitting, scores)
        result = add(Won(scores.index(1)) if sitting.is_of_a_drive else Result(tuple(scores)))
        with self._store.transaction():
            self.queries.drop(sitting, (*decided, tuple(scores)))
            if not sitting.game:
                games.add(Game.start(self._table.stamped(setup)).after(result), [result])
            elif setup == sitting.setup:
                old = games.load(sitting.game)
                # It is one step, so Undo in that game brings back a game that was scored live.
                edit = remove(*range(len(old.entries))) + result
                games.append(sitting.game.number, edit, old.after(edit))
            else:
                games.change_rules(sitting.game.number, Game.start(setup).after(result))
            self._move_up_again(setup.info.event or "", sitting.round)
        self._after_a_result(sitting)

    def take_back(self, before: Sitting, after: Sitting) -> None:
        """Undo a result that was reported, unless the table has changed again since."""
        games, game = self._store.games, self.unchanged(after).game
        if not (before.game and game):
            self.withdraw(after)
            return
        with self._store.transaction():
            if before.setup == after.setup:
                games.append(game.number, UndoRedo.UNDO, games.load(game).after(UndoRedo.UNDO))
            else:
                games.restore_rules(game.number)
            self._move_up_again(after.setup.info.event or "", after.round)
        self._after_a_result(after)

    def _after_a_result(self, sitting: Sitting) -> None:
        if sitting.game and self._table.has_game and self._table.number == sitting.game.number:
            self._table.reload()
        self._store.back_up_soon()

    def withdraw(self, sitting: Sitting) -> None:
        """Forget a table's game, as when its result was given to the wrong table."""
        with self._store.transaction():
            self.queries.drop(self.unchanged(sitting))
            if sitting.game:
                self._table.delete(sitting.game.number)

    def score_here(self, sitting: Sitting) -> None:
        """Open a table's game on this device."""
        if game := self.fresh(sitting).game_in_play:
            self._table.resume(game.number)
        else:
            self._table.start(sitting.blank_setup)


def _still_to_begin(progress: Progress, round: int) -> int:
    """A phone may have begun the round while the host was being asked."""
    if round <= progress.last_begun or round < progress.night.round:
        raise Refused(f"Round {round} has begun meanwhile, so nothing was changed. Try again")
    return round


def _before_moving_up(night: CardNight, now: Progress) -> CardNight:
    """With no result at all, the night is being kept on tally cards, and can go on unseen."""
    round = now.night.round
    if night.round < round:
        return night.redrawn(round)
    if night.round > round and now.has_begun(round) and (waiting := now.waiting_for(round)):
        raise Refused(f"{no_result_at(waiting)}, and that decides who moves up")
    return night


def _is_as_charted(game: Summary, night: CardNight) -> bool:
    round = night.rounds[game.setup.info.round - 1 : game.setup.info.round]
    table = game.setup.info.table
    is_seated = any(each.tables[table - 1 : table] == (game.setup.seating.names,) for each in round)
    return is_seated and game.setup.options == night.setup_at(game.setup.info.round, table).options
