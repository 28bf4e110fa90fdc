"""Phones and TV: turning the board on, and the address that reaches it."""

from collections.abc import Callable
from functools import partial
from math import inf
from typing import NamedTuple

from companion.base.errors import CompanionError
from companion.present.view import Key, Question
from hw.events import Clock
from hw.system.network import addresses
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.services.board import STARTING, BoardSwitch, Status
from ui.services.tasks import Tasks
from ui.shell.screen import Navigator, Screen
from ui.widgets.badges import AMISS, NEITHER, WELL, Badge
from ui.widgets.keys import even_row
from ui.widgets.lists import empty_state
from ui.widgets.setting import draw_switch
from ui.widgets.web_address import Address, draw_address, draw_standing

_TITLE = "Phones and TV"
_WHO_CAN_LOOK = (
    "Anyone on this network who has the address can follow tonight's play, but not change anything."
)
# The screen looks again after this many seconds: soon while something is awaited, and then less so.
_LOOK_SOON, _LOOK_LATER = 1, 3


class Sight(NamedTuple):
    """How the board stood when it was last looked at."""

    status: Status = STARTING
    addresses: tuple[Address, ...] = ()
    failure: str = ""  # This says why it could not be looked at.


def _look_at(board: BoardSwitch) -> Sight:
    status, key = board.server.status(), board.key()
    # The board listens on IPv4 only.
    hosts = dict.fromkeys(host for host in addresses() if ":" not in host)
    return Sight(status, tuple(Address.of(host, key) for host in hosts))


class NoBoardScreen(Screen):
    def paint(self, pen: Pen, box: Box) -> None:
        words = "A demo keeps no games, so it has none to show."
        empty_state(pen, self.bar(pen, box, _TITLE), "Not in a demo", words)


class BoardScreen(Screen):
    def __init__(self, nav: Navigator, board: BoardSwitch, tasks: Tasks, clock: Clock) -> None:
        super().__init__(nav)
        self._board, self._tasks, self._clock = board, tasks, clock
        self._sight: Sight | None = None
        self._chosen_host = ""
        self._next_look = -inf
        self._is_looking = False
        self._changes_begun = self._changes_ended = 0

    # Following the board.

    def live(self) -> None:
        is_busy = self._is_looking or self._changes_begun > self._changes_ended
        if is_busy or self._clock() < self._next_look:
            return
        self._next_look = self._clock() + _LOOK_LATER
        if self._board.was_switched_elsewhere:
            self._flip()
        elif self._board.is_on:
            self._is_looking = True
            seen = partial(self._seen, self._changes_begun)
            self._tasks.start(
                partial(_look_at, self._board),
                seen,
                lambda error: seen(Sight(failure=error.reason)),
            )

    def _seen(self, changes: int, sight: Sight) -> None:
        self._is_looking = False
        if changes == self._changes_begun:  # A look that began before a change is out of date.
            self._sight = sight
            self._next_look = self._clock() + (_LOOK_LATER if self._address else _LOOK_SOON)

    def _change(self, work: Callable[[], None], failure: str) -> None:
        def ended(error: CompanionError | None) -> None:
            self._changes_ended += 1
            if error:
                self.nav.say(f"{failure}: {error.reason}")

        self._sight, self._next_look = None, -inf
        self._changes_begun += 1
        self._tasks.start(work, ended, ended)

    @property
    def _address(self) -> Address | None:
        """The address to show, if there is a board to be reached at it."""
        if not (self._sight and self._sight.status.is_running):
            return None
        found = self._sight.addresses
        return max(found, key=lambda address: address.host == self._chosen_host, default=None)

    # The keys.

    def _flip(self) -> None:
        self._board.is_on = on = not self._board.is_on
        self._change(self._board.save, f"It could not be turned {'on' if on else 'off'}")

    def _renewing(self) -> Question:
        renew = partial(self._change, self._board.renew_key, "The address could not be changed")
        keys = (Key("Keep this one", lambda: None), Key("Change it", renew))
        note = "The old one stops working. Every phone and TV will need the new one."
        return Question("Make a new address?", keys, note)

    def _network_keys(self) -> list[Key]:
        if not (self._sight and (address := self._address) and self._sight.addresses[1:]):
            return []
        found = self._sight.addresses
        number = found.index(address) + 1
        choose = partial(setattr, self, "_chosen_host", found[number % len(found)].host)
        return [Key("Other network", choose, f"this is {number} of {len(found)}", rare=True)]

    # The picture.

    def paint(self, pen: Pen, box: Box) -> None:
        address, is_on = self._address, self._board.is_on
        download = (
            [Key("Download the games", routes.Download(address.host), rare=True)] if address else []
        )
        body = self.bar(pen, box, _TITLE, "The scores, in any browser on this network", download)
        side = draw_address(pen, body, address)
        keys_height = theme.TALL_KEY if is_on else 0
        switch, words, keys = side.split_rows(theme.TALL_KEY, FILL, keys_height)
        draw_switch(pen, switch, "Show the board", "", on=is_on, flip=self._flip)
        draw_standing(pen, words, *self._standing(), _WHO_CAN_LOOK)
        if is_on:
            renew = Key("New address", self._renewing(), rare=True)
            even_row(pen, keys, [renew, *self._network_keys()], self.nav.perform)

    def _standing(self) -> tuple[Badge, str, str]:
        if not self._board.is_on:
            return NEITHER, "Off", "Turn it on, and a phone or a TV can follow the game."
        if self._sight is None:
            return NEITHER, "One moment…", ""
        if self._sight.failure:
            return AMISS, "Not known", self._sight.failure
        status = self._sight.status
        if status.trouble:
            return AMISS, "Not running", status.trouble
        if not self._sight.addresses:
            return AMISS, "No network", "Connect it to your Wi-Fi or router. It needs no internet."
        if not status.is_running:
            return NEITHER, "Starting…", "You can go back to the game meanwhile."
        return WELL, "Running", "Scan the code with a phone, or type the address into a TV."
