"""A hand of Auction 45s as far as it has been entered, and what that leaves possible."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from companion.base.cards import Card, Suit
from companion.engine.state import Setup, State
from companion.engine.tricks import TRICKS_PER_DEAL, Taken, Tricks, known
from companion.games.auction.rules.options import SIXTY_BID

TRICK_POINTS = 5  # The best trump is worth as much as a trick.
HAND_POINTS = TRICK_POINTS * (TRICKS_PER_DEAL + 1)
BIDS = (15, 20, 25, 30)
DOUBLED = 2 * HAND_POINTS
TOTALS = range(0, HAND_POINTS + 1, TRICK_POINTS)


def bids_in(setup: Setup) -> tuple[int, ...]:
    return (*BIDS, DOUBLED) if setup[SIXTY_BID] else BIDS


def needed_for(bid: int) -> int:
    """What the bidder's side must take. A bid of 60 needs all that there is."""
    return min(bid, HAND_POINTS)


@dataclass(frozen=True)
class AuctionDeal:
    bidder: int | None = None
    bid: int = 0
    trump: Suit | None = None
    tricks: Tricks = field(default_factory=Tricks)
    closed: bool = False  # A `best` or a `took` has ended the hand.
    turned: ClassVar[None] = None  # The code for tricks asks every game for its turned card.

    @property
    def awaits_a_suit(self) -> bool:
        return self.bidder is not None and self.trump is None and not self.tricks.begun

    @property
    def every_card_is_in(self) -> bool:
        return self.tricks.finished and all(trick.reason for trick in self.tricks.taken)


AuctionState = State[AuctionDeal]


class BestTrump(NamedTuple):
    card: Card
    seat: int  # This seat took the trick that the card was in.


def best_trump(state: AuctionState, tricks: Iterable[Taken]) -> BestTrump | None:
    """The best trump that is known to be in these tricks."""
    takers = {card: trick.seat for trick in tricks for card in known(trick.plays)}
    trumps = state.setup.ranking(state.deal.trump).trumps if state.deal.trump else ()
    return next((BestTrump(card, takers[card]) for card in trumps if card in takers), None)


def tricks_of(state: AuctionState, seat: int) -> int:
    """Tricks taken by this seat's side."""
    return state.deal.tricks.won_by(state.seating.members(state.seating.side(seat)))


def better_trump(state: AuctionState, seat: int) -> BestTrump | None:
    """Another side's trump, if the cards prove that this seat's side cannot have beaten it.

    A trick with a missed card proves nothing, because its other cards may be out of place.
    """
    deal, side = state.deal, state.seating.side
    best = best_trump(state, (trick for trick in deal.tricks.taken if trick.reason))
    if best is None or deal.trump is None or side(best.seat) == side(seat):
        return None
    is_top = best.card == state.setup.ranking(deal.trump).trumps[0]
    unseen = any(side(trick.seat) == side(seat) for trick in deal.tricks.taken if not trick.reason)
    return best if is_top or (deal.tricks.finished and not unseen) else None


def tricks_for_the_best(state: AuctionState, seat: int) -> list[int]:
    """The tricks, counted from 1, that this seat's side can have taken with the best trump."""
    deal, side = state.deal, state.seating.side
    best = best_trump(state, (trick for trick in deal.tricks.taken if trick.reason))
    is_top = best and deal.trump and best.card == state.setup.ranking(deal.trump).trumps[0]

    def can_hold_it(trick: Taken) -> bool:
        if trick.reason:
            return best is not None and best.card in known(trick.plays)
        return not is_top

    tricks = enumerate(deal.tricks.taken, 1)
    return [n for n, trick in tricks if side(trick.seat) == side(seat) and can_hold_it(trick)]


def possible_totals(state: AuctionState, bidder: int) -> list[int]:
    """With two sides, each total that the bidder's side could end the hand with."""
    opponent, totals = state.seating.left(bidder), set()
    may_have_it, may_lack_it = not better_trump(state, bidder), not better_trump(state, opponent)
    for tricks in range(tricks_of(state, bidder), TRICKS_PER_DEAL - tricks_of(state, opponent) + 1):
        # The best trump always takes a trick, so a side with no trick cannot have it.
        if tricks > 0 and may_have_it:
            totals.add(TRICK_POINTS * (tricks + 1))
        if tricks < TRICKS_PER_DEAL and may_lack_it:
            totals.add(TRICK_POINTS * tricks)
    return sorted(totals)
