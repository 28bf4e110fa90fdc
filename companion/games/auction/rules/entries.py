"""The entries that only Auction 45s has."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import Annotated

from companion.base.cards import Suit
from companion.base.seating import Seating, folded
from companion.engine.entries import Entry, Seat, Trick, Trump
from companion.engine.fields import Line, Number, PlayerName, SuitName, Syntax
from companion.engine.words import Quoted, quoting

_NOBODY = "none"


class PlayerOrNobody(Syntax):
    """A player's name, or `none`. A player who is called None is written in quotes."""

    def read(self, line: Line, later_keywords: Collection[str]) -> int | None:
        word = line.take(f"a player, or {_NOBODY}")
        is_nobody = folded(word) == _NOBODY and not isinstance(word, Quoted)
        return None if is_nobody else line.seating.seat_of(word)

    def write(self, value: int | None, seating: Seating) -> Iterator[str]:
        if value is None:
            yield _NOBODY
        elif folded(seating[value]) == _NOBODY:
            yield quoting(seating[value], always=True)
        else:
            yield from PlayerName().write(value, seating)


@dataclass(frozen=True)
class Bid(Entry):
    """The bid that won the auction."""

    word = "bid"
    is_bid = True
    seat: Seat
    points: Annotated[int, Number()]
    suit: Annotated[Suit | None, SuitName()] = None

    def tell(self, seating: Seating) -> str:
        in_suit = f" in {self.suit.word}" if self.suit else ""
        return f"{seating[self.seat]} bid {self.points}{in_suit}"

    def replacing(self, old: Entry) -> Entry:
        return replace(self, suit=self.suit or old.suit) if isinstance(old, Bid) else self


@dataclass(frozen=True)
class Pass(Entry):
    word = "pass"

    def tell(self, seating: Seating) -> str:
        return "All passed"


@dataclass(frozen=True)
class Best(Entry):
    """Who played the best trump of the hand, if anyone played a trump."""

    word = "best"
    seat: Annotated[int | None, PlayerOrNobody()]
    trick: Annotated[int | None, Number()] = None  # It is counted from 1.

    @property
    def looks_back(self) -> bool:
        """It may repeat what the cards have just shown, as when a missed card is filled in."""
        return True

    def tell(self, seating: Seating) -> str:
        if self.seat is None:
            return "No trump played"
        when = f", in trick {self.trick}" if self.trick else ""
        return f"Best trump to {seating[self.seat]}{when}"


@dataclass(frozen=True)
class Took(Entry):
    """All that the bidder's side took, where there are only two sides."""

    word = "took"
    points: Annotated[int, Number()]

    def tell(self, seating: Seating) -> str:
        return f"Bidder took {self.points}"


ENTRIES = (Bid, Pass, Trump, Trick, Best, Took)
