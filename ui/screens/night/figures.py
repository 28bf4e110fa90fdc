"""The figures that rank a night, in the players' words."""

from collections.abc import Sequence

from companion.base.wording import listed, plural
from companion.evening.nights.progress import Progress
from companion.evening.nights.ranking import Ranked
from companion.present.night_format import Format

_HEADINGS = {
    "rounds": "Played",
    "points": "Points",
    "average": "Points a round",
    "wins": "Wins",
    "spread": "Spread",
    "margins": "Winning margins",
}


def heading(format: Format, figure: str) -> str:
    """A night that is ranked by total points awards them for wins, and calls them game points."""
    is_awarded = figure == "points" and figure in format.ranked_by
    return "Game points" if is_awarded else _HEADINGS[figure]


def main_figure(progress: Progress) -> str:
    """While all have played as often, points give the same order as points a round."""
    figure = progress.night.format.ranked_by[0]
    is_even = len({ranked.totals.rounds for ranked in progress.ranking}) == 1
    return "points" if figure == "average" and is_even else figure


def what_decided(progress: Progress, ranked: Ranked, rivals: Sequence[Ranked]) -> list[str]:
    """What the main figure alone does not show of a place: any tie-break, or very few rounds."""
    few = [f"{plural(ranked.totals.rounds, 'round')} played"] * (ranked in progress.on_few_rounds)
    return [*few, *_tie_breaks(progress.night.format, ranked, rivals)]


def _tie_breaks(format: Format, ranked: Ranked, rivals: Sequence[Ranked]) -> list[str]:
    """The figures that part a player from the rivals who are level on the first."""

    def parting(rival: Ranked) -> str:
        own, theirs = ranked.totals, rival.totals
        return next((f for f in format.ranked_by if getattr(own, f) != getattr(theirs, f)), "")

    def in_words(figure: str) -> str:
        totals = ranked.totals
        return (
            plural(totals.wins, "win")
            if figure == "wins"
            else f"{figure} {totals.in_words(figure)}"
        )

    deciding = set(map(parting, rivals))
    return [in_words(figure) for figure in format.ranked_by[1:] if figure in deciding]


def ranking_rule(format: Format) -> str:
    first, *rest = (heading(format, figure).lower() for figure in format.ranked_by)
    return f"By {first}" + (f", then {listed(rest)}" if rest else "")
