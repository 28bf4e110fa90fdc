"""One hand of Euchre as it stands: who made what, who is in it, and who has the tricks."""

from dataclasses import dataclass, field

from companion.base.cards import JOKER, Card, Trumps
from companion.engine.state import State
from companion.engine.tricks import Tricks
from companion.games.euchre.rules.options import CANADIAN_LONER, LONE_LEAD, is_three_handed


@dataclass(frozen=True)
class EuchreDeal:
    turned: Card | None = None
    down: bool = False
    maker: int | None = None
    trump: Trumps | None = None
    chose_alone: bool = False
    # This is the Canadian loner. It is kept apart, because correcting the suit lifts it.
    forced_alone: bool = False
    lone_defender: int | None = None
    tricks: Tricks = field(default_factory=Tricks)

    @property
    def alone(self) -> bool:
        return self.chose_alone or self.forced_alone

    @property
    def benny_is_turned(self) -> bool:
        return self.turned == JOKER

    @property
    def can_be_ordered_up(self) -> bool:
        """Whether a turned card is face up, and shows what trumps would be."""
        return bool(self.turned and self.turned.suit and not self.down)

    @property
    def sitting_out(self) -> set[int]:
        loners = (self.maker if self.alone else None, self.lone_defender)
        return {partner(seat) for seat in loners if seat is not None}


EuchreState = State[EuchreDeal]


def partner(seat: int) -> int:
    """The seat opposite, at a table of four."""
    return (seat + 2) % 4


def orders_up_alone(state: EuchreState, seat: int) -> bool:
    """Whether this player would have to go alone on ordering up the turned card."""
    is_canadian = state.setup[CANADIAN_LONER] and not is_three_handed(state.setup)
    return is_canadian and seat == partner(state.dealer)


def is_a_maker(state: EuchreState, seat: int) -> bool:
    """Whether this is the maker, or the maker's partner."""
    return state.deal.maker in state.seating.members(state.seating.side(seat))


def made_and_lost(state: EuchreState) -> tuple[int, int]:
    """How many tricks the makers have, and how many the defenders have between them."""
    taken = state.deal.tricks.taken
    made = sum(is_a_maker(state, trick.seat) for trick in taken)
    return made, len(taken) - made


def order(state: EuchreState) -> tuple[int, ...]:
    """The seats that are in the hand, starting with the first leader."""
    deal, first = state.deal, state.eldest
    if deal.maker is not None and deal.alone and state.setup[LONE_LEAD] == "maker":
        first = state.seating.left(deal.maker)
    seats, out = state.seating.round_from(first), deal.sitting_out
    return tuple(seat for seat in seats if seat not in out) if out else seats


def turn(state: EuchreState) -> int | None:
    return None if state.deal.maker is None else state.deal.tricks.turn(order(state))
