"""What the hardware tells the table, and what it says of its own health."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum

from companion.base.cards import Card


class Control(Enum):
    """The buttons that belong to no seat."""

    NEXT = "next"
    UNDO = "undo"


ButtonId = int | Control
"""A seat's button, counted from 0, or a control."""


@dataclass(frozen=True)
class Press:
    """A button was let go. `crowded`: another seat's was already down when this one went down."""

    button: ButtonId
    held: bool = False
    crowded: bool = False


@dataclass(frozen=True)
class Scan:
    """A card was presented: a tag's id in upper-case hex, or a card that a scanner named."""

    tag: str | None
    card: Card | None = None


@dataclass(frozen=True)
class Trouble:
    """Something to tell the table once."""

    reason: str


@dataclass(frozen=True)
class StatusChanged:
    """A part has begun or ceased to work."""


@dataclass(frozen=True)
class Part:
    """One line of the status."""

    name: str
    ok: bool
    detail: str


Event = Press | Scan | Trouble | StatusChanged
Emit = Callable[[Event], None]
Clock = Callable[[], float]


def button_name(button: ButtonId) -> str:
    """As the table knows it: `Seat 1`, `Next`."""
    return button.value.title() if isinstance(button, Control) else f"Seat {button + 1}"
