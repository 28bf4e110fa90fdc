"""The standings, read from the tallies of finished games."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from companion.engine.setup import is_placeholder
from companion.engine.state import Kind
from companion.games import plugin_of
from companion.present.review.tallies import Column, Tally, summed
from companion.store.db.database import Database
from companion.store.db.seals import PLAYERS, SETUP, TALLIES, TOTALS
from companion.store.tables.tallies import BEAT, PREFIX

_NAMES = "JOIN players one ON one.id = player LEFT JOIN players other ON other.id = rival"


@dataclass
class Standing:
    player: str = ""
    rank: int = 0  # Players who are level on everything that ranks them share a rank.
    tally: Tally = field(default_factory=Counter)
    beat: Counter[str] = field(default_factory=Counter)
    lost_to: Counter[str] = field(default_factory=Counter)

    @property
    def win_rate(self) -> float:
        return self.tally["wins"] / self.tally["games"]

    @property
    def head_to_head(self) -> dict[str, tuple[int, int]]:
        """Games won and lost against each rival."""
        return {r: (self.beat[r], self.lost_to[r]) for r in sorted({*self.beat, *self.lost_to})}


def columns(kind: Kind) -> tuple[Column, ...]:
    return (summed("games", "Games"), summed("wins", "Wins"), *plugin_of(kind).tallies.columns)


class Standings:
    def __init__(self, db: Database) -> None:
        self._db = db

    def of(self, kind: Kind, evening: str | None = None, *, people: bool = False) -> list[Standing]:
        """List the players' standings, best first, for one evening or for all time.

        "Player 2" is one person for an evening at most, so `people` leaves it out of all time.
        """
        if evening is None:
            self._db.check(PLAYERS, TOTALS)
            sql = (
                f"SELECT one.name, other.name, t.name, value FROM totals t {_NAMES} WHERE kind = ?"
            )
            rows = self._db.rows(sql, kind.key)
        else:
            self._check_evening(evening)
            rows = self._db.rows(
                "SELECT one.name, other.name, t.name, value FROM games g INDEXED BY games_by_night "
                f"CROSS JOIN tallies t ON game = number {_NAMES} WHERE night = ? AND g.kind = ?",
                *(evening, kind.key),
            )
        found: defaultdict[str, Standing] = defaultdict(Standing)
        for player, rival, name, value in rows:
            if people and evening is None and any(map(is_placeholder, (player, rival or ""))):
                continue
            if value and rival is None and not name.startswith(PREFIX):
                found[player].player = player
                found[player].tally[name] += value
            elif value and name == BEAT:
                found[player].beat[rival] += value
                found[rival].lost_to[player] += value

        def place(standing: Standing) -> tuple[list[int], int, str]:
            better = [-standing.tally[name] for name in plugin_of(kind).tallies.ranked_by]
            # The same wins from fewer games is better, but no wins is no better for playing less.
            games = standing.tally["games"] if standing.tally["wins"] else 0
            return better, games, standing.player

        ranked = sorted(found.values(), key=place)
        for at, standing in enumerate(ranked):
            level = at > 0 and place(ranked[at - 1])[:2] == place(standing)[:2]
            standing.rank = ranked[at - 1].rank if level else at + 1
        return ranked

    def _check_evening(self, evening: str) -> None:
        self._db.check(PLAYERS)
        for (number,) in self._db.rows("SELECT number FROM games WHERE night = ?", evening):
            self._db.check(SETUP, TALLIES, key=number)
