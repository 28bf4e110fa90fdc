"""The order of the cards in a game of tricks: which card wins, and which may be played."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from companion.base.cards import Card, Suit, Trumps


class Verdict(NamedTuple):
    card: Card
    noun: str  # For example, "left bower".
    because: str  # For example, "beats the ace of trumps".

    @property
    def title(self) -> str:
        return f"the {self.noun}"

    @property
    def reason(self) -> str:
        return f"{self.title} {self.because}"


@dataclass(frozen=True, eq=False)
class RuleSet:
    """One of the ways in which tables rank the cards, such as the Irish."""

    name: str


@dataclass(frozen=True, eq=False)
class Ranking:
    """The order of the cards under one trump suit. Players follow suit if they can."""

    rule_set: RuleSet | None  # A game whose cards have only one order has no name for it.
    trump: Trumps
    # The trumps, and the cards of each plain (non-trump) suit, are listed from high to low.
    trumps: tuple[Card, ...]
    plain: Mapping[Suit, tuple[Card, ...]]
    nouns: Mapping[Card, str]  # Some cards have names of their own, such as the bowers.

    def suit_of(self, card: Card) -> Suit:
        """The suit that a card counts as in play, which is not always the one printed on it."""
        suit = self.trump if card in self.trumps else card.suit
        assert isinstance(suit, Suit), "a joker must be one of the trumps"
        return suit

    def noun(self, card: Card) -> str:
        usual = f"{card.rank_word} of trumps" if card.suit is self.trump else card.noun
        return self.nouns.get(card, usual)

    def title(self, card: Card) -> str:
        return f"the {self.noun(card)}"

    def contenders(self, cards: Sequence[Card]) -> list[Card]:
        """The cards that could take this trick, best first."""
        order = self.trumps + self.plain.get(self.suit_of(cards[0]), ())
        laid = set(cards)
        return [card for card in order if card in laid]

    def verdict(self, cards: Sequence[Card]) -> Verdict:
        """Which card wins, and why. The first card is the lead."""
        best, *beaten = self.contenders(cards)
        if len(cards) == 1:
            return Verdict(best, self.noun(best), "is led")
        if beaten and self.suit_of(beaten[0]) is self.suit_of(best):
            return Verdict(best, self.noun(best), f"beats {self.title(beaten[0])}")
        if best in self.trumps:
            return Verdict(best, self.nouns.get(best, best.noun), "is the only trump")
        because = "is neither followed nor trumped" if self.trumps else "is not followed"
        return Verdict(best, best.noun, because)

    def forbids(self, card: Card, held: Card, table: Sequence[Card]) -> bool:
        """Whether holding `held` makes it illegal to add `card` to the cards on the table."""
        led = self.suit_of(table[0])
        return self.suit_of(held) is led and self.suit_of(card) is not led

    def playable(self, hand: Sequence[Card], table: Sequence[Card]) -> list[Card]:
        return [c for c in hand if not (table and any(self.forbids(c, h, table) for h in hand))]
