"""How a game is played and ranked at a card night."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from companion.engine.options import Value


class Played(NamedTuple):
    """One round, as it went for one player."""

    round: int
    partners: tuple[str, ...]
    opponents: tuple[str, ...]
    score: int
    against: int  # This is the best score of any other side.
    won: bool
    is_a_skunk: bool

    @property
    def spread(self) -> int:
        return self.score - self.against


class Totals(NamedTuple):
    """One player's night so far."""

    points: int = 0
    rounds: int = 0
    wins: int = 0
    spread: int = 0
    margins: int = 0  # This adds up the spread of the games that were won.

    @property
    def average(self) -> Fraction:
        return Fraction(self.points, self.rounds or 1)

    def in_words(self, figure: str) -> str:
        if figure == "average":
            return f"{float(self.average):.2f}"
        if figure == "spread" and self.spread:
            return f"{self.spread:+}"
        return str(getattr(self, figure))


@dataclass(frozen=True)
class Format:
    title: str
    at_table: int
    options: Mapping[str, Value] = field(default_factory=dict)  # A new night starts with these.
    usual_rounds: int = 0  # With 0, a night is as long as it takes for everyone to meet.
    points: Callable[[Played], int] = lambda played: int(played.won)
    # These name members of `Totals`. Each breaks the ties that those before it leave.
    ranked_by: tuple[str, ...] = ("wins",)
