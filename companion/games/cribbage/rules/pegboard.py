"""The pegboard: where the pegs begin and stand, the skunk lines, and how a game ends."""

from collections.abc import Sequence

from companion.base.errors import Refused
from companion.engine.state import Mark, Setup, one_side_on_the_target
from companion.games.cribbage.rules.deal import CribbageState
from companion.games.cribbage.rules.options import FIVE_CARD, LOSER_DEALS

STREET = 30  # A street is one row of holes on the pegboard.
FOR_LAST = 3  # At five-card, this makes up for not having the first crib.


def begin(state: CribbageState) -> CribbageState:
    return state.scoring(state.eldest, FOR_LAST, "last") if state.setup[FIVE_CARD] else state


def three_for_last(state: CribbageState) -> Mark | None:
    """The points with which a game of five-card began."""
    return state.marks[0] if state.setup[FIVE_CARD] else None


def skunk_lines(setup: Setup) -> tuple[int, ...]:
    """A loser is skunked once for each of these scores not reached."""
    lines = (setup.target - STREET, setup.target - 2 * STREET)
    return tuple(line for line in lines if line > 1)


def reported_winner(setup: Setup, scores: Sequence[int]) -> int | None:
    eldest = setup.seating.left(setup.dealer)
    if setup[FIVE_CARD] and scores[eldest] < FOR_LAST:
        name = setup.seating[eldest]
        raise Refused(f"{name} began with {FOR_LAST} for last, so cannot end on {scores[eldest]}")
    return one_side_on_the_target(setup, scores)


def next_first_dealer(state: CribbageState) -> int:
    """The first deal moves left. If the loser deals, it moves on until it finds the lowest score.

    That settles which of two partners deals, or which of two losers who are level.
    """
    seats = state.seating.round_from(state.seating.left(state.setup.dealer))
    if state.setup[LOSER_DEALS] and state.winner is not None:
        return min(seats, key=state.score_of)
    return seats[0]
