"""Everything that is kept between runs, in one SQLite database with one writer."""

from __future__ import annotations

import os
import sqlite3
from pathlib import Path

from platformdirs import user_data_path

from companion.base.errors import StoreError
from companion.store.backups import Backups
from companion.store.database import FILE_NAME, Damaged, Database, explained
from companion.store.games import Games
from companion.store.players import Players
from companion.store.recovery import is_gone, is_lost, recover
from companion.store.settings import SettingsStore
from companion.store.standings import Standings
from companion.store.tags import Tags

COMMITS_BETWEEN_BACKUPS = 50


def data_folder() -> Path:
    chosen = os.environ.get("COMPANION_DATA")
    return Path(chosen).expanduser() if chosen else user_data_path("table-companion", False)


class Store:
    def __init__(self, db: Database) -> None:
        self.db = db
        self.players = Players(db)
        self.games = Games(db, self.players)
        self.standings = Standings(db)
        self.tags = Tags(db)
        self.settings = SettingsStore(db)
        # If the database had to be recovered, this is a message that tells the user what was done.
        self.recovered = ""
        self._lock: sqlite3.Connection | None = None
        self._backups: Backups | None = None
        self._backed_up = 0

    @classmethod
    def in_memory(cls) -> Store:
        return cls(Database.to_write(None))

    @classmethod
    def to_read(cls, folder: Path) -> Store:
        if is_gone(path := folder / FILE_NAME):
            raise StoreError("The stored games are missing. Start the app to restore a backup")
        return cls(Database.to_read(path))

    @classmethod
    def to_write(cls, folder: Path) -> Store:
        path, lock = folder / FILE_NAME, _lock(folder)
        try:
            with explained("Cannot open the games", path):
                store = None if is_lost(path) else cls._if_sound(path)
            if store is None:
                recovered = recover(path)
                store = cls(Database.to_write(path))
                store.recovered = recovered
        except BaseException:
            lock.close()
            raise
        store._lock, store._backups = lock, Backups(path)
        return store

    @classmethod
    def _if_sound(cls, path: Path) -> Store | None:
        """Open the store and try reading the rows that start-up needs. Return None on damage."""
        db = None
        try:
            store = cls(db := Database.to_write(path))
            store.players.all()
            for table in ("games", "seats", "steps"):
                db.rows(f"SELECT * FROM {table} ORDER BY 1 DESC LIMIT 200")
        except Damaged:
            if db:
                db.close()
            return None
        return store

    def keep_safe(self, *, now: bool) -> None:
        """Start a backup if enough has been written since the last one.

        With `now`, a single write is enough.
        """
        due = self.db.commits - self._backed_up >= (1 if now else COMMITS_BETWEEN_BACKUPS)
        if due and self._backups and self._backups.start():
            self._backed_up = self.db.commits

    def close(self) -> None:
        if self._backups:
            self._backups.wait()
            self.keep_safe(now=True)
            self._backups.wait()
        self.db.close()
        if self._lock:
            self._lock.close()

    def __enter__(self) -> Store:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _lock(folder: Path) -> sqlite3.Connection:
    """Take the lock that allows only one writer in a data folder.

    It is an SQLite lock on an empty file, because that works on every system and is released when
    the process ends.
    """
    with explained(f"Cannot keep games in {folder}", None):
        folder.mkdir(parents=True, exist_ok=True)
        path = folder / "writer.lock"
        path.touch()
        # This program never writes to the lock file. Anything in it is junk that SQLite would
        # refuse to open, so it is emptied.
        if path.stat().st_size:
            path.write_bytes(b"")
        lock = sqlite3.connect(path, timeout=0, isolation_level=None)
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            lock.close()
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise StoreError(
                f"Another Table Companion is already keeping score in {folder}. Close it first"
            ) from None
    return lock
