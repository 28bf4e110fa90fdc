"""The base class of entries, and the entries that more than one game uses.

Records and the database both hold an entry as its `word` followed by its fields. So the word and
the syntax of the fields must never change once they are released. The names of the class and of its
fields are free to change.
"""

import re
from dataclasses import MISSING, dataclass, fields
from functools import cache
from typing import Annotated, ClassVar, NamedTuple, get_type_hints

from companion.base.cards import Card, Suit
from companion.base.seating import Seating
from companion.engine.fields import (
    CardOrMissed,
    Numbers,
    OneCard,
    PlayerName,
    SignedNumber,
    SuitName,
    Syntax,
)

Seat = Annotated[int, PlayerName()]


class EntryField(NamedTuple):
    name: str
    syntax: Syntax
    default: object
    later_keywords: frozenset[str]  # The fields after it begin with these words.

    @property
    def is_required(self) -> bool:
        return self.default is MISSING


@dataclass(frozen=True)
class Entry:
    """One thing that happened at the table, such as a trick taken or points pegged."""

    # The first word of the entry's line in the record.
    word: ClassVar[str]
    # The buzzer plays a different tone for a bid, so that nobody mistakes the press for a trick.
    is_bid: ClassVar[bool] = False

    def tell(self, seating: Seating) -> str:
        """Describe this entry in a few words, for the log and the Undo key."""
        raise NotImplementedError

    def tell_instead_of(self, old: "Entry", seating: Seating) -> str:
        """Describe the correction of `old` to this entry."""
        return f"Changed: {self.tell(seating)}"

    def tell_put_in(self, seating: Seating) -> str:
        """Describe this entry being put in before later ones."""
        return f"Put in: {self.tell(seating)}"

    @property
    def looks_back(self) -> bool:
        """Whether, if it is made between two deals, it belongs to the one that has just ended."""
        return False

    @property
    def follows_the_turn(self) -> bool:
        """Whether it names nobody, and so belongs to whoever's turn it is."""
        return False

    def replacing(self, old: "Entry") -> "Entry":
        """Return the entry to store when this one corrects `old`.

        A subclass may carry over details of `old` that the correction left out.
        """
        return self

    @classmethod
    @cache
    def declared_fields(cls) -> tuple[EntryField, ...]:
        """The fields of this type of entry, in the order in which they are written.

        This raises `TypeError` if an entry of the type could not be stored and read back whole.
        """
        if not re.fullmatch("[a-z]+", vars(cls).get("word", "")):
            raise TypeError(f"{cls.__name__} needs a `word` of its own, in lower case")
        if cls.tell is Entry.tell:
            raise TypeError(f"{cls.__name__} needs a `tell` method, for the log and the Undo key")
        if "__dataclass_fields__" not in vars(cls):
            raise TypeError(f"{cls.__name__} must be a dataclass")
        hints, found = get_type_hints(cls, include_extras=True), list[EntryField]()
        for each in reversed(fields(cls)):
            notes = getattr(hints[each.name], "__metadata__", ())
            syntax = next((note for note in notes if isinstance(note, Syntax)), None)
            if syntax is None:
                raise TypeError(
                    f"{cls.__name__}.{each.name} does not say how it is read and written. "
                    "Annotate it with a Syntax, as in Annotated[int, Number()]"
                )
            keywords = frozenset(later.syntax.keyword for later in found) - {""}
            found.insert(0, EntryField(each.name, syntax, each.default, keywords))
        return tuple(found)


@dataclass(frozen=True)
class Adjust(Entry):
    word = "adjust"
    seat: Seat
    change: Annotated[int, SignedNumber()]

    def tell(self, seating: Seating) -> str:
        return f"{seating.team(self.seat)} {self.change:+}, adjusted"


@dataclass(frozen=True)
class Redeal(Entry):
    word = "redeal"

    def tell(self, seating: Seating) -> str:
        return "Misdeal"


@dataclass(frozen=True)
class Abandon(Entry):
    word = "abandon"

    def tell(self, seating: Seating) -> str:
        return "Game abandoned"


@dataclass(frozen=True)
class ChangeDealer(Entry):
    word = "deal"
    seat: Seat

    def tell(self, seating: Seating) -> str:
        return f"Deal to {seating[self.seat]}"


@dataclass(frozen=True)
class Result(Entry):
    """The final scores of a game that was scored elsewhere."""

    word = "result"
    scores: Annotated[tuple[int, ...], Numbers()]

    def tell(self, seating: Seating) -> str:
        return f"Result: {'–'.join(map(str, self.scores))}"


@dataclass(frozen=True)
class Won(Entry):
    """Who won a game that was played elsewhere, when its scores are not known."""

    word = "won"
    seat: Seat

    def tell(self, seating: Seating) -> str:
        return f"Won by {seating.team(self.seat)}"


@dataclass(frozen=True)
class TurnUp(Entry):
    word = "turn"
    card: Annotated[Card, OneCard()]

    def tell(self, seating: Seating) -> str:
        return f"{self.card.face} turned"


@dataclass(frozen=True)
class Play(Entry):
    word = "play"
    card: Annotated[Card | None, CardOrMissed()]  # It is None if nobody entered the card.
    # The player is named only if the table has said whose card it was.
    by: Annotated[int | None, PlayerName(keyword="by")] = None

    @property
    def follows_the_turn(self) -> bool:
        return self.by is None

    def tell(self, seating: Seating) -> str:
        if self.by is None:
            return f"{self.card.face} played" if self.card else "A missed card"
        name = seating[self.by]
        return f"{name} played {self.card.face}" if self.card else f"{name}'s missed card"

    def tell_put_in(self, seating: Seating) -> str:
        return super().tell_put_in(seating) if self.card else self.tell(seating)


@dataclass(frozen=True)
class Trump(Entry):
    word = "trump"
    suit: Annotated[Suit, SuitName()]

    def tell(self, seating: Seating) -> str:
        return f"{self.suit.word.capitalize()} are trumps"


@dataclass(frozen=True)
class Trick(Entry):
    word = "trick"
    seat: Seat

    def tell(self, seating: Seating) -> str:
        return f"Trick to {seating[self.seat]}"


EVERY_GAME: tuple[type[Entry], ...] = (
    Adjust,
    Redeal,
    Abandon,
    ChangeDealer,
    TurnUp,
    Play,
    Result,
    Won,
)
