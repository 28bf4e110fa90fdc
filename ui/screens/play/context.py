"""What a game's layout is given besides its view."""

from collections.abc import Callable
from typing import NamedTuple

from companion.base.cards import Card
from companion.engine.state import Setup
from ui.widgets.keys import Perform


class Context(NamedTuple):
    setup: Setup
    perform: Perform
    pick: Callable[[Card], None]
    show_picker: Callable[[], None] | None  # This is set while the reader has the picker's room.
    lying_flat: bool
