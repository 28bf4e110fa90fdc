"""What a game's layout is given besides its view."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from companion.base.cards import Card
from companion.engine.state import Setup
from companion.present.view import Key, View
from ui.shell.motion import Moving
from ui.widgets.keys import Perform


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

    def keys_or_flag(self, view: View, keys: Sequence[Key]) -> Sequence[Key]:
        """A flag's keys take the place of the usual ones, until the players have ruled on it."""
        return view.flag.keys if view.flag else keys
