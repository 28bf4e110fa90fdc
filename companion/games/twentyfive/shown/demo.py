"""Simulated players of Twenty-Five."""

from collections.abc import Iterator
from random import Random

from companion.base.cards import ACE, DECK, Card
from companion.engine.tricks import TRICKS_PER_DEAL
from companion.present.plugin import NEXT, Act, Look, deal_hands, play_tricks


def play_deal(look: Look, chance: Random) -> Iterator[Act]:
    state = look()
    hands, (turned, *_) = deal_hands(DECK, len(state.seating), TRICKS_PER_DEAL, chance)
    ace = Card(ACE, turned.suit)
    for seat in sorted(state.playing):
        hand = hands[seat]
        may_rob = ace in hand or (turned == ace and seat == state.dealer)
        # The leader does not rob, because leading the turned card would pass for a second scan.
        if may_rob and seat != state.eldest:
            hand.remove(chance.choice([card for card in hand if card != ace]))
            hand.append(turned)
    yield turned
    yield from play_tricks(look, hands, chance)
    yield NEXT
