"""The row of keys under a game, which gives way to a flag until the table has ruled on it."""

from collections.abc import Sequence

from companion.present.view import Key, Question
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.widgets.keys import Perform, draw_key, key_row


def keys_or_flag(
    pen: Pen, box: Box, keys: Sequence[Key], flag: Question | None, perform: Perform
) -> None:
    if flag is None:
        key_row(pen, box, keys, perform)
        return
    for key in reversed(flag.keys):
        cell, box = box.cut_right(max(100, 16 + 7 * len(key.note)), 6)
        draw_key(pen, cell, key, perform, 16)
    pen.fill(box, theme.ALERT, 10)
    pen.text(box.inset(10, 0), f"{flag.title}: {flag.note}", 16, theme.INK, bold=True, lines=3)
