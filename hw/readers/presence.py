"""Turning a reader's repeated, patchy reads into one `Scan` each time a card is shown.

The caller passes in the time, so this module reads no clock.
"""

from hw.events import Emit, Scan, Trouble
from hw.readers.driver import Driver, Look

TWO_CARDS = Trouble("Two cards at once: lift both, then show one")

LONGEST_GAP = 0.15
"""At most this many seconds count between two looks, so that a stall does not make a card leave."""
MOST_CARDS = 64


class Presence:
    """Tracks which cards are on the reader. It outlasts a reconnection, as a resting card does."""

    def __init__(self, protocol: type[Driver], emit: Emit) -> None:
        self._protocol = protocol
        self._emit = emit
        self._unseen_for: dict[Scan, float] = {}
        self._unconfirmed: dict[Scan, float] = {}
        self._clashing: set[Scan] = set()
        self._latest: Scan | None = None
        self._last_look = 0.0

    def look(self, seen: Look, now: float) -> None:
        self._age(seen, now)
        if len(seen) > 1:
            self._clash(set(seen))
        elif seen:
            self._see(seen[0], now)
        for scan in seen:
            self._unseen_for[scan] = 0.0
            self._latest = scan
        for scan, since in list(self._unconfirmed.items()):
            if now - since >= self._protocol.confirm_within:
                del self._unconfirmed[scan]
                self._emit(scan)

    def interrupt(self) -> None:
        """Note that the connection was lost, so that a resting card is not counted again later."""
        self._confirm()
        if self._latest and not self._protocol.polled:
            # Some readers report a card only once, so the last card may still be lying there.
            self._unseen_for[self._latest] = 0.0
        self._unseen_for = dict.fromkeys(self._unseen_for, -self._protocol.start_up)

    def _age(self, seen: Look, now: float) -> None:
        elapsed = min(max(now - self._last_look, 0.0), LONGEST_GAP)
        self._last_look = now
        for scan in list(self._unseen_for):
            if scan not in seen:
                self._unseen_for[scan] += elapsed
                too_many = len(self._unseen_for) > MOST_CARDS
                if too_many or self._unseen_for[scan] >= self._protocol.gone_after:
                    del self._unseen_for[scan]
                    self._clashing.discard(scan)

    def _see(self, scan: Scan, now: float) -> None:
        if scan not in self._unseen_for:
            self._unconfirmed[scan] = now
        elif scan == self._latest:
            self._confirm()
        elif self._latest in self._unseen_for:
            # This card was read again after another, without having left. So both are on the
            # reader, which is reporting them in turn.
            self._clash({scan, self._latest})

    def _confirm(self) -> None:
        for scan in self._unconfirmed:
            self._emit(scan)
        self._unconfirmed.clear()

    def _clash(self, scans: set[Scan]) -> None:
        """Report two cards at once, and count neither until it is lifted and shown again.

        Counting the one that stays longer would be wrong, because that is a matter of chance.
        """
        self._unconfirmed.clear()
        if not scans <= self._clashing:
            self._clashing |= scans
            self._emit(TWO_CARDS)
