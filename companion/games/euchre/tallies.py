"""Euchre in the standings. A euchre counts for both defenders; the rest for the maker."""

from companion.games.euchre.rules import EuchreState, partner
from companion.present.tallies import Tallies, Tally, summed


def count(state: EuchreState, seat: int) -> Tally:
    own = Tally(mark.what for mark in state.marks if mark.seat == seat)
    partners = Tally(mark.what for mark in state.marks if mark.seat == partner(seat))
    return Tally(
        makes=own["make"],
        euchred=own["euchred"],
        euchres=own["euchre"] + partners["euchre"],
        marches=own["march"],
        loners=own["loner"],
    )


TALLIES = Tallies(
    count,
    (
        summed("makes", "Makes"),
        summed("euchred", "Euchred"),
        summed("euchres", "Euchres"),
        summed("marches", "Marches"),
        summed("loners", "Loners"),
    ),
)
