"""Simulated players of Cribbage."""

from collections.abc import Iterator
from random import Random

from companion.cards import DECK
from companion.cribbage.count import HAND_SIZE, value
from companion.cribbage.pegging import LIMIT
from companion.cribbage.rules import player
from companion.demo import NEXT, Act, Look, Push, deal_hands


def play_deal(look: Look, chance: Random) -> Iterator[Act]:
    players = len(look().seating)
    # Hands and crib of random cards are as legal as any that came of discarding.
    (*hands, crib), (starter, *_) = deal_hands(DECK, players + 1, HAND_SIZE, chance)
    yield starter
    while (seat := player(look())) is not None:
        room = LIMIT - look().deal.pegging.count
        fitting = [card for card in hands[seat] if value(card.rank) <= room]
        if fitting:
            card = chance.choice(fitting)
            hands[seat].remove(card)
            yield card
        else:
            yield Push(seat)
    yield from [NEXT] * players
    yield from crib
    yield NEXT
