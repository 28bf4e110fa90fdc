"""Cards and suits, and the ways people write them."""

import re
from enum import StrEnum
from typing import NamedTuple

from companion.errors import Unreadable, quoted

ACE, TEN, JACK, QUEEN, KING = 1, 10, 11, 12, 13

_LETTERS = "A23456789TJQK"
_RANK_WORDS = ("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_RANK_WORDS_AND_COURTS = (*_RANK_WORDS, "jack", "queen", "king")


class Suit(StrEnum):
    """High to low, as the draw splits equal ranks."""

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
            return _SUITS[_plain(text)]
        except KeyError:
            raise Unreadable(f"{quoted(text)} is not a suit") from None


class Card(NamedTuple):
    """A rank from 1 (ace) to 13 (king), and a suit. It prints as `TH`."""

    rank: int
    suit: Suit

    def __str__(self) -> str:
        return _LETTERS[self.rank - 1] + self.suit

    @property
    def pip(self) -> str:
        """The rank as it is printed on the card."""
        return "10" if self.rank == TEN else _LETTERS[self.rank - 1]

    @property
    def face(self) -> str:
        return self.pip + self.suit.sign

    @property
    def rank_word(self) -> str:
        return _RANK_WORDS_AND_COURTS[self.rank - 1]

    @property
    def name(self) -> str:
        return f"the {self.rank_word} of {self.suit.word}"

    @classmethod
    def parse(cls, text: str) -> "Card":
        """Read `5H`, `10h`, `TH` or `5♥`."""
        try:
            return _CARDS[_plain(text)]
        except KeyError:
            raise Unreadable(f"{quoted(text)} is not a card: write one as 5H, 10h or J♠") from None


DECK = tuple(Card(rank, suit) for suit in Suit for rank in range(ACE, KING + 1))

_SUITS = {
    spelling.upper(): suit
    for suit, hollow in zip(Suit, "♤♡♢♧", strict=True)
    for spelling in (suit.value, suit.sign, hollow, suit.word, suit.word[:-1])
}
_CARDS = {
    rank + sign: card
    for card in DECK
    for rank in (card.pip, _LETTERS[card.rank - 1])
    for sign, suit in _SUITS.items()
    if len(sign) == 1 and suit is card.suit
}


def _plain(text: str) -> str:
    # Phones follow a suit sign with an invisible mark that makes it an emoji.
    return text.strip().upper().replace("\ufe0f", "").replace("\ufe0e", "")


def ranks(letters: str) -> tuple[int, ...]:
    """Ranks as a rule book lists them: `5JAKQT`."""
    return tuple(_LETTERS.index(letter) + 1 for letter in letters)


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read cards set apart by spaces, commas or semicolons."""
    return tuple(Card.parse(word) for word in re.split(r"[\s,;]+", text) if word)
