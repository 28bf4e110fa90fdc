"""The chance of winning through a game."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import Any

from companion.engine.state import State
from companion.present.review.reviewer import Review
from companion.present.review.timeline import Moment, per_cent
from ui.paint import theme
from ui.paint.box import Box, Point, between
from ui.paint.pen import Pen
from ui.paint.shapes import Points
from ui.paint.theme import Colour
from ui.widgets.plot import Plot, call_out, draw_plot
from ui.widgets.sides import side_names

_NAMES_WIDTH, _NAMES_SHARE = 68, 0.22  # Names have this width, or this share of a wider chart.
_NAME = theme.LABEL._replace(bold=True)
_OTHER_LINES = 3  # Beside the chart, "Even", "Deal" and the gaps take this many lines.
_LINE_WIDTH = 3
_TINT = 0.45  # An area has this much of its side's colour.


def draw_chance_chart(pen: Pen, box: Box, state: State[Any], review: Review) -> None:
    """The line climbs as the winner's chance does."""
    moments, last = review.moments, _chances(review.moments[-1])
    # Two sides keep their places while the game goes on. Among more, the favourite is followed.
    favourite = last.index(max(last))
    first = (state.winner or 0) if len(last) == 2 else favourite
    room = max(_NAMES_WIDTH, box.w * _NAMES_SHARE)
    is_tall = box.h >= _NAME.line * (len(state.seating) + _OTHER_LINES)
    names = side_names(pen, state.seating, _NAME, room, stacked=len(last) == 2 and is_tall)
    widest = max(pen.measure(line, _NAME) for name in (*names, "Deal") for line in name.split("\n"))
    plot = draw_plot(pen, box, moments, min(room, widest))
    line = _line(plot, moments, [_chances(moment)[first] for moment in moments])
    lines = [line]
    if len(names) == 2:
        lines.append(_either_side_of_even(pen, plot, line, names, first))
    else:
        _stacked(pen, plot, moments, names, first)
    pen.stroke(line, theme.IVORY, _LINE_WIDTH)
    if review.turning_point:
        spot = line[moments.index(review.turning_point.moment)]
        call_out(pen, plot.box, spot, review.turning_point.words, lines, is_the_turn=True)
    elif not state.over:
        words = f"{state.seating.team(favourite)} {per_cent(last[favourite])}"
        call_out(pen, plot.box, line[-1], words, lines, is_the_turn=False)


def _chances(moment: Moment) -> Sequence[float]:
    assert moment.chances
    return moment.chances


def _line(plot: Plot, moments: Sequence[Moment], shares: Sequence[float]) -> Points:
    each = zip(moments, shares, strict=True)
    return tuple((plot.across(at), plot.box.bottom - plot.box.h * share) for at, share in each)


def _tint(pen: Pen, side: int) -> Colour:
    return theme.mixed(theme.PANEL, pen.side(side), _TINT)


def _either_side_of_even(
    pen: Pen, plot: Plot, line: Points, names: Sequence[str], first: int
) -> Points:
    """Tint each side's share, and give the line of an even chance."""
    even = plot.box.centre[1]
    points = tuple(_with_crossings(line, even))
    level = tuple((x, even) for x, _ in points)
    pen.band(tuple((x, min(y, even)) for x, y in points), level, _tint(pen, first))
    pen.band(level, tuple((x, max(y, even)) for x, y in points), _tint(pen, 1 - first))
    pen.fill(plot.box.middle(h=1), theme.SOFT, 0)
    pen.text(plot.beside(even), "Even", theme.NOTE.smallest, theme.SOFT)
    for side, end, inwards in ((first, plot.box.y, 1), (1 - first, plot.box.bottom, -1)):
        for place, words in enumerate(names[side].split("\n")[::inwards]):
            y = end + inwards * (theme.GAP + place * _NAME.line)
            pen.text(plot.beside(y, _NAME.line), words, _NAME, pen.side(side))
    return level


def _with_crossings(line: Points, level: float) -> Iterator[Point]:
    """The points of a line, and also those at which it crosses a level."""
    yield line[0]
    for start, end in pairwise(line):
        if min(start[1], end[1]) < level < max(start[1], end[1]):
            yield between(start, end, (level - start[1]) / (end[1] - start[1]))
        yield end


def _stacked(
    pen: Pen, plot: Plot, moments: Sequence[Moment], names: Sequence[str], first: int
) -> None:
    """Each side has a band as thick as its chance."""
    sides = sorted(range(len(names)), key=lambda side: side != first)
    totals = [accumulate([_chances(at)[side] for side in sides], initial=0.0) for at in moments]
    edges = [_line(plot, moments, shares) for shares in zip(*totals, strict=True)]
    for side, (lower, upper) in zip(sides, pairwise(edges), strict=True):
        pen.band(upper, lower, _tint(pen, side))
        bottom, top = lower[0][1], upper[0][1]
        if bottom - top >= _NAME.least:
            label = plot.beside((top + bottom) / 2, min(_NAME.line, bottom - top))
            pen.text(label, names[side], _NAME, pen.side(side))
    for edge in edges[2:-1]:
        pen.stroke(edge, theme.PANEL, theme.HAIR)
