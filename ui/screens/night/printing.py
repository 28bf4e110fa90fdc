"""Printing a night: what, on which paper, and whether to a file, a stick or the host's phone."""

from functools import partial
from pathlib import Path

import click

from companion.base.errors import Refused
from companion.base.wording import some_of
from companion.evening.nights.progress import Progress
from companion.present.view import Key, Question
from companion.table.host import Host
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.printing.papers import PAPERS
from ui.printing.printouts import Pages, Printout
from ui.screens.common import routes
from ui.screens.night.base import has_a_chart
from ui.screens.settings.backups import PROGRESS_HEIGHT, BackupServiceScreen
from ui.screens.settings.phone_codes import table_addresses
from ui.services.backups import BackupService
from ui.services.board import BoardSwitch
from ui.services.tasks import Tasks
from ui.shell.screen import Navigator
from ui.widgets.badges import AMISS
from ui.widgets.keys import draw_key, even_row
from ui.widgets.lists import empty_state

_MOST_NAMED = 3
_PLACES_HEIGHT = 76


class PrintScreen(BackupServiceScreen):
    """A demo has no board. With no name, the night is the one that is being set up."""

    is_menu = True

    def __init__(
        self,
        nav: Navigator,
        route: routes.PrintNight,
        host: Host,
        service: BackupService,
        board: BoardSwitch | None,
        tasks: Tasks,
    ) -> None:
        super().__init__(nav, service)
        self._name, self._host, self._board, self._tasks = route.name, host, board, tasks
        self._pages = Pages.TABLE_CARDS if route.table_cards else Pages.TALLY_CARDS
        self._unprintable: list[str] = []
        service.outcome = None
        if progress := self._progress:
            night = progress.night
            if self._why_not(self._pages, progress) or (night.ended and progress.ranking):
                self._pages = Pages.RESULTS if self._name else Pages.TABLE_CARDS
            look = partial(_unprintable, (night.name, *night.everyone))
            tasks.start(look, partial(setattr, self, "_unprintable"))

    @property
    def _progress(self) -> Progress | None:
        if self._name:
            return self._host.find(self._name)
        setup = self._host.setting_up
        return Progress(setup.night, ()) if setup else None

    def _why_not(self, pages: Pages, progress: Progress) -> str:
        if not self._name:
            return "" if pages is Pages.TABLE_CARDS else "Start the night first"
        if pages is Pages.RESULTS:
            return "" if progress.ranking else "There is no result yet"
        return "" if has_a_chart(progress.night) else "This night is known only from its games"

    def _has_codes(self, progress: Progress) -> bool:
        is_on = self._board and self._board.is_on and self._host.has_phones(self._name)
        return bool(is_on) and not progress.night.ended

    def paint(self, pen: Pen, box: Box) -> None:
        if not (progress := self._progress):
            body = self.bar(pen, box, "Print")
            empty_state(pen, body, "Nothing to print", "There is no such card night any more.")
            return
        body = self.bar(pen, box, "Print", progress.night.name, [self._paper_key()])
        choices, news, places = body.split_rows(FILL, PROGRESS_HEIGHT, _PLACES_HEIGHT)
        for cell, pages in zip(choices.grid(2, 2), Pages, strict=True):
            draw_key(pen, cell, self._choice(pages, progress), self.nav.perform, theme.NEWS)
        self._news(pen, news)
        even_row(pen, places, self._place_keys(progress), self.nav.perform)

    def _paper_key(self) -> Key:
        chosen = self._service.paper
        keys = tuple(
            Key(paper.title, partial(self._service.choose_paper, paper), on=paper == chosen)
            for paper in PAPERS.values()
            if not paper.ready_cut
        )
        return Key(chosen.title, Question("Which paper?", keys), "the paper", rare=True)

    def _choice(self, pages: Pages, progress: Progress) -> Key:
        night = progress.night
        notes = {
            Pages.TALLY_CARDS: f"one for each {'team' if night.teaming else 'player'}",
            Pages.TABLE_CARDS: (
                "with the codes for phones"
                if self._has_codes(progress)
                else "to stand on each table"
            ),
            Pages.CHART: "who sits where, for the wall",
            Pages.RESULTS: "the ranking"
            + (" and the prizes" if night.entry.amount else "")
            + ("" if night.ended else " so far"),
        }
        if why_not := self._why_not(pages, progress):
            return Key(pages.value, None, notes[pages], why_not=why_not)
        return Key(pages.value, partial(self._choose, pages), notes[pages], on=pages is self._pages)

    def _choose(self, pages: Pages) -> None:
        self._pages, self._service.outcome = pages, None

    def _news(self, pen: Pen, box: Box) -> None:
        service = self._service
        if self._unprintable:
            title, names = "Some names will not print", some_of(self._unprintable, _MOST_NAMED)
            self.draw_progress(pen, box, title, f"Write these in by hand: {names}", AMISS)
        elif service.uses_sticks:
            words = "Print it from a computer or your phone. This device drives no printer"
            self.draw_progress(pen, box, "It makes a PDF", words)
        else:
            self.draw_progress(pen, box, "It makes a PDF", f"A file goes to {service.folder}")

    def _place_keys(self, progress: Progress) -> list[Key]:
        service, board = self._service, self._board
        codes = partial(table_addresses, board) if board and self._has_codes(progress) else None
        printout = Printout(self._pages, progress, service.paper, codes)
        lacking = self._why_not(self._pages, progress)
        no_phone = lacking or ("" if board else "A demo has no board for phones")
        no_file = lacking or service.hindrance(to_write=True)
        send = routes.PdfToPhone(printout.pages, printout.pages.file_name, printout.pdf)
        phone = Key(
            "To my phone", None if no_phone else send, "by a code to scan", why_not=no_phone
        )
        if (saved := service.outcome) and saved.file and not service.uses_sticks:
            return [phone, Key("Open it", partial(self._open, saved.file), "to print", True)]
        label = "Save to the stick" if service.uses_sticks else "Save a file"
        if no_file:
            return [
                phone._replace(suggested=not service.doing),
                Key(label, None, no_file, why_not=no_file),
            ]
        pages = printout.pages
        save = partial(service.save_a_pdf, pages.file_name, pages.lower(), printout.pdf)
        where = service.stick.name if service.stick else ""
        return [phone, Key(label, save, where, suggested=not (saved and saved.ok))]

    def _open(self, file: Path) -> None:
        def work() -> None:
            if click.launch(str(file)):
                raise Refused("No program here opens a PDF")

        self._tasks.start(work, lambda _: None, lambda error: self.nav.say(error.reason))


def _unprintable(names: tuple[str, ...]) -> list[str]:
    from ui.printing.sheet import unprintable  # It is slow to load, so that is done in the task.

    return unprintable(names)
