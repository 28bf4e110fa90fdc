"""The standings, read from the tallies of finished games."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import partial

from companion.base.dates import Span
from companion.engine.setup import is_placeholder
from companion.engine.state import Kind
from companion.games import plugin_of
from companion.present.review.tallies import Column, Tally, summed
from companion.store.db.database import Database
from companion.store.db.memo import Memo
from companion.store.db.seals import PLAYERS, TALLIES, TOTALS
from companion.store.tables.openings import Openings
from companion.store.tables.tallies import BEAT, PREFIX, NamedTally

When = str | Span | None  # This is one evening, a span of them, or all time.

_NAMED = "one.name, other.name, t.name, value"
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
    def __init__(self, db: Database, openings: Openings) -> None:
        self._db, self._openings = db, openings
        self._memo = Memo(db)

    def of(
        self, kind: Kind, when: When = None, *, people: bool = False, shown: Sequence[Column] = ()
    ) -> list[Standing]:
        """List the players' standings, best first.

        "Player 2" is one person for an evening at most, so `people` leaves it out of longer times.
        A span is added up much sooner if only the columns that are `shown` are wanted.
        """
        if when is None:
            rows = [*self._all_time(kind), *self._openings.tallies(kind)]
        elif isinstance(when, Span):
            names = _needed(kind, shown)
            rows = self._memo.get(
                (kind.key, when, names), partial(self._of_span, kind, when, names)
            )
        else:
            rows = self._of_evening(kind, when)
        found: defaultdict[str, Standing] = defaultdict(Standing)
        for player, rival, name, value in rows:
            if (
                people
                and not isinstance(when, str)
                and any(map(is_placeholder, (player, rival or "")))
            ):
                continue
            if value and rival is None and not name.startswith(PREFIX):
                found[player].player = player
                found[player].tally[name] += value
            elif value and rival and name == BEAT:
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

    def _all_time(self, kind: Kind) -> list[NamedTally]:
        self._db.check(PLAYERS, TOTALS)
        return self._db.rows(f"SELECT {_NAMED} FROM totals t {_NAMES} WHERE kind = ?", kind.key)

    def _of_evening(self, kind: Kind, evening: str) -> list[NamedTally]:
        self._db.check(PLAYERS)
        self._db.check_evening(evening)
        sql = "SELECT number FROM games INDEXED BY games_by_night WHERE night = ? AND kind = ?"
        for (number,) in self._db.rows(sql, evening, kind.key):
            self._db.check(TALLIES, key=number)
        return self._db.rows(
            f"SELECT {_NAMED} FROM games g INDEXED BY games_by_night "
            f"CROSS JOIN tallies t ON game = number {_NAMES} WHERE night = ? AND g.kind = ?",
            *(evening, kind.key),
        )

    def _of_span(self, kind: Kind, span: Span, names: Collection[str]) -> list[NamedTally]:
        """If most games are in the span, it is quicker to take the others off the totals."""
        self._db.check(PLAYERS)
        values, inside = (kind.key, *span.bounds), "night BETWEEN ?2 AND ?3"
        sql = f"SELECT 2 * total({inside}) > count(*) FROM games WHERE kind = ?1"
        is_most = self._db.value(sql, *values)
        sums: Counter[tuple[str, str | None, str]] = Counter()
        for player, rival, name, value in self._all_time(kind) if is_most else ():
            if not names or name in names:
                sums[player, rival, name] = value
        wanted = f"AND +t.name IN ({', '.join('?' * len(names))})" if names else ""
        for player, rival, name, value in self._db.rows(
            f"SELECT {_NAMED} FROM (SELECT player, rival, t.name, sum(value) AS value "
            f"FROM games g CROSS JOIN tallies t ON game = number WHERE g.kind = ?1 "
            f"AND {'NOT' if is_most else ''} {inside} {wanted} GROUP BY 1, 2, 3) t {_NAMES}",
            *(*values, *names),
        ):
            sums[player, rival, name] += -value if is_most else value
        return [(*key, value) for key, value in sums.items()]


def _needed(kind: Kind, shown: Sequence[Column]) -> frozenset[str]:
    """The tallies behind these columns and the ranking. It is empty if all are needed."""
    if not shown or not all(column.reads for column in shown):
        return frozenset()
    ranking = "games", "wins", "reported", "unscored", *plugin_of(kind).tallies.ranked_by
    return frozenset((*ranking, *(name for column in shown for name in column.reads)))
