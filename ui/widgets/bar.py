"""The bar across the top of a screen."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.present.view import Key
from ui.paint import theme
from ui.paint.box import FILL, Box, Share, around
from ui.paint.pen import Pen
from ui.paint.shapes import Action
from ui.paint.theme import Colour
from ui.widgets.keys import Perform, draw_keys, key_width

_CORNER_WIDTH = 56
_CORNER_SIGN = 18
_LAMP = Box(0, 0, 52, 18)  # It lies over the corner key, which every screen of a game has.
_LAMP_EDGE = 3
_MARGIN = (10, 6)  # The body of a screen is this far from its sides, and from its top and bottom.


class Corner(NamedTuple):
    name: str
    sign: str


BACK, MENU = Corner("Back", "❮"), Corner("Menu", "☰")


def bar_with_corner(pen: Pen, box: Box, corner: Corner, action: Action) -> tuple[Box, Box]:
    """Draw the bar and its corner key. Gives the room left in the bar, and the room below it."""
    bar, body = box.split_rows(theme.BAR, FILL, gap=0)
    pen.fill(bar, theme.DEEP, 0)
    key, words, _ = bar.split_columns(_CORNER_WIDTH, FILL, theme.GAP, gap=0)
    pen.sign(key.middle(h=_CORNER_SIGN), corner.sign)
    pen.target(key, corner.name, action)
    return words, body.inset(*_MARGIN)


def draw_camera_on(pen: Pen, screen: Box) -> None:
    """A red edge round the whole screen, with a tab in its corner that has a camera on it."""
    pen.outline(screen, theme.CAMERA_ON, _LAMP_EDGE, _LAMP_EDGE)
    lamp = _LAMP.moved(screen.x, screen.y)
    pen.fill(lamp, theme.CAMERA_ON, theme.TIGHT)
    sign, word = lamp.inset(theme.HAIR + 1, 0).split_columns(lamp.h, FILL, gap=theme.HAIR)
    _camera_sign(pen, sign)
    pen.centred(word, "ON", theme.KEY_LABEL.smallest, theme.INK)


def _camera_sign(pen: Pen, box: Box) -> None:
    """A camera, as wide as the box."""
    body = box.middle(h=box.w * 0.62).moved(y=box.w * 0.06)
    pen.fill(body.middle(w=body.w * 0.4).moved(y=-body.h * 0.2), theme.INK, 1)
    pen.fill(body, theme.INK, body.w / 8)
    pen.disc(around(*body.centre, body.h * 0.36), theme.CAMERA_ON)
    pen.disc(around(*body.centre, body.h * 0.2), theme.INK)


def bar_keys(pen: Pen, bar: Box, keys: Sequence[Key], perform: Perform) -> Box:
    """Draw keys at the right of the bar, and give the room that is left."""
    widths = [key_width(pen, key) for key in keys]
    words, *cells = bar.split_columns(FILL, *widths, gap=theme.TIGHT + theme.HAIR)
    draw_keys(pen, [cell.inset(0, theme.TIGHT + theme.HAIR) for cell in cells], keys, perform)
    return words


def headline(
    pen: Pen,
    box: Box,
    title: str,
    detail: str,
    notice: str,
    detail_colour: Colour = theme.SOFT,
    notice_colour: Colour = theme.ALERT,
) -> None:
    """A notice takes the place of both lines, so that it never covers a key."""
    if notice:
        style = theme.NEWS if pen.fits(notice, theme.NEWS, box.w) else theme.KEY_LABEL
        pen.text(box, notice, style, notice_colour, lines=1 if style is theme.NEWS else 3)
    elif not detail:
        pen.text(box, title, theme.NEWS, lines=2)
    else:
        top, under = box.inset(0, theme.HAIR).split_rows(Share(4), Share(3), gap=0)
        pen.text(top, title, theme.NEWS)
        pen.text(under, detail, theme.BODY, detail_colour)
