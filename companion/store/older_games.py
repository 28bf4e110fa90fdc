"""Finding the records in games that were stored without them, a few games at a time."""

import json
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from companion.base.errors import StoreError
from companion.engine.state import State
from companion.evening.summary import Status, Summary
from companion.store.database import Database
from companion.store.failures import Damaged
from companion.store.games import Games
from companion.store.tallies import EXAMINED, SeatsTally, record_tallies

ENTRIES_A_STEP = 150  # A step replays about this many, so that a tap need not wait long.
GAMES_A_WRITE = 100  # Each write is synced to the disk, and counts towards the next backup.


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
                self._found[summary.number] = list(record_tallies(self._end_of(summary)))
                entries += summary.entries
        if len(self._found) >= GAMES_A_WRITE or not self._waiting:
            self._write()

    def _end_of(self, summary: Summary) -> State[Any]:
        """If today's rules do not reach a game's stored result, that result alone counts."""
        drawn = summary.status is Status.DRAWN
        try:
            state = self._games.load(summary).state
            if (state.scores, state.winner, state.drawn) == (summary.scores, summary.winner, drawn):
                return state
        except Damaged:
            raise
        except StoreError:
            pass
        start, scores = State.start(summary.setup), summary.scores
        return replace(start, scores=scores, winner=summary.winner, drawn=drawn, reported=True)

    def _write(self) -> None:
        found, self._found = self._found, {}
        with self._db.transaction():
            for number, tallies in found.items():
                # The game may have been corrected or deleted since it was replayed.
                sql = "SELECT max(name = ?), kind FROM tallies WHERE game = ?"
                ((is_examined, kind),) = self._db.rows(sql, EXAMINED, number)
                if kind and not is_examined:
                    self._games.add_tallies(number, kind, json.dumps(tallies))
