"""What the charts of a game share: the deals along the foot, and a label on one moment."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from companion.base.seating import Seating
from companion.base.short_names import short_names
from companion.present.review.timeline import Moment
from ui.paint import theme
from ui.paint.box import FILL, Box, Point, between
from ui.paint.pen import Pen
from ui.paint.shapes import Points
from ui.paint.theme import TextStyle

_LETTERS = (12, 10, 8, 7, 6, 5, 4, 3, 2)  # A name is cut to each of these lengths in turn.
_FEWEST_IN_A_TEAM = 6  # One name in full says more than partners' names cut shorter than this.

_DEAL_NUMBER_WIDTH = 30
_MOST_DEAL_NUMBERS = 12
_DOT = 7
# Names are shortened in a label that would be wider than this, or hide more of a small chart.
_USUAL_LABEL_WIDTH, _MOST_OF_THE_WIDTH = 170, 0.75
_MOST_POINTS = 300  # A label is kept off this many points of the lines, however long the game.
_CALLOUT, _CAPTION = theme.LABEL._replace(bold=True), theme.NOTE.smallest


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
        for joint in (" & ", " &\n") if stacked else (" & ",):
            yield [joint.join(names[side :: seating.sides]) for side in sides]
    for names in shorter.values():
        yield [f"{names[side]}+" if seating.in_teams else names[side] for side in sides]


class Plot(NamedTuple):
    box: Box
    scale: Box  # This is the column on its left, for figures or names.
    deals: int

    def across(self, moment: Moment) -> float:
        return self.box.x + self.box.w * moment.when / self.deals

    def beside(self, y: float, height: float = theme.NOTE.line) -> Box:
        return self.scale._replace(y=y, h=0).middle(h=height)


def draw_plot(pen: Pen, box: Box, moments: Sequence[Moment], scale_width: float) -> Plot:
    """Draw the deals, and give the room above them."""
    deals = max(1, ceil(moments[-1].when))
    above, numbers = box.split_rows(FILL, theme.NOTE.line, gap=0)
    scale, plot, _ = above.inset(0, theme.GAP).split_columns(scale_width, FILL, theme.HAIR)
    pen.text(numbers._replace(w=plot.x - numbers.x), "Deal", theme.NOTE.smallest, theme.SOFT)
    every = ceil(deals / min(_MOST_DEAL_NUMBERS, plot.w // _DEAL_NUMBER_WIDTH))
    for deal in range(every, deals + 1, every):
        column = Box(plot.x + plot.w * (deal - 1) / deals, plot.y, plot.w / deals, plot.h)
        pen.fill(column._replace(x=column.right, w=1), theme.KEY, 0)
        label = column._replace(y=numbers.y, h=numbers.h).middle(w=_DEAL_NUMBER_WIDTH)
        pen.centred(label, str(deal), theme.NOTE.smallest, theme.SOFT)
    return Plot(plot, scale, deals)


def call_out(
    pen: Pen, room: Box, spot: Point, words: str, lines: Sequence[Points], *, is_the_turn: bool
) -> None:
    """Mark a spot, and label it as near as can be without hiding these lines."""
    words = pen.shortened(words, _CALLOUT, min(room.w * _MOST_OF_THE_WIDTH, _USUAL_LABEL_WIDTH))
    caption, colour = ("Turning point", theme.GOLD) if is_the_turn else ("", theme.IVORY)
    widest = max(pen.measure(words, _CALLOUT), pen.measure(caption, _CAPTION))
    heights = (_CAPTION.line if is_the_turn else 0, _CALLOUT.line)
    w, h = min(room.w, widest + 2 * theme.GAP), sum(heights) + theme.HAIR
    (x, y), reach = spot, range(_DOT + theme.HAIR, int(room.h), theme.PAD)
    places = [
        Box(min(max(left, room.x), room.right - w), top, w, h)
        for lefts in ((x + theme.PAD - w, x - theme.PAD), (room.x, room.right))
        for away in reach
        for top in (y - away - h, y + away)
        if room.y - theme.GAP <= top <= room.bottom + theme.GAP - h
        for left in lefts
    ]
    pieces = [piece for line in lines for piece in pairwise(line)]
    points = [between(*piece, share) for piece in pieces for share in (0, 0.25, 0.5, 0.75)]
    points = points[:: ceil(len(points) / _MOST_POINTS) or 1]
    label = min(places, key=lambda box: sum(box.holds(*point) for point in points))
    pen.stroke((spot, (min(max(x, label.x), label.right), label.centre[1])), colour, 1)
    pen.fill(label, theme.DEEP, theme.GAP)
    above, under = label.inset(theme.TIGHT, 1).split_rows(*heights, gap=0)
    pen.centred(above, caption, _CAPTION, theme.SOFT)
    pen.centred(under, words, _CALLOUT, colour)
    pen.dots((spot,), theme.DEEP, _DOT + theme.HAIR)
    pen.dots((spot,), colour, _DOT)
