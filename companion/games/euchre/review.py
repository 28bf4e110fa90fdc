"""Euchre in review."""

from collections.abc import Sequence

from companion.engine.game import Game
from companion.engine.state import Mark
from companion.games.euchre import chances, tallies
from companion.games.euchre.deal import EuchreDeal, EuchreState
from companion.games.euchre.entries import Renege
from companion.present.breakdown import Breakdown, PlayerFigures, other_points, source
from companion.present.chances import Chances
from companion.present.review import Reviewer

_FIGURES = {"Makes": "makes", "Euchred": "euchred", "Euchres": "euchres", "Loners": "loners"}


class EuchreReviewer(Reviewer[EuchreDeal]):
    def has_a_model(self, state: EuchreState) -> bool:
        return chances.has_a_model(state.setup)

    def estimate(self, state: EuchreState) -> Chances:
        return chances.estimate(state)

    def headline(self, game: Game, at: int, marks: Sequence[Mark]) -> str | None:
        state = game.states[at + 1]
        seats = {mark.what: mark.seat for mark in marks}
        if "make" not in seats or isinstance(game.entries[at], Renege):
            return None
        maker = state.seating[seats["make"]]
        if "euchred" in seats:
            return f"{maker} was euchred"
        if "march" in seats:
            return f"{maker}'s {'lone ' * ('loner' in seats)}march"
        return f"{maker} made it"

    def breakdown(self, game: Game) -> Breakdown:
        state = game.state
        sources = (
            source(state, "Making", "made", "march"),
            source(state, "Euchring", "euchre"),
        )
        each = (tallies.count(state, seat) for seat in range(len(state.seating)))
        figures = tuple(tuple(tally[key] for key in _FIGURES.values()) for tally in each)
        players = PlayerFigures(tuple(_FIGURES), figures)
        return Breakdown(sources, players, other_points(state, sources, "Adjusted"))
