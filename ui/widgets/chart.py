"""A game's scores, entry by entry."""

from math import ceil

from companion.engine.game import Game
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.paint.shapes import Dots, Stroke


def draw_chart(pen: Pen, box: Box, game: Game) -> None:
    pen.fill(box, theme.PANEL)
    scores = [state.scores for state in game.states]
    moves = [now for place, now in enumerate(scores) if not place or now != scores[place - 1]]
    top = max(game.setup.target, *map(max, moves))
    scale, plot = box.inset(14, 18).cut_left(28)
    for score in sorted({0, top // 10 * 5 or top // 2, top}):
        y = plot.bottom - plot.h * score / top
        pen.fill(Box(plot.x, y, plot.w, 1), theme.KEY, 0)
        pen.text(Box(scale.x, y - 9, scale.w, 18), str(score), 14, theme.SOFT, align="right")
    for side in range(game.setup.seating.sides):
        points = tuple(
            (plot.x + plot.w * n / max(1, len(moves) - 1), plot.bottom - plot.h * now[side] / top)
            for n, now in enumerate(moves)
        )
        if len(points) > 1:
            pen.shapes.append(Stroke(points, theme.SIDES[side], 3))
        pen.shapes.append(Dots(points[-1:], theme.SIDES[side], 5))


def draw_scores(pen: Pen, box: Box, game: Game) -> None:
    """The key to the chart: sides in the order in which their lines end."""
    seating, skunks = game.setup.seating, game.state.skunks
    sides = sorted(enumerate(game.state.scores), key=lambda pair: -pair[1])
    columns = 2 if box.w > 400 else 1
    down = ceil(len(sides) / columns)
    strips = box.middle(h=min(box.h, 76 * down)).columns(columns, 24)
    rows = [row for strip in strips for row in strip.rows(down, 0)]
    for row, (side, score) in zip(rows, sides, strict=False):
        figure, name = row.cut_right(min(104, 1.9 * row.h))
        pen.text(
            figure, str(score), min(theme.SCORE_TEXT, round(row.h * 0.9)), bold=True, align="right"
        )
        if side in skunks:
            note, name = name.inset(0, max(0, (name.h - 58) / 2)).cut_bottom(18, 0)
            pen.text(note, "Double skunked" if skunks[side] > 1 else "Skunked", 14, theme.ALERT)
        pen.text(name, seating.team(side), 22, theme.SIDES[side], bold=True, lines=3)
