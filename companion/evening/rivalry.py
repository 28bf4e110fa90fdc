"""The running tally of the same sides at one game: over all time, and year by year."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from companion.base.errors import Refused
from companion.base.limits import OPENING_WINS
from companion.base.seating import Seating, Sides
from companion.base.wording import plural
from companion.engine.setup import is_placeholder, set_up_sides
from companion.engine.state import Kind
from companion.evening.career import SHORTEST_RUN


class Opening(NamedTuple):
    """The games that each side had won before any were stored: "412 to 398 before this"."""

    kind: Kind
    sides: Sides
    wins: tuple[int, ...]

    def check(self) -> None:
        if any(map(is_placeholder, set_up_sides(self.kind, self.sides).seating.names)):
            raise Refused("Give every player a name first")
        if len(self.wins) != len(self.sides) or not all(n in OPENING_WINS for n in self.wins):
            raise Refused(f"Each side needs a number of wins, up to {OPENING_WINS[-1]:,}")


class Meeting(NamedTuple):
    evening: str
    winner: int | None  # It is None for a draw.
    is_a_skunk: bool


class Year(NamedTuple):
    year: str  # It is empty for the games that have no date.
    wins: tuple[int, ...]
    skunks: tuple[int, ...]  # These are the wins that were skunks.


class Run(NamedTuple):
    games: int
    ended: str


_NO_RUN = Run(SHORTEST_RUN - 1, "")


@dataclass(frozen=True)
class Rivalry:
    seating: Seating
    opening: tuple[int, ...]
    meetings: Sequence[Meeting]  # The earliest is first, and those with no date before it.

    @cached_property
    def years(self) -> list[Year]:
        """The latest is first."""
        found = []
        for year, games in groupby(self.meetings, lambda game: game.evening[:4]):
            results = Counter((game.winner, game.is_a_skunk) for game in games)
            skunks = tuple(results[side, True] for side in range(self.seating.sides))
            wins = tuple(results[side, False] + n for side, n in enumerate(skunks))
            found.append(Year(year, wins, skunks))
        return found[::-1]

    @property
    def wins(self) -> tuple[int, ...]:
        return _added([self.opening, *(year.wins for year in self.years)])

    @property
    def skunks(self) -> tuple[int, ...]:
        return _added([(0,) * self.seating.sides, *(year.skunks for year in self.years)])

    @property
    def draws(self) -> int:
        return len(self.meetings) + sum(self.opening) - sum(self.wins)

    @cached_property
    def longest_runs(self) -> dict[int, Run]:
        """Each side's first longest run of wins, if it has had one. A draw ends a run."""
        runs: dict[int, Run] = {}
        dated = (game for game in self.meetings if game.evening)
        for winner, group in groupby(dated, lambda game: game.winner):
            games = [*group]
            if winner is not None and len(games) > runs.get(winner, _NO_RUN).games:
                runs[winner] = Run(len(games), games[-1].evening)
        return runs


def how_they_stand(
    seating: Seating, wins: Sequence[int], this_year: Sequence[int]
) -> tuple[str, str]:
    lately = f"This year: {_lead(seating, this_year)}" if any(this_year) else "None yet this year"
    return f"All time: {_lead(seating, wins)}", lately


def _lead(seating: Seating, wins: Sequence[int]) -> str:
    most, second, *others = sorted(wins, reverse=True)
    if most == second:
        return (
            f"{wins.count(most)} level on {plural(most, 'win')}"
            if others
            else f"level at {most}–{most}"
        )
    leads = "lead" if seating.in_teams else "leads"
    figures = (
        f"on {plural(most, 'win')}" if others[1:] else "–".join(map(str, (most, second, *others)))
    )
    return f"{seating.team(wins.index(most))} {leads} {figures}"


def _added(rows: Iterable[Sequence[int]]) -> tuple[int, ...]:
    return tuple(map(sum, zip(*rows, strict=True)))
