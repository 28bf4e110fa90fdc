"""A game that the rules have been through, as the values that the store keeps of it.

It holds none of the game's states, so it is quick to hand from one process to another.
"""

import copyreg
import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from companion.engine.entries import Entry
from companion.engine.game import Game
from companion.engine.log import Log, LogStep
from companion.engine.state import Kind, Setup
from companion.games import kind_of
from companion.store.tables.rows import DRAWN, Row, read_step, write_added, write_step
from companion.store.tables.tallies import SeatsTally, record_tallies, standings_tallies

# Rules are functions, so another process is told only which game it is.
copyreg.pickle(Kind, lambda kind: (kind_of, (kind.name, kind.title)))
# These lists are flat, and an import writes two for each game.
_as_json = json.JSONEncoder(check_circular=False, separators=(",", ":")).encode


class Outcome(NamedTuple):
    """Where a game stands. It names no player, so it holds under any names."""

    entries: int
    scores: tuple[int, ...]
    winner: int | None  # It is `DRAWN` for a draw.
    abandoned: bool
    tallies: str  # This is JSON.

    @classmethod
    def of(cls, game: Game) -> "Outcome":
        state, tallies = game.state, list[SeatsTally]()
        winner = DRAWN if state.drawn else state.winner
        if winner is not None:
            tallies = [*standings_tallies(state), *record_tallies(state)]
        scores = state.known_scores
        return cls(len(game.entries), scores, winner, state.abandoned, _as_json(tallies))

    @property
    def is_over(self) -> bool:
        return self.abandoned or self.winner is not None

    def row(self, number: int) -> Row:
        return number, self.entries, json.dumps(self.scores), self.winner, self.abandoned


@dataclass(frozen=True)
class Refereed:
    setup: Setup
    steps: str  # This is a JSON list of the steps, each as it is stored.
    outcome: Outcome

    @classmethod
    def of(cls, game: Game, steps: Iterable[LogStep]) -> "Refereed":
        texts = [write_step(step, game.setup) for step in steps]
        return cls(game.setup, _as_json(texts), Outcome.of(game))

    @classmethod
    def of_entries(cls, game: Game) -> "Refereed":
        """Each entry is a step of its own. What was undone or corrected is left behind."""
        return cls(game.setup, _as_json(write_added(game.entries, game.setup)), Outcome.of(game))

    def under(self, setup: Setup) -> "Refereed":
        """The same game with other names, or another id, date or card night."""
        return self if setup is self.setup else replace(self, setup=setup)

    @property
    def winners(self) -> tuple[str, ...]:
        winner = self.outcome.winner
        return self.setup.seating.names_of(None if winner == DRAWN else winner)

    @cached_property
    def entries(self) -> tuple[Entry, ...]:
        log = Log()
        for text in json.loads(self.steps):
            log = log.after(read_step(text, self.setup))
        return tuple(log.entries)
