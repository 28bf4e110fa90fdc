"""The order of the cards, and what must be played, under the basic and the Irish rules."""

from collections.abc import Sequence
from functools import cache

from companion.cards import ACE, Card, Suit, ranks
from companion.setup import Setup
from companion.tricks import Ranking
from companion.twentyfive.options import RULES

ACE_OF_HEARTS = Card(ACE, Suit.HEARTS)
TOP_TRUMPS = 3


class Basic(Ranking):
    def forbids(self, card: Card, held: Card, table: Sequence[Card]) -> bool:
        if card in self.trumps:
            return False
        if self.calls_for_trumps(table):
            return held in self.trumps and not self.may_hold_back(held, table[0])
        return super().forbids(card, held, table)

    def calls_for_trumps(self, table: Sequence[Card]) -> bool:
        return any(card in self.trumps for card in table)

    def may_hold_back(self, trump: Card, lead: Card) -> bool:
        return trump in self.trumps[:TOP_TRUMPS]


class Irish(Basic):
    def calls_for_trumps(self, table: Sequence[Card]) -> bool:
        return table[0] in self.trumps

    def may_hold_back(self, trump: Card, lead: Card) -> bool:
        higher = self.trumps[: self.trumps.index(trump)]
        return super().may_hold_back(trump, lead) and lead not in higher


def _cards(letters: str, suit: Suit) -> tuple[Card, ...]:
    return tuple(Card(rank, suit) for rank in ranks(letters))


@cache
def basic(trump: Suit) -> Ranking:
    plain = {suit: _cards("AKQJT98765432", suit) for suit in Suit if suit is not trump}
    return Basic("Basic rules", trump, _cards("5JAKQT9876432", trump), plain, {})


@cache
def irish(trump: Suit) -> Ranking:
    # High in red, low in black.
    rest = _cards("AKQT9876432" if trump.red else "AKQ2346789T", trump)
    trumps = tuple(dict.fromkeys((*_cards("5J", trump), ACE_OF_HEARTS, *rest)))
    plain = {
        suit: tuple(
            card
            for card in _cards("KQJT98765432A" if suit.red else "KQJA23456789T", suit)
            if card != ACE_OF_HEARTS
        )
        for suit in Suit
        if suit is not trump
    }
    return Irish("Irish rules", trump, trumps, plain, {ACE_OF_HEARTS: ACE_OF_HEARTS.name})


def ranking(setup: Setup, trump: Suit) -> Ranking:
    return irish(trump) if setup[RULES] == "irish" else basic(trump)
