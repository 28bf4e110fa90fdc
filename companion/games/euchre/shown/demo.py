"""Simulated players of Euchre."""

from collections.abc import Iterator
from random import Random

from companion.base.cards import ACE, KING, NO_TRUMPS, Card, Suit, Trumps
from companion.engine.state import Setup
from companion.engine.tricks import TRICKS_PER_DEAL
from companion.games.euchre.rules.deal import EuchreState
from companion.games.euchre.rules.options import STICK_THE_DEALER, ranking, trumps_on_offer
from companion.present.plugin import NEXT, Act, Look, Push, deal_hands, play_tricks

WINNERS_TO_MAKE, WINNERS_TO_GO_ALONE = 3, 4


def _winners(setup: Setup, hand: list[Card], trumps: Trumps) -> int:
    """A rough count of a hand's strength: its trumps, or with no trumps its aces and kings."""
    if trumps is NO_TRUMPS:
        return sum(card.rank in (ACE, KING) for card in hand)
    return sum(card in ranking(setup, trumps).trumps for card in hand)


def _bid(
    state: EuchreState, hands: list[list[Card]], turned: Card, others: list[Trumps]
) -> tuple[int, Trumps] | None:
    """Who makes trumps, and which."""
    setup, dealer = state.setup, state.dealer
    if turned.suit is None:
        return dealer, max(Suit, key=lambda suit: _winners(setup, hands[dealer], suit))
    order = state.seating.round_from(state.eldest)
    calls = [(seat, suit) for suits in ([turned.suit], others) for seat in order for suit in suits]
    bids = (call for call in calls if _winners(setup, hands[call[0]], call[1]) >= WINNERS_TO_MAKE)
    return next(bids, calls[-1] if setup[STICK_THE_DEALER] else None)


def play_deal(look: Look, chance: Random) -> Iterator[Act]:
    state = look()
    hands, (turned, *_) = deal_hands(state.setup.deck, len(state.seating), TRICKS_PER_DEAL, chance)
    others = [suit for suit in trumps_on_offer(state.setup) if suit is not turned.suit]
    bid = _bid(state, hands, turned, others)
    yield turned
    if bid is None:
        # The three presses turn the card down, pass the hand, and end the wait for a new deal.
        yield from (NEXT, NEXT, NEXT)
        return
    maker, suit = bid
    if turned.suit in (suit, None):
        hands[state.dealer][chance.randrange(TRICKS_PER_DEAL)] = turned
    else:
        yield NEXT
    yield Push(maker, held=_winners(state.setup, hands[maker], suit) >= WINNERS_TO_GO_ALONE)
    if suit in others:
        yield from (*[Push(maker)] * (others.index(suit) + 1), NEXT)
    yield from play_tricks(look, hands, chance)
    yield NEXT
