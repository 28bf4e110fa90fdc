"""Choosing a file to read: from a USB stick on a Pi, and from any folder on a PC."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from companion.base.wording import plural
from companion.exchange.name_lists.rows import NameList, is_a_list
from companion.exchange.spreadsheets.files import Opened, is_a_spreadsheet
from companion.present.view import Key, Question
from hw.system.sticks import Stick
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.paint.shapes import Action
from ui.screens.common import routes
from ui.screens.settings.backups import PROGRESS_HEIGHT, BackupServiceScreen, path_to_fit
from ui.services.imports import ImportService, Listing
from ui.shell.screen import Navigator
from ui.widgets.keys import draw_key
from ui.widgets.lists import Pager

_COLUMNS, _ROWS = 3, 4
_UP_WIDTH = 96


class _Wanted(NamedTuple):
    title: str
    what: str
    kinds: str
    is_one: Callable[[Path], bool]


class _ChooseFileScreen(BackupServiceScreen):
    is_menu = True

    def __init__(self, nav: Navigator, imports: ImportService, wanted: _Wanted) -> None:
        super().__init__(nav, imports.places)
        self._imports, self._wanted, self._pager = imports, wanted, Pager()
        self._service.outcome = None
        self._listing: Listing | None = None
        self._asked_for: tuple[Stick | None, Path] | None = None
        self._folder, self._is_open = self._top, True

    @property
    def _top(self) -> Path:
        service = self._service
        if service.uses_sticks:
            return Path()
        return service.folder if service.folder.is_dir() else Path.home()

    def key_meaning(self) -> object:
        return self._folder, self._listing is None

    def chore(self) -> Action | None:
        """A folder is listed as soon as it can be, which may be when a stick is plugged in."""
        service = self._service
        if self._asked_for and self._asked_for[0] != service.stick:
            return partial(self._go_to, self._top)
        return None if self._asked_for or service.hindrance(to_write=False) else self._list

    def _go_to(self, folder: Path) -> None:
        self._folder, self._listing, self._asked_for, self._pager.page = folder, None, None, 0

    def _list(self) -> None:
        asked = self._asked_for = self._service.stick, self._folder

        def listed(listing: Listing) -> None:
            if asked == self._asked_for:
                self._listing = listing

        self._imports.list_folder(self._folder, self._wanted.is_one, listed)

    def paint(self, pen: Pen, box: Box) -> None:
        service, listing, wanted = self._service, self._listing, self._wanted
        body = self.bar(pen, box, wanted.title, f"Choose a {wanted.what}", self._bar_keys())
        place, grid, progress = body.split_rows(theme.KEY_HEIGHT, FILL, PROGRESS_HEIGHT)
        self._place(pen, place)
        keys = [self._file_key(file) for file in listing.files] if listing else []
        for folder in listing.folders if listing else ():
            go = partial(self._go_to, folder)
            keys.append(Key(folder.name or folder.drive, go, "folder", rare=True))
        if listing and not keys:
            pen.centred(grid, f"There is no {wanted.what} in this folder", theme.BODY, theme.SOFT)
        shown, grid = self._pager.beside(pen, grid, keys, _COLUMNS * _ROWS)
        for cell, key in zip(grid.grid(_COLUMNS, _ROWS, theme.TIGHT), shown, strict=False):
            draw_key(pen, cell, key, self.nav.perform, theme.KEY_LABEL)
        title = service.hindrance(to_write=False) or "Tap a file"
        self.draw_progress(pen, progress, title, f"{wanted.kinds}. You see what it holds first")

    def _place(self, pen: Pen, box: Box) -> None:
        folder, stick = self._folder, self._service.stick
        up, path = box.split_columns(_UP_WIDTH, FILL)
        go_up = partial(self._go_to, folder.parent) if folder.name else None
        draw_key(pen, up, Key("Up", go_up, rare=True, why_not="This is the top"), self.nav.perform)
        pen.fill(path, theme.PANEL, theme.KEY_RADIUS)
        if stick or not self._service.uses_sticks:
            path, whole = path.inset(theme.PAD, 0), Path(stick.name, folder) if stick else folder
            pen.text(path, path_to_fit(pen, whole, theme.STRONG, path.w), theme.STRONG)

    def _bar_keys(self) -> list[Key]:
        service, keys = self._service, []
        others = [s for s in service.sticks or () if s.is_formatted and s != service.stick]
        if others and not service.doing:
            sticks = tuple(Key(s.name, partial(service.choose_stick, s)) for s in others)
            keys.append(Key("Other stick", Question("Which stick?", sticks), rare=True))
        return keys

    def _file_key(self, file: Path) -> Key:
        hindrance = self._service.hindrance(to_write=False)
        read = None if hindrance else partial(self._open, file)
        return Key(file.name, read, why_not=hindrance)

    def _open(self, file: Path) -> None:
        raise NotImplementedError

    def closed(self) -> None:
        self._is_open = False


class ChooseTallyScreen(_ChooseFileScreen):
    def __init__(self, nav: Navigator, imports: ImportService) -> None:
        kinds = "A .csv, .xlsx or .ods file, or the export of BG Stats"
        wanted = _Wanted("Import an old tally", "spreadsheet", kinds, is_a_spreadsheet)
        super().__init__(nav, imports, wanted)

    def _bar_keys(self) -> list[Key]:
        keys = super()._bar_keys()
        if batch := self._imports.last:
            games = plural(self._imports.games_to_take_back, "game")
            answers = Key("Keep them", lambda: None), Key("Take it back", routes.TakeBack())
            note = f"The {games} of {batch.name} will go. They can be imported again."
            if self._imports.games_to_take_back < batch.games:
                note += " Any game that you have changed since then stays."
            question = Question("Take back the last import?", answers, note)
            keys.append(Key("Take back", question, "the last import", rare=True))
        return keys

    def _open(self, file: Path) -> None:
        def opened(contents: Opened) -> None:
            if self._is_open:
                self.nav.open(routes.Preview(contents))

        self._imports.open(file, opened)


class ChooseNamesScreen(_ChooseFileScreen):
    def __init__(self, nav: Navigator, imports: ImportService, route: routes.ChooseNames) -> None:
        kinds = "A .txt, .csv, .xlsx or .ods file"
        super().__init__(nav, imports, _Wanted("Who is here?", "list of names", kinds, is_a_list))
        self._read = route.read

    def _open(self, file: Path) -> None:
        def opened(names: NameList) -> None:
            if self._is_open:
                self.nav.leave(self)
                self._read(names)

        self._imports.open_names(file, opened)
