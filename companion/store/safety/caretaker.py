"""Looking after the open database: when to back it up, check it and mend it, and what to say."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from companion.base.errors import StoreError
from companion.store.db import journal, lineage
from companion.store.db.database import Database
from companion.store.db.files import clear_suspicion, is_suspect, mark_suspect
from companion.store.db.lineage import Mark
from companion.store.safety import backups, opening, swapping
from companion.store.safety.background import BackgroundWork
from companion.store.safety.backups import Contents
from companion.store.tables.settings import SettingsStore

COMMITS_BETWEEN_BACKUPS = 50
MOST_PUT_OFF = 1_000
# `tend` is called every frame, so this is about a second. That often, it looks for a database that
# has been replaced, and for the marker file that a command leaves when it meets damage.
CALLS_BETWEEN_LOOKS = 60


class News(NamedTuple):
    """Something that has happened to the stored games since they were opened."""

    title: str
    words: str
    replaced: bool = False  # Whatever was read from the store before is out of date.


class Caretaker:
    def __init__(self, db: Database, path: Path, settings: SettingsStore, *, checked: bool) -> None:
        self._db, self._path, self._settings = db, path, settings
        self._background = BackgroundWork(path)
        self._checked = checked
        self._backed_up = self._put_off = self._calls = self._commits_at_last_look = 0
        self._may_mend = True
        self._may_tell_failure = True
        self._news: News | None = None

    def take_charge(self) -> str:
        """See that a database that has just been opened could be mended. Give any news."""
        words = backups.set_others_aside(self._db)
        backups.anchor(self._db)
        self._backed_up = self._db.commits
        if not backups.is_backed_up(self._db):
            self.back_up_soon()
            if not backups.copies(self._path):
                self.keep_safe(now=True)  # The journal is no use until it has one to start from.
        return words

    def keep_safe(self, *, now: bool) -> None:
        """Start a backup if enough has been written since the last one.

        With `now`, a single write is enough.
        """
        enough = 1 if now else COMMITS_BETWEEN_BACKUPS + min(self._put_off, MOST_PUT_OFF)
        if self._db.commits - self._backed_up >= enough and self._background.back_up():
            self._backed_up, self._put_off = self._db.commits, 0
        # One stray touch puts a notice away, so a failure is told again after each game.
        self._may_tell_failure |= now

    def suspect(self) -> None:
        """Have the whole database checked, and mended if need be, at the next `tend`."""
        self._db.shows_damage = True

    def back_up_soon(self) -> None:
        self._backed_up, self._put_off = self._db.commits - COMMITS_BETWEEN_BACKUPS, 0

    def put_off_backup(self) -> None:
        """The last write brings the next backup no nearer. The journal has it meanwhile.

        A room full of phones would otherwise have the whole database copied all night long.
        """
        if self._db.commits - self._backed_up <= COMMITS_BETWEEN_BACKUPS + self._put_off:
            self._put_off += 1

    def tend(self) -> News | None:
        """Do whatever is due, and give any news once. It is cheap enough to call every frame."""
        self._calls += 1
        if self._calls % CALLS_BETWEEN_LOOKS == 0:
            self._look()
        self._mend_if_damaged()
        self.keep_safe(now=False)
        self._checked = self._checked or self._background.check()
        if not self._news and (failure := self._background.take_failure()):
            words = f"{failure}. Each entry is still saved, but now in only one copy."
            self._news = News("Backups are failing", words) if self._may_tell_failure else None
            self._may_tell_failure = False
        news, self._news = self._news, None
        if news and news.replaced:
            swapping.take_news(self._path)
        return news

    def restore(self, file: Path) -> str:
        from companion.store.safety.restoring import last_set_aside, restore

        is_undoing = file == last_set_aside(self._path.parent)
        self._background.finish()
        with self._db.closed():
            words = restore(self._path, file, self._settings.now)
        self._replaced("The restore is undone" if is_undoing else "The backup is restored", words)
        return words

    def finish(self) -> News | None:
        """Make a last backup. If that finds damage, mend it and back up what is mended."""
        if self._db.was_replaced:
            self.suspect()
        else:
            self._last_backup()
        self._mend_if_damaged()
        self._last_backup()
        return self._news

    def _look(self) -> None:
        if is_suspect(self._path) or self._db.was_replaced:
            self.suspect()
        elif self._db.commits == self._commits_at_last_look:
            self._db.checkpoint()  # The table is idle, so no tap waits for this.
        self._commits_at_last_look = self._db.commits

    def _last_backup(self) -> None:
        self._background.finish()
        self.keep_safe(now=True)
        self._background.finish()

    def _mend_if_damaged(self) -> None:
        if not (self._may_mend and (self._background.found_damage or self._db.shows_damage)):
            return
        from companion.store.safety.recovery import recover

        self._background.finish()
        self._background.found_damage = False
        mark_suspect(self._path)
        try:
            before, words = self._db.mark, ""
            if self._db.was_replaced and not journal.ends_at(self._path, before):
                with suppress(StoreError):  # Only this connection may still be able to read them.
                    backups.back_up(self._path, through=self._db.connection)
            with self._db.closed():
                if opening.needs_mending(self._path, thorough=True):
                    words = recover(self._path)
            clear_suspicion(self._path)
            self._may_mend = not is_suspect(self._path)
            if self._db.mark != before:
                self._replaced("The stored games have changed", words or self._change_from(before))
            elif words:
                self._replaced("The games are mended", words)
        except StoreError as error:
            self._may_mend = False  # Trying again every frame would freeze the app.
            self._news = News("The stored games are damaged", f"{error.reason}.")

    def _change_from(self, before: Mark) -> str:
        if lineage.has_passed(self._db.connection, before.writes, before.run):
            return "A later copy of the stored games was put in their place, and is now open."
        return (
            f"The data folder was copied over, and now has {Contents.of(self._db).words}. "
            "What was entered here since that copy was made is not in it."
        )

    def _replaced(self, title: str, words: str) -> None:
        self._settings.reload()
        self._background.found_damage = False
        self._news = News(title, f"{words} {self.take_charge()}".strip(), replaced=True)
