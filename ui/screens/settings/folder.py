"""Choosing the folder that a PC's backups go to."""

from functools import partial
from pathlib import Path

from companion.base.errors import CompanionError
from companion.present.view import Key
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.settings.backups import path_to_fit
from ui.services.backups import BackupService, folders_in
from ui.services.tasks import Tasks
from ui.shell.screen import Navigator, Screen
from ui.widgets.keys import draw_key, key_row
from ui.widgets.lists import Pager

_COLUMNS, _ROWS = 3, 5


class FolderScreen(Screen):
    def __init__(self, nav: Navigator, service: BackupService, tasks: Tasks) -> None:
        super().__init__(nav)
        self._service, self._tasks = service, tasks
        self._pager = Pager()
        self._folder = service.folder
        self._inside: list[Path] = []
        self._words = ""  # These are shown when there is no folder to list.
        self._open(service.folder)

    def key_meaning(self) -> object:
        return self._folder

    def _open(self, folder: Path) -> None:
        def listed(inside: list[Path]) -> None:
            if folder == self._folder:
                self._inside, self._words = inside, "There are no folders in this one"

        def failed(error: CompanionError) -> None:
            if folder == self._folder:
                self._words = f"This folder cannot be opened. {error.reason}"

        self._folder, self._inside, self._words, self._pager.page = folder, [], "", 0
        # A folder on a network or a sleeping disk can take seconds to list.
        self._tasks.start(partial(folders_in, folder), listed, failed)

    def paint(self, pen: Pen, box: Box) -> None:
        folder, perform = self._folder, self.nav.perform
        body = self.bar(pen, box, "Choose a folder")
        path, listing, foot = body.split_rows(theme.KEY_HEIGHT, FILL, theme.KEY_HEIGHT)
        pen.fill(path, theme.PANEL, theme.KEY_RADIUS)
        path = path.inset(theme.PAD, 0)
        pen.text(path, path_to_fit(pen, folder, theme.STRONG, path.w), theme.STRONG)
        if not self._inside:
            pen.centred(listing, self._words, theme.BODY, theme.SOFT, lines=2)
        shown, listing = self._pager.beside(pen, listing, self._inside, _COLUMNS * _ROWS)
        for cell, inner in zip(listing.grid(_COLUMNS, _ROWS, theme.TIGHT), shown, strict=False):
            key = Key(inner.name or inner.drive, partial(self._open, inner))
            draw_key(pen, cell, key, perform, theme.KEY_LABEL)
        up = partial(self._open, folder.parent) if folder.name else None
        keys = (
            Key("Up", up, rare=True, why_not="This is the top"),
            Key("Home folder", partial(self._open, Path.home()), rare=True),
            Key("Use this folder", self._choose, suggested=True),
        )
        key_row(pen, foot, keys, perform)

    def _choose(self) -> None:
        self._service.choose_folder(self._folder)
        self.nav.back()
