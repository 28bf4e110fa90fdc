"""Adding up a season. It has thousands of games, so it reads their tallies and loads none."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from companion.base.seating import folded
from companion.evening.nights.next_week import Meetings
from companion.evening.nights.night import CardNight
from companion.evening.nights.progress import Place, those_that_count
from companion.evening.nights.season import NightTotals, SeasonTable
from companion.games import format_of
from companion.present.night_format import Totals
from companion.store.db.database import Database
from companion.store.db.seals import CARD_NIGHTS, SEASON_NIGHTS
from companion.store.tables.card_nights import CardNights
from companion.store.tables.players import Players
from companion.store.tables.seasons import Seasons

_SEATS = """
    SELECT d.folded, d.event, night, number, round, at_table, seats.player, coalesce(value, 0)
    FROM season_nights s CROSS JOIN details d ON d.folded = s.event
    CROSS JOIN games ON number = d.game CROSS JOIN seats ON seats.game = number
    LEFT JOIN tallies t ON (t.game, t.player, t.rival, t.name) = (number, seats.player, 0, ?)
    WHERE s.season = ? AND winner NOT NULL
"""
# The tallies of these nights do not tell all: they have tally cards, or a team had a stand-in.
_RANKED_IN_FULL = """
    SELECT folded FROM season_nights CROSS JOIN card_nights ON folded = event WHERE season = ?
    AND (json_array_length(plan, '$.cards') OR EXISTS (
        SELECT 1 FROM json_each(plan, '$.teams')
        WHERE json_array_length(value) > json_extract(plan, '$.teaming[0]')
    ))
    ORDER BY card_nights.rowid
"""


class _Result(NamedTuple):
    night: str
    evening: str
    round: int
    table: int
    points: dict[str, int]

    def place(self) -> Place:
        return Place(self.round, self.table, self.points)


class SeasonTables:
    def __init__(
        self, db: Database, players: Players, seasons: Seasons, nights: CardNights
    ) -> None:
        self._db, self._players, self._seasons, self._nights = db, players, seasons, nights

    def of(self, name: str) -> SeasonTable | None:
        if not (found := self._seasons.find(name)):
            return None
        season, kind = found
        plans = self._ranked_in_full(name)
        results = self._results(name, format_of(kind).tallied_as)
        nights = [self._totals(games) for games in results if folded(games[0].night) not in plans]
        for plan in plans.values():
            if points := self._nights.points(plan):
                nights.append(NightTotals(plan.name, plan.evening, points))
        return SeasonTable(season, kind, sorted(nights, key=lambda night: night.evening))

    def meetings(self, name: str) -> Meetings:
        plans = {key: plan for key, plan in self._ranked_in_full(name).items() if plan.cards}
        nights = (games for games in self._results(name, "") if folded(games[0].night) not in plans)
        tables: list[Iterable[str]] = [game.points for games in nights for game in games]
        for plan in plans.values():
            played = max(card.last_round for card in plan.cards.values())
            tables += (table for round in plan.rounds[:played] for table in round.tables)
        return Counter(frozenset(pair) for table in tables for pair in combinations(table, 2))

    def _ranked_in_full(self, season: str) -> dict[str, CardNight]:
        self._db.check(SEASON_NIGHTS, CARD_NIGHTS)
        keys = (key for (key,) in self._db.rows(_RANKED_IN_FULL, folded(season)))
        return {key: plan for key in keys if (plan := self._nights.plan(key))}

    def _results(self, season: str, tally: str) -> list[list[_Result]]:
        """The results that count in each night, in the order that they were stored."""
        self._db.check(SEASON_NIGHTS)
        names = {player.id: player.name for player in self._players.all()}
        nights: defaultdict[str, dict[int, _Result]] = defaultdict(dict)
        for key, night, evening, number, round, table, player, points in self._db.rows(
            _SEATS, tally, folded(season)
        ):
            if number not in (games := nights[key]):
                games[number] = _Result(night, evening, round, table, {})
            games[number].points[names.get(player, "Unknown")] = points
        in_order = sorted(nights.values(), key=min)
        games_of = ([games[number] for number in sorted(games)] for games in in_order)
        return [those_that_count(games, _Result.place) for games in games_of]

    def _totals(self, games: list[_Result]) -> NightTotals:
        scored, played = Counter[str](), defaultdict[str, list[int]](list)
        for game in games:
            for name, points in game.points.items():
                scored[name] += points
                played[name].append(game.round or 1)
        rounds = {round for theirs in played.values() for round in theirs}
        missed = {name: gaps for name in played if (gaps := rounds.difference(played[name]))}
        totals = {name: Fraction(points) for name, points in scored.items()}
        # Only the plan says whether a round was missed or sat out.
        if missed and (plan := self._nights.plan(games[0].night)) and plan.by_totals:
            for name, gaps in missed.items():
                out = sum(n <= len(plan.rounds) and name in plan.rounds[n - 1].out for n in gaps)
                totals[name] = Totals(scored[name], len(played[name]), sat_out=out).points
        return NightTotals(games[0].night, games[0].evening, totals)
