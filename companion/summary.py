"""A stored game at a glance, without replaying it."""

from collections.abc import Sequence
from dataclasses import dataclass

from companion.record.dates import night_of
from companion.seating import Seating
from companion.setup import Setup


@dataclass(frozen=True)
class Summary:
    number: int
    setup: Setup
    scores: tuple[int, ...]  # by side
    winner: int | None
    abandoned: bool
    entries: int
    rematch_of: int | None

    @property
    def night(self) -> str:
        return night_of(self.setup.occasion.date)

    @property
    def status(self) -> str:
        return "abandoned" if self.abandoned else "unfinished" if self.winner is None else "won"

    @property
    def winners(self) -> tuple[str, ...]:
        return self.setup.seating.names_of(self.winner)

    @property
    def outcome(self) -> str:
        if self.winner is None:
            return self.status.capitalize()
        return f"{self.setup.seating.team(self.winner)} won"

    @property
    def score_line(self) -> str:
        return score_line(self.setup.seating, self.scores)


def score_line(seating: Seating, scores: Sequence[int]) -> str:
    """Every side's score, highest first."""
    sides = sorted(zip(scores, seating.each_side(scores), strict=True), key=lambda pair: -pair[0])
    return " · ".join(words for _, words in sides)
