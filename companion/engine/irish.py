"""The Irish order of the cards, in which the five is the best trump.

It is in the engine, and not in one game's folder, because Twenty-Five and Auction 45s share it.
"""

from collections.abc import Sequence
from functools import cache

from companion.base.cards import ACE, JOKER, Card, Suit, cards_of
from companion.engine.ranking import Ranking, RuleSet

ACE_OF_HEARTS = Card(ACE, Suit.HEARTS)
TOP_TRUMPS = 3
_IRISH_RULES = RuleSet("Irish rules")


class FiveHigh(Ranking):
    """The Irish rules of play, in which a trump may always be played.

    A player need not follow a trump lead with one of the top trumps, unless the lead is higher.
    """

    @property
    def top_trumps(self) -> tuple[Card, ...]:
        """The five, the jack, the joker if there is one, and the ace."""
        how_many = TOP_TRUMPS + 1 if JOKER in self.trumps else TOP_TRUMPS
        return self.trumps[:how_many]

    def forbids(self, card: Card, held: Card, table: Sequence[Card]) -> bool:
        if card in self.trumps:
            return False
        if self.calls_for_trumps(table):
            return held in self.trumps and not self.may_hold_back(held, table[0])
        return super().forbids(card, held, table)

    def calls_for_trumps(self, table: Sequence[Card]) -> bool:
        return table[0] in self.trumps

    def may_hold_back(self, trump: Card, lead: Card) -> bool:
        higher = self.trumps[: self.trumps.index(trump)]
        return trump in self.top_trumps and lead not in higher


@cache
def irish(trump: Suit, *, joker: bool = False) -> FiveHigh:
    # Below the court cards, the highest card wins in a red suit and the lowest in a black one.
    rest = cards_of("AKQT9876432" if trump.red else "AKQ2346789T", trump)
    jokers = [JOKER] if joker else []
    trumps = tuple(dict.fromkeys((*cards_of("5J", trump), *jokers, ACE_OF_HEARTS, *rest)))
    plain = {
        suit: tuple(
            card
            for card in cards_of("KQJT98765432A" if suit.red else "KQJA23456789T", suit)
            if card != ACE_OF_HEARTS
        )
        for suit in Suit
        if suit is not trump
    }
    return FiveHigh(_IRISH_RULES, trump, trumps, plain, {ACE_OF_HEARTS: ACE_OF_HEARTS.noun})
