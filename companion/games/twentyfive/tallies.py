"""Twenty-Five in the standings."""

from itertools import groupby

from companion.games.twentyfive.rules import TwentyFiveState
from companion.present.records import Record
from companion.present.tallies import Tallies, Tally, counted, summed


def count(state: TwentyFiveState, seat: int) -> Tally:
    return Tally(tricks=sum(mark.what == "trick" and mark.seat == seat for mark in state.marks))


def _tricks_in_a_row(state: TwentyFiveState, seat: int) -> int:
    takers = (mark.seat for mark in state.marks if mark.what == "trick")
    return max((len(list(run)) for taker, run in groupby(takers) if taker == seat), default=0)


TALLIES = Tallies(
    count,
    (counted("tricks", "Tricks"), summed("pots", "Pots")),
    records=(Record("tricks", "Most tricks in a row", _tricks_in_a_row, "tricks"),),
)
