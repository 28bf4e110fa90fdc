"""Gin: whoever goes out scores by how much less deadwood they have."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from companion.base.errors import Refused
from companion.base.seating import Seating
from companion.engine.by_hand import HandEntry, HandState, Points, by_the_hand, play_to, scored
from companion.engine.entries import Seat
from companion.engine.fields import Number
from companion.engine.options import Option, switch

MOST_TO_KNOCK, MOST_DEADWOOD = 10, 100
GAME_BONUS, HAND_BONUS = 100, 25
WAYS_TO_WIN = ("knock", "undercut", "gin")

_USUAL, _ANY = (0, 10, 15, 20, 25, 30), range(101)
UNDERCUT = Option("undercut", 25, _USUAL, "Undercut", "The bonus for beating a knock.", any_of=_ANY)
FOR_GIN = Option("gin", 25, _USUAL, "Going gin", "The bonus for having no deadwood.", any_of=_ANY)
BONUSES = switch("bonuses", False, "Bonuses", "At the end: 100 for the game, and 25 a hand won.")


@dataclass(frozen=True)
class Knock(HandEntry):
    word = "knock"
    seat: Seat
    own: Annotated[int, Number()]
    other: Annotated[int, Number()]

    def tell(self, seating: Seating) -> str:
        return f"{seating[self.seat]} knocked, {self.own} to {self.other}"


@dataclass(frozen=True)
class Gin(HandEntry):
    word = "gin"
    seat: Seat
    other: Annotated[int, Number()]

    @property
    def numbers(self) -> tuple[int, ...]:
        return self.seat, 0, self.other

    def tell(self, seating: Seating) -> str:
        return f"{seating[self.seat]} went gin, against {self.other}"


@dataclass(frozen=True)
class Pass(HandEntry):
    word = "pass"

    def tell(self, seating: Seating) -> str:
        return "Nobody went out"


def apply(state: HandState, entry: Knock | Gin | Pass) -> HandState:
    if isinstance(entry, Pass):
        void = [Points(seat, 0, "void", "no winner") for seat in (0, 1)]
        return scored(state, void, "Nobody won that hand", closing=_bonuses)
    seat, own, other = entry.numbers
    if not 0 <= other <= MOST_DEADWOOD:
        raise Refused(f"Ten cards hold 0 to {MOST_DEADWOOD} of deadwood, and not {other}")
    name, rival = state.seating[seat], state.seating[1 - seat]
    if isinstance(entry, Gin):
        bonus = state.setup[FOR_GIN]
        won = Points(seat, other + bonus, "gin", "gin")
        what, why = f"{name} goes gin", f"{rival}'s {other}, and {bonus} for gin"
    elif not 1 <= own <= MOST_TO_KNOCK:
        raise Refused(f"A knock needs deadwood of 1 to {MOST_TO_KNOCK}, and not {own}")
    elif other <= own:
        bonus = state.setup[UNDERCUT]
        won = Points(1 - seat, own - other + bonus, "undercut", "undercut")
        what = f"{rival} undercuts"
        why = f"{name}'s {own} less {other}, and {bonus} for the undercut"
    else:
        won = Points(seat, other - own, "knock", "knock")
        what, why = f"{name} knocks", f"{rival}'s {other} less {name}'s {own}"
    return scored(state, [won], f"{what}, and scores {won.points}", why, _bonuses)


def _bonuses(state: HandState, winner: int) -> Iterator[Points]:
    if state.setup[BONUSES]:
        yield Points(winner, GAME_BONUS, "bonus")
        wins = (mark for mark in state.marks if mark.what in WAYS_TO_WIN)
        yield from (Points(mark.seat, HAND_BONUS, "bonus") for mark in wins)


GIN = by_the_hand(
    "gin",
    "Gin",
    players=range(2, 3),
    options=(play_to(100, 50, 100, 125, 150, 200, 250, 300, 500), UNDERCUT, FOR_GIN, BONUSES),
    entries=(Knock, Gin, Pass),
    apply=apply,
)
