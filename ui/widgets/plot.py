"""What the charts of a game share: the deals along the foot, and a label on one moment."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from companion.base.seating import Seating
from companion.base.short_names import short_names
from companion.present.review import Moment
from ui.paint import theme
from ui.paint.box import FILL, Box, Point, between
from ui.paint.pen import Pen
from ui.paint.shapes import Points
from ui.paint.theme import Colour, TextStyle

_DEAL_NUMBER_WIDTH = 30
_MOST_DEAL_NUMBERS = 12
_DOT = 7
_USUAL_LABEL_WIDTH = 170  # Names are shortened in a label that would be wider.
_MOST_POINTS = 300  # A label is kept off this many points of the lines, however long the game.
_CALLOUT = theme.LABEL._replace(bold=True)
_LETTERS = (8, 7, 6, 5, 4, 3, 2)  # A name beside a chart is cut to each of these lengths in turn.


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
    pen: Pen, room: Box, spot: Point, words: str, colour: Colour, lines: Sequence[Points]
) -> None:
    """Mark a spot, and label it as near as can be without hiding these lines."""
    words = pen.shortened(words, _CALLOUT, min(room.w - 2 * theme.GAP, _USUAL_LABEL_WIDTH))
    w, h = min(room.w, pen.measure(words, _CALLOUT) + 2 * theme.GAP), _CALLOUT.line + theme.TIGHT
    (x, y), reach = spot, range(_DOT + theme.HAIR, int(room.h), theme.PAD)
    places = [
        Box(min(max(left, room.x), room.right - w), top, w, h)
        for away in reach
        for top in (y - away - h, y + away)
        if room.y - theme.GAP <= top <= room.bottom + theme.GAP - h
        for left in (x + theme.PAD - w, x - theme.PAD)
    ]
    pieces = [piece for line in lines for piece in pairwise(line)]
    points = [between(*piece, share) for piece in pieces for share in (0, 0.25, 0.5, 0.75)]
    points = points[:: ceil(len(points) / _MOST_POINTS) or 1]
    label = min(places, key=lambda box: sum(box.holds(*point) for point in points))
    pen.stroke((spot, (min(max(x, label.x), label.right), label.centre[1])), colour, 1)
    pen.fill(label, theme.DEEP, theme.GAP)
    pen.centred(label.inset(theme.TIGHT, 0), words, _CALLOUT, colour)
    pen.dots((spot,), theme.DEEP, _DOT + theme.HAIR)
    pen.dots((spot,), colour, _DOT)


def side_names(pen: Pen, seating: Seating, style: TextStyle, width: float) -> Sequence[str]:
    """Every side's name in this width. If need be, a team goes by its first player."""
    names = [seating.team(side) for side in range(seating.sides)]
    for letters in _LETTERS:
        if all(pen.fits(name, style, width) for name in names):
            break
        firsts = short_names(seating.names, letters)[: seating.sides]
        names = [name + "+" * seating.in_teams for name in firsts]
    return names
