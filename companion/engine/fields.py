"""How each kind of field in an entry is read from a line of the record, and written back.

An entry names one of these in each field's annotation, as in `seat: Annotated[int, PlayerName()]`.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from companion.base.cards import Card, Suit
from companion.base.errors import Unreadable, quoted
from companion.base.seating import Seating, folded
from companion.base.wording import listed
from companion.engine.options import Value
from companion.engine.words import is_number, number, quoting

MISSED = "?"


@dataclass
class Line:
    """The unread words of a line, with the players, deck and rules that give them meaning."""

    entry_word: str
    words: list[str]
    seating: Seating
    has_joker: bool
    options: Mapping[str, Value]

    @property
    def next_word(self) -> str:
        return self.words[0].lower() if self.words else ""

    def take(self, needed: str) -> str:
        """Remove and return the next word. If there is none, the error says what was `needed`."""
        if not self.words:
            raise Unreadable(f"This {self.entry_word} needs {needed}")
        return self.words.pop(0)

    def take_card(self) -> Card:
        return Card.parse(self.take("a card"), joker=self.has_joker)


@dataclass(frozen=True, kw_only=True)
class Syntax(ABC):
    """The way in which one field is spelt."""

    # A word that introduces the field, as `by` does in `play 5H by Ann`.
    keyword: str = ""
    # If this is set and the line gives this field, the line may not give any later field.
    ends_line: bool = False

    def starts(self, word: str) -> bool:
        """Whether this word can begin the field. It is asked only of a field with no keyword."""
        return True

    @abstractmethod
    def read(self, line: Line, later_keywords: Collection[str]) -> object:
        """Take this field's words from the line. A later field's keyword is never one of them."""

    @abstractmethod
    def write(self, value: Any, seating: Seating) -> Iterator[str]:  # noqa: ANN401
        """Yield the words that spell this value, leaving out the field's keyword."""


class PlayerName(Syntax):
    """A player's name, held as the number of their seat."""

    def read(self, line: Line, later_keywords: Collection[str]) -> int:
        return line.seating.seat_of(line.take("a player"))

    def write(self, value: int, seating: Seating) -> Iterator[str]:
        # If both Mary and Mary Ann are playing, only quotes show where Mary's name ends.
        start = f"{folded(seating[value])} "
        starts_another = any(folded(name).startswith(start) for name in seating.names)
        yield quoting(seating[value], always=starts_another)


class Number(Syntax):
    def starts(self, word: str) -> bool:
        return is_number(word)

    def read(self, line: Line, later_keywords: Collection[str]) -> int:
        return number(line.take("a number"))

    def write(self, value: int, seating: Seating) -> Iterator[str]:
        yield str(value)


@dataclass(frozen=True, kw_only=True)
class Numbers(Syntax):
    """One number or more, to the end of the line. People also write two as `11-4`."""

    words: tuple[tuple[int, str], ...] = ()  # These numbers are only ever written as words.

    def read(self, line: Line, later_keywords: Collection[str]) -> tuple[int, ...]:
        said = [line.take("a number"), *line.words]
        line.words.clear()
        parts = (part for word in said for part in re.split(r"(?<=\d)[-–](?=\d)", word))
        return tuple(self._one(part) for part in parts if part not in ("-", "–"))

    def _one(self, said: str) -> int:
        words = dict(self.words)
        for value, word in words.items():
            if said.lower() == word:
                return value
        if words and not (is_number(said) and number(said) not in words):
            choices = listed(["a number from 1", *words.values()], "or")
            raise Unreadable(f"Write {choices}, and not {quoted(said)}")
        return number(said)

    def write(self, value: tuple[int, ...], seating: Seating) -> Iterator[str]:
        yield from (dict(self.words).get(each, str(each)) for each in value)


class SignedNumber(Syntax):
    """A number that must be written with its sign, as in `+5` or `-5`."""

    def read(self, line: Line, later_keywords: Collection[str]) -> int:
        word = line.take("+N or -N")
        if len(word) == 1 and not word.isdigit() and line.words:
            word += line.words.pop(0)  # People put a space after the sign.
        if word.isdigit():
            raise Unreadable(f"Say which way: +{word} or -{word}")
        return number(word)

    def write(self, value: int, seating: Seating) -> Iterator[str]:
        yield f"{value:+}"


class SuitName(Syntax):
    def read(self, line: Line, later_keywords: Collection[str]) -> Suit:
        return Suit.parse(line.take("a suit"))

    def write(self, value: Suit, seating: Seating) -> Iterator[str]:
        yield value.word


class OneCard(Syntax):
    def read(self, line: Line, later_keywords: Collection[str]) -> Card:
        return line.take_card()

    def write(self, value: Card, seating: Seating) -> Iterator[str]:
        yield str(value)


class CardOrMissed(Syntax):
    """A card, or `?` for one that nobody entered."""

    def read(self, line: Line, later_keywords: Collection[str]) -> Card | None:
        if line.next_word != MISSED:
            return line.take_card()
        line.take("a card")
        return None

    def write(self, value: Card | None, seating: Seating) -> Iterator[str]:
        yield str(value or MISSED)


@dataclass(frozen=True, kw_only=True)
class SeveralCards(Syntax):
    sizes: tuple[int, ...]
    sizes_in_words: str

    def read(self, line: Line, later_keywords: Collection[str]) -> tuple[Card, ...]:
        cards = []
        while line.words and line.next_word not in later_keywords:
            cards.append(line.take_card())
        if len(cards) not in self.sizes:
            raise Unreadable(f"Give {self.sizes_in_words}, not {len(cards)}")
        return tuple(cards)

    def write(self, value: tuple[Card, ...], seating: Seating) -> Iterator[str]:
        yield from map(str, value)


class Switch(Syntax):
    """A field that is true if its keyword is there, as `alone` is."""

    def read(self, line: Line, later_keywords: Collection[str]) -> bool:
        return True

    def write(self, value: bool, seating: Seating) -> Iterator[str]:
        yield from ()
