"""The lock that allows only one writer in a data folder."""

import sqlite3
from pathlib import Path

from companion.base.errors import StoreError
from companion.store.failures import explained
from companion.store.privacy import keep_all_private, make_private_folder

LOCK_NAME = "writer.lock"


def take_lock(folder: Path) -> sqlite3.Connection:
    """Closing what is returned releases the lock.

    It is an SQLite lock on an empty file, because that works on every system, is released when the
    process ends, and also keeps out every earlier release.
    """
    with explained(f"Cannot keep games in {folder}"):
        make_private_folder(folder)
        path = folder / LOCK_NAME
        path.touch()
        keep_all_private(folder)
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
