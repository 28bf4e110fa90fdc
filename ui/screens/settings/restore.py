"""Choosing a backup, and seeing what it holds before it replaces what is here."""

from datetime import date
from functools import partial

from companion.base.dates import day_and_time, short_day
from companion.base.wording import in_bytes, some_of
from companion.exchange.backup_files import made_at
from companion.present.view import Key
from companion.store.safety.backups import Contents
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.settings.backups import PROGRESS_HEIGHT, BackupServiceScreen
from ui.services.backups import Backup, BackupService, Fetched
from ui.shell.screen import Navigator
from ui.widgets.keys import draw_key, even_row
from ui.widgets.lists import Pager, empty_state

_ROWS = 4
_NAME_LINES = 3


class ComparingScreen(BackupServiceScreen):
    """A screen that can show a backup beside what is here, and ask whether to restore it."""

    doing = "Restore"

    def __init__(self, nav: Navigator, service: BackupService) -> None:
        super().__init__(nav, service)
        self._chosen: tuple[Fetched, Contents] | None = None  # It comes with what is here now.

    def _fetched(self, fetched: Fetched) -> None:
        self._chosen = fetched, self._service.contents_here()

    def _compare(self, pen: Pen, body: Box, title: str, fetched: Fetched, here: Contents) -> None:
        both, note, keys = body.split_rows(FILL, theme.BODY.line, theme.TALL_KEY)
        left, right = both.columns(2)
        _draw_contents(pen, left, "Here now", here)
        _draw_contents(pen, right, title, fetched.contents)
        pen.outline(right, theme.LINE)
        words = ("Nothing here is lost: you can undo this", self._service.stick_words)
        pen.centred(note, ". ".join(filter(None, words)), theme.BODY)
        answers = (
            Key("Keep what is here", self.corner),
            Key(self.doing, partial(self._service.restore, fetched), "games, decks and settings"),
        )
        even_row(pen, keys, answers, self.nav.perform)


class UndoRestoreScreen(ComparingScreen):
    doing = "Undo the restore"

    def __init__(self, nav: Navigator, service: BackupService) -> None:
        super().__init__(nav, service)
        service.fetch_set_aside(self._fetched)

    def key_meaning(self) -> object:
        return self._chosen is None

    def paint(self, pen: Pen, box: Box) -> None:
        body = self.bar(pen, box, "Undo the last restore?", "Go back to what was here before it")
        if self._chosen:
            self._compare(pen, body, "Before the restore", *self._chosen)


class RestoreScreen(ComparingScreen):
    def __init__(self, nav: Navigator, service: BackupService) -> None:
        super().__init__(nav, service)
        self._backups: list[Backup] | None = None
        self._pager = Pager()
        self._stick = service.stick
        service.list_backups(self._listed)

    def _listed(self, backups: list[Backup]) -> None:
        self._backups = backups

    def key_meaning(self) -> object:
        return self._backups is None, self._chosen is None

    def corner(self) -> None:
        if self._chosen:
            self._chosen = None
        else:
            self.nav.back()

    def paint(self, pen: Pen, box: Box) -> None:
        if self._chosen:
            body = self.bar(pen, box, "Restore this backup?", label_of(self._chosen[0].file.name))
            self._compare(pen, body, "In the backup", *self._chosen)
            return
        service = self._service
        detail = f"On {self._stick.name}" if self._stick else f"In {service.folder.name}"
        has_gone = service.stick != self._stick
        hindrance = "Plug the stick in again" if has_gone else service.hindrance(to_write=False)
        listing, progress = self.bar(pen, box, "Restore", detail).split_rows(FILL, PROGRESS_HEIGHT)
        if self._backups == []:
            empty_state(pen, listing, "No backup was found", "Those inside folders are not listed.")
        shown, listing = self._pager.beside(pen, listing, self._backups or [], _ROWS)
        for row, backup in zip(listing.rows(_ROWS), shown, strict=False):
            fetch = None if hindrance else partial(service.fetch, backup, self._fetched)
            key = Key(label_of(backup.name), fetch, in_bytes(backup.size), why_not=hindrance)
            draw_key(pen, row, key, self.nav.perform)
        if self._backups:
            words = "Nothing changes until you have seen what it holds"
            self.draw_progress(pen, progress, "Tap a backup", words)
        else:
            self.draw_progress(
                pen, progress, "Nothing has been changed", "Your games are as they were"
            )


def label_of(name: str) -> str:
    """A file that the app named is known by when it was made, and any other by its name."""
    made = made_at(name)
    return f"{day_and_time(made)}:{made:%S}" if made else name


def _draw_contents(pen: Pen, box: Box, title: str, contents: Contents) -> None:
    pen.fill(box, theme.PANEL)
    evening = contents.last_evening
    figures = {
        "Games": str(contents.games),
        "Last played": short_day(date.fromisoformat(evening)) if evening else "–",
        "Decks": str(contents.decks),
        "Players": str(len(contents.players)),
    }
    head, table, names = box.inset(theme.WIDE, theme.PAD).split_rows(
        theme.NEWS.line, FILL, _NAME_LINES * theme.LABEL.line, gap=theme.TIGHT
    )
    pen.text(head, title, theme.NEWS)
    for row, (name, figure) in zip(table.rows(len(figures), 0), figures.items(), strict=True):
        label, value = row.columns(2)
        pen.text(label, name, theme.BODY, theme.SOFT)
        pen.text(value, figure, theme.NEWS, align="right")
    if players := contents.players:
        with pen.naming(players):
            pen.text(names, some_of(players), theme.LABEL, theme.SOFT, lines=_NAME_LINES)
