"""The owner's own addresses, which give the games, or one PDF, for a few minutes."""

from collections.abc import Callable
from datetime import datetime
from math import ceil

from companion.base.errors import CompanionError
from companion.base.wording import plural
from companion.present.view import Key
from companion.store.board_keys import Offer
from hw.events import Clock
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.settings.addresses import AddressScreen, Standing
from ui.services.board import BoardSwitch
from ui.services.tasks import Tasks
from ui.shell.screen import Navigator, Screen
from ui.widgets.badges import AMISS, NEITHER, WELL
from ui.widgets.keys import draw_key, even_row
from ui.widgets.web_address import Address, draw_address, draw_standing

_MINUTE = 60
_WHAT_IT_GIVES = "It gives every stored game, with names and stakes, so keep it from your guests."


def _minutes_left(offer: Offer | None, now: datetime) -> int:
    return ceil(offer.seconds_left(now.timestamp()) / _MINUTE) if offer else 0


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
        return _minutes_left(self._offered[0] if self._offered else None, self._now())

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

    def _standing(self) -> Standing:
        if self._is_busy:
            return NEITHER, "One moment…", ""
        if self._failure:
            return AMISS, "That did not work", self._failure
        if minutes := self._minutes_left:
            words = "Scan the code, or type the address into a browser, and the download begins."
            return WELL, f"{plural(minutes, 'minute')} left", words
        return NEITHER, "Ended", "That address no longer works."


class PdfScreen(AddressScreen):
    """The address lasts only while this is open. If it had to turn the board on, so does that."""

    def __init__(
        self,
        nav: Navigator,
        route: routes.PdfToPhone,
        board: BoardSwitch,
        tasks: Tasks,
        clock: Clock,
        now: Callable[[], datetime],
        *,
        on_a_pi: bool,
    ) -> None:
        super().__init__(nav, board, tasks, clock, on_a_pi=on_a_pi)
        self._route, self._now, self._was_on = route, now, board.is_on
        self._offered: Offer | None = None
        self._failure, self._is_closed = "", False
        self._offer()

    @property
    def is_on(self) -> bool:
        return self.board.is_on

    def read_secret(self) -> str:
        return self._offered.key if self._offered else ""

    @property
    def _minutes_left(self) -> int:
        return _minutes_left(self._offered if self.is_on else None, self._now())

    def _offer(self) -> None:
        def work() -> None:
            self.board.save()
            try:
                pages = self._route.pdf()
            except CompanionError as error:
                self._failure = error.reason
                return
            if not self._is_closed:
                now = self._now().timestamp()
                self._offered = self.board.offer_pdf(now, self._route.file_name, pages)

        self.board.is_on, self._offered, self._failure = True, None, ""
        self.change(work, "The PDF could not be offered")

    def closed(self) -> None:
        def work() -> None:
            self.board.withdraw_pdf()
            self.board.save()

        self._is_closed = True
        self.board.is_on &= self._was_on
        self.change(work, "The PDF's address could not be ended")

    def paint(self, pen: Pen, box: Box) -> None:
        body = self.bar(pen, box, self._route.title, "To your own phone, as a PDF")
        side = draw_address(pen, body, self.address if self._minutes_left else None)
        words, place = side.split_rows(FILL, theme.TALL_KEY)
        gives = "It gives just this PDF, and ends when you leave this screen."
        draw_standing(pen, words, *self._standing(), gives)
        if self._minutes_left:
            even_row(pen, place, [*self.network_keys(), Key("Done", self.corner)], self.nav.perform)
        elif not self.is_changing:
            again = Key("Make a new address", self._offer, suggested=True)
            draw_key(pen, place, again, self.nav.perform)

    def _standing(self) -> Standing:
        if self.is_changing:
            return NEITHER, "Making the PDF…", ""
        if self._failure:
            return AMISS, "That did not work", self._failure
        if not self._minutes_left:
            return NEITHER, "Ended", "That address no longer works."
        words = "On the same Wi-Fi, scan the code. Then print or share the PDF."
        return self.hindrance() or (WELL, f"{plural(self._minutes_left, 'minute')} left", words)
