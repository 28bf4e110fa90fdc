"""Naming the sides, and giving their scores, in the room that there is."""

from collections.abc import Iterator, Sequence

from companion.base.seating import Seating
from companion.base.short_names import short_names, with_short_names
from companion.engine.state import Setup
from companion.evening.summary import score_line, team_in_brief
from ui.paint.pen import Pen
from ui.paint.theme import TextStyle

# A name is cut to each of these lengths in turn. Partners' names are never cut to the last ones.
_SHORT, _VERY_SHORT = (12, 10, 8, 7, 6), (5, 4, 3, 2)


def side_names(
    pen: Pen, seating: Seating, style: TextStyle, width: float, *, stacked: bool = False
) -> Sequence[str]:
    """Every side's name in this width. `stacked` allows more lines, if one will not do."""

    def fits(names: Sequence[str]) -> bool:
        return all(pen.fits(line, style, width) for name in names for line in name.split("\n"))

    spellings = list(_spellings(seating, stacked))
    return next(filter(fits, spellings), spellings[-1])


def _spellings(seating: Seating, stacked: bool) -> Iterator[Sequence[str]]:
    """Ways to name the sides, best first. As a last resort, a team goes by its number."""
    sides = range(seating.sides)
    for names in (seating.names, *(short_names(seating.names, letters) for letters in _SHORT)):
        for joint in (" & ", " &\n") if stacked else (" & ",):
            yield [joint.join(names[side :: seating.sides]) for side in sides]
    if not seating.in_teams:
        yield from (short_names(seating.names, letters) for letters in _VERY_SHORT)
        return
    for letters in _SHORT:
        yield [with_short_names(team_in_brief(seating, s), seating.names, letters) for s in sides]
    yield [f"Team {side + 1}" for side in sides]


def fitted_scores(
    pen: Pen, setup: Setup, scores: Sequence[int], style: TextStyle, width: float
) -> str:
    """The scores for one line. Teams are named in brief, sooner than have their names cut up."""
    seating, whole = setup.seating, score_line(setup, scores)
    if not seating.in_teams:
        return whole  # The pen shortens each name as it draws it.
    brief, names = score_line(setup, scores, in_brief=True), seating.names
    *lines, shortest = (
        spelling
        for line in (whole, brief)
        for spelling in (line, with_short_names(line, names, _SHORT[0]))
    )
    return next((line for line in lines if pen.fits(line, style, width)), shortest)
