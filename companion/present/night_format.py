"""How a game is played and ranked at a card night."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import floor
from typing import NamedTuple

from companion.engine.options import Value
from companion.engine.state import Setup


class Played(NamedTuple):
    """One round, as it went for one player."""

    round: int
    partners: tuple[str, ...]
    opponents: tuple[str, ...]
    score: int
    against: int  # This is the best score of any other side.
    won: bool
    is_a_skunk: bool
    lowest_wins: bool = False
    is_scored: bool = True  # If only the winner is known, both scores are 0.

    @property
    def spread(self) -> int:
        return self.against - self.score if self.lowest_wins else self.score - self.against


class Totals(NamedTuple):
    """One player's night so far."""

    scored: int = 0  # These are the points of the rounds that were played.
    rounds: int = 0
    wins: int = 0
    spread: int = 0
    margins: int = 0  # This adds up the spread of the games that were won.
    sat_out: int = 0  # Each of these rounds earns the player's average.
    head_to_head: int = 0  # This is wins less losses against those who are level on all else.

    @property
    def average(self) -> Fraction:
        return Fraction(self.scored, self.rounds or 1)

    @property
    def points(self) -> Fraction:
        return Fraction(self.scored * ((self.rounds or 1) + self.sat_out), self.rounds or 1)

    def in_words(self, figure: str) -> str:
        value = getattr(self, figure)
        if figure == "average":
            return _to_two_places(value)
        if figure in ("spread", "head_to_head") and value:
            return f"{value:+}"
        return points_in_words(value)


def points_as_a_number(points: Fraction) -> float:
    return int(points) if points.denominator == 1 else float(points)


def points_in_words(points: Fraction) -> str:
    if points.denominator == 1:
        return str(points)
    return _to_two_places(points).rstrip("0").removesuffix(".")


def _to_two_places(points: Fraction) -> str:
    """A half goes up, as it does on paper. A float's would go to the even digit."""
    return f"{floor(100 * points + Fraction(1, 2)) / 100:.2f}"


class Teaming(NamedTuple):
    """Fixed teams of this `size`, with this many teams to a full table."""

    size: int
    at_table: int

    @property
    def players(self) -> int:
        return self.size * self.at_table


@dataclass(frozen=True)
class Format:
    title: str
    at_table: int
    teamings: tuple[Teaming, ...] = ()  # These are the ways to play it with fixed partners.
    title_in_teams: str = ""
    is_a_drive: bool = False  # It is always played in teams, and a result is only who won.
    options: Mapping[str, Value] = field(default_factory=dict)  # A new night starts with these.
    usual_rounds: int = 0  # With 0, a night is as long as it takes for everyone to meet.
    points: Callable[[Played], int] = lambda played: int(played.won)
    tallied_as: str = "wins"  # A game's tally of this name has the same points, for a season.
    least_in_a_season: int = 0  # In a new season, a night's total below this earns nothing.
    in_game_points: bool = True  # They are awarded for a win, and are not the game's own score.
    # These name members of `Totals`. Each breaks the ties that those before it leave.
    ranked_by: tuple[str, ...] = ("wins",)
    # A night that ended before nights were ranked by totals keeps these, if they differ.
    once_ranked_by: tuple[str, ...] = ()
    # This gives the rules of a table that ran out of time on these scores, if one could have.
    cut_short: Callable[[Setup, Sequence[int]], Setup | None] = lambda setup, scores: None


def drive(title: str, usual_rounds: int, *teamings: Teaming) -> Format:
    """The first way to team up is the usual one."""
    return Format(
        title,
        teamings[0].players,
        teamings,
        title,
        is_a_drive=True,
        usual_rounds=usual_rounds,
        ranked_by=("points",),
    )
