"""The data folder: kept from the computer's other users, and to one writer."""

import os
import sqlite3
import stat
from contextlib import suppress
from pathlib import Path

from companion.base.errors import StoreError
from companion.store.db.failures import explained

# The appliance sets this to `group`, because its board runs as another user.
READERS_VARIABLE = "COMPANION_READERS"

# The folder may be one that holds other things too, and those are left alone.
_OURS = (
    *("games.sqlite3*", "journal", "writer.lock", "untold", "check-at-next-start", "board-*"),
    *("backups", "damaged-[0-9]*", "before-restore-[0-9]*", "other-games-[0-9]*"),
)


LOCK_NAME = "writer.lock"


def keep_private(path: Path) -> None:
    """Leave the owner's rights as they are, and take away everybody else's."""
    with suppress(OSError):  # A stick's format has no permissions.
        old = stat.S_IMODE(path.stat().st_mode)
        shared = (old & 0o500) >> 3 if os.environ.get(READERS_VARIABLE) == "group" else 0
        # A sticky folder, such as /tmp, is everybody's.
        if not old & stat.S_ISVTX and (new := old & ~0o077 | shared) != old:
            path.chmod(new)


def make_private_folder(folder: Path) -> None:
    folder.mkdir(0o700, parents=True, exist_ok=True)
    keep_private(folder)


def keep_all_private(folder: Path) -> None:
    keep_private(folder)
    for path in (path for name in _OURS for path in folder.glob(name)):
        for each in (path, *path.rglob("*")):
            keep_private(each)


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
