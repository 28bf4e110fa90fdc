"""Finding the games that the same sides have played. There may be thousands, so none is loaded."""

import json
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache

from companion.base.seating import Sides, in_any_order, side_key
from companion.engine.setup import is_placeholder
from companion.engine.state import Kind, Setup
from companion.evening.rivalry import Meeting, Rivalry, how_they_stand
from companion.store.db.database import Database
from companion.store.db.memo import Memo
from companion.store.tables.openings import Openings
from companion.store.tables.players import Players
from companion.store.tables.rows import DRAWN, PLAYERS_OF, read_table

_FINISHED = "FROM games WHERE kind = ? AND winner NOT NULL"
_PLAYED_IN = "EXISTS (SELECT 1 FROM seats WHERE game = number AND player = ?)"


@dataclass
class Rivals:
    """Only how many games each side has won, which is much quicker to read than a `Rivalry`."""

    sides: Sides
    all_time: Counter[frozenset[str]] = field(default_factory=Counter)
    this_year: Counter[frozenset[str]] = field(default_factory=Counter)
    goes_back: bool = False  # Until it does, tonight's own count of wins says it all.

    @property
    def wins(self) -> tuple[int, ...]:
        return tuple(self.all_time[side_key(side)] for side in self.sides)


class Rivalries:
    def __init__(self, db: Database, players: Players, openings: Openings) -> None:
        self._db, self._players, self._openings = db, players, openings
        self._memo = Memo(db)

    def of(self, setup: Setup) -> Rivalry:
        can_skunk = bool(setup.kind.skunk_lines(setup))

        def read() -> Rivalry:
            opening = self._openings.of(setup.kind, setup.seating.teams)
            return Rivalry(setup.seating, opening, self._meetings(setup, can_skunk=can_skunk))

        return self._memo.get((setup.kind.key, setup.seating, can_skunk), read)

    def in_words(self, setup: Setup, tonight: str) -> tuple[str, ...]:
        """How the sides stand, once everyone has a name and their tally is older than tonight."""
        if any(map(is_placeholder, setup.seating.names)):
            return ()
        teams = setup.seating.teams
        rivals = self._by_sides(setup.kind, tonight).get(in_any_order(teams))
        if not (rivals and rivals.goes_back):
            return ()
        wins, lately = (
            [n[side_key(t)] for t in teams] for n in (rivals.all_time, rivals.this_year)
        )
        return how_they_stand(setup.seating, wins, lately)

    def _meetings(self, setup: Setup, *, can_skunk: bool) -> list[Meeting]:
        keys, table_of = [*map(side_key, setup.seating.teams)], self._tables(setup.kind)

        @cache
        def our_sides(players: str, options: str) -> list[int] | None:
            """Which of our sides each of that table's is, if they are the same."""
            theirs = [*map(side_key, table_of(players, options).seating.teams)]
            return [*map(keys.index, theirs)] if set(theirs) == set(keys) else None

        @cache
        def is_a_skunk(players: str, options: str, scores: str) -> bool:
            return bool(table_of(players, options).skunks(json.loads(scores)))

        meetings = []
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
        every = self._by_sides(kind, "").values()
        return sorted(every, key=lambda each: (-each.all_time.total(), each.sides))

    def _by_sides(self, kind: Kind, tonight: str) -> dict[object, Rivals]:
        return self._memo.get((kind.key, tonight), lambda: self._counted(kind, tonight))

    def _counted(self, kind: Kind, tonight: str) -> dict[object, Rivals]:
        table_of, found = self._tables(kind), dict[object, Rivals]()

        def add(sides: Sides, winner: int, games: int, this_year: int, tonights: int) -> None:
            rivals = found.setdefault(in_any_order(sides), Rivals(sides))
            rivals.all_time[side_key(sides[winner])] += games
            rivals.this_year[side_key(sides[winner])] += this_year
            rivals.goes_back |= games > tonights

        for players, options, *figures in self._db.rows(
            f"SELECT {PLAYERS_OF}, options, winner, count(*), sum(substr(night, 1, 4) = ?), "
            f"sum(night = ?) {_FINISHED} AND winner != ? GROUP BY 1, 2, 3",
            *(tonight[:4], tonight, kind.key, DRAWN),
        ):
            seating = table_of(players, options).seating
            if not any(map(is_placeholder, seating.names)):
                add(seating.teams, *figures)
        for opening in self._openings.all():
            for side, games in enumerate(opening.wins if opening.kind.key == kind.key else ()):
                add(opening.sides, side, games, 0, 0)
        return found

    def _tables(self, kind: Kind) -> Callable[[str, str], Setup]:
        names = {str(player.id): player.name for player in self._players.all()}

        def table_of(players: str, options: str) -> Setup:
            return read_table(kind, [names.get(id, id) for id in players.split(",")], options)

        return cache(table_of)
