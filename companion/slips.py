"""Telling what people meant from what their hands did, by when they did it."""

from collections.abc import Callable

from companion.presenter import Seats

# In seconds.
TOGETHER = 0.5  # two seats that press this close together mean the same trick
DOUBLE_NEXT = 1.0  # a Next this soon after a deal ended was meant for that deal
CONFIRMING = 10.0  # a press this soon after a trick by cards is about that trick
CONFIRMED = 2.0  # and for this much longer, once somebody has pressed
QUIET = 4.0  # after a deal, scans are cards being swept up until there is a pause this long

_LONG_AGO = -float("inf")


class Slips:
    """What has just happened, since the game last changed."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._presser: Seats = ()
        self._pressed = self._confirm_by = self._swept = self._deal_ended = _LONG_AGO

    def trick_pressed(self, seats: Seats) -> None:
        self._pressed, self._presser = self._clock(), seats

    def is_rival(self, seats: Seats) -> bool:
        return seats != self._presser and self._clock() - self._pressed < TOGETHER

    def trick_by_cards(self, *, confirmed: bool = False) -> None:
        self._confirm_by = self._clock() + (CONFIRMED if confirmed else CONFIRMING)

    @property
    def confirming(self) -> bool:
        return self._clock() < self._confirm_by

    def deal_ended(self) -> None:
        self._swept = self._deal_ended = self._clock()

    @property
    def deal_just_ended(self) -> bool:
        return self._clock() - self._deal_ended < DOUBLE_NEXT

    def swept(self) -> None:
        self._swept = self._clock()

    @property
    def sweeping(self) -> bool:
        return self._clock() - self._swept < QUIET
