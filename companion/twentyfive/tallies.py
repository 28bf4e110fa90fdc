"""Twenty-Five in the standings."""

from companion.tallies import Tallies, Tally, summed
from companion.twentyfive.rules import Now


def count(state: Now, seat: int) -> Tally:
    return Tally(tricks=sum(mark.what == "trick" and mark.seat == seat for mark in state.marks))


TALLIES = Tallies(count, (summed("tricks", "Tricks"), summed("pots", "Pots")))
