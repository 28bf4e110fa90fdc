"""Twenty-Five in review."""

from collections.abc import Sequence

from companion.base.wording import ordinal
from companion.engine.game import Game
from companion.engine.state import Mark
from companion.games.twentyfive import chances
from companion.games.twentyfive.rules import TwentyFiveDeal, TwentyFiveState
from companion.present.breakdown import Breakdown, PlayerFigures, other_points, source
from companion.present.chances import Chances
from companion.present.review import Reviewer


def _tricks_of(state: TwentyFiveState, seat: int) -> list[Mark]:
    return [mark for mark in state.marks if (mark.seat, mark.what) == (seat, "trick")]


class TwentyFiveReviewer(Reviewer[TwentyFiveDeal]):
    def has_a_model(self, state: TwentyFiveState) -> bool:
        return chances.has_a_model(state)

    def estimate(self, state: TwentyFiveState) -> Chances:
        return chances.estimate(state)

    def headline(self, game: Game, at: int, marks: Sequence[Mark]) -> str | None:
        state = game.states[at + 1]
        match marks:
            case [*_, Mark(seat, "jink")]:
                return f"{state.seating[seat]}'s jink"
            case [Mark(seat, "trick")]:
                return f"{state.seating[seat]}'s {ordinal(len(_tricks_of(state, seat)))} trick"
        return None

    def breakdown(self, game: Game) -> Breakdown | None:
        state = game.state
        tricks = [_tricks_of(state, seat) for seat in range(len(state.seating))]
        figures = tuple((len(own), sum(mark.points for mark in own)) for own in tricks)
        jinks = [
            f"A jink: {state.seating.team(mark.seat)} {mark.points:+}"
            for mark in state.marks
            if mark.what == "jink"
        ]
        played = source(state, "Play", "trick", "jink")
        notes = (*jinks, *other_points(state, [played], "Adjusted"))
        if not (notes or state.seating.in_teams):
            return None  # The scores already say how many tricks each player took.
        return Breakdown(players=PlayerFigures(("Tricks", "Points"), figures), notes=notes)
