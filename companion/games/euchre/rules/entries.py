"""The entries that only Euchre has."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import Annotated

from companion.base.cards import NO_TRUMPS, Suit, Trumps
from companion.base.seating import Seating
from companion.engine.entries import Entry, Seat, Trick
from companion.engine.fields import Line, Switch, Syntax

_NO_TRUMPS = re.compile("no[-_]?trumps?|nt")


class TrumpsName(Syntax):
    """A suit, or `notrump`. People also write that as `no trumps`, `no-trump` or `NT`."""

    def read(self, line: Line, later_keywords: Collection[str]) -> Trumps:
        word = line.take("a suit")
        if _NO_TRUMPS.fullmatch(word.lower()):
            return NO_TRUMPS
        if word.lower() == "no" and _NO_TRUMPS.fullmatch(f"no{line.next_word}"):
            line.take("a suit")
            return NO_TRUMPS
        return Suit.parse(word)

    def write(self, value: Trumps, seating: Seating) -> Iterator[str]:
        yield "notrump" if value is NO_TRUMPS else value.word


@dataclass(frozen=True)
class Down(Entry):
    word = "down"

    def tell(self, seating: Seating) -> str:
        return "Turned down"


@dataclass(frozen=True)
class MakeTrumps(Entry):
    word = "make"
    is_bid = True
    seat: Seat
    suit: Annotated[Trumps | None, TrumpsName()] = None
    alone: Annotated[bool, Switch(keyword="alone")] = False

    def tell(self, seating: Seating) -> str:
        what = self.suit.word if self.suit else "trumps"
        verb = "chose" if self.suit is NO_TRUMPS else "made"  # "Made no trumps" sounds like a pass.
        return f"{seating[self.seat]} {verb} {what}" + (", alone" if self.alone else "")

    def tell_instead_of(self, old: Entry, seating: Seating) -> str:
        # The Alone key works by correcting the make, but to the players it is a bid.
        if old == replace(self, alone=not self.alone):
            return f"{seating[self.seat]} {'goes' if self.alone else 'is not'} alone"
        return super().tell_instead_of(old, seating)

    def replacing(self, old: Entry) -> Entry:
        if isinstance(old, MakeTrumps):
            return MakeTrumps(self.seat, self.suit or old.suit, self.alone or old.alone)
        return self


@dataclass(frozen=True)
class NameTrumps(Entry):
    word = "trump"
    suit: Annotated[Trumps, TrumpsName()]

    def tell(self, seating: Seating) -> str:
        if self.suit is NO_TRUMPS:
            return "There are no trumps"
        return f"{self.suit.word.capitalize()} are trumps"


@dataclass(frozen=True)
class Defend(Entry):
    word = "defend"
    seat: Seat

    def tell(self, seating: Seating) -> str:
        return f"{seating[self.seat]} defends alone"


@dataclass(frozen=True)
class Pass(Entry):
    word = "pass"

    def tell(self, seating: Seating) -> str:
        return "All passed"


@dataclass(frozen=True)
class Euchred(Entry):
    word = "euchred"

    def tell(self, seating: Seating) -> str:
        return "Euchred"


@dataclass(frozen=True)
class MadeIt(Entry):
    word = "made"

    def tell(self, seating: Seating) -> str:
        return "Made it"


@dataclass(frozen=True)
class March(Entry):
    word = "march"

    def tell(self, seating: Seating) -> str:
        return "All five"


@dataclass(frozen=True)
class Renege(Entry):
    word = "renege"
    seat: Seat

    @property
    def looks_back(self) -> bool:
        return True

    def tell(self, seating: Seating) -> str:
        return f"{seating[self.seat]} reneged"


ENTRIES = (Down, MakeTrumps, NameTrumps, Defend, Pass, Trick, Euchred, MadeIt, March, Renege)
