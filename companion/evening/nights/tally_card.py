"""What is written on a tally card that has been handed in."""

from dataclasses import dataclass
from enum import StrEnum, auto

from companion.base import limits

MOST_DIGITS = 4


class Idle(StrEnum):
    """Why a round has no points."""

    SAT_OUT = auto()  # It earns the player's own average.
    MISSED = auto()  # It earns nothing.


Figure = int | Idle


@dataclass(frozen=True)
class TallyCard:
    """It has either its total or its rounds. Neither has any points for sitting out."""

    last_round: int  # It covers the rounds from the first to this one.
    total: int | None = None
    rounds: tuple[Figure, ...] = ()
    # With a total, these count the rounds that were not played, of those whose seats are unknown.
    sat_out: int = 0
    missed: int = 0
    # These break ties, and are for the whole card. They are given only when they are needed.
    wins: int | None = None
    spread: int | None = None
    margins: int | None = None

    def figure(self, round: int) -> Figure | None:
        return self.rounds[round - 1] if round <= min(self.last_round, len(self.rounds)) else None

    @property
    def is_sound(self) -> bool:
        counts = (self.total, *self.rounds, self.sat_out, self.missed, self.wins, self.margins)
        numbers = [abs(self.spread or 0), *(n for n in counts if isinstance(n, int))]
        return (
            0 < self.last_round <= limits.NIGHT_ROUNDS
            and len(self.rounds) <= limits.NIGHT_ROUNDS
            and (self.total is None) == bool(self.rounds)
            and all(0 <= number < 10**MOST_DIGITS for number in numbers)
        )
