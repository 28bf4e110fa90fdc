"""The frame round the key that Enter or Next would choose, and the line that explains it."""

from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.paint.shapes import Target

HINT_HEIGHT = 28
_REACH = 7  # The frame's dark rim comes this far outside the key.
_POINTER, _POINTER_SIGN = 24, 9


def draw_highlight(pen: Pen, screen: Box, key: Target) -> None:
    """It has a dark rim and a pointer, so that it is never taken for the ring of a turn."""
    box = _within(key.box.inset(-_REACH), screen)
    radius = (key.radius or theme.KEY_RADIUS) + _REACH
    pen.outline(box, theme.BLACK, radius, theme.RING + 2 * theme.HAIR)
    pen.outline(box.inset(theme.HAIR), theme.HIGHLIGHT, radius - theme.HAIR, theme.RING)
    pointer = Box(box.x + theme.RING, box.centre[1], 0, 0).inset(-_POINTER / 2)
    pointer = pointer._replace(x=max(pointer.x, screen.x))
    pen.disc(pointer, theme.BLACK)
    pen.disc(pointer.inset(theme.HAIR), theme.HIGHLIGHT)
    pen.sign(pointer.middle(_POINTER_SIGN, _POINTER_SIGN), "▲", theme.BLACK, quarters=1)


def draw_hint(pen: Pen, screen: Box, hint: str) -> None:
    _, line = screen.split_rows(FILL, HINT_HEIGHT, gap=0)
    pen.fill(line, theme.HIGHLIGHT, 0)
    pen.text(line.inset(theme.PAD, 0), hint, theme.BODY, theme.INK)


def _within(box: Box, screen: Box) -> Box:
    x, y = max(box.x, screen.x), max(box.y, screen.y)
    return Box(x, y, min(box.right, screen.right) - x, min(box.bottom, screen.bottom) - y)
