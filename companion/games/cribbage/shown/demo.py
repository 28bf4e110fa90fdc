"""Simulated players of Cribbage."""

from collections.abc import Iterator
from random import Random

from companion.base.cards import DECK
from companion.games.cribbage.rules.count import HAND_SIZE, value
from companion.games.cribbage.rules.deal import hand_size
from companion.games.cribbage.rules.pegging import LIMIT
from companion.games.cribbage.rules.play import player
from companion.games.cribbage.rules.show import order
from companion.present.plugin import NEXT, Act, Look, Push, deal_hands


def play_deal(look: Look, chance: Random) -> Iterator[Act]:
    players = len(look().seating)
    # Nobody sees the discards, so the hands and the crib can simply be dealt at random.
    (*hands, crib), (starter, *_) = deal_hands(DECK, players + 1, HAND_SIZE, chance)
    hands = [hand[: hand_size(look().setup)] for hand in hands]
    yield starter
    while (seat := player(look())) is not None:
        room = LIMIT - look().deal.pegging.total
        fitting = [card for card in hands[seat] if value(card.rank) <= room]
        if fitting:
            card = chance.choice(fitting)
            hands[seat].remove(card)
            yield card
        else:
            yield Push(seat)
    for seat in order(look()):
        # Next counts a hand that was played in. At five-card, showing the cards left over does.
        yield from hands[seat]
        if not hands[seat]:
            yield NEXT
    yield from crib
    yield NEXT
