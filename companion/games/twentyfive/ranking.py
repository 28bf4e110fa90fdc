"""The order of the cards under the basic rules, and the choice between them and the Irish."""

from collections.abc import Sequence
from functools import cache

from companion.base.cards import Card, Suit, cards_of
from companion.engine.irish import TOP_TRUMPS, FiveHigh, irish
from companion.engine.ranking import Ranking
from companion.engine.state import Setup
from companion.games.twentyfive.options import RULES


class Basic(FiveHigh):
    """Any trump in the trick calls for trumps, and the top three may always be held back."""

    def calls_for_trumps(self, table: Sequence[Card]) -> bool:
        return any(card in self.trumps for card in table)

    def may_hold_back(self, trump: Card, lead: Card) -> bool:
        return trump in self.trumps[:TOP_TRUMPS]


@cache
def basic(trump: Suit) -> Ranking:
    plain = {suit: cards_of("AKQJT98765432", suit) for suit in Suit if suit is not trump}
    return Basic("Basic rules", trump, cards_of("5JAKQT9876432", trump), plain, {})


def ranking(setup: Setup, trump: Suit) -> Ranking:
    return irish(trump) if setup[RULES] == "irish" else basic(trump)
