"""The entries that only Cribbage has."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Annotated

from companion.base.cards import Card
from companion.base.seating import Seating
from companion.engine.entries import Entry, Seat
from companion.engine.fields import Line, Number, SeveralCards, Switch
from companion.games.cribbage.rules.options import FIVE_CARD


class _Count(Number):
    """What a hand is worth. No hand makes 19, so "nineteen" is the word for nothing."""

    def starts(self, word: str) -> bool:
        return word == "nineteen" or super().starts(word)

    def read(self, line: Line, later_keywords: Collection[str]) -> int:
        if line.next_word != "nineteen":
            return super().read(line, later_keywords)
        line.take("a count")
        return 0


_FOUR = SeveralCards(sizes=(4, 5), sizes_in_words="four cards, or five with the starter last")
_THREE = SeveralCards(sizes=(3, 4), sizes_in_words="three cards, or four with the starter last")


class _Hand(SeveralCards):
    """A hand has one card fewer at five-card."""

    def read(self, line: Line, later_keywords: Collection[str]) -> tuple[Card, ...]:
        return (_THREE if line.options[FIVE_CARD.name] else _FOUR).read(line, later_keywords)


# A count is either a number that is taken on trust, or cards with an optional claim to check.
_OnTrust = Annotated[int | None, _Count(ends_line=True)]
_HandCards = Annotated[tuple[Card, ...], _Hand(sizes=(3, 4, 5), sizes_in_words="")]
_CribCards = Annotated[tuple[Card, ...], _FOUR]
_Claim = Annotated[int | None, _Count(keyword="claims")]


@dataclass(frozen=True)
class Heels(Entry):
    word = "heels"

    def tell(self, seating: Seating) -> str:
        return "Two for his heels"


@dataclass(frozen=True)
class Peg(Entry):
    word = "peg"
    seat: Seat
    points: Annotated[int, Number()]

    def tell(self, seating: Seating) -> str:
        return f"{seating.team(self.seat)} pegged {self.points}"


@dataclass(frozen=True)
class Muggins(Entry):
    word = "muggins"
    seat: Seat
    points: Annotated[int, Number()]
    # Without this, muggins that follows the crib belongs to the new deal, as it does in old games.
    on_the_crib: Annotated[bool, Switch(keyword="crib")] = False

    @property
    def looks_back(self) -> bool:
        return self.on_the_crib

    def tell(self, seating: Seating) -> str:
        return f"Muggins: {self.points} to {seating.team(self.seat)}"


@dataclass(frozen=True)
class Go(Entry):
    word = "go"

    def tell(self, seating: Seating) -> str:
        return "Go"


@dataclass(frozen=True)
class Show(Entry):
    word = "show"
    seat: Seat
    points: _OnTrust = None
    cards: _HandCards = ()
    claims: _Claim = None

    def tell(self, seating: Seating) -> str:
        return f"{seating[self.seat]}'s hand{_told(self)}"


@dataclass(frozen=True)
class Crib(Entry):
    word = "crib"
    points: _OnTrust = None
    cards: _CribCards = ()
    claims: _Claim = None

    def tell(self, seating: Seating) -> str:
        return f"The crib{_told(self)}"

    @property
    def follows_the_turn(self) -> bool:
        return True


def _told(entry: Show | Crib) -> str:
    if entry.points is not None:
        return f": {entry.points}"
    return ", by its cards" if entry.claims is None else f", claim of {entry.claims} checked"


ENTRIES = (Heels, Peg, Muggins, Go, Show, Crib)
