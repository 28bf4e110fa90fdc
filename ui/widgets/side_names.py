"""The sides' names where there is little room: beside a chart, or over a column."""

from collections.abc import Sequence
from dataclasses import replace

from companion.base.seating import Seating
from companion.base.short_names import short_names
from ui.paint.pen import Pen
from ui.paint.theme import TextStyle

_LETTERS = (8, 7, 6, 5, 4, 3, 2)  # A name is cut to each of these lengths in turn.


def side_names(pen: Pen, seating: Seating, style: TextStyle, width: float) -> Sequence[str]:
    """Every side's name in this width. As a last resort, a team goes by its first player."""
    sides = range(seating.sides)
    shorter = [replace(seating, names=short_names(seating.names, letters)) for letters in _LETTERS]
    spellings = [[each.team(side) for side in sides] for each in (seating, *shorter)]
    spellings += [[f"{each[side]}+" for side in sides] for each in shorter if seating.in_teams]
    fitting = (each for each in spellings if all(pen.fits(name, style, width) for name in each))
    return next(fitting, spellings[-1])
