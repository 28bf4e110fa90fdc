"""From a reader's repeated, patchy looks to one `Scan` a presentation. It is given the time."""

from hw.events import Emit, Scan, Trouble
from hw.readers.driver import Driver, Look

TWO_CARDS = Trouble("Two cards at once: lift both, then show one")

LONGEST_GAP = 0.15
"""Of a longer gap between looks only this much counts: a card cannot be missed by not looking."""
MOST_CARDS = 64


class Presence:
    """Which cards are at the reader. It outlives a connection, as a resting card does."""

    def __init__(self, protocol: type[Driver], emit: Emit) -> None:
        self._protocol = protocol
        self._emit = emit
        self._unseen_for: dict[Scan, float] = {}
        self._unconfirmed: dict[Scan, float] = {}
        self._clashing: set[Scan] = set()
        self._latest: Scan | None = None
        self._last_look = 0.0

    @property
    def present(self) -> frozenset[Scan]:
        """The cards that have not yet left. Showing one of these again would count for nothing."""
        return frozenset(self._unseen_for.copy())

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
        """The reader has gone. When it is back it will report a resting card as if it were new."""
        self._confirm()
        if self._latest and not self._protocol.polled:
            # Silence does not prove that the last card left: some readers say a card only once.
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
            # Back after another card, without having left: the two are taking turns.
            self._clash({scan, self._latest})

    def _confirm(self) -> None:
        for scan in self._unconfirmed:
            self._emit(scan)
        self._unconfirmed.clear()

    def _clash(self, scans: set[Scan]) -> None:
        """Neither counts until it is shown anew, for whichever is lifted last is mere chance."""
        self._unconfirmed.clear()
        if not scans <= self._clashing:
            self._clashing |= scans
            self._emit(TWO_CARDS)
