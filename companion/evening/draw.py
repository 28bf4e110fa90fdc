"""The draw for dealer, teams and seats."""

from collections.abc import Sequence
from dataclasses import replace

from companion.base.cards import ACE, KING, Card, Suit
from companion.base.seating import Seating
from companion.engine.state import Setup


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
