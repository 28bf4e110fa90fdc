"""A stored game at a glance, without replaying it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property, partial

from companion.base.dates import evening_of
from companion.base.seating import Seating
from companion.engine.setup import is_placeholder
from companion.engine.state import Setup
from companion.present.night_format import Played


class Status(StrEnum):
    UNFINISHED = auto()
    WON = auto()
    DRAWN = auto()
    ABANDONED = auto()


@dataclass(frozen=True)
class Summary:
    number: int
    setup: Setup
    scores: tuple[int, ...]  # There is one for each side, or none if only the winner is known.
    status: Status
    winner: int | None
    entries: int
    rematch_of: int | None

    @property
    def evening(self) -> str:
        return evening_of(self.setup.info.date)

    @property
    def time(self) -> str:
        """The hour and minute at which the game began, if that is known."""
        return (self.setup.info.date or "")[len("2026-12-25 ") :][: len("20:30")]

    @property
    def is_finished(self) -> bool:
        """Whether it was played to its end, and so has a result."""
        return self.status in (Status.WON, Status.DRAWN)

    @property
    def winners(self) -> tuple[str, ...]:
        return self.setup.seating.names_of(self.winner)

    @property
    def outcome(self) -> str:
        if self.winner is None:
            return self.status.capitalize()
        return f"{self.setup.seating.team(self.winner)} won"

    def figure_of(self, side: int) -> str:
        """What stands beside a side's name: its score, or else whether it won."""
        if self.scores:
            return str(self.scores[side])
        return "Won" if side == self.winner else "–"

    @property
    def score_line(self) -> str:
        return score_line(self.setup, self.scores)

    @cached_property
    def as_played(self) -> dict[str, Played]:
        """A finished game as a round of a card night, for each of its players."""
        setup, seating = self.setup, self.setup.seating
        scores = self.scores or (0,) * seating.sides
        is_a_skunk = self.winner is not None and bool(setup.skunks(self.scores))

        def played(name: str, side: int) -> Played:
            own = seating.names_of(side)
            return Played(
                round=round_of(self),
                partners=tuple(other for other in own if other != name),
                opponents=tuple(other for other in seating.names if other not in own),
                score=scores[side],
                against=next(scores[s] for s in setup.best_first(scores) if s != side),
                won=side == self.winner,
                is_a_skunk=is_a_skunk,
                lowest_wins=setup.lowest_wins,
                is_scored=bool(self.scores),
            )

        seats = enumerate(seating.names if self.is_finished else ())
        return {name: played(name, seating.side(seat)) for seat, name in seats}


def round_of(game: Summary) -> int:
    """A record may name a night and no round."""
    return game.setup.info.round or 1


def score_line(
    setup: Setup, scores: Sequence[int], *, in_brief: bool = False, called: Sequence[str] = ()
) -> str:
    """Every side's score, best first, or else who played. `in_brief` names no team in full."""
    seating = setup.seating
    if not scores:
        name = partial(team_in_brief, seating) if in_brief and seating.in_teams else seating.team
        return " v ".join(map(name, range(seating.sides)))
    each = seating.each_side(scores, called)
    if in_brief and seating.in_teams:
        each = [f"{team_in_brief(seating, side)}: {score}" for side, score in enumerate(scores)]
    return " · ".join(each[side] for side in setup.best_first(scores))


def team_in_brief(seating: Seating, side: int) -> str:
    """A team goes by the first of its players who has a name, or else by its number."""
    named = [name for name in seating.names_of(side) if not is_placeholder(name)]
    return f"{named[0]}'s team" if named else f"Team {side + 1}"
