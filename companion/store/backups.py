"""Rotating copies of the database, each checked before it displaces an older one."""

import logging
import sqlite3
import threading
from contextlib import closing
from pathlib import Path

from companion.base.errors import StoreError
from companion.store.database import connect_to_read, damaged, explained, is_whole

KEPT = 5
# A copy waits this many seconds, so that it does not slow the drawing of the win that asked for it.
DELAY = 0.5
_log = logging.getLogger(__name__)


def copies(database: Path) -> list[Path]:
    """List the backups, newest first. They are ordered by number, because the clock may jump."""
    return sorted(database.with_name("backups").glob(f"games-{'[0-9]' * 8}.sqlite3"), reverse=True)


def copy(source: Path, target: Path) -> None:
    """Copy a database through SQLite, so that a live one gives a consistent copy."""
    target.unlink(missing_ok=True)
    with closing(connect_to_read(source)) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)
        new.execute("PRAGMA journal_mode = DELETE")


def back_up(database: Path) -> Path:
    earlier = copies(database)
    number = int(earlier[0].stem.removeprefix("games-")) + 1 if earlier else 1
    target = database.with_name("backups") / f"games-{number:08}.sqlite3"
    unchecked = target.with_name("unchecked")
    with explained("No backup was made", database):
        target.parent.mkdir(exist_ok=True)
        try:
            copy(database, unchecked)
            if not is_whole(unchecked):
                raise damaged("No backup was made", database)
            unchecked.replace(target)
        finally:
            unchecked.unlink(missing_ok=True)
        for old in earlier[KEPT - 1 :]:
            old.unlink()
    return target


class Backups:
    """Makes backups on a background thread, so that no tap has to wait for one."""

    def __init__(self, database: Path) -> None:
        self._database = database
        self._worker: threading.Thread | None = None
        self._hurry = threading.Event()

    def start(self) -> bool:
        """Begin a copy, unless one is under way."""
        if self._worker and self._worker.is_alive():
            return False
        self._hurry.clear()
        self._worker = threading.Thread(target=self._run, name="backup")
        self._worker.start()
        return True

    def wait(self) -> None:
        if self._worker:
            self._hurry.set()
            self._worker.join()

    def _run(self) -> None:
        self._hurry.wait(DELAY)
        try:
            back_up(self._database)
        except StoreError as error:
            _log.warning("%s", error)
