"""The card picker under a game."""

from companion.present.view import Key, View
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.screens.play.context import Context
from ui.widgets.cards import PICKER_HEIGHT, picker


def with_picker(context: Context, pen: Pen, box: Box, view: View) -> tuple[Box, tuple[Key, ...]]:
    """Draw the picker, or add a key that asks for it. Gives the room left, and the keys."""
    if context.show_picker:
        return box, (
            *view.keys,
            Key("Pick a card", context.show_picker),
        )
    deck, box = box.cut_bottom(PICKER_HEIGHT, 6)
    picker(pen, deck, context.setup.deck, context.pick, seen=view.seen)
    return box, view.keys
