"""The figures that rank a night, in the players' words."""

from collections.abc import Sequence

from companion.base.wording import listed, plural
from companion.evening.nights.progress import Progress
from companion.evening.nights.ranking import Ranked
from companion.present.night_format import Format, Totals

_HEADINGS = {
    "rounds": "Played",
    "points": "Points",
    "average": "Points a round",
    "wins": "Wins",
    "spread": "Spread",
    "margins": "Winning margins",
    "sat_out": "Sat out",
    "head_to_head": "Head to head",
}
_AFTER_ONE = {"points": "point", "wins": "win", "margins": "winning margin"}


def heading(format: Format, figure: str) -> str:
    return "Game points" if figure == "points" and format.in_game_points else _HEADINGS[figure]


def unit_of(format: Format, figure: str, totals: Totals) -> str:
    """The words that follow one of these totals."""
    if figure not in _AFTER_ONE or getattr(totals, figure) != 1:
        return heading(format, figure).lower()
    return "game point" if figure == "points" and format.in_game_points else _AFTER_ONE[figure]


def main_figure(progress: Progress) -> str:
    """While all have played as often, points give the same order as points a round."""
    figure = progress.night.format.ranked_by[0]
    is_even = len({ranked.totals.rounds for ranked in progress.ranking}) == 1
    return "points" if figure == "average" and is_even else figure


def tie_breaks(format: Format, ranked: Ranked, rivals: Sequence[Ranked]) -> list[str]:
    """The figures that part a player from the rivals who are level on the first."""

    def deciding_figure(rival: Ranked) -> str:
        own, theirs = ranked.totals, rival.totals
        return next((f for f in format.ranked_by if getattr(own, f) != getattr(theirs, f)), "")

    def in_words(figure: str) -> str:
        totals = ranked.totals
        if figure == "wins":
            return plural(totals.wins, "win")
        return f"{_spaced(figure)} {totals.in_words(figure)}"

    deciding = set(map(deciding_figure, rivals))
    return [in_words(figure) for figure in format.ranked_by[1:] if figure in deciding]


def ranking_rule(progress: Progress) -> str:
    format, shown = progress.night.format, progress.figures
    first, *rest = (figure for figure in format.ranked_by if figure in shown)
    rule = f"By {heading(format, first).lower()}"
    if rest:
        rule += f", then {listed(map(_spaced, rest))}"
    return f"{rule}. Sitting out earns your average" if "sat_out" in shown else rule


def _spaced(figure: str) -> str:
    return figure.replace("_", " ")
