"""Each game's part of the screen. One that is scored a hand at a time needs no line here."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import NamedTuple

from companion.base.cards import Card
from companion.engine.state import Kind, Setup
from companion.present.view import Key, View
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.screens.common.keys import CRIBBAGE_TOOLS, TRICK_TOOLS, Tool
from ui.shell.motion import Moving
from ui.widgets.keys import Perform
from ui.widgets.table import LEFT, seats_round


class Context(NamedTuple):
    setup: Setup
    perform: Perform
    pick: Callable[[Card], None]
    # While cards are being scanned the picker is put away, and this key brings it back.
    picker_key: Key | None
    lying_flat: bool
    moving: Moving | None

    def facing(self, edge: int) -> int:
        """The quarter turns for something that belongs to whoever sits at this edge."""
        return edge if self.lying_flat else 0

    def facing_seat(self, seat: int) -> int:
        """The same for a seat. A side has the number of its first seat, and so faces that one."""
        return self.facing(seats_round(len(self.setup.seating)).edge_of(seat))

    def score_cells(self, box: Box) -> list[tuple[Box, int]]:
        """A cell and a turn for each side's score. Lying flat, it stands on end if it must."""
        turns = [self.facing_seat(side) for side in range(self.setup.seating.sides)]
        if LEFT in turns:
            cells = box.columns(len(turns), theme.TIGHT)[::-1]
        else:
            cells = box.rows(len(turns), theme.TIGHT)[:: -1 if any(turns) else 1]
        return list(zip(cells, turns, strict=True))

    def keys_or_flag(self, view: View, keys: Sequence[Key]) -> Sequence[Key]:
        """A flag's keys take the place of the usual ones, until the players have ruled on it."""
        return view.flag.keys if view.flag else keys


class Layout(NamedTuple):
    module: str  # The file in this folder that paints it, which is imported when first needed.
    tools: Sequence[Tool]  # These are offered in the game's menu.

    def paint(self, context: Context, pen: Pen, box: Box, view: View) -> None:
        import_module(f"{__package__}.{self.module}").paint(context, pen, box, view)


_BY_HAND = Layout("by_hand", ())
_LAYOUTS = {
    "25": Layout("twentyfive", TRICK_TOOLS),
    "euchre": Layout("euchre", TRICK_TOOLS),
    "cribbage": Layout("cribbage", CRIBBAGE_TOOLS),
    "auction": Layout("auction", TRICK_TOOLS),
}


def layout_of(kind: Kind) -> Layout:
    return _LAYOUTS[kind.name] if kind.takes_cards else _BY_HAND
