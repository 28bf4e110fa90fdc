"""Taking the games to a USB stick or a folder, and bringing a backup back."""

import shutil
import sys
import tempfile
import weakref
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from datetime import datetime, timedelta
from functools import cached_property
from os.path import isdir
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple, TypeVar

from platformdirs import user_documents_path

from companion.base.dates import stamp
from companion.base.errors import CompanionError, Refused
from companion.base.files import save_whole
from companion.base.wording import plural
from companion.exchange import backup_files, export_folder
from companion.store import Store
from companion.store.db.files import FILE_NAME
from companion.store.safety.backups import Contents
from companion.store.safety.restoring import contents_of, last_set_aside
from hw.events import Clock
from hw.system import sticks
from hw.system.sticks import Stick
from ui.printing.papers import Paper, usual_paper
from ui.services.tasks import Tasks

T = TypeVar("T")

LOOK_EVERY = 2  # seconds
UNFORMATTED = "Format the stick on a computer, as FAT32 or exFAT"


class Outcome(NamedTuple):
    title: str
    words: str
    ok: bool = True
    file: Path | None = None  # This is a PDF that was saved.


class Backup(NamedTuple):
    name: str
    size: int


class Fetched:
    """A backup that has been checked. Any copy that was made of it lasts as long as this does."""

    def __init__(self, source: Path, *, copied: bool = True) -> None:
        self.file = source
        if copied:
            folder = Path(tempfile.mkdtemp(prefix="table-companion-"))
            weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
            self.file = Path(shutil.copyfile(source, folder / source.name))
        self.contents = contents_of(self.file)


class BackupService:
    """It does one job at a time, and outlives its screens, so that leaving one stops nothing."""

    def __init__(
        self,
        store: Store,
        tasks: Tasks,
        say: Callable[[str], None],
        now: Callable[[], datetime],
        clock: Clock,
        *,
        uses_sticks: bool,
    ) -> None:
        self.uses_sticks = uses_sticks
        self.sticks: list[Stick] | None = None  # It is None until they have been looked for.
        self.stick: Stick | None = None
        self.trouble = ""  # This says why sticks cannot be looked for, if they cannot.
        self.doing = ""
        self.outcome: Outcome | None = None
        self._store, self._tasks, self._say = store, tasks, say
        self._now, self._clock = now, clock
        self._is_looking, self._next_look = False, 0.0
        self._last_used: Stick | None = None
        self._still_mounted: Stick | None = None
        self._last_watched = clock()
        self._paper: Paper | None = None

    # Where to.

    @property
    def folder(self) -> Path:
        return Path(self._store.settings.now.backup_folder or self._usual_folder)

    @cached_property
    def _usual_folder(self) -> Path:
        return user_documents_path() if user_documents_path().is_dir() else Path.home()

    def choose_folder(self, folder: Path) -> None:
        self._store.settings.change(backup_folder=str(folder))
        self.outcome = None

    def choose_stick(self, stick: Stick) -> None:
        self.stick, self.outcome = stick, None

    @property
    def paper(self) -> Paper:
        return self._paper or usual_paper()

    def choose_paper(self, paper: Paper) -> None:
        self._paper, self.outcome = paper, None

    def watch(self) -> None:
        """A screen that shows the work calls this every frame. Sticks are looked for only then."""
        self._last_watched = self._clock()
        is_due = self._clock() >= self._next_look and not (self._is_looking or self.doing)
        if self.uses_sticks and is_due:
            self._is_looking = True
            self._tasks.start(sticks.find_sticks, self._found, lambda e: self._found([], e.reason))

    def _found(self, found: list[Stick], trouble: str = "") -> None:
        self._is_looking, self._next_look = False, self._clock() + LOOK_EVERY
        if self.doing:
            return
        if set(found) - set(self.sticks or ()):
            self.outcome = self._last_used = None
        self.sticks, self.trouble = found, trouble
        self.stick = max(found, key=lambda s: (s.is_formatted, s == self.stick), default=None)

    def hindrance(self, *, to_write: bool) -> str:
        """Why a job cannot begin just now, if it cannot."""
        if self._store.folder is None:
            return "A demo keeps no games"
        if self.doing:
            return "Wait for this to finish"
        if not self.uses_sticks:
            return ""
        if self.stick is None:
            return self.trouble or "Plug in a USB stick"
        if not self.stick.is_formatted:
            return UNFORMATTED
        return "The stick is read-only" if to_write and self.stick.is_read_only else ""

    # The jobs.

    def back_up(self) -> None:
        data, now = self._data, self._now()

        def work(folder: Path) -> tuple[Path, Contents]:
            target = _unused(folder, backup_files.backup_name, now)
            return target, backup_files.write_backup(data, target)

        def done(written: tuple[Path, Contents]) -> None:
            target, contents = written
            self._report(Outcome(f"Backed up {plural(contents.games, 'game')}", target.name))
            self._store.settings.change(last_taken_away=stamp(now))

        self._start("Backing up…", "The backup failed", work, done, to_write=True)

    def export(self) -> None:
        data, now = self._data, self._now()

        def work(folder: Path) -> Outcome:
            target = _unused(folder, "table-companion-records-{:%Y-%m-%d-%H%M}".format, now)
            try:
                with Store.to_read(data, thorough=True) as store:
                    count, troubles = export_folder.export(store, target)
            except CompanionError:
                shutil.rmtree(target, ignore_errors=True)  # Half of the games could pass for all.
                raise
            title = f"Exported {plural(count, 'game')}"
            if troubles:
                return Outcome(f"{title}, but not {len(troubles)}", troubles[0].reason, ok=False)
            return Outcome(title, target.name)

        self._start("Exporting…", "The export failed", work, self._report, to_write=True)

    def save_a_pdf(self, name: str, what: str, pages: Callable[[], bytes]) -> None:
        now = self._now()

        def work(folder: Path) -> Outcome:
            target = _unused(folder, f"{name}-{{:%Y-%m-%d-%H%M}}.pdf".format, now)
            save_whole(target, pages())
            where = "on the stick" if self.uses_sticks else f"in {folder}"
            return Outcome(f"Saved {what}", f"{target.name} is {where}", file=target)

        self._start("Saving…", "Not saved", work, self._report, to_write=True)

    def list_backups(self, done: Callable[[list[Backup]], object]) -> None:
        live = self._data / FILE_NAME

        def work(folder: Path) -> list[Backup]:
            # The games' own file is no backup, and copying it would drop SQLite's locks on it.
            files = (file for file in backup_files.backups_in(folder) if not file.samefile(live))
            return [Backup(file.name, file.stat().st_size) for file in files]

        self._start("Looking for backups…", "The backups cannot be listed", work, done)

    def fetch(self, backup: Backup, done: Callable[[Fetched], object]) -> None:
        def work(folder: Path) -> Fetched:
            return Fetched(folder / backup.name)

        self._start("Reading the backup…", "Nothing has been changed", work, done)

    def read(
        self, doing: str, failure: str, work: Callable[[Path], T], done: Callable[[T], object]
    ) -> None:
        """Read from the stick, whose top folder `work` is given, or from anywhere on a PC."""
        self._start(doing, failure, work, done, folder=Path())

    @property
    def set_aside(self) -> Path | None:
        """What was here before the last restore."""
        return self._store.folder and last_set_aside(self._store.folder)

    def fetch_set_aside(self, done: Callable[[Fetched], object]) -> None:
        if file := self.set_aside:
            self._tasks.start(lambda: Fetched(file, copied=False), done)

    def contents_here(self) -> Contents:
        return self._store.contents()

    def restore(self, fetched: Fetched) -> None:
        """The shell notices this by itself, goes home, and says what was done."""
        self.outcome = None
        self._store.restore(fetched.file)

    def release(self) -> None:
        """Try again to unmount a stick that is still in use."""
        released = Outcome("The system has let go", "Whatever was not finished can be done again")
        self._start("Finishing…", "Not finished", lambda _: released, self._report)

    @property
    def _data(self) -> Path:
        assert self._store.folder
        return self._store.folder

    def _start(
        self,
        doing: str,
        failure: str,
        work: Callable[[Path], T],
        done: Callable[[T], object],
        *,
        to_write: bool = False,
        folder: Path | None = None,
    ) -> None:
        if hindrance := self.hindrance(to_write=to_write):
            raise Refused(hindrance)
        stick = self.stick
        place = (
            sticks.mounted(stick, to_write=to_write)
            if stick
            else nullcontext(folder or self.folder)
        )

        def ended(result: T) -> None:
            self.doing, self._still_mounted = "", None
            done(result)

        def failed(error: CompanionError) -> None:
            self.doing = ""
            self._still_mounted = stick if isinstance(error, sticks.StillInUse) else None
            if isinstance(error, sticks.PulledOut):
                self.stick = None
            title = "Not finished" if self._still_mounted else failure
            self._report(Outcome(title, error.reason, ok=False))

        self.doing, self.outcome, self._last_used = doing, None, stick
        self._tasks.start(lambda: _at(place, work), ended, failed)

    @property
    def is_stuck(self) -> bool:
        return self.stick is not None and self.stick == self._still_mounted

    @property
    def stick_words(self) -> str:
        """Whether the stick may be pulled out, once it has been used."""
        if self.doing or self.is_stuck:
            return "Do not pull the stick out" if self.stick else ""
        return "Safe to pull the stick out" if self.stick and self.stick == self._last_used else ""

    def _report(self, outcome: Outcome) -> None:
        self.outcome = outcome
        if self._clock() > self._last_watched + 1:
            self._say(". ".join(filter(None, (outcome.title, self.stick_words))))


def folders_in(folder: Path) -> list[Path]:
    # Unlike `Path.is_dir`, `isdir` passes over what may not be looked at.
    shown = (path for path in folder.iterdir() if not path.name.startswith("."))
    inside = sorted(filter(isdir, shown), key=lambda path: path.name.casefold())
    if sys.platform == "win32" and not folder.name:
        drives = (Path(f"{letter}:/") for letter in ascii_uppercase)
        inside[:0] = [drive for drive in filter(isdir, drives) if drive != folder]
    return inside


def _at(place: AbstractContextManager[Path], work: Callable[[Path], T]) -> T:
    with place as folder:
        if not folder.is_dir():
            raise Refused("That folder is not there any more. Choose another")
        return work(folder)


def _unused(folder: Path, name_at: Callable[[datetime], str], now: datetime) -> Path:
    """A clock that is wrong can give the same time twice, and nothing may be written over."""
    while (path := folder / name_at(now)).exists():
        now += timedelta(minutes=1)
    return path
