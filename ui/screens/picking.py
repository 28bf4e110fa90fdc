"""The card picker under a game."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from companion.view import Key, View
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.widgets.cards import PICKER_HEIGHT, picker
from ui.widgets.keys import does

if TYPE_CHECKING:
    from ui.shell import Shell


def with_picker(shell: Shell, pen: Pen, box: Box, view: View) -> tuple[Box, tuple[Key, ...]]:
    """Draw the picker, or add a key that asks for it. Gives the room left, and the keys."""
    scorer = shell.scorer
    if not shell.shows_picker:
        return box, (*view.keys, does("Pick a card", partial(setattr, scorer, "scanning", False)))
    deck, box = box.cut_bottom(PICKER_HEIGHT, 6)
    picker(pen, deck, scorer.game.setup.kind.deck, scorer.pick, seen=view.seen)
    return box, view.keys
