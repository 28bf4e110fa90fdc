"""What a protocol must provide: bytes in, cards out, and no I/O."""

from abc import ABC, abstractmethod
from typing import ClassVar

from hw.events import Scan

Look = tuple[Scan, ...]
"""The cards that a reader saw at one moment, which may be none."""


class Driver(ABC):
    """One connection's conversation with a reader. Its memory is bounded, whatever it is sent."""

    label: ClassVar[str]
    baud: ClassVar[int]
    gone_after: ClassVar[float]
    """Seconds unseen after which a card has left, and is not merely flickering."""
    polled: ClassVar[bool] = False
    """Whether the reader is asked, and says when it sees nothing. If not, silence says that."""
    confirm_within: ClassVar[float] = 0.0
    """Seconds that a new card waits for its second read, in case another is taking turns."""
    start_up: ClassVar[float] = 0.0
    """Seconds that an unpolled reader may need, once plugged in, to report a resting card."""

    @abstractmethod
    def receive(self, data: bytes, now: float) -> list[Look]:
        """Take the next bytes from the wire, cut anywhere."""

    def request(self, now: float) -> bytes:
        """What to send now, if anything."""
        return b""

    def answering(self, now: float) -> bool:
        """Whether a reader is there. One that only ever speaks of cards is taken on trust."""
        return True
