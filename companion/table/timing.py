"""Telling a slip from a deliberate input, by how soon it follows the last one."""

from collections.abc import Callable
from typing import NamedTuple

from companion.base.errors import Refused
from companion.engine.game import Game
from companion.engine.log import LogStep, UndoRedo
from companion.games import plugin_of
from companion.present.presenter import Seats, has_a_card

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
# For this long after an entry from one phone, a tap on another or on the device may be the same
# score again: if it makes the same entry, or the keys have changed their meaning. For the shorter
# time, any tap may be.
SAME_SCORE, SAME_MOMENT = 3.0, 1.0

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


class _Last(NamedTuple):
    when: float
    step: LogStep
    aware: set[str]  # These are whoever made it, and whoever has been told of it.


class Doubles:
    """Two people who reach for one score, when the second already has the first one's picture."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._last: dict[str | None, _Last] = {}

    def note(self, game: Game, step: LogStep, phone: str) -> None:
        """The device itself is the phone with no name."""
        now = self._clock()
        self._last = {id: last for id, last in self._last.items() if now - last.when < SAME_SCORE}
        self._last[game.setup.info.id] = _Last(now, step, {phone})

    def check(self, game: Game, step: LogStep, phone: str) -> None:
        """Refuse a step once, if it may be the last one again. The rules know a repeated card."""
        last = self._last.get(game.setup.info.id)
        if not last or phone in last.aware or has_a_card(step):
            return
        since = self._clock() - last.when
        if since < SAME_MOMENT or (
            since < SAME_SCORE and (step == last.step or _has_new_keys(game))
        ):
            last.aware.add(phone)
            is_undone = last.step is UndoRedo.UNDO
            what = (game.log.undone if is_undone else game.log.done)[-1:]
            words = "".join(f" “{each.tell(game.setup.seating)}”" for each in what)
            did = "undone" if is_undone else "entered"
            raise Refused(f"Someone else has just {did}{words}. If yours is another, tap again")


def _has_new_keys(game: Game) -> bool:
    """Whether the last entry changed what the keys mean, as when the next hand is to be counted."""
    if game.state.over or not game.entries:
        return False
    presenter = plugin_of(game.setup.kind).presenter
    both = game.before(len(game.entries) - 1), game
    then, now = (presenter.view(g, presenter.draft_for(g, g.deal_began())).phase for g in both)
    return then != now
