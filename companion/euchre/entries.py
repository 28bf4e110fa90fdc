"""The entries that only Euchre has."""

from dataclasses import dataclass
from typing import ClassVar

from companion.cards import Suit
from companion.entries import Entry, Trick, Trump
from companion.seating import Seating


@dataclass(frozen=True)
class Down(Entry):
    def tell(self, seating: Seating) -> str:
        return "Turned down"


@dataclass(frozen=True)
class Make(Entry):
    is_bid: ClassVar[bool] = True
    seat: int
    suit: Suit | None = None
    alone: bool = False

    def tell(self, seating: Seating) -> str:
        what = self.suit.word if self.suit else "trumps"
        return f"{seating[self.seat]} made {what}" + (", alone" if self.alone else "")

    def replacing(self, old: Entry) -> Entry:
        if isinstance(old, Make):
            return Make(self.seat, self.suit or old.suit, self.alone or old.alone)
        return self


@dataclass(frozen=True)
class Defend(Entry):
    seat: int

    def tell(self, seating: Seating) -> str:
        return f"{seating[self.seat]} defends alone"


@dataclass(frozen=True)
class Pass(Entry):
    def tell(self, seating: Seating) -> str:
        return "All passed"


@dataclass(frozen=True)
class Euchred(Entry):
    def tell(self, seating: Seating) -> str:
        return "Euchred"


@dataclass(frozen=True)
class Made(Entry):
    def tell(self, seating: Seating) -> str:
        return "Made it"


@dataclass(frozen=True)
class March(Entry):
    def tell(self, seating: Seating) -> str:
        return "All five"


@dataclass(frozen=True)
class Renege(Entry):
    looks_back: ClassVar[bool] = True
    seat: int

    def tell(self, seating: Seating) -> str:
        return f"{seating[self.seat]} reneged"


ENTRIES = (Down, Make, Trump, Defend, Pass, Trick, Euchred, Made, March, Renege)
