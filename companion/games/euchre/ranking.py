"""The Euchre deck, and its order under each trump suit."""

from functools import cache

from companion.base.cards import JACK, Card, Suit, cards_of
from companion.engine.ranking import Ranking

DECK = tuple(card for suit in Suit for card in cards_of("9TJQKA", suit))


@cache
def ranking(trump: Suit) -> Ranking:
    same_colour = next(suit for suit in Suit if suit is not trump and suit.red == trump.red)
    right, left = Card(JACK, trump), Card(JACK, same_colour)
    suits = {
        suit: tuple(c for c in reversed(DECK) if c.suit is suit and c not in (right, left))
        for suit in Suit
    }
    trumps = (right, left, *suits.pop(trump))
    return Ranking("", trump, trumps, suits, {right: "the right bower", left: "the left bower"})
