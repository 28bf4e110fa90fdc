"""Finding the games that the same sides have played. There may be thousands, so none is loaded."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from companion.base.seating import Sides, in_any_order, side_key
from companion.engine.setup import is_placeholder
from companion.engine.state import Kind, Setup
from companion.evening.rivalry import Meeting, Rivalry
from companion.store.db.database import Database
from companion.store.db.memo import Memo
from companion.store.tables.openings import Openings
from companion.store.tables.players import Players
from companion.store.tables.rows import DRAWN, PLAYERS_OF, read_table

_FINISHED = "FROM games WHERE kind = ? AND winner NOT NULL"
_PLAYED_IN = "EXISTS (SELECT 1 FROM seats WHERE game = number AND player = ?)"


class Rivals(NamedTuple):
    sides: Sides
    wins: tuple[int, ...]


class Rivalries:
    def __init__(self, db: Database, players: Players, openings: Openings) -> None:
        self._db, self._players, self._openings = db, players, openings
        self._memo = Memo(db)

    def of(self, setup: Setup) -> Rivalry:
        def read() -> Rivalry:
            opening = self._openings.of(setup.kind, setup.seating.teams)
            return Rivalry(setup.seating, opening, self._meetings(setup))

        return self._memo.get((setup.kind.key, setup.seating), read)

    def in_words(self, setup: Setup, tonight: str) -> tuple[str, ...]:
        """How the sides stand, once everyone has a name and their tally is older than tonight."""
        if any(map(is_placeholder, setup.seating.names)):
            return ()
        rivalry = self.of(setup)
        is_worth_saying = rivalry.goes_back_before(tonight) and any(rivalry.wins)
        return rivalry.in_words(tonight) if is_worth_saying else ()

    def _meetings(self, setup: Setup) -> list[Meeting]:
        keys, table_of = [*map(side_key, setup.seating.teams)], self._tables(setup.kind)

        @cache
        def our_sides(players: str, options: str) -> list[int] | None:
            """Which of our sides each of that table's is, if they are the same."""
            theirs = [*map(side_key, table_of(players, options).seating.teams)]
            return [*map(keys.index, theirs)] if set(theirs) == set(keys) else None

        @cache
        def is_a_skunk(players: str, options: str, scores: str) -> bool:
            return bool(table_of(players, options).skunks(json.loads(scores)))

        meetings, can_skunk = [], bool(setup.kind.skunk_lines(setup))
        for evening, winner, scores, options, players in self._db.rows(
            f"SELECT night, winner, scores, options, {PLAYERS_OF} {_FINISHED} AND {_PLAYED_IN} "
            "ORDER BY night, number",
            *(setup.kind.key, self._players.find(setup.seating[0])),
        ):
            if sides := our_sides(players, options):
                side = None if winner == DRAWN else sides[winner]
                skunk = can_skunk and is_a_skunk(players, options, scores)
                meetings.append(Meeting(evening, side, skunk))
        return meetings

    def all(self, kind: Kind) -> list[Rivals]:
        """The sides that have met at a game, with their wins. Those with most games are first."""
        return self._memo.get(kind.key, lambda: self._all(kind))

    def _all(self, kind: Kind) -> list[Rivals]:
        table_of, sides_of = self._tables(kind), dict[object, Sides]()
        wins = defaultdict[object, Counter[frozenset[str]]](Counter)

        def add(sides: Sides, winner: int, games: int) -> None:
            sides_of.setdefault(key := in_any_order(sides), sides)
            wins[key][side_key(sides[winner])] += games

        for players, options, winner, games in self._db.rows(
            f"SELECT {PLAYERS_OF}, options, winner, count(*) {_FINISHED} AND winner != ? "
            "GROUP BY 1, 2, 3",
            *(kind.key, DRAWN),
        ):
            seating = table_of(players, options).seating
            if not any(map(is_placeholder, seating.names)):
                add(seating.teams, winner, games)
        for opening in self._openings.all():
            for side, games in enumerate(opening.wins if opening.kind.key == kind.key else ()):
                add(opening.sides, side, games)
        found = (
            Rivals(sides, tuple(wins[key][side_key(side)] for side in sides))
            for key, sides in sides_of.items()
        )
        return sorted(found, key=lambda each: (-sum(each.wins), each.sides))

    def _tables(self, kind: Kind) -> Callable[[str, str], Setup]:
        names = {str(player.id): player.name for player in self._players.all()}

        def table_of(players: str, options: str) -> Setup:
            return read_table(kind, [names.get(id, id) for id in players.split(",")], options)

        return cache(table_of)
