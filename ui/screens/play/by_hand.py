"""Every game that is scored a hand at a time: the scores over a sheet, and a pad beside it."""

import re
from functools import partial
from math import ceil

from companion.base.wording import dotted
from companion.present.by_hand.keyboard import MINUS, SPACE
from companion.present.by_hand.presenter import HandView
from companion.present.view import Key, Role, SideView
from ui.paint import theme
from ui.paint.box import FILL, Box, Share
from ui.paint.pen import Pen
from ui.paint.theme import TextStyle
from ui.screens.play.layouts import Context
from ui.screens.play.paper import MARGIN, draw_paper
from ui.widgets.badges import draw_tags
from ui.widgets.keys import draw_figures, draw_key, performing
from ui.widgets.sides import side_names

_PAD_WIDTH, _WIDE_PAD, _NARROW_PAD = 264, 308, 188
_MOST_SIDES_BY_A_FULL_PAD = 5
_MOST_KEYS_IN_FOURS = 16
_USUALLY_ACROSS, _MOST_ACROSS, _MOST_NAMES_DOWN = 4, 6, 5
_PLATE_HEIGHT, _NAME_HEIGHT, _NOTE_HEIGHT = 100, 26, 22
_FOOT_HEIGHT = 26
_QUESTION_HEIGHT = 32
_TALLEST_KEY = 84
_SCORE = TextStyle(64, theme.SMALLEST_TEXT, bold=True)  # Many long scores leave each little room.
_NAME = theme.NAME.at(theme.NEWS_TEXT)


def paint(context: Context, pen: Pen, box: Box, view: HandView) -> None:
    left, pad = box.split_columns(FILL, _pad_width(view))
    top, paper, foot = left.split_rows(_PLATE_HEIGHT, FILL, _FOOT_HEIGHT, gap=theme.HAIR)
    arrows, plates = top.split_columns(MARGIN, FILL, gap=0)
    _plates(context, pen, plates, view)
    draw_paper(pen, paper, arrows, view, context.perform)
    _foot(pen, foot, view)
    _pad(context, pen, pad, view)

    def typed(key: str) -> None:
        context.perform(view.type(key))

    pen.asked = pen.asked._replace(
        keypad=typed,
        is_blank=view.is_blank,
        end_the_number=partial(typed, SPACE) if view.is_in_a_number else None,
        cancel=performing(context.perform, view.cancel),
        how=view.how_to_type,
    )


def _pad_width(view: HandView) -> float:
    if len(view.choices) > _MOST_KEYS_IN_FOURS:
        return _WIDE_PAD
    is_crowded = len(view.sides) > _MOST_SIDES_BY_A_FULL_PAD and not view.choices
    return _NARROW_PAD if is_crowded else _PAD_WIDTH


def _plates(context: Context, pen: Pen, box: Box, view: HandView) -> None:
    cells = [cell.inset(1, 0) for cell in box.columns(len(view.sides), 0)]
    width = cells[0].w - theme.GAP
    names = side_names(pen, context.setup.seating, _NAME, width)
    has_notes = any(side.note for side in view.sides)
    # Every score is sized for the longest, so that 5 and 25 are alike.
    widest = max(pen.measure(re.sub(r"\d", "0", str(side.score)), _SCORE) for side in view.sides)
    most = theme.SCORE_TEXT + theme.TIGHT if has_notes else _SCORE.size
    style = _SCORE.at(min(most, _SCORE.size * width / widest))
    for cell, name, side in zip(cells, names, view.sides, strict=True):
        _plate(pen, cell, name, side, style, has_notes=has_notes)
        pen.target(cell, side.name, performing(context.perform, side.effect))


def _plate(
    pen: Pen, box: Box, name: str, side: SideView, style: TextStyle, *, has_notes: bool
) -> None:
    pen.fill(box, theme.DEEP, theme.KEY_RADIUS)
    pen.outline(box, pen.side(side.side), theme.KEY_RADIUS)
    top, score, note = box.inset(theme.TIGHT - 1, theme.HAIR).split_rows(
        _NAME_HEIGHT, FILL, _NOTE_HEIGHT if has_notes else 0, gap=0
    )
    pen.centred(top, name, _NAME, pen.side(side.side))
    pen.centred(score, str(side.score), style, theme.GOLD if side.leads else theme.IVORY)
    pen.centred(note, side.note, theme.TAG)


def _foot(pen: Pen, box: Box, view: HandView) -> None:
    """Who deals, and then as much as fits of the hand, what it needs, and how the game ends."""
    pen.fill(box, theme.DEEP, theme.GAP)
    box = box.inset(theme.TIGHT, 0)
    dealer = next(seat for seat in view.seats if Role.DEALER in seat.roles)
    badge_width = pen.measure("Dealer", theme.TAG._replace(bold=True)) + theme.PAD
    name = pen.shortened(dealer.name, theme.STRONG, box.w / 4)
    badge, who, rest = box.split_columns(
        badge_width, min(box.w / 4, pen.measure(name, theme.STRONG)), FILL, gap=theme.TIGHT
    )
    draw_tags(pen, badge, (Role.DEALER,), theme.IVORY)
    pen.text(who, name, theme.STRONG, pen.side(dealer.side))
    lines = dotted(view.stage, view.goal), dotted(view.reminder, view.goal), view.stage
    words = next((line for line in lines if pen.fits(line, theme.BODY, rest.w)), view.reminder)
    pen.text(rest, words, theme.BODY, align="right")


def _pad(context: Context, pen: Pen, box: Box, view: HandView) -> None:
    question, keys, foot = box.split_rows(_QUESTION_HEIGHT, FILL, theme.TALL_KEY, gap=theme.TIGHT)
    pen.centred(question, view.question, _NAME)
    (_choices if view.choices else _figures)(context, pen, keys, view)
    if view.aside:
        aside, foot = foot.split_columns(Share(2), Share(3), gap=theme.TIGHT)
        draw_key(pen, aside, view.aside, context.perform)
    note = pen.shortened(view.onward.note, theme.NOTE, foot.w - theme.GAP)
    note = note if pen.fits(note, theme.NOTE, foot.w - theme.GAP) else ""
    draw_key(pen, foot, view.onward._replace(note=note), context.perform)


def _figures(context: Context, pen: Pen, box: Box, view: HandView) -> None:
    corner = Key("−", view.type(MINUS), rare=True) if view.is_signed else view.shortcut
    draw_figures(pen, box, view.type, corner, context.perform, theme.TIGHT)


def _choices(context: Context, pen: Pen, box: Box, view: HandView) -> None:
    """A key for each value. A word at the end, or a shortcut, has the rest of the last row."""
    keys = [*view.choices, *filter(None, [view.shortcut])]
    across = _MOST_ACROSS if len(view.choices) > _MOST_KEYS_IN_FOURS else _USUALLY_ACROSS
    if view.asks_who:
        across = ceil(len(keys) / _MOST_NAMES_DOWN)
    rows = ceil(len(keys) / across)
    cells = box._replace(h=min(box.h, rows * _TALLEST_KEY)).grid(across, rows, theme.TIGHT)
    if not keys[-1].label.isdigit():
        cells[len(keys) - 1] = cells[len(keys) - 1].joined(cells[-1])
    for cell, key in zip(cells, keys, strict=False):
        draw_key(pen, cell, key, context.perform)
