"""Simulated players of Euchre."""

from collections.abc import Iterator
from random import Random

from companion.base.cards import Card, Suit
from companion.engine.tricks import TRICKS_PER_DEAL
from companion.games.euchre.options import STICK_THE_DEALER
from companion.games.euchre.ranking import DECK, ranking
from companion.present.demo import NEXT, Act, Look, Push, deal_hands, play_tricks

TRUMPS_TO_MAKE, TRUMPS_TO_GO_ALONE = 3, 4


def _trumps(hand: list[Card], suit: Suit) -> int:
    return sum(card in ranking(suit).trumps for card in hand)


def play_deal(look: Look, chance: Random) -> Iterator[Act]:
    state = look()
    hands, (turned, *_) = deal_hands(DECK, len(state.seating), TRICKS_PER_DEAL, chance)
    assert turned.suit
    others = [suit for suit in Suit if suit is not turned.suit]
    order = state.seating.round_from(state.eldest)
    calls = [(seat, suit) for suits in ([turned.suit], others) for seat in order for suit in suits]
    bids = [(seat, suit) for seat, suit in calls if _trumps(hands[seat], suit) >= TRUMPS_TO_MAKE]
    if state.setup[STICK_THE_DEALER]:
        bids.append(calls[-1])
    yield turned
    if not bids:
        # The three presses turn the card down, pass the hand, and end the wait for a new deal.
        yield from (NEXT, NEXT, NEXT)
        return
    maker, suit = bids[0]
    make = Push(maker, held=_trumps(hands[maker], suit) >= TRUMPS_TO_GO_ALONE)
    if suit is turned.suit:
        hands[state.dealer][chance.randrange(TRICKS_PER_DEAL)] = turned
        yield make
    else:
        yield from (NEXT, make, *[Push(maker)] * (others.index(suit) + 1), NEXT)
    yield from play_tricks(look, hands, chance)
    yield NEXT
