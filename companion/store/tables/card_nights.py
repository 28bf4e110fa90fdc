"""Card nights. A plan is one row, and its games are ordinary games that bear its name."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from companion.base.errors import Refused, StoreError, Unreadable
from companion.base.seating import folded
from companion.engine.state import Kind, Setup
from companion.evening.nights.night import CardNight
from companion.evening.nights.progress import Progress
from companion.evening.summary import Summary
from companion.store.db.database import Database
from companion.store.db.memo import Known
from companion.store.db.seals import CARD_NIGHTS, PLAYERS, SETTINGS
from companion.store.tables.games import Games
from companion.store.tables.night_plans import MARK, read_stored_plan, write_plan
from companion.store.tables.players import Players
from companion.store.tables.seasons import Seasons

# The migration to format 5 stores this among the settings, if any game belongs to a night.
_LAST_BEFORE_TOTALS = "SELECT value FROM settings WHERE name = 'last_game_before_totals'"


class CardNights:
    def __init__(
        self, db: Database, players: Players, games: Games, seasons: Seasons, known: Known
    ) -> None:
        self._db, self._players, self._games, self._seasons = db, players, games, seasons
        self._known = known
        # This has the night that was read last. It is in `known`, so as to outlast a connection.
        self._last = known.get(Progress, None, dict[str, Progress])

    def plan(self, name: str) -> CardNight | None:
        self._db.check(CARD_NIGHTS, key=folded(name))
        text = self._db.value("SELECT plan FROM card_nights WHERE folded = ?", folded(name))
        if not text:
            return None
        season = self._seasons.of_night(name)
        seals = text, season, self._db.seal_of(PLAYERS)
        return self._known.get((CardNight, folded(name)), seals, lambda: self._read(text, season))

    def _read(self, text: str, season: str | None) -> CardNight:
        names = {player.id: player.name for player in self._players.all()}
        try:
            night = read_stored_plan(text, lambda id: names.get(id, f"Unknown {id}"))
        except Unreadable as error:
            raise StoreError(error.reason) from error
        return replace(night, season=season)

    def progress(self, name: str) -> Progress | None:
        games = self._games.of_event(name)
        night = self.plan(name) or (self._without_a_plan(games) if games else None)
        if not night:
            return None
        last = self._last.get(night.name)
        progress = last.following(games) if last and last.night is night else Progress(night, games)
        self._last.clear()
        self._last[night.name] = progress
        return progress

    def _without_a_plan(self, games: Sequence[Summary]) -> CardNight:
        """Such a night ends with its last game, and keeps the ranking that it had then."""
        self._db.check(SETTINGS)
        last_before_totals = int(self._db.value(_LAST_BEFORE_TOTALS) or 0)
        by_totals = any(game.number > last_before_totals for game in games)
        return replace(CardNight.of_games(games), by_totals=by_totals)

    def evenings_of(self, name: str, round: int) -> set[str]:
        """When the games of one round were played, if they are dated."""
        return {game.evening for game in self._games.of_event(name, round) if game.evening}

    def plans(self, evening: str | None = None) -> Iterator[CardNight]:
        """Those of one evening, or all of them, with the latest first."""
        sql = "SELECT folded FROM card_nights WHERE night = coalesce(?, night) ORDER BY night DESC"
        plans = (self.plan(name) for (name,) in self._db.rows(f"{sql}, rowid DESC", evening))
        return filter(None, plans)

    def names(self) -> list[str]:
        """Every night that has a game or a plan, with the latest first."""
        self._db.check(CARD_NIGHTS)
        sql = (
            "SELECT event, night, max(game) FROM details JOIN games ON number = game "
            "WHERE folded NOT NULL GROUP BY folded UNION ALL "
            f"SELECT json_extract(plan, '$.{MARK}'), night, rowid FROM card_nights "
            "WHERE NOT EXISTS (SELECT 1 FROM details WHERE folded = card_nights.folded)"
        )
        return [name for name, *_ in self._db.rows(f"{sql} ORDER BY 2 DESC, 3 DESC")]

    def points(self, plan: CardNight) -> dict[str, Fraction]:
        """What the night's ranking gives each player. It is kept, since a season asks often."""
        games = self._games.of_event(plan.name)

        def ranked() -> dict[str, Fraction]:
            ranking = Progress(plan, games).ranking
            return {name: each.totals.points for each in ranking for name in each.names}

        return self._known.get((Fraction, folded(plan.name)), (plan, games), ranked)

    def save(self, night: CardNight) -> None:
        night.check()  # What could not be read back must never be stored.
        if night.season:
            self._seasons.check_kind(night.season, night.kind)
        with self._db.transaction():
            ids = {name: self._players.ensure(name) for name in night.everyone}
            plan = write_plan(
                replace(night, season=None),
                lambda name: ids.get(name) or self._players.ensure(name),
            )
            self._seasons.place(night.name, night.season, night.kind)
            self._db.write(
                "INSERT INTO card_nights VALUES (?1, ?2, ?3) "
                "ON CONFLICT (folded) DO UPDATE SET night = ?2, plan = ?3",
                *(folded(night.name), night.evening, plan),
            )

    def delete(self, name: str) -> None:
        """Forget the night, and every game of it."""
        with self._db.transaction():
            self._db.write("DELETE FROM card_nights WHERE folded = ?", folded(name))
            theirs = "SELECT game FROM details WHERE folded = ?"
            self._db.write(f"DELETE FROM games WHERE number IN ({theirs})", folded(name))
            self._seasons.forget_deleted_nights()

    def check_kind(self, name: str, kind: Kind) -> None:
        night = self.plan(name)
        if (night.kind.name if night else self._games.kind_of_event(name)) not in (None, kind.name):
            raise Refused(f"{name} is not a night of {kind.title}. Give this one another name")

    @staticmethod
    def clash_with(game: Summary) -> Refused:
        info = game.setup.info
        return Refused(
            f"Round {info.round} of {info.event} already has a result for this table or one of "
            f"its players: {game.score_line}. If this is another night, give it another name"
        )

    def already_played(self, setup: Setup) -> Summary | None:
        """A finished game that has this one's place in its night, or one of its players.

        This raises `Refused` if the night is of another game.
        """
        info = setup.info
        if not info.event:
            return None
        self.check_kind(info.event, setup.kind)
        names = set(map(folded, setup.seating.names))
        for game in self._games.of_event(info.event, info.round) if info.round else ():
            is_same_table = 0 < info.table == game.setup.info.table
            shares_a_player = not names.isdisjoint(map(folded, game.setup.seating.names))
            if game.is_finished and (is_same_table or shares_a_player):
                return game
        return None
