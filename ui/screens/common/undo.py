"""The Undo key, which says what it would take back."""

from companion.present.view import Key
from companion.table import captions
from companion.table.interpreter import Interpreter
from ui.paint import theme
from ui.paint.pen import Pen

UNDO_WIDTH = 140


def undo_key(pen: Pen, interpreter: Interpreter, width: float) -> Key:
    """If its words are too long for a key of this width, its last clause or words are left off."""
    room, whole = width - 2 * theme.TIGHT, captions.undo_words(interpreter)
    words = pen.shortened(whole, theme.NOTE, room)
    if not pen.fits(words, theme.NOTE, room):
        words = pen.shortened(whole.rpartition(", ")[0] or whole, theme.NOTE, room)
    while " " in words and not pen.fits(words, theme.NOTE, room):
        words = words.rpartition(" ")[0].rstrip(",:…") + "…"
    return Key(
        "Undo", interpreter.undo if words else None, words, why_not="There is nothing to undo"
    )
