"""What the charts of a game share: the deals along the foot, and a label on one moment."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from companion.present.review.timeline import Moment
from ui.paint import theme
from ui.paint.box import FILL, Box, Point, between
from ui.paint.pen import Pen
from ui.paint.shapes import Points

_DEAL_NUMBER_WIDTH = 30
_MOST_DEAL_NUMBERS = 12
_DOT = 7
# Names are shortened in a label that would be wider than this, or hide more of a small chart.
_USUAL_LABEL_WIDTH, _MOST_OF_THE_WIDTH = 170, 0.75
_MOST_POINTS = 300  # A label is kept off this many points of the lines, however long the game.
_CALLOUT, _CAPTION = theme.LABEL._replace(bold=True), theme.NOTE.smallest


class Plot(NamedTuple):
    box: Box
    scale: Box  # This is the column on its left, for figures or names.
    deals: int

    def across(self, moment: Moment) -> float:
        return self.box.x + self.box.w * moment.when / self.deals

    def beside(self, y: float, height: float = theme.NOTE.line) -> Box:
        return self.scale._replace(y=y, h=0).middle(h=height)


def draw_plot(
    pen: Pen, box: Box, moments: Sequence[Moment], scale_width: float, word: str = "deal"
) -> Plot:
    """Draw the deals, and give the room above them."""
    deals = max(1, ceil(moments[-1].when))
    above, numbers = box.split_rows(FILL, theme.NOTE.line, gap=0)
    scale, plot, _ = above.inset(0, theme.GAP).split_columns(scale_width, FILL, theme.HAIR)
    pen.text(
        numbers._replace(w=plot.x - numbers.x), word.capitalize(), theme.NOTE.smallest, theme.SOFT
    )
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
