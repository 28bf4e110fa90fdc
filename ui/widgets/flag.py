"""The row of keys under a game, which gives way to a flag until the table has ruled on it."""

from collections.abc import Sequence

from companion.view import Choice, Key
from ui import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.widgets.keys import Make, draw_key, key_row


def keys_or_flag(pen: Pen, box: Box, keys: Sequence[Key], flag: Choice | None, make: Make) -> None:
    if flag is None:
        key_row(pen, box, keys, make)
        return
    for key in reversed(flag.keys):
        cell, box = box.cut_right(max(100, 16 + 7 * len(key.note)), 6)
        draw_key(pen, cell, key, make, 16)
    pen.fill(box, theme.ALERT, 10)
    pen.text(box.inset(10, 0), f"{flag.title}: {flag.note}", 16, theme.INK, bold=True, lines=3)
