"""The events that the hardware sends to the app, and the status of each part."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum

from companion.base.cards import Card
from companion.base.sightings import Settled

MAX_SEATS = 9


class Control(Enum):
    """The buttons that belong to no seat."""

    NEXT = "next"
    UNDO = "undo"


ButtonId = int | Control
"""A button is identified by its seat's number, counted from 0, or by a `Control`."""


@dataclass(frozen=True)
class Press:
    """A button was pressed and released.

    `held` means that it was a long press. `crowded` means that another seat's button was already
    down when this one went down.
    """

    button: ButtonId
    held: bool = False
    crowded: bool = False


@dataclass(frozen=True)
class Scan:
    """A card was shown to the reader.

    An RFID reader gives the `tag`, as an id in upper-case hex or in decimal. A scanner that reads
    the card's name gives the `card` instead.
    """

    tag: str | None
    card: Card | None = None


@dataclass(frozen=True)
class Unread:
    """A line from a reader that named no card. Its `text` is short, and all of it is printable."""

    text: str
    why: str

    def __str__(self) -> str:
        return f"{self.why}: {self.text}"


@dataclass(frozen=True)
class Trouble:
    """A problem to show to the players once, such as a stuck button."""

    reason: str


@dataclass(frozen=True)
class StatusChanged:
    """A part has begun or ceased to work."""


@dataclass(frozen=True)
class Part:
    """The status of one part of the hardware, such as the buttons or the reader."""

    name: str
    ok: bool
    detail: str


# `Settled` is from the camera over the table.
Event = Press | Scan | Settled | Unread | Trouble | StatusChanged
Emit = Callable[[Event], None]
Clock = Callable[[], float]


def button_name(button: ButtonId) -> str:
    """The name that players see for a button, such as `Seat 1` or `Next`."""
    return button.value.title() if isinstance(button, Control) else f"Seat {button + 1}"
