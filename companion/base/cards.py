"""Cards and suits, and the ways people write them."""

import re
from collections.abc import Iterable
from enum import Enum, StrEnum
from typing import NamedTuple

from companion.base.errors import Unreadable, quoted

ACE, TEN, JACK, QUEEN, KING = 1, 10, 11, 12, 13
_JOKER_RANK = 14

_LETTERS = (*"A23456789TJQK", "JK")
_RANK_WORDS = (
    *("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("jack", "queen", "king", "joker"),
)


class Suit(StrEnum):
    """The suits, from high to low. In the draw for dealer, this order decides equal ranks."""

    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"

    @property
    def word(self) -> str:
        return self.name.lower()

    @property
    def sign(self) -> str:
        return "♠♥♦♣"["SHDC".index(self)]

    @property
    def red(self) -> bool:
        return self in (Suit.HEARTS, Suit.DIAMONDS)

    @classmethod
    def parse(cls, text: str) -> "Suit":
        """Read `hearts`, `H` or `♥`, in any case."""
        try:
            return SUIT_SPELLINGS[_plain(text)]
        except KeyError:
            raise Unreadable(f"{quoted(text)} is not a suit") from None


class NoTrumps(Enum):
    """What a maker names to play with no trump suit. `None` means only that trumps are unknown."""

    NO_TRUMPS = "no trumps"

    @property
    def word(self) -> str:
        return self.value


NO_TRUMPS = NoTrumps.NO_TRUMPS
Trumps = Suit | NoTrumps


class Card(NamedTuple):
    """A rank from 1 (ace) to 13 (king), and a suit. It prints as `TH`.

    The joker has no suit, and nor have the cards of a hand that was typed as ranks alone.
    """

    rank: int
    suit: Suit | None

    def __str__(self) -> str:
        return _LETTERS[self.rank - 1] + (self.suit or "")

    @property
    def corner(self) -> str:
        """The rank as it is printed in the corner of the card."""
        return "10" if self.rank == TEN else _LETTERS[self.rank - 1]

    @property
    def face(self) -> str:
        return self.corner + (self.suit.sign if self.suit else "")

    @property
    def rank_word(self) -> str:
        return _RANK_WORDS[self.rank - 1]

    @property
    def noun(self) -> str:
        return f"{self.rank_word} of {self.suit.word}" if self.suit else self.rank_word

    @property
    def name(self) -> str:
        return f"the {self.noun}"

    @classmethod
    def parse(cls, text: str, *, joker: bool = False) -> "Card":
        """Read `5H`, `10h`, `TH` or `5♥`. With `joker`, also read `JK`, `joker` or `benny`."""
        if joker and _plain(text) in ("JK", "JOKER", "BENNY"):
            return JOKER
        try:
            return _CARDS[_plain(text)]
        except KeyError:
            raise not_a_card(text) from None


DECK = tuple(Card(rank, suit) for suit in Suit for rank in range(ACE, KING + 1))
JOKER = Card(_JOKER_RANK, None)
FACE_PATTERN = "(?:10|[2-9AJQK])[♠♥♦♣]"  # This finds a card's `face` in a sentence.

SUIT_SPELLINGS = {
    spelling.upper(): suit
    for suit, hollow in zip(Suit, "♤♡♢♧", strict=True)
    for spelling in (suit.value, suit.sign, hollow, suit.word, suit.word[:-1])
}
_CARDS = {
    rank + sign: card
    for card in DECK
    for rank in (card.corner, _LETTERS[card.rank - 1])
    for sign, suit in SUIT_SPELLINGS.items()
    if len(sign) == 1 and suit is card.suit
}


def with_plain_signs(text: str) -> str:
    """Phones put an invisible character after a suit sign, to choose between emoji and text."""
    return text.replace("\ufe0f", "").replace("\ufe0e", "")


def _plain(text: str) -> str:
    return with_plain_signs(text.strip().upper())


def not_a_card(text: str) -> Unreadable:
    return Unreadable(f"{quoted(text)} is not a card: write one as 5H, 10h or J♠")


def cards_of(letters: str, suit: Suit) -> tuple[Card, ...]:
    """Cards of one suit, from their ranks as a rule book lists them: `5JAKQT`."""
    return tuple(Card(_LETTERS.index(letter) + 1, suit) for letter in letters)


def without_joker(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(card for card in cards if card != JOKER)


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read cards set apart by spaces, commas or semicolons."""
    return tuple(Card.parse(word) for word in re.split(r"[\s,;]+", text) if word)
