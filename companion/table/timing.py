"""Telling a slip from a deliberate input, by how soon it follows the last one."""

from collections.abc import Callable

from companion.present.presenter import Seats

# These are all in seconds.
# Two seats that press this close together are both claiming the same trick.
TOGETHER = 0.5
# A Next this soon after a deal ended is a double press, meant for the deal that ended.
DOUBLE_NEXT = 1.0
# For this long after cards decide a trick, a press is about that trick and not the next.
CONFIRMING = 10.0
# After the first such press, further presses correct the same trick for this long.
CONFIRMED = 2.0
# A press this soon after the last card of Cribbage's play is someone saying "go".
ECHO = 2.0

_LONG_AGO = -float("inf")


class Timing:
    """The times of recent inputs. A new one is made each time that the game changes."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._presser: Seats = ()
        self._confirmed = False
        self._pressed = self._confirm_by = self._card_entered = self._deal_ended = _LONG_AGO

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
        self._deal_ended = self._clock()

    @property
    def deal_just_ended(self) -> bool:
        return self._clock() - self._deal_ended < DOUBLE_NEXT

    def card_entered(self) -> None:
        self._card_entered = self._clock()

    @property
    def echoing(self) -> bool:
        return self._clock() - self._card_entered < ECHO
