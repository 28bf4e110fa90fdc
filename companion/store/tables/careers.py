"""What a player's page shows of one game, read from the tallies. Only a feat is replayed."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from companion.base.errors import StoreError
from companion.engine.entries import Won
from companion.engine.setup import is_placeholder
from companion.engine.state import Kind, State
from companion.evening import career
from companion.evening.career import EveningsForm, Pairing, Played
from companion.evening.summary import Status, Summary
from companion.games import plugin_of
from companion.present.review.records import Feat, Record
from companion.store.db.database import Database
from companion.store.db.failures import Damaged
from companion.store.db.seals import PLAYERS, SETUP, SUMMARY, TALLIES, TOTALS
from companion.store.tables.games import Games
from companion.store.tables.players import Players
from companion.store.tables.rows import DRAWN
from companion.store.tables.standings import Standing, Standings, When
from companion.store.tables.tallies import (
    DREW_WITH,
    EXAMINED,
    LOST_WITH,
    PREFIX,
    WON_WITH,
    SeatsTally,
    record_tallies,
    records_of,
)

ENTRIES_A_STEP = 150  # A step replays about this many, so that a tap need not wait long.
GAMES_A_WRITE = 100  # Each write is synced to the disk, and counts towards the next backup.

EVENINGS_OF_FORM = 12


def _end_of(games: Games, summary: Summary) -> State[Any]:
    """If today's rules do not reach a game's stored result, that result alone counts."""
    drawn = summary.status is Status.DRAWN
    try:
        state = games.load(summary).state
        result = state.known_scores, state.winner, state.drawn
        if result == (summary.scores, summary.winner, drawn):
            return state
    except Damaged:
        raise
    except StoreError:
        pass
    start, scores = State.start(summary.setup), summary.scores
    if not scores and summary.winner is not None:
        return start.after(Won(summary.winner))
    return replace(start, scores=scores, winner=summary.winner, drawn=drawn, reported=True)


class OlderGames:
    """Nothing that these games already have in the standings is changed."""

    def __init__(self, db: Database, games: Games, numbers: Iterable[int]) -> None:
        self._db, self._games = db, games
        self._waiting = list(numbers)
        self._found: dict[int, list[SeatsTally]] = {}

    @property
    def left(self) -> int:
        return len(self._waiting)

    def step(self) -> None:
        entries = 0
        while self._waiting and entries < ENTRIES_A_STEP:
            summary = self._games.summary(self._waiting.pop())
            if summary and summary.is_finished:
                self._found[summary.number] = list(record_tallies(_end_of(self._games, summary)))
                entries += summary.entries
        if len(self._found) >= GAMES_A_WRITE or not self._waiting:
            self._write()

    def _write(self) -> None:
        found, self._found = self._found, {}
        with self._db.transaction():
            for number, tallies in found.items():
                # The game may have been corrected or deleted since it was replayed.
                sql = "SELECT max(name = ?), kind FROM tallies WHERE game = ?"
                ((is_examined, kind),) = self._db.rows(sql, EXAMINED, number)
                if kind and not is_examined:
                    self._games.add_tallies(number, kind, json.dumps(tallies))


class Best(NamedTuple):
    """A record, and the first game in which it was set. A run has the game that it ended with."""

    figure: int
    game: Summary


@dataclass(frozen=True)
class Career:
    standing: Standing  # This is for all time.
    form: list[EveningsForm]  # The latest evening is last.
    undated: int  # This many games have no date, and so no place in the form or in a run.
    run: Best | None
    records: dict[Record, Best | None]
    feats: list[tuple[Feat, Summary]]  # The latest is last.
    partners: list[Pairing]
    # These games were stored without records or partners, so until `OlderGames` has been through
    # them, neither of those is complete.
    unexamined: list[int]

    @property
    def opponents(self) -> list[Pairing]:
        return [Pairing(name, *result) for name, result in self.standing.head_to_head.items()]


class Careers:
    def __init__(self, db: Database, players: Players, games: Games, standings: Standings) -> None:
        self._db, self._players, self._games, self._standings = db, players, games, standings

    @property
    def edition(self) -> object:
        return self._db.edition

    def standing(self, name: str, kind: Kind, when: When = None) -> Standing | None:
        standings = self._standings.of(kind, when, people=True)
        return next((standing for standing in standings if standing.player == name), None)

    def older_games(self, career: Career) -> OlderGames:
        return OlderGames(self._db, self._games, career.unexamined)

    def of(self, name: str, kind: Kind) -> Career | None:
        """Give None for a player with no finished game of this kind."""
        standing, player = self.standing(name, kind), self._players.find(name)
        if standing is None or player is None:
            return None
        self._db.check(PLAYERS, TOTALS)
        games, figures = self._games_of(player, kind)
        dated = [game for game in games if game.evening]
        recent, run = career.latest_evenings(dated, EVENINGS_OF_FORM), career.longest_run(dated)
        for game in (*recent, *run):
            self._db.check(SETUP, SUMMARY, key=game.number)
        return Career(
            standing,
            form=career.form(recent),
            undated=len(games) - len(dated),
            run=self._best(len(run), run[-1].number) if run else None,
            records={r: self._record(r, figures[PREFIX + r.key], games) for r in records_of(kind)},
            feats=list(self._feats(standing.player, kind, figures, games)),
            partners=self._partners(player, kind),
            unexamined=[game.number for game in games if game.number not in figures[EXAMINED]],
        )

    def _games_of(self, player: int, kind: Kind) -> tuple[list[Played], dict[str, dict[int, int]]]:
        """The player's games in History's order, and each wanted tally's value in each game."""
        names = ["games", "wins", EXAMINED, *(PREFIX + record.key for record in records_of(kind))]
        figures: dict[str, dict[int, int]] = {name: {} for name in names}
        for name, number, value in self._db.rows(
            "SELECT name, number, value FROM games g CROSS JOIN tallies ON game = number "
            f"WHERE g.kind = ? AND player = ? AND rival = 0 AND +name IN ({_marks(names)})",
            *(kind.key, player, *names),
        ):
            figures[name][number] = value
        self._check_sums(player, kind, figures)
        rows = self._db.rows(
            "SELECT number, night, winner IS ? FROM games INDEXED BY games_by_kind "
            "WHERE kind = ? ORDER BY night, number",
            *(DRAWN, kind.key),
        )
        played, won = figures["games"], figures["wins"]
        games = [
            Played(n, evening, n in won, bool(drawn)) for n, evening, drawn in rows if n in played
        ]
        return games, figures

    def _check_sums(self, player: int, kind: Kind, figures: dict[str, dict[int, int]]) -> None:
        """Rows that add up to their sealed totals are whole. That is quicker than every seal."""
        sql = "SELECT name, value FROM totals WHERE (kind, player, rival) = (?, ?, 0)"
        totals = Counter(dict(self._db.rows(sql, kind.key, player)))
        if not all(_adds_up(found.values(), totals[name]) for name, found in figures.items()):
            self._db.check(SETUP, TALLIES)

    def _record(
        self, record: Record, figures: dict[int, int], games: Sequence[Played]
    ) -> Best | None:
        numbers = (game.number for game in games if game.number in figures)
        first = (min if record.lowest else max)(numbers, key=figures.__getitem__, default=None)
        return None if first is None else self._best(figures[first], first)

    def _best(self, figure: int, number: int) -> Best | None:
        self._db.check(TALLIES, key=number)
        summary = self._games.summary(number)
        return Best(figure, summary) if summary else None

    def _feats(
        self, name: str, kind: Kind, figures: dict[str, dict[int, int]], games: Sequence[Played]
    ) -> Iterator[tuple[Feat, Summary]]:
        """A record is only a game's highest, so the few games that have a feat are replayed."""
        feats = plugin_of(kind).tallies.feats
        records = (figures[PREFIX + key].items() for key in feats.records)
        numbers = {n for record in records for n, figure in record if figure >= feats.least}
        for game in games:
            if game.number in numbers and (summary := self._games.summary(game.number)):
                state = _end_of(self._games, summary)
                own = (feat for feat in feats.of_game(state) if state.seating[feat.seat] == name)
                yield from ((feat, summary) for feat in own)

    def _partners(self, player: int, kind: Kind) -> list[Pairing]:
        found: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for partner, result, games in self._db.rows(
            "SELECT players.name, totals.name, value FROM totals JOIN players ON id = rival "
            "WHERE kind = ? AND player = ? AND value AND totals.name IN (?, ?, ?)",
            *(kind.key, player, WON_WITH, LOST_WITH, DREW_WITH),
        ):
            if not is_placeholder(partner):
                found[partner][result] = games
        return sorted(Pairing(p, n[WON_WITH], n[LOST_WITH], n[DREW_WITH]) for p, n in found.items())


def _marks(values: Sequence[object]) -> str:
    return ", ".join("?" * len(values))


def _adds_up(values: Iterable[int], total: int) -> bool:
    try:
        return sum(values) == total
    except TypeError:  # Damage can turn a number into text.
        return False
