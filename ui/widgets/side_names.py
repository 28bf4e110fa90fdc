"""The sides' names where there is little room: beside a chart, or over a column."""

from collections.abc import Iterator, Sequence

from companion.base.seating import Seating
from companion.base.short_names import short_names
from ui.paint.pen import Pen
from ui.paint.theme import TextStyle

_LETTERS = (12, 10, 8, 7, 6, 5, 4, 3, 2)  # A name is cut to each of these lengths in turn.
_FEWEST_IN_A_TEAM = 6  # One name in full says more than partners' names cut shorter than this.


def side_names(
    pen: Pen, seating: Seating, style: TextStyle, width: float, *, stacked: bool = False
) -> Sequence[str]:
    """Every side's name in this width. `stacked` gives each partner a line, if one will not do."""

    def fits(names: Sequence[str]) -> bool:
        return all(pen.fits(line, style, width) for name in names for line in name.split("\n"))

    spellings = list(_spellings(seating, stacked))
    return next(filter(fits, spellings), spellings[-1])


def _spellings(seating: Seating, stacked: bool) -> Iterator[list[str]]:
    """Ways to name the sides, best first. As a last resort, a team goes by its first player."""
    sides = range(seating.sides)
    shorter = {letters: short_names(seating.names, letters) for letters in _LETTERS}
    roomy = [names for letters, names in shorter.items() if letters >= _FEWEST_IN_A_TEAM]
    for names in (seating.names, *roomy):
        for between in (" & ", *[" &\n"] * stacked):
            yield [between.join(names[side :: seating.sides]) for side in sides]
    for names in shorter.values():
        yield [names[side] + "+" * seating.in_teams for side in sides]
