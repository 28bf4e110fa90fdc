"""A trick entered card by card: each card beside its player, over the picker."""

from math import ceil

from companion.present.tricks import TrickView
from companion.present.view import SeatView
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.screens.play.context import Context
from ui.screens.play.picking import with_picker
from ui.widgets.cards import card_row, empty_slot
from ui.widgets.flag import keys_or_flag
from ui.widgets.keys import performing
from ui.widgets.sides import badge_words, badges


def paint(context: Context, pen: Pen, box: Box, view: TrickView) -> None:
    box, row = with_picker(context, pen, box, view)
    keys, box = box.cut_bottom(theme.TARGET, 6)
    trumps, table = box.cut_left(84 if not context.show_picker else 124, 6)
    _trumps(pen, trumps, view)
    rows = 1 + (len(view.seats) > 4)
    cells = table.grid(ceil(len(view.seats) / rows), rows, 5)
    for cell, seat in zip(cells, view.seats, strict=False):
        pen.fill(cell, theme.KEY if seat.effect else theme.BAIZE, 10)
        pen.target(cell, seat.name, performing(context.perform, seat.effect), 10)
        if seat.on_turn:
            pen.outline(cell, theme.GOLD, 10, 2.5)
        (_tall if cell.h > 150 else _roomy if rows == 1 else _tight)(pen, cell, seat, view)
    if view.ranking and len(row) < 3 and not view.flag:
        keys, ranking = keys.cut_right(190 * len(row), 12)
        card_row(pen, ranking.middle(h=44), view.ranking.trumps, gap=3)
    keys_or_flag(pen, keys, row, view.flag, context.perform)


def _trumps(pen: Pen, box: Box, view: TrickView) -> None:
    rules, box = box.cut_bottom(18, 2)
    pen.text(
        rules, view.rules or ("Turned" if view.turned else "Trumps"), 14, theme.SOFT, align="centre"
    )
    box = box.middle(h=min(box.h, 1.4 * box.w))
    if view.turned:
        pen.card(box, view.turned)
    elif view.ranking:
        pen.suit(box.middle(h=box.w), view.ranking.trump, radius=box.w / 2)
    else:
        empty_slot(pen, box)


def _card(pen: Pen, box: Box, seat: SeatView) -> None:
    if seat.card is None:
        pen.outline(box, theme.PANEL, 6, 2)
        return
    pen.card(box, seat.card, face=theme.GOLD if seat.winning else theme.IVORY)
    if seat.winning:
        star = Box(box.right - 9, box.y - 4, 18, 18)
        pen.fill(star, theme.INK, 9)
        pen.title(star.inset(-2), "★", 14, theme.GOLD)


def _roomy(pen: Pen, box: Box, seat: SeatView, view: TrickView) -> None:
    side = view.sides[seat.side]
    name, box = box.inset(8, 4).cut_top(24, 0)
    foot, box = box.cut_bottom(22, 2)
    pen.text(name, seat.name, 20, theme.SIDES[seat.side], bold=True)
    card, score = box.cut_left(min(60, box.h * 0.74), 10)
    _card(pen, card, seat)
    pen.text(
        score,
        str(side.score),
        theme.SCORE_TEXT,
        theme.GOLD if side.stands_out else theme.IVORY,
        bold=True,
        align="right",
    )
    if len(badge_words(seat)) < 2:
        pen.text(foot.cut_right(68)[0], side.note, 14, theme.SOFT, align="right")
    badges(pen, foot, badge_words(seat))


def _tall(pen: Pen, box: Box, seat: SeatView, view: TrickView) -> None:
    side, big = view.sides[seat.side], box.h > 250
    name, box = box.inset(6).cut_top(28, 2)
    marks, box = box.cut_bottom(44 if big else 20, 2)
    score, card = box.cut_bottom(84 if big else 28, 4)
    pen.title(name, seat.name, 24, theme.SIDES[seat.side])
    _card(pen, card.middle(min(card.w - 16, card.h * 0.72), min(card.h, 1.4 * (card.w - 16))), seat)
    if big:
        note, score = score.cut_bottom(22, 0)
        whose = "Side: " if len(view.sides) < len(view.seats) else ""
        pen.text(note, whose + side.note, 16, theme.SOFT, align="centre")
    colour = theme.GOLD if side.stands_out else theme.IVORY
    pen.title(score, str(side.score), theme.SCORE_TEXT, colour)
    badges(pen, marks, badge_words(seat) if big else badge_words(seat)[:1], centred=True)


def _tight(pen: Pen, box: Box, seat: SeatView, view: TrickView) -> None:
    side = view.sides[seat.side]
    name, box = box.inset(5, 2).cut_top(18, 0)
    card, box = box.inset(0, 1).cut_left(54, 2)
    pen.text(name, seat.name, 15, theme.SIDES[seat.side], bold=True)
    if seat.card:
        pen.fill(card, theme.GOLD if seat.winning else theme.IVORY, 6)
        pen.title(card, seat.card.face, 22, pen.ink_of(seat.card))
    elif "DEALER" in badge_words(seat):
        pen.text(card, "Dealer", 14, theme.SOFT)
    star, score = box.cut_left(16, 0)
    pen.title(star, "★" * seat.winning, 14, theme.GOLD)
    pen.text(
        score,
        str(side.score),
        34,
        theme.GOLD if side.stands_out else theme.IVORY,
        bold=True,
        align="right",
    )
