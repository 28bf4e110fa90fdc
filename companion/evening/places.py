"""Each player's place at the table, which gives them their button and their colour.

A place is not a seat. Seats are numbered again when someone leaves or joins, but nobody else moves.
"""

from collections.abc import Sequence
from itertools import count

from companion.base.seating import Seating


def handed_on(earlier: Seating, theirs: Sequence[int | None], later: Seating) -> list[int | None]:
    """Whoever stays keeps what they had. A newcomer takes their seat's, or the lowest free."""
    seats = [earlier.find(name) for name in later.names]
    taken = {theirs[seat] for seat in seats if seat is not None}
    if len(earlier) == len(later):
        for seat in (seat for seat, was in enumerate(seats) if was is None):
            if theirs[seat] not in taken:
                seats[seat] = seat
                taken.add(theirs[seat])
    free = (number for number in count() if number not in taken)
    return [next(free) if seat is None else theirs[seat] for seat in seats]


def places_after(earlier: Seating, later: Seating) -> tuple[int, ...]:
    """The places in a game that follows another on the same night."""
    stayed = [seat for name in later.names if (seat := earlier.find(name)) is not None]
    if not stayed:
        return ()
    theirs = [earlier.place(seat) for seat in range(len(earlier))]
    places = [place for place in handed_on(earlier, theirs, later) if place is not None]
    # The list of names may begin with anyone, once the players have changed.
    first = 0 if len(stayed) == len(earlier) == len(later) else stayed.index(min(stayed))
    if stayed[first:] + stayed[:first] != sorted(stayed):
        places.sort()  # They have changed seats, and the buttons stay where they are.
    return () if places == list(range(len(later))) else tuple(places)
