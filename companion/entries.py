"""Entries that more than one game uses. The rest live with their game's rules.

An entry's class name is its word in the record, and its fields, in order, are what follows the
word. `companion.record.grammar` reads and writes each field by its name.
"""

from dataclasses import dataclass
from typing import ClassVar

from companion.cards import Card, Suit
from companion.seating import Seating


@dataclass(frozen=True)
class Entry:
    # True of an entry that, between two deals, belongs to the one just ended.
    looks_back: ClassVar[bool] = False
    # A bid has a tone of its own, so that a press for one is not mistaken for a trick.
    is_bid: ClassVar[bool] = False

    def tell(self, seating: Seating) -> str:
        """A few words for the log and the Undo key."""
        raise NotImplementedError

    def replacing(self, old: "Entry") -> "Entry":
        """This entry as a correction of `old`, keeping what the correction does not speak of."""
        return self


@dataclass(frozen=True)
class Adjust(Entry):
    seat: int
    change: int

    def tell(self, seating: Seating) -> str:
        return f"{seating.team(self.seat)} {self.change:+}, adjusted"


@dataclass(frozen=True)
class Redeal(Entry):
    def tell(self, seating: Seating) -> str:
        return "Misdeal"


@dataclass(frozen=True)
class Abandon(Entry):
    def tell(self, seating: Seating) -> str:
        return "Game abandoned"


@dataclass(frozen=True)
class Deal(Entry):
    seat: int

    def tell(self, seating: Seating) -> str:
        return f"Deal to {seating[self.seat]}"


@dataclass(frozen=True)
class Turn(Entry):
    card: Card

    def tell(self, seating: Seating) -> str:
        return f"{self.card.face} turned"


@dataclass(frozen=True)
class Play(Entry):
    card: Card
    by: int | None = None  # only for a card played out of turn

    def tell(self, seating: Seating) -> str:
        return (
            f"{self.card.face} played"
            if self.by is None
            else f"{seating[self.by]} played {self.card.face}"
        )


@dataclass(frozen=True)
class Trump(Entry):
    suit: Suit

    def tell(self, seating: Seating) -> str:
        return f"{self.suit.word.capitalize()} are trumps"


@dataclass(frozen=True)
class Trick(Entry):
    seat: int

    def tell(self, seating: Seating) -> str:
        return f"Trick to {seating[self.seat]}"


EVERY_GAME = (Adjust, Redeal, Abandon, Deal, Turn, Play)
