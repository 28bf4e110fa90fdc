"""Each game's part of the screen. A new game adds a line here."""

from collections.abc import Mapping
from importlib import import_module
from typing import NamedTuple

from companion.present.view import View
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.play.context import Context


class Layout(NamedTuple):
    module: str  # The file in this folder that paints it, which is imported when first needed.
    tools: Mapping[str, type[routes.Tool]]  # These are offered in the game's menu.

    def paint(self, context: Context, pen: Pen, box: Box, view: View) -> None:
        import_module(f"{__package__}.{self.module}").paint(context, pen, box, view)


_TRICK_TOOLS = {"Which card wins?": routes.WhichCardWins}
_CRIBBAGE_TOOLS = {"Count a hand": routes.CountAHand, "Review a discard": routes.ReviewADiscard}

LAYOUTS = {
    "25": Layout("twentyfive", _TRICK_TOOLS),
    "euchre": Layout("euchre", _TRICK_TOOLS),
    "cribbage": Layout("cribbage", _CRIBBAGE_TOOLS),
    "auction": Layout("auction", _TRICK_TOOLS),
}
