"""What the screens that show an address of the board share: following it, and changing its keys."""

from collections.abc import Callable, Sequence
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
from ui.widgets.badges import AMISS, NEITHER, Badge
from ui.widgets.keys import even_row
from ui.widgets.setting import draw_switch
from ui.widgets.web_address import Address, draw_address, draw_standing

# The screen looks again after this many seconds: soon while something is awaited, and then less so.
_LOOK_SOON, _LOOK_LATER = 1, 3

Standing = tuple[Badge, str, str]


class Sight(NamedTuple):
    """How the board stood when it was last looked at."""

    status: Status = STARTING
    hosts: tuple[str, ...] = ()
    secret: str = ""
    failure: str = ""  # This says why it could not be looked at.


class AddressScreen(Screen):
    def __init__(
        self, nav: Navigator, board: BoardSwitch, tasks: Tasks, clock: Clock, *, on_a_pi: bool
    ) -> None:
        super().__init__(nav)
        self._on_a_pi = on_a_pi
        self.board, self._tasks, self._clock = board, tasks, clock
        self._sight: Sight | None = None
        self._next_look = -inf
        self._is_looking = False
        self._changes_begun = self._changes_ended = 0

    @property
    def is_on(self) -> bool:
        raise NotImplementedError

    def read_secret(self) -> str:
        """Whatever the key comes from. This runs in a task."""
        raise NotImplementedError

    def key_from(self, secret: str) -> str:
        return secret

    def draw_code(
        self,
        pen: Pen,
        body: Box,
        switch: str,
        flip: Callable[[], None],
        standing: Standing,
        gives: str,
        keys: Sequence[Key],
    ) -> None:
        """The code, and beside it the switch, how things stand and, while it is on, the keys."""
        is_on, side = self.is_on, draw_address(pen, body, self.address)
        top, words, foot = side.split_rows(theme.TALL_KEY, FILL, theme.TALL_KEY if is_on else 0)
        draw_switch(pen, top, switch, "", on=is_on, flip=flip)
        draw_standing(pen, words, *standing, gives)
        if is_on:
            even_row(pen, foot, keys, self.nav.perform)

    # Following the board.

    @property
    def is_changing(self) -> bool:
        return self._changes_begun > self._changes_ended

    def live(self) -> None:
        if self._is_looking or self.is_changing or self._clock() < self._next_look:
            return
        self._next_look = self._clock() + _LOOK_LATER
        if self.board.was_switched_elsewhere:
            self.flip_the_board()
        elif self.is_on:
            self._is_looking = True
            seen = partial(self._seen, self._changes_begun)
            self._tasks.start(self._look, seen, lambda error: seen(Sight(failure=error.reason)))

    def _look(self) -> Sight:
        status, secret = self.board.server.status(), self.read_secret()
        # The board listens on IPv4 only.
        hosts = tuple(dict.fromkeys(host for host in addresses() if ":" not in host))
        for host in hosts:
            Address.of(host, self.key_from(secret))  # The code is then ready for the frame.
        return Sight(status, hosts, secret)

    def _seen(self, changes: int, sight: Sight) -> None:
        self._is_looking = False
        if changes == self._changes_begun:  # A look that began before a change is out of date.
            self._sight = sight
            self._next_look = self._clock() + (_LOOK_LATER if self.address else _LOOK_SOON)

    def change(self, work: Callable[[], None], failure: str) -> None:
        def ended(error: CompanionError | None) -> None:
            self._changes_ended += 1
            if error:
                self.nav.say(f"{failure}: {error.reason}")

        self._sight, self._next_look = None, -inf
        self._changes_begun += 1
        self._tasks.start(work, ended, ended)

    @property
    def address(self) -> Address | None:
        """The address to show, if there is a board to be reached at it."""
        sight = self._sight
        if not (sight and sight.status.is_running and sight.hosts and sight.secret):
            return None
        host = max(sight.hosts, key=lambda host: host == self.board.chosen_host)
        return Address.of(host, self.key_from(sight.secret))

    @property
    def secret(self) -> str:
        return self._sight.secret if self._sight else ""

    # The keys.

    def flip_the_board(self) -> None:
        self.board.is_on = on = not self.board.is_on
        self.change(self.board.save, f"It could not be turned {'on' if on else 'off'}")

    def renewing(self, renew: Callable[[], None], note: str) -> Key:
        go = partial(self.change, renew, "The address could not be changed")
        keys = (Key("Keep this one", lambda: None), Key("Change it", go))
        return Key("New address", Question("Make a new address?", keys, note), rare=True)

    def network_keys(self) -> list[Key]:
        if self._on_a_pi and self._sight and not self._sight.hosts:
            return [Key("Wi-Fi", routes.Wifi(), suggested=True)]
        if not (self._sight and (address := self.address) and self._sight.hosts[1:]):
            return []
        found = self._sight.hosts
        number = found.index(address.host) + 1
        choose = partial(setattr, self.board, "chosen_host", found[number % len(found)])
        return [Key("Other network", choose, f"this is {number} of {len(found)}", rare=True)]

    def hindrance(self) -> Standing | None:
        """Why there is no address to show, though it has been turned on."""
        if self._sight is None:
            return NEITHER, "One moment…", ""
        if self._sight.failure:
            return AMISS, "Not known", self._sight.failure
        status = self._sight.status
        if status.trouble:
            return AMISS, "Not running", status.trouble
        if not self._sight.hosts:
            return AMISS, "No network", "Connect it to your Wi-Fi or router. It needs no internet."
        if not status.is_running:
            return NEITHER, "Starting…", "You can go back to the game meanwhile."
        return None
