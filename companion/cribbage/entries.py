"""The entries that only Cribbage has."""

from dataclasses import dataclass

from companion.cards import Card
from companion.entries import Entry
from companion.seating import Seating


@dataclass(frozen=True)
class Heels(Entry):
    def tell(self, seating: Seating) -> str:
        return "Two for his heels"


@dataclass(frozen=True)
class Peg(Entry):
    seat: int
    points: int

    def tell(self, seating: Seating) -> str:
        return f"{seating.team(self.seat)} pegged {self.points}"


@dataclass(frozen=True)
class Muggins(Entry):
    seat: int
    points: int

    def tell(self, seating: Seating) -> str:
        return f"Muggins: {self.points} to {seating.team(self.seat)}"


@dataclass(frozen=True)
class Go(Entry):
    def tell(self, seating: Seating) -> str:
        return "Go"


@dataclass(frozen=True)
class Show(Entry):
    seat: int
    points: int | None = None  # taken on trust; otherwise the cards are counted
    cards: tuple[Card, ...] = ()
    claims: int | None = None

    def tell(self, seating: Seating) -> str:
        return f"{seating[self.seat]}'s hand{_told(self)}"


@dataclass(frozen=True)
class Crib(Entry):
    points: int | None = None
    cards: tuple[Card, ...] = ()
    claims: int | None = None

    def tell(self, seating: Seating) -> str:
        return f"The crib{_told(self)}"


def _told(entry: Show | Crib) -> str:
    if entry.points is not None:
        return f": {entry.points}"
    return ", by its cards" if entry.claims is None else f", claim of {entry.claims} checked"


ENTRIES = (Heels, Peg, Muggins, Go, Show, Crib)
