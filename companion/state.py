"""Where a game stands, and the entries that mean the same in every game."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, Generic, NamedTuple, TypeVar

from companion.entries import Abandon, Adjust, Deal, Entry, Redeal
from companion.errors import Refused
from companion.seating import Seating
from companion.setup import Setup

D = TypeVar("D")


class Mark(NamedTuple):
    """A line on the score sheet."""

    seat: int
    what: str
    points: int  # how far the score moved
    worth: int  # what the standings count: a hand of 12 is 12, even three holes from home


class Flag(NamedTuple):
    """A later card has proved an earlier play illegal. The table decides what follows."""

    kind: str
    seat: int
    reason: str


class Opening(NamedTuple):
    """What a misdeal goes back to."""

    scores: tuple[int, ...]
    marks: tuple[Mark, ...] = ()
    flags: tuple[Flag, ...] = ()


@dataclass(frozen=True)
class State(Generic[D]):
    setup: Setup
    scores: tuple[int, ...]  # by side
    dealer: int
    deal: D  # the game's own account of the deal in progress
    opening: Opening
    number: int = 1  # of the deal
    marks: tuple[Mark, ...] = ()
    flags: tuple[Flag, ...] = ()
    winner: int | None = None  # a side
    abandoned: bool = False
    call: str = ""  # what the last entry did, as it is said at the table
    just_ended: State[D] | None = None  # the last deal, until the next one's first entry

    @staticmethod
    def start(setup: Setup) -> State[Any]:
        scores = (0,) * setup.seating.sides
        return State(setup, scores, setup.dealer, setup.kind.new_deal(), Opening(scores))

    @property
    def seating(self) -> Seating:
        return self.setup.seating

    @property
    def over(self) -> bool:
        return self.abandoned or self.winner is not None

    @property
    def eldest(self) -> int:
        """The seat on the dealer's left."""
        return self.seating.left(self.dealer)

    @property
    def turn(self) -> int | None:
        return None if self.over else self.setup.kind.turn(self)

    @property
    def untouched(self) -> bool:
        """Whether the deal has yet to begin."""
        return bool(self.deal == self.setup.kind.new_deal())

    def score_of(self, seat: int) -> int:
        return self.scores[self.seating.side(seat)]

    def after(self, entry: Entry) -> State[D]:
        """The state that this entry leads to. Raises `Refused` if it cannot be true."""
        state = self.just_ended if entry.looks_back and self.just_ended else self
        if state.abandoned:
            raise Refused("The game was abandoned")
        if state.winner is not None:
            raise Refused(f"The game is over, won by {self.seating.team(state.winner)}")
        return replace(state, call="", just_ended=None)._apply(entry)

    def _apply(self, entry: Entry) -> State[D]:
        match entry:
            case Adjust(seat, change):
                if self.score_of(seat) + change < 0:
                    team, score = self.seating.team(seat), self.score_of(seat)
                    raise Refused(f"A score cannot go below 0: {team} on {score}")
                return self.scoring(seat, change, "adjust")
            case Redeal():
                return replace(self, deal=self.setup.kind.new_deal(), **self.opening._asdict())
            case Abandon():
                return replace(self, abandoned=True)
            case Deal(seat):
                return self._dealt_by(seat, self.number + (not self.untouched))
        return self.setup.kind.apply(self, entry)

    # The steps that a game's rules are written in.

    def with_deal(self, **changes: object) -> State[D]:
        deal: Any = self.deal
        return replace(self, deal=replace(deal, **changes))

    def calling(self, call: str) -> State[D]:
        return replace(self, call=call)

    def flagging(self, flags: tuple[Flag, ...]) -> State[D]:
        return replace(self, flags=self.flags + flags) if flags else self

    def noting(self, seat: int, what: str, worth: int = 1) -> State[D]:
        """Mark something for the standings that moves no score."""
        return replace(self, marks=(*self.marks, Mark(seat, what, 0, worth)))

    def scoring(self, seat: int, points: int, what: str, worth: int | None = None) -> State[D]:
        """Add to a side's score. Nothing scores after the win, even within one entry."""
        if self.over:
            return self
        side, target = self.seating.side(seat), self.setup.target
        score = self.scores[side] + points
        if self.setup.kind.stops_at_target:
            score = min(score, target)
        mark = Mark(seat, what, score - self.scores[side], points if worth is None else worth)
        return replace(
            self,
            scores=(*self.scores[:side], score, *self.scores[side + 1 :]),
            marks=(*self.marks, mark),
            winner=side if score >= target else None,
        )

    def next_deal(self, ended: State[D] | None = None) -> State[D]:
        """Pass the deal left. `ended` is where an entry that looks back would pick it up."""
        state = self if self.over else self._dealt_by(self.eldest, self.number + 1)
        return replace(state, just_ended=ended or self)

    def _dealt_by(self, dealer: int, number: int) -> State[D]:
        opening = Opening(self.scores, self.marks, self.flags)
        deal = self.setup.kind.new_deal()
        return replace(self, dealer=dealer, number=number, deal=deal, opening=opening)
