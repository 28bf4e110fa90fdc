"""Backing up, restoring and exporting: with a USB stick on a Pi, and a folder on a PC."""

from functools import partial
from pathlib import Path

from companion.base.wording import in_bytes
from companion.present.view import Effect, Key, Route
from hw.system.sticks import Stick
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.paint.theme import TextStyle
from ui.screens.common import routes
from ui.services.backups import UNFORMATTED, BackupService
from ui.shell.screen import Navigator, Screen
from ui.widgets.badges import AMISS, WELL, Badge
from ui.widgets.keys import draw_key, draw_keys, key_face, key_width, performing

PROGRESS_HEIGHT = 104
_PLACE_HEIGHT = 76
_MOST_STICKS = 4
_BADGE = 48
_STICK_WORDS_WIDTH = 190
_BUSY, _TIP = Badge("⇅"), Badge("★", theme.KEY, theme.IVORY)


class BackupServiceScreen(Screen):
    """A screen that shows how the service's job is going."""

    def __init__(self, nav: Navigator, service: BackupService) -> None:
        super().__init__(nav)
        self._service = service

    def live(self) -> None:
        self._service.watch()

    def draw_progress(
        self, pen: Pen, box: Box, title: str, words: str, badge: Badge = _TIP
    ) -> None:
        """Show the job that is under way or has just ended, or else these words."""
        service = self._service
        if service.doing:
            badge, title, words = _BUSY, service.doing, "You can go back to the game meanwhile"
        elif outcome := service.outcome:
            badge, title, words = WELL if outcome.ok else AMISS, outcome.title, outcome.words
        pen.fill(box, theme.PANEL)
        stick_words, is_stuck = service.stick_words, service.is_stuck and not service.doing
        disc, text, stick = box.inset(theme.PAD).split_columns(
            _BADGE, FILL, _STICK_WORDS_WIDTH if stick_words else 0, gap=theme.PAD
        )
        badge.draw(pen, disc)
        lines = 1 if pen.fits(words, theme.TAG, text.w) else 2
        text = text.middle(h=theme.NEWS.line + theme.BODY.line * lines)
        top, under = text.split_rows(theme.NEWS.line, FILL, gap=0)
        pen.text(top, stick_words if is_stuck else title, theme.NEWS)
        pen.text(under, words, theme.LABEL, theme.SOFT, lines=lines)
        if is_stuck:
            draw_key(
                pen, stick, Key("Try again", service.release, suggested=True), self.nav.perform
            )
        elif stick_words:
            pen.disc(stick, theme.ALERT if service.doing else theme.GOOD)
            inside = stick.inset(theme.WIDE, theme.GAP)
            pen.centred(inside, stick_words, theme.STRONG, theme.INK, lines=2)


class BackupsScreen(BackupServiceScreen):
    def __init__(self, nav: Navigator, service: BackupService) -> None:
        super().__init__(nav, service)
        if service.outcome and service.outcome.ok:  # A failure may not have been seen yet.
            service.outcome = None

    def paint(self, pen: Pen, box: Box) -> None:
        service = self._service
        undo = (
            [Key("Undo the restore", routes.UndoRestore(), rare=True)] if service.set_aside else []
        )
        body = self.bar(pen, box, "Backups", "Take your games with you, or bring them back", undo)
        place, jobs, progress = body.split_rows(_PLACE_HEIGHT, FILL, PROGRESS_HEIGHT)
        (self._sticks if service.uses_sticks else self._folder)(pen, place)
        keys = (
            self._job(
                "Back up", service.back_up, "Games, players, decks and settings, in one file"
            ),
            self._job("Export", service.export, "Each game as text, and a spreadsheet of them all"),
            self._job(
                "Restore", routes.Restore(), "See what a backup holds, and then go back to it"
            ),
            self._job("Import", routes.ChooseFile(), "Add an old tally from a spreadsheet"),
        )
        for cell, key, sign in zip(jobs.columns(len(keys)), keys, "⬆☰↶+", strict=True):
            self._tile(pen, cell, key, sign)
        hindrance = service.hindrance(to_write=True)
        words = "Backups are also kept on this device, but they would be lost with it"
        if hindrance and service.stick:
            self.draw_progress(pen, progress, "Nothing can be written to it", hindrance, AMISS)
        else:
            self.draw_progress(pen, progress, "Keep a copy somewhere else", words)

    def _job(self, label: str, effect: Effect, note: str) -> Key:
        hindrance = self._service.hindrance(to_write=not isinstance(effect, Route))
        return Key(label, None if hindrance else effect, note, why_not=hindrance)

    def _tile(self, pen: Pen, box: Box, key: Key, sign: str) -> None:
        tone = theme.PLAIN if key.effect else theme.IDLE
        key_face(pen, box, tone)
        if key.effect:
            pen.target(box, key.label, performing(self.nav.perform, key.effect), theme.KEY_RADIUS)
        else:
            pen.excuse(box, key.why_not)
        heights = (_BADGE, theme.NEWS.line, 3 * theme.NOTE.line)
        inside = box.inset(theme.PAD).middle(h=sum(heights) + 2 * theme.GAP)
        disc, label, note = inside.split_rows(*heights)
        Badge(sign, tone.label).draw(pen, disc)
        pen.centred(label, key.label, theme.NEWS, tone.label)
        pen.centred(note, key.note, theme.LABEL, tone.note, lines=3)

    def _sticks(self, pen: Pen, box: Box) -> None:
        service = self._service
        if not service.sticks:
            pen.outline(box, theme.LINE)
            words = "Looking for a stick…" if service.sticks is None else "Plug in a USB stick"
            pen.centred(box.inset(theme.PAD), service.trouble or words, theme.NEWS)
            return
        keys = [self._stick_key(stick) for stick in service.sticks[:_MOST_STICKS]]
        draw_keys(pen, box.columns(len(keys)), keys, self.nav.perform)

    def _stick_key(self, stick: Stick) -> Key:
        service = self._service
        note = in_bytes(stick.size)
        if not stick.is_formatted:
            note += ", not formatted"
        elif stick.is_read_only:
            note += ", read-only"
        is_chosen = stick == service.stick
        can_choose = is_chosen or (stick.is_formatted and not service.doing)
        choose = partial(service.choose_stick, stick) if can_choose else None
        why_not = "" if stick.is_formatted else UNFORMATTED
        return Key(stick.name, choose, note, on=is_chosen, why_not=why_not)

    def _folder(self, pen: Pen, box: Box) -> None:
        pen.fill(box, theme.PANEL)
        key = Key("Choose a folder", None if self._service.doing else routes.BackupFolder())
        words, change = box.inset(theme.PAD).split_columns(FILL, key_width(pen, key))
        label, path = words.split_rows(theme.NOTE.line, FILL, gap=0)
        pen.text(label, "Folder", theme.NOTE, theme.SOFT)
        pen.text(path, path_to_fit(pen, self._service.folder, theme.STRONG, path.w), theme.STRONG)
        draw_key(pen, change, key, self.nav.perform)


def path_to_fit(pen: Pen, path: Path, style: TextStyle, width: float) -> str:
    """A path that is too long loses its beginning, because its end says the most."""
    text = str(path)
    shorter = (text, *(f"…{text[start:]}" for start in range(1, len(text))))
    return next((each for each in shorter if pen.fits(each, style, width)), text)
