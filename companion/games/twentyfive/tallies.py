"""Twenty-Five in the standings."""

from companion.games.twentyfive.rules import TwentyFiveState
from companion.present.tallies import Tallies, Tally, summed


def count(state: TwentyFiveState, seat: int) -> Tally:
    return Tally(tricks=sum(mark.what == "trick" and mark.seat == seat for mark in state.marks))


TALLIES = Tallies(count, (summed("tricks", "Tricks"), summed("pots", "Pots")))
