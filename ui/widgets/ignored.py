"""The words that appear beside a touch that was not counted."""

from ui.paint import theme
from ui.paint.box import Box, Point
from ui.paint.pen import Pen


def draw_ignored(pen: Pen, screen: Box, spot: Point, why: str) -> None:
    """It goes above the finger, where the hand does not hide it, and stays on the screen."""
    room = screen.inset(theme.GAP)
    w = min(room.w, pen.measure(why, theme.STRONG) + 2 * theme.WIDE)
    h = theme.STRONG.line + theme.PAD
    x = max(room.x, min(spot[0] - w / 2, room.right - w))
    above = spot[1] - theme.TARGET - h
    box = Box(x, above if above >= room.y else spot[1] + theme.TARGET, w, h)
    pen.disc(box.inset(-theme.HAIR), theme.DEEP)
    pen.disc(box, theme.ALERT)
    pen.centred(box.inset(theme.PAD, 0), why, theme.STRONG, theme.INK)
