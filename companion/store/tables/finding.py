"""History's list: the games that a search asks for, a page at a time, and where each month is."""

import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from companion.base.dates import ALL_TIME, Span, evening_of
from companion.base.seating import folded
from companion.base.wording import dotted
from companion.engine.state import Kind, Setup
from companion.evening.summary import Summary
from companion.games import is_known, kind_of
from companion.store.db.database import Database
from companion.store.db.seals import CARD_NIGHTS
from companion.store.tables.games import EVENT, PLAYED, Games
from companion.store.tables.players import Players
from companion.store.tables.rows import PLAYERS_OF, read_table

# This condition leaves one game to stand for each card night.
_ONE_OF_A_NIGHT = (
    f"number = coalesce((SELECT min(game) FROM details WHERE folded = {EVENT}), number)"
)
_SEATED = """
    EXISTS (SELECT 1 FROM seats WHERE game = number
    AND player = (SELECT id FROM players WHERE folded = ?))
"""
# These card nights have a plan and no game, as one that is kept on tally cards does.
_ON_PAPER = "card_nights WHERE NOT EXISTS (SELECT 1 FROM details WHERE folded = card_nights.folded)"
_HAS_A_PART = """
    (SELECT id FROM players WHERE folded = ?) IN (
        SELECT value FROM json_each(plan, '$.here') UNION ALL
        SELECT value FROM json_each(plan, '$.entrants') UNION ALL
        SELECT json_extract(value, '$[0]') FROM json_each(plan, '$.cards')
    )
"""
_AHEAD_OF_ANY_GAME = 2**62


class Search(NamedTuple):
    player: str | None = None
    kind: Kind | None = None
    span: Span = ALL_TIME

    @property
    def in_words(self) -> str:
        """It is empty if nothing is left out."""
        dates = None if self.span == ALL_TIME else self.span.in_words
        return dotted(self.player, self.kind.title if self.kind else None, dates)

    @property
    def has_nights_as_one(self) -> bool:
        """Someone who looks for a player wants that player's own games."""
        return self.player is None


class Month(NamedTuple):
    games: int
    first_row: int


class PaperNight(NamedTuple):
    """A card night that has no game to stand for it."""

    name: str
    evening: str


class Likeness(NamedTuple):
    """What two accounts of one game share, wherever its players are said to have sat."""

    kind: str
    evening: str
    sides: tuple[tuple[tuple[str, ...], bool], ...]  # Each has its names, and whether it won.
    scores: tuple[int, ...]

    @classmethod
    def of(cls, setup: Setup, scores: Sequence[int], winner: int | None) -> "Likeness":
        names = [tuple(sorted(map(folded, team))) for team in setup.seating.teams]
        order = sorted(range(len(names)), key=names.__getitem__)
        sides = tuple((names[side], side == winner) for side in order)
        in_order = tuple(scores[side] for side in order) if scores else ()
        return cls(setup.kind.key, evening_of(setup.info.date), sides, in_order)


class Finder:
    def __init__(self, db: Database, players: Players, games: Games) -> None:
        self._db, self._players, self._games = db, players, games

    def rows(self, search: Search, limit: int) -> list[Summary]:
        where, values = _conditions(search)
        return self._games.newest_first(f"{where} AND {_is_a_row(search)}", values, limit)

    def page(self, search: Search, limit: int, skip: int = 0) -> list[Summary | PaperNight]:
        """The rows, and among them the card nights that have no game."""
        self._db.check(CARD_NIGHTS)
        (where, values), (paper, more) = _conditions(search), _paper_nights(search)
        found = self._db.rows(
            f"SELECT night, number, NULL FROM games WHERE {where} AND {_is_a_row(search)} "
            f"UNION ALL SELECT night, {_AHEAD_OF_ANY_GAME} + rowid, folded FROM {paper} "
            "ORDER BY 1 DESC, 2 DESC LIMIT ? OFFSET ?",
            *(*values, *more, limit, skip),
        )
        rows = (
            PaperNight(name, evening) if name else self._games.summary(number)
            for evening, number, name in found
        )
        return [*filter(None, rows)]

    def months(self, search: Search) -> dict[str, Month]:
        """Each month that has a game, as 2026-12, the latest first. Undated games are under ""."""
        self._db.check(CARD_NIGHTS)
        (where, values), (paper, more) = _conditions(search), _paper_nights(search)
        found, first_row = {}, 0
        for month, games, rows in self._db.rows(
            "SELECT month, sum(games), sum(listed) FROM ("
            f"SELECT substr(night, 1, 7) month, count(*) games, sum({_is_a_row(search)}) listed "
            f"FROM games WHERE {where} GROUP BY 1 "
            f"UNION ALL SELECT substr(night, 1, 7), 1, 1 FROM {paper}) GROUP BY 1 ORDER BY 1 DESC",
            *(*values, *more),
        ):
            found[month] = Month(games, first_row)
            first_row += rows
        return found

    def results(self, span: Span) -> Iterator[tuple[str, Likeness]]:
        """The id of each finished game in a span, and how to tell it when it comes without that."""
        names = {str(player.id): player.name for player in self._players.all()}
        for id, key, options, evening, scores, winner, players in self._db.rows(
            f"SELECT id, kind, options, night, scores, winner, {PLAYERS_OF} FROM games "
            "WHERE night BETWEEN ? AND ? AND winner NOT NULL",
            *span.bounds,
        ):
            if is_known(key):
                table = read_table(kind_of(key), [names[p] for p in players.split(",")], options)
                yield id, Likeness.of(table, json.loads(scores), winner)._replace(evening=evening)


def _is_a_row(search: Search) -> str:
    return _ONE_OF_A_NIGHT if search.has_nights_as_one else "1"


def _paper_nights(search: Search) -> tuple[str, list[str]]:
    conditions, values = [_ON_PAPER], []
    if search.player:
        conditions.append(_HAS_A_PART)
        values.append(folded(search.player))
    if search.kind:
        conditions.append("json_extract(plan, '$.game') = ?")
        values.append(search.kind.name)
    if search.span != ALL_TIME:
        conditions.append("night BETWEEN ? AND ?")
        values += search.span.bounds
    return " AND ".join(conditions), values


def _conditions(search: Search) -> tuple[str, list[str]]:
    conditions, values = [PLAYED], []
    if search.player:
        conditions.append(_SEATED)
        values.append(folded(search.player))
    if search.kind:
        conditions.append("+kind = ?")  # The index of evenings is the one that gives the order.
        values.append(search.kind.key)
    if search.span != ALL_TIME:
        conditions.append("night BETWEEN ? AND ?")
        values += search.span.bounds
    return " AND ".join(conditions), values
