"""Twenty-Five: one tap on whoever took the trick."""

from functools import partial
from math import ceil

from companion.games.twentyfive.rules import TRICK_POINTS
from companion.present.tricks import TrickView
from companion.present.view import Key, Question, SeatView, SideView
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.play import tricks
from ui.screens.play.context import Context
from ui.widgets.cards import card_row
from ui.widgets.flag import keys_or_flag
from ui.widgets.keys import draw_key, key_row, performing
from ui.widgets.sides import badge_words, badges, facing, panel, seat_key, toward_seats

_MOST_PIPS = 12


def paint(context: Context, pen: Pen, box: Box, view: TrickView) -> None:
    if view.picking:
        tricks.paint(context, pen, box, view)
        return
    foot, box = box.cut_bottom(54)
    target = context.setup.target
    cells = _cells(box, view)
    if context.lying_flat:
        cells = toward_seats(cells, len(view.sides), len(view.seats))
    for cell, side in zip(cells, view.sides, strict=False):
        seats = [seat for seat in view.seats if seat.side == side.side]
        quarters = facing(side.side, len(view.seats), cell) if context.lying_flat else 0
        with pen.turned(cell, quarters) as inside:
            if len(seats) == 1:
                _player(context, pen, inside, side, seats[0], target)
            else:
                _team(context, pen, inside, side, seats, target)
    if view.flag:
        keys_or_flag(pen, foot, (), view.flag, context.perform)
        return
    keys, trumps = foot.cut_right(250)
    which = Key("Which card wins?", routes.WhichCardWins(context.setup))
    key_row(pen, keys, (which, *view.keys), context.perform, 16)
    _trumps(context, pen, trumps, view)


def _cells(box: Box, view: TrickView) -> list[Box]:
    sides = len(view.sides)
    if sides < len(view.seats) or sides == 3:
        return box.columns(sides)
    columns = {4: 2, 7: 4, 8: 4}.get(sides, 3)
    return box.grid(columns, ceil(sides / columns))


def _player(
    context: Context, pen: Pen, box: Box, side: SideView, seat: SeatView, target: int
) -> None:
    panel(pen, box, side, theme.KEY)
    pen.target(box, seat.name, performing(context.perform, seat.effect), 14)
    colour, score = theme.SIDES[side.side], str(side.score)
    if box.w > 1.5 * box.h:
        pips, box = box.inset(12, 8).cut_bottom(8, 2)
        size = max(theme.SCORE_TEXT, min(104, round(box.h * 0.85), round(box.w * 0.3)))
        figure, words = box.cut_right(size * 0.59 * max(2, len(score)), 2)
        marks, name = words.middle(h=min(words.h, 84)).cut_bottom(26, 0)
        pen.text(name, seat.name, 30, bold=True, lines=2)
        pen.text(figure, score, size, colour, bold=True, align="right")
        badges(pen, marks, badge_words(seat))
    else:
        box = box.inset(8).middle(h=min(box.h - 16, 250))
        marks, box = box.cut_bottom(22 if box.h < 200 else 40, 0)
        name, box = box.cut_bottom(min(56, box.h * 0.28), 2)
        pips, figure = box.cut_bottom(8, 2)
        pen.title(name, seat.name, 34)
        pen.title(figure, score, min(120, max(theme.SCORE_TEXT, round(figure.h))), colour)
        badges(pen, marks.inset(-4, 0), badge_words(seat), centred=True)
    _progress(pen, pips, side, target)


def _team(
    context: Context, pen: Pen, box: Box, side: SideView, seats: list[SeatView], target: int
) -> None:
    panel(pen, box, side)
    box = box.inset(10)
    columns = 2 if box.w > 290 and (len(seats) == 4 or box.h < 200) else 1
    rows = ceil(len(seats) / columns)
    keys, box = box.cut_bottom(min(rows * 66, box.h - 68), 8)
    pips, figure = box.cut_bottom(10, 2)
    size = min(104, max(theme.SCORE_TEXT, round(figure.h)))
    pen.title(figure, str(side.score), size, theme.SIDES[side.side])
    _progress(pen, pips, side, target)
    for cell, seat in zip(keys.grid(columns, rows, 6), seats, strict=False):
        seat_key(pen, cell, seat, context.perform, theme.IVORY)


def _progress(pen: Pen, box: Box, side: SideView, target: int) -> None:
    colour, needed = theme.SIDES[side.side], target // TRICK_POINTS
    if needed > _MOST_PIPS:
        pen.fill(box, theme.DEEP, box.h / 2)
        if side.score:
            pen.fill(box._replace(w=box.w * side.score / target), colour, box.h / 2)
        return
    for trick, pip in enumerate(box.columns(needed, 5), 1):
        pen.fill(pip, colour if side.score >= trick * TRICK_POINTS else theme.DEEP, box.h / 2)


def _trumps(context: Context, pen: Pen, box: Box, view: TrickView) -> None:
    words, strip = box.cut_left(74, 4)
    title, rules = words.middle(h=44).rows(2, 0)
    pen.text(title, "Trumps", 18, theme.SOFT)
    pen.text(rules, view.rules, 14, theme.SOFT)
    if view.ranking is None:
        for cell, key in zip(strip.cut_left(300)[0].columns(4, 6), view.suits, strict=True):
            draw_key(pen, cell, key, context.perform)
        return
    trumps = view.ranking.trumps
    card_row(pen, strip.middle(h=42), trumps, gap=1.5)
    pen.target(strip, "Trumps", partial(context.perform, Question("What are trumps?", view.suits)))
