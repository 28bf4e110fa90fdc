"""Which season each card night belongs to, and how each season is scored."""

from companion.base.errors import Refused
from companion.base.seating import clean_name, folded
from companion.engine.state import Kind
from companion.evening.nights.season import Season
from companion.games import format_of, kind_of
from companion.store.db.database import Database
from companion.store.db.seals import SEASON_NIGHTS, SEASONS

# A night is gone once it has neither a plan nor a game.
_GONE = """
    FROM season_nights WHERE NOT EXISTS (SELECT 1 FROM details WHERE folded = season_nights.event)
    AND event NOT IN (SELECT folded FROM card_nights)
"""


def usual_season(name: str, kind: Kind) -> Season:
    return Season(clean_name(name, "season's name"), least=format_of(kind).least_in_a_season)


class Seasons:
    def __init__(self, db: Database) -> None:
        self._db = db

    def all(self) -> list[tuple[Season, Kind]]:
        """The one that was begun last is first."""
        self._db.check(SEASONS)
        rows = self._db.rows("SELECT name, best, least, kind FROM seasons ORDER BY rowid DESC")
        return [(Season(*rules), kind_of(kind)) for *rules, kind in rows]

    def find(self, name: str) -> tuple[Season, Kind] | None:
        return next((each for each in self.all() if folded(each[0].name) == folded(name)), None)

    def of_night(self, night: str) -> str | None:
        self._db.check(SEASON_NIGHTS, key=folded(night))
        key = self._db.value("SELECT season FROM season_nights WHERE event = ?", folded(night))
        if key is None:
            return None
        self._db.check(SEASONS, key=key)
        name: str | None = self._db.value("SELECT name FROM seasons WHERE folded = ?", key)
        return name

    def check_kind(self, season: str, kind: Kind) -> None:
        if (found := self.find(season)) and found[1].name != kind.name:
            raise Refused(f"{season} is a season of {found[1].title}. Give this one another name")

    def place(self, night: str, season: str | None, kind: Kind) -> None:
        """Put a night in a season, which begins with its first night, or take it out of any."""
        if folded(season or "") == folded(self.of_night(night) or ""):
            return
        if season:
            self.check_kind(season, kind)
        with self._db.transaction():
            self._db.write("DELETE FROM season_nights WHERE event = ?", folded(night))
            if season:
                row = folded(season), *usual_season(season, kind), kind.name
                self._db.write("INSERT OR IGNORE INTO seasons VALUES (?, ?, ?, ?, ?)", *row)
                self._db.write("INSERT INTO season_nights VALUES (?, ?)", folded(night), row[0])
            self._drop_the_empty()

    def change(self, name: str, season: Season) -> None:
        """Give a season other rules, or another name."""
        old, new = folded(name), folded(clean_name(season.name, "season's name"))
        if old != new and self.find(season.name):
            raise Refused(f"There is already a season called {season.name}")
        with self._db.transaction():
            sql = "UPDATE seasons SET folded = ?, name = ?, best = ?, least = ? WHERE folded = ?"
            self._db.write(sql, new, *season, old)
            self._db.write("UPDATE season_nights SET season = ? WHERE season = ?", new, old)

    def forget_deleted_nights(self) -> None:
        if self._db.value(f"SELECT 1 {_GONE}"):
            with self._db.transaction():
                self._db.write(f"DELETE {_GONE}")
                self._drop_the_empty()

    def _drop_the_empty(self) -> None:
        self._db.write("DELETE FROM seasons WHERE folded NOT IN (SELECT season FROM season_nights)")
