"""Simulated players of Auction 45s."""

from collections.abc import Iterator
from random import Random

from companion.base.cards import Card, Suit
from companion.engine.irish import FiveHigh
from companion.engine.tricks import TRICKS_PER_DEAL
from companion.games.auction.rules.options import ranking
from companion.present.plugin import NEXT, Act, Look, Push, deal_hands, play_tricks

# A hand needs this much strength for each of the bids in turn.
_STRENGTHS = (5, 7, 9, 11)


def _strength(hand: list[Card], ranks: FiveHigh) -> int:
    trumps = sum(card in ranks.trumps for card in hand)
    top_trumps = sum(card in ranks.top_trumps for card in hand)
    return trumps + 2 * top_trumps


def _after_the_draw(hand: list[Card], ranks: FiveHigh, stock: list[Card]) -> list[Card]:
    """Keep the trumps, and change the other cards for as long as the stock lasts."""
    return [card if card in ranks.trumps or not stock else stock.pop() for card in hand]


def play_deal(look: Look, chance: Random) -> Iterator[Act]:
    state = look()
    hands, stock = deal_hands(state.setup.deck, len(state.seating), TRICKS_PER_DEAL, chance)
    strength, bidder, suit = max(
        (_strength(hand, ranking(state.setup, suit)), seat, suit)
        for seat, hand in enumerate(hands)
        for suit in Suit
    )
    presses = sum(strength >= needed for needed in _STRENGTHS)
    if not presses:
        # Next may first have to end a wait for cards, so it is pressed until the deal passes.
        while look().deal_number == state.deal_number:
            yield NEXT
    else:
        yield from (*[Push(bidder)] * presses, NEXT)
        yield from (Push(bidder, held=True), *[Push(bidder)] * list(Suit).index(suit), NEXT)
        hands = [_after_the_draw(hand, ranking(state.setup, suit), stock) for hand in hands]
        yield from play_tricks(look, hands, chance)
    yield NEXT
