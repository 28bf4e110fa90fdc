"""The bar across the top of a screen."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.present.view import Key
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.paint.shapes import Action
from ui.widgets.keys import Perform, draw_key


class Corner(NamedTuple):
    name: str
    sign: str
    size: int


BACK, MENU = Corner("Back", "‹", 40), Corner("Menu", "☰", 24)


def bar_with_corner(pen: Pen, box: Box, corner: Corner, action: Action) -> tuple[Box, Box]:
    """Draw the bar and its corner key. Gives the room left in the bar, and the room below it."""
    bar, body = box.cut_top(theme.BAR, 0)
    pen.fill(bar, theme.DEEP, 0)
    key, words = bar.cut_left(theme.BAR, 2)
    pen.title(key, corner.sign, corner.size)
    pen.target(key, corner.name, action)
    return words._replace(w=words.w - theme.GAP), body.inset(theme.MARGIN, theme.GAP)


def bar_keys(pen: Pen, bar: Box, keys: Sequence[Key], perform: Perform) -> Box:
    for key in reversed(keys):
        cell, bar = bar.cut_right(max(72, 30 + 9 * len(key.label)), 6)
        draw_key(pen, cell.middle(h=theme.TARGET), key, perform, 16)
    return bar


def headline(pen: Pen, box: Box, title: str, detail: str, notice: str) -> None:
    """A notice takes the place of the title, so that it never covers a key."""
    if notice:
        pen.text(box.inset(0, 2), notice, 18, theme.ALERT, bold=True, lines=3)
    elif not detail:
        pen.text(box, title, 22, bold=True, lines=2)
    else:
        two_lines = len(detail) * 6.9 > box.w
        top, under = box.inset(0, 1 if two_lines else 6).cut_top(24 if two_lines else 28, 0)
        pen.text(top, title, 20 if two_lines else 22, bold=True)
        pen.text(under, detail, 15, theme.SOFT, lines=2)
