"""The Euchre decks, and the order of their cards under each choice of trumps."""

from functools import cache

from companion.base.cards import JACK, JOKER, NO_TRUMPS, Card, Suit, Trumps, cards_of
from companion.engine.ranking import Ranking
from companion.engine.state import Setup
from companion.games.euchre.options import BENNY, DECK_SIZE, NO_TRUMP

_RANKS = "789TJQKA"


@cache
def _deck(size: int, benny: bool) -> tuple[Card, ...]:
    ranks = _RANKS[-size // len(Suit) :]
    return (*(card for suit in Suit for card in cards_of(ranks, suit)), *[JOKER] * benny)


def deck(setup: Setup) -> tuple[Card, ...]:
    return _deck(setup[DECK_SIZE], setup[BENNY])


def trumps_on_offer(setup: Setup) -> tuple[Trumps, ...]:
    return (*Suit, *[NO_TRUMPS] * setup[NO_TRUMP])


def ranking(setup: Setup, trump: Trumps) -> Ranking:
    return _ranking(setup[DECK_SIZE], setup[BENNY], trump)


@cache
def _ranking(size: int, benny: bool, trump: Trumps) -> Ranking:
    high_to_low = _deck(size, benny)[::-1]
    named = _named_trumps(trump, benny) if isinstance(trump, Suit) else {}
    suits = {
        suit: tuple(card for card in high_to_low if card.suit is suit and card not in named)
        for suit in Suit
    }
    trumps = (*named, *suits.pop(trump)) if isinstance(trump, Suit) else ()
    return Ranking("", trump, trumps, suits, named)


def _named_trumps(trump: Suit, benny: bool) -> dict[Card, str]:
    """The trumps above the ace, from high to low."""
    same_colour = next(suit for suit in Suit if suit is not trump and suit.red == trump.red)
    bowers = {Card(JACK, trump): "the right bower", Card(JACK, same_colour): "the left bower"}
    return {JOKER: "the Benny", **bowers} if benny else bowers
