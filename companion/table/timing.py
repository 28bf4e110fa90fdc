"""Telling a slip from a deliberate input, by how soon it follows the last one."""

from collections.abc import Callable

from companion.base.cards import Card
from companion.present.presenter import Pace, Seats

# These are all in seconds.
# Two seats that press this close together are both claiming the same trick.
TOGETHER = 0.5
# A Next this soon after a deal ended is a double press, meant for the deal that ended.
DOUBLE_NEXT = 1.0
# For this long after cards decide a trick, a press is about that trick and not the next.
CONFIRMING = 10.0
# After the first such press, further presses correct the same trick for this long.
CONFIRMED = 2.0
# After a deal, scans are cards being swept up, until the reader has been quiet for this long.
QUIET = 4.0
# The cards of a trick that was scored by a press are swept up within this long, if at all.
SWEEP = 2.5
# Cards that follow each other this closely are being swept across the reader, and not played.
BURST = 1.5
# A press this soon after the last card of Cribbage's play is someone saying "go".
ECHO = 2.0

_LONG_AGO = -float("inf")
_LONGEST_BURST = 20  # No trick has as many cards as this, even with each of them read twice.


class Timing:
    """The times of recent inputs. A new one is made each time that the game changes."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._presser: Seats = ()
        self._card_entered = self._trick_swept = _LONG_AGO
        self._to_sweep = 0
        self._confirmed = False
        self._swept_cards: set[Card] = set()
        self._pressed = self._confirm_by = self._swept = self._deal_ended = _LONG_AGO

    def trick_pressed(self, seats: Seats) -> None:
        self._pressed, self._presser = self._clock(), seats

    def is_rival(self, seats: Seats) -> bool:
        """Whether another seat has only just pressed for a trick or a bid."""
        return seats != self._presser and self._clock() - self._pressed < TOGETHER

    def trick_by_cards(self, *, confirmed: bool = False) -> None:
        until = self._clock() + (CONFIRMED if confirmed else CONFIRMING)
        # Further presses do not put the end off, or a run of them would never reach the next trick.
        if not (confirmed and self._confirmed):
            self._confirm_by = until
        self._confirmed = confirmed

    @property
    def confirming(self) -> bool:
        return self._clock() < self._confirm_by

    def deal_ended(self) -> None:
        self._swept = self._deal_ended = self._clock()

    @property
    def deal_just_ended(self) -> bool:
        return self._clock() - self._deal_ended < DOUBLE_NEXT

    def card_entered(self) -> None:
        self._card_entered = self._clock()

    @property
    def echoing(self) -> bool:
        return self._clock() - self._card_entered < ECHO

    def trick_without_cards(self, cards: int) -> None:
        """This many cards were played but not scanned, and may be swept over the reader next."""
        self._to_sweep, self._trick_swept = cards, self._clock()

    def swept(self, card: Card) -> None:
        if self.gathering:
            self._swept = self._clock()
        self._swept_cards.add(card)
        self._trick_swept = self._clock()

    @property
    def gathering(self) -> bool:
        """Whether the cards of a whole deal are being gathered."""
        return self._clock() - self._swept < QUIET

    @property
    def sweeping(self) -> bool:
        cards_remain = len(self._swept_cards) < self._to_sweep
        return self.gathering or (cards_remain and self._clock() - self._trick_swept < SWEEP)


class Scans:
    """The latest scans. Unlike a `Timing`, it lasts from one step of the game to the next."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._burst: list[Card] = []
        self._scanned, self._busy = _LONG_AGO, clock()
        self._bursts_since_a_press = 1
        self.held: list[tuple[Card, Pace]] = []  # These came while a question was open.

    def hold(self, card: Card) -> None:
        pace = self.pace_of(card)
        if card not in dict(self.held):
            self.held.append((card, pace))

    def something_happened(self) -> None:
        self._busy = self._clock()

    def start_afresh(self, *, after_a_press: bool) -> None:
        """The next scan begins a burst of its own."""
        self._scanned, self._bursts_since_a_press = _LONG_AGO, int(not after_a_press)

    def pace_of(self, card: Card) -> Pace:
        """Note a scan, and say how it came."""
        now = self._clock()
        if now - self._scanned >= BURST:
            self._burst = []
            self._bursts_since_a_press += 1
        pace = Pace(now - self._busy, tuple(self._burst), self._bursts_since_a_press == 1)
        self._burst = [*self._burst[-_LONGEST_BURST:], card]
        self._scanned = self._busy = now
        return pace
