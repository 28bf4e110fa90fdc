"""The interface of a reader protocol. A driver turns bytes into cards, and does no I/O itself."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from hw.events import Scan, Unread

Look = tuple[Scan, ...]
"""A look is the cards that a reader saw at one moment. It may be empty."""


class Driver(ABC):
    """Speaks a reader's protocol for one connection. No input may make its memory keep growing."""

    label: ClassVar[str]
    baud: ClassVar[int]
    gone_after: ClassVar[float]
    """A card has left once it is unseen for this many seconds. A shorter gap is only flicker."""
    polled: ClassVar[bool] = False
    """A polled reader answers even if it sees no card. With any other, silence means no card."""
    confirm_within: ClassVar[float] = 0.0
    """A new card waits up to this many seconds for a second read, in case two cards alternate."""
    start_up: ClassVar[float] = 0.0
    """Once plugged in, an unpolled reader may need this many seconds to report a resting card."""
    unread: Sequence[Unread] = ()
    """The lines that the last call of `receive` could not read, for a person to look at."""

    @abstractmethod
    def receive(self, data: bytes, now: float) -> list[Look]:
        """Take the next bytes from the port, and return the looks that they complete.

        The bytes may begin or end in the middle of a message.
        """

    def request(self, now: float) -> bytes:
        """Return the bytes to send to the reader now, which may be none."""
        return b""

    def answering(self, now: float) -> bool:
        """Whether the reader is responding. One that sends only cards is assumed to be."""
        return True
