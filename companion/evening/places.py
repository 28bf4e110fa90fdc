"""Who sits where: the draw, and the place that gives each player their button and colour."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain, count

from companion.base.cards import ACE, KING, Card, Suit
from companion.base.seating import Seating
from companion.engine.state import Setup


def handed_on(
    earlier: Seating, theirs: Sequence[int | None], later: Seating, had: Mapping[str, int]
) -> list[int | None]:
    """Whoever stays keeps what they had.

    A newcomer takes the first that is free of their seat's, the one they once `had`, and the rest.
    """
    seats = {name: earlier.find(name) for name in later.names}
    kept = {name: theirs[seat] for name, seat in seats.items() if seat is not None}
    for seat, name in enumerate(later.names):
        if name not in kept:
            of_the_seat = [theirs[seat]] if len(earlier) == len(later) else []
            wanted = chain(of_the_seat, [had.get(name)], count())
            kept[name] = next(n for n in wanted if n is not None and n not in kept.values())
    return [kept[name] for name in later.names]


def places_after(earlier: Seating, later: Seating, had: Mapping[str, int]) -> tuple[int, ...]:
    """The places in a game that follows another on the same night."""
    stayed = [seat for name in later.names if (seat := earlier.find(name)) is not None]
    if not stayed:
        return ()
    theirs = [earlier.place(seat) for seat in range(len(earlier))]
    places = [place for place in handed_on(earlier, theirs, later, had) if place is not None]
    # The list of names may begin with anyone, once the players have changed.
    first = 0 if len(stayed) == len(earlier) == len(later) else stayed.index(min(stayed))
    if stayed[first:] + stayed[:first] != sorted(stayed):
        places.sort()  # They have changed seats, and the buttons stay where they are.
    return () if places == list(range(len(later))) else tuple(places)


def drawn(setup: Setup, cards: Sequence[Card]) -> Setup:
    """The setup after each player, in seat order, has drawn one of these cards."""
    seating, low_deals = setup.seating, setup.kind.low_card_deals
    suits = [*Suit, None]

    def height(seat: int) -> tuple[int, int]:
        rank, suit = cards[seat]
        return KING + 1 if rank == ACE and not low_deals else rank, -suits.index(suit)

    ranked = sorted(range(len(seating)), key=height, reverse=True)
    dealer = ranked[-1 if low_deals else 0]
    if not seating.in_teams:
        return replace(setup, dealer=dealer)
    size = len(seating) // seating.sides
    seats = [ranked[team * size + n] for n in range(size) for team in range(seating.sides)]
    names = tuple(seating[seat] for seat in seats)
    return replace(setup, seating=Seating(names, seating.sides), dealer=seats.index(dealer))
