"""A game's scores, deal by deal."""

from typing import Any

from companion.engine.state import State
from companion.present.review.reviewer import Review
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.widgets.plot import call_out, draw_plot

_AXIS_WIDTH = 30
_ROUND_STEPS = (1, 2, 5, 10, 20, 30, *(n * 10**power for power in range(1, 9) for n in (5, 10, 20)))
_MOST_LINES = 5
_LINE_WIDTH = 4
_SKUNK_DASH = 8


def round_ticks(low: int, high: int) -> range:
    """Round numbers for an axis, from at or below `low` to about `high`."""
    fits = (step for step in _ROUND_STEPS if (high - low) // step <= _MOST_LINES)
    step = next(fits, high - low)
    return range(low // step * step, high + 1, step)


def draw_score_chart(pen: Pen, box: Box, state: State[Any], review: Review) -> None:
    setup, moments = state.setup, review.moments
    top = max(1, setup.target, *(max(moment.scores) for moment in moments))
    ticks = round_ticks(min(0, *(min(moment.scores) for moment in moments)), top)
    widest = max(pen.measure(str(score), theme.NOTE.smallest) for score in ticks)
    plot = draw_plot(pen, box, moments, max(_AXIS_WIDTH, widest), setup.kind.deal_word)

    def height(score: float) -> float:
        return plot.box.bottom - plot.box.h * (score - ticks[0]) / (top - ticks[0])

    for score in ticks:
        pen.fill(plot.box._replace(y=height(score), h=1), theme.KEY, 0)
        label = plot.beside(height(score))
        pen.text(label, str(score), theme.NOTE.smallest, theme.SOFT, align="right")
    room = plot.box
    for line in setup.kind.skunk_lines(setup)[:1]:
        room = _skunk_line(pen, plot.box, height(line))
    sides, lines = setup.seating.sides, []
    spacing = min(_LINE_WIDTH + 1, theme.WIDE / sides)
    for side in range(sides):
        heights = (height(m.scores[side]) + spacing * _apart(m.scores, side) for m in moments)
        lines.append(tuple(zip(map(plot.across, moments), heights, strict=True)))
        pen.stroke(lines[side], pen.side(side), min(_LINE_WIDTH, spacing))
        pen.dots(lines[side][-1:], pen.side(side), theme.TIGHT)
    if review.turning_point and state.winner is not None:
        spot = lines[state.winner][moments.index(review.turning_point.moment)]
        call_out(pen, room, spot, review.turning_point.words, lines, is_the_turn=True)


def _apart(scores: tuple[int, ...], side: int) -> float:
    """Level scores are drawn this many lines from their true place, so that all can be seen."""
    return scores[:side].count(scores[side]) - (scores.count(scores[side]) - 1) / 2


def _skunk_line(pen: Pen, plot: Box, y: float) -> Box:
    """Draw the line and its label, and give the room that is clear of the label."""
    level = plot._replace(y=y, h=0)
    for dash in level.middle(h=theme.HAIR).columns(int(level.w // (2 * _SKUNK_DASH)), _SKUNK_DASH):
        pen.fill(dash, theme.SOFT, 0)
    words = "Skunk line"
    label = Box(plot.x, y - theme.NOTE.line - 1, pen.measure(words, theme.NOTE), theme.NOTE.line)
    pen.text(label.moved(x=theme.TIGHT), words, theme.NOTE, theme.SOFT)
    return plot.split_columns(label.w, FILL)[1]
