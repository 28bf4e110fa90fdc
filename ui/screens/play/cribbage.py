"""Cribbage: the board, over the keys of the play or the counts of the show."""

from math import ceil

from companion.games.cribbage.presenter import CribbageView
from companion.present.view import SideView
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.screens.play.context import Context
from ui.screens.play.picking import with_picker
from ui.widgets.board import draw_board
from ui.widgets.cards import empty_slot
from ui.widgets.flag import keys_or_flag
from ui.widgets.keys import draw_key
from ui.widgets.sides import badge_words, facing, panel, score_card, toward_seats


def paint(context: Context, pen: Pen, box: Box, view: CribbageView) -> None:
    if view.picking:
        _by_cards(context, pen, box, view)
        return
    board, box = box.cut_top(box.h - 272 if view.counts else box.h * 0.31)
    draw_board(pen, board, view)
    (_show if view.counts else _play)(context, pen, box, view)


def _crib(view: CribbageView, side: SideView) -> list[str]:
    return [badge for seat in view.seats if seat.side == side.side for badge in badge_words(seat)]


def _quarters(context: Context, view: CribbageView, seat: int, box: Box) -> int:
    return facing(seat, len(view.seats), box) if context.lying_flat else 0


def _play(context: Context, pen: Pen, box: Box, view: CribbageView) -> None:
    foot, box = box.cut_bottom(52)
    panels = box.columns(len(view.sides))
    if context.lying_flat and len(view.seats) > 2:
        panels = toward_seats(panels, len(view.sides), len(view.seats))
    for cell, side, keys in zip(panels, view.sides, view.peg_keys, strict=True):
        with pen.turned(cell, _quarters(context, view, side.side, cell)) as inside:
            panel(pen, inside, side)
            columns = 5 if inside.w > 290 else 3
            rows = ceil(len(keys) / columns)
            pad, card = inside.cut_bottom(84 if rows == 1 else 112, 0)
            score_card(pen, card, side, _crib(view, side))
            cells = pad.inset(8, 8 if rows == 1 else 6).grid(columns, rows, 4)
            cells[len(keys) - 1] = cells[len(keys) - 1].joined(cells[-1])
            for place, key in zip(cells, keys, strict=False):
                draw_key(pen, place, key, context.perform, 26 if len(key.label) < 3 else 16)
    keys_or_flag(pen, foot, view.keys, view.flag, context.perform)


def _show(context: Context, pen: Pen, box: Box, view: CribbageView) -> None:
    scores, box = box.cut_left(236)
    panels = scores.rows(len(view.sides), 6)
    if context.lying_flat:
        panels = toward_seats(panels, len(view.sides), len(view.seats))
    for cell, side in zip(panels, view.sides, strict=True):
        with pen.turned(cell, _quarters(context, view, side.side, cell)) as inside:
            panel(pen, inside, side)
            score_card(pen, inside, side, _crib(view, side))
    foot, pad = box.cut_bottom(theme.TARGET, 6)
    counter = next(seat.seat for seat in view.seats if seat.on_turn)
    with pen.turned(pad, _quarters(context, view, counter, pad)) as inside:
        cells = inside.grid(7, 4, 4) if inside.w > inside.h else inside.grid(4, 7, 4)
        cells[-2] = cells[-2].joined(cells[-1])
        for cell, key in zip(cells, view.counts, strict=False):
            draw_key(pen, cell, key, context.perform, 18 if key.suggested else 24)
    keys_or_flag(pen, foot, view.keys, view.flag, context.perform)


def _by_cards(context: Context, pen: Pen, box: Box, view: CribbageView) -> None:
    box, row = with_picker(context, pen, box, view)
    keys, box = box.cut_bottom(theme.TARGET, 6)
    if context.show_picker:
        board, box = box.cut_top(box.h - 190)
        draw_board(pen, board, view)
    scores, box = box.cut_left(354, 6)
    for cell, side in zip(scores.columns(len(view.sides), 5), view.sides, strict=True):
        panel(pen, cell, side)
        name, rest = cell.inset(8, 5).cut_top(36, 0)
        crib, score = rest.cut_bottom(18, 0)
        pen.title(name, side.name, 20, theme.SIDES[side.side], lines=2)
        pen.title(score, str(side.score), 64)
        pen.text(crib, "Crib" if _crib(view, side) else "", 14, theme.SOFT, align="centre")
    starter, pile = box.cut_left(76, 6)
    label, starter = starter.cut_bottom(18, 2)
    pen.text(label, "Starter", 14, theme.SOFT, align="centre")
    if view.starter:
        pen.card(starter.middle(h=min(starter.h, 108)), view.starter)
    else:
        empty_slot(pen, starter.middle(h=min(starter.h, 108)))
    _pile(pen, pile, view)
    keys_or_flag(pen, keys, row, view.flag, context.perform)


def _pile(pen: Pen, box: Box, view: CribbageView) -> None:
    pen.fill(box, theme.PANEL, 14)
    count, cards = box.inset(10, 8).cut_right(70, 4)
    label, count = count.middle(h=84).cut_bottom(20, 0)
    pen.title(count, str(view.count), theme.SCORE_TEXT, theme.GOLD)
    pen.text(label, "The count", 14, theme.SOFT, align="centre")
    w = min(50, cards.w / max(1, len(view.pile)) - 2)
    cards = cards.middle(h=max(52, 1.6 * w))
    for place, (seat, card) in enumerate(view.pile):
        owner, face = Box(cards.x + place * (w + 2), cards.y, w, cards.h).cut_bottom(4, 2)
        pen.card(face, card, dim=not view.count)
        pen.fill(owner, theme.SIDES[view.seats[seat].side], 2)
