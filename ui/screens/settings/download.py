"""The owner's own address, from which the games can be downloaded for a few minutes."""

from collections.abc import Callable
from datetime import datetime
from math import ceil

from companion.base.errors import CompanionError
from companion.base.wording import plural
from companion.present.view import Key
from companion.store.board_keys import Offer
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.services.board import BoardSwitch
from ui.services.tasks import Tasks
from ui.shell.screen import Navigator, Screen
from ui.widgets.badges import AMISS, NEITHER, WELL, Badge
from ui.widgets.keys import draw_key
from ui.widgets.web_address import Address, draw_address, draw_standing

_MINUTE = 60
_WHAT_IT_GIVES = "It gives every stored game, with names and stakes, so keep it from your guests."


class DownloadScreen(Screen):
    def __init__(
        self,
        nav: Navigator,
        route: routes.Download,
        board: BoardSwitch,
        tasks: Tasks,
        now: Callable[[], datetime],
    ) -> None:
        super().__init__(nav)
        self._host, self._board, self._tasks, self._now = route.host, board, tasks, now
        self._offered: tuple[Offer, Address] | None = None
        self._is_busy, self._failure = False, ""
        self._offer()

    def live(self) -> int:
        return self._minutes_left

    @property
    def _minutes_left(self) -> int:
        if self._offered is None:
            return 0
        offer, _ = self._offered
        return ceil(offer.seconds_left(self._now().timestamp()) / _MINUTE)

    def _offer(self) -> None:
        def work() -> tuple[Offer, Address]:
            offer = self._board.offer_download(self._now().timestamp())
            return offer, Address.of(self._host, offer.key)

        self._change(work)

    def _change(self, work: Callable[[], tuple[Offer, Address] | None]) -> None:
        def done(offered: tuple[Offer, Address] | None) -> None:
            self._offered, self._is_busy = offered, False

        def failed(error: CompanionError) -> None:
            self._failure, self._is_busy = error.reason, False

        self._is_busy, self._failure = True, ""
        self._tasks.start(work, done, failed)

    def paint(self, pen: Pen, box: Box) -> None:
        body = self.bar(pen, box, "Download the games", "To your own phone or computer, as a zip")
        address = self._offered[1] if self._offered and self._minutes_left else None
        words, place = draw_address(pen, body, address).split_rows(FILL, theme.TALL_KEY)
        draw_standing(pen, words, *self._standing(), _WHAT_IT_GIVES)
        if address:
            key = Key("Stop it now", lambda: self._change(self._board.withdraw_download))
        else:
            key = Key("Make a new address", self._offer, suggested=True)
        if not self._is_busy:
            draw_key(pen, place, key, self.nav.perform)

    def _standing(self) -> tuple[Badge, str, str]:
        if self._is_busy:
            return NEITHER, "One moment…", ""
        if self._failure:
            return AMISS, "That did not work", self._failure
        if minutes := self._minutes_left:
            words = "Scan the code, or type the address into a browser, and the download begins."
            return WELL, f"{plural(minutes, 'minute')} left", words
        return NEITHER, "Ended", "That address no longer works."
