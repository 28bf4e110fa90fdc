"""Euchre: the table as it is sat, with trumps in the middle."""

from functools import partial

from companion.games.euchre.presenter import EuchreView
from companion.present.view import Question
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.screens.play import tricks
from ui.screens.play.context import Context
from ui.widgets.cards import card_row
from ui.widgets.flag import keys_or_flag
from ui.widgets.keys import draw_key
from ui.widgets.sides import facing, panel, score_card, seat_key

_SEAT_W, _SEAT_H = 176, 64
_CORNER = theme.Tone(theme.PANEL, theme.SOFT, theme.SOFT)


def paint(context: Context, pen: Pen, box: Box, view: EuchreView) -> None:
    if view.picking:
        tricks.paint(context, pen, box, view)
        return
    flat = context.lying_flat
    foot, box = box.cut_bottom(72)
    scores, table = box.cut_left(216, 10)
    for cell, side in zip(scores.rows(2), view.sides, strict=True):
        with pen.turned(cell, facing(side.side, 4, cell) if flat else 0) as inside:
            panel(pen, inside, side)
            score_card(pen, inside, side)
    pen.fill(table, theme.BAIZE, 36)
    table = table.inset(8)
    for place, (cell, seat) in enumerate(zip(_places(table, flat), view.seats, strict=True)):
        with pen.turned(cell, place if flat else 0) as inside:
            seat_key(pen, inside, seat, context.perform, theme.SIDES[seat.side])
            if seat.on_turn:
                pen.outline(inside, theme.GOLD, 10)
    _trumps(context, pen, table.middle(160, table.h - 2 * _SEAT_H - 12), view)
    corners = table.inset(10, 6).grid(4, 5, 4)
    for cell, key in zip((corners[16], corners[19], corners[3]), view.at_hand, strict=False):
        if key.effect:
            draw_key(pen, cell, key, context.perform, 16, _CORNER)
    if view.flag:
        keys_or_flag(pen, foot, (), view.flag, context.perform)
        return
    keys, outcomes = foot.cut_left(216, 10)
    for row, group, size in ((keys, view.keys, 18), (outcomes, view.outcomes, 24)):
        for cell, key in zip(row.columns(len(group)), group, strict=True):
            draw_key(pen, cell, key, context.perform, size)


def _places(table: Box, flat: bool) -> list[Box]:
    """Clockwise from the bottom edge."""
    w, h = (_SEAT_H + 16, _SEAT_W - 16) if flat else (_SEAT_W, _SEAT_H)
    return [
        table.cut_bottom(_SEAT_H)[0].middle(w=_SEAT_W),
        table.cut_left(w)[0].middle(h=h),
        table.cut_top(_SEAT_H)[0].middle(w=_SEAT_W),
        table.cut_right(w)[0].middle(h=h),
    ]


def _trumps(context: Context, pen: Pen, box: Box, view: EuchreView) -> None:
    if view.ranking:
        bowers, disc = box.middle(h=min(box.h, 150)).cut_bottom(48, 6)
        pen.suit(disc.middle(w=disc.h), view.ranking.trump, radius=disc.h / 2)
        card_row(pen, bowers.middle(w=111), view.ranking.trumps[:3])
        pen.target(
            box, "Trumps", partial(context.perform, Question("What are trumps?", view.suits)), 0
        )
    elif view.suits:
        for cell, key in zip(box.middle(h=min(box.h, 150)).grid(2, 2, 6), view.suits, strict=True):
            draw_key(pen, cell, key, context.perform)
    elif view.passing:
        # Away from the results, so that a second tap on one does not pass the next hand.
        draw_key(pen, box.middle(144, 64), view.passing, context.perform, 18, _CORNER)
