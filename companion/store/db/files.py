"""The files of a database: their names, opening one to read, and copying it."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from stat import S_ISDIR

from companion.store.db import seals
from companion.store.db.folder import keep_private

FILE_NAME = "games.sqlite3"
# A file of this name is left beside a database that has shown damage. The next start then checks
# all of it.
SUSPECT = "check-at-next-start"
# A tap's write waits for whatever else the disk has been given, so a copy is synced in small lots.
_PAGES_A_SYNC = 64


def size_of(path: Path) -> int:
    # From Python 3.14, `exists` says no to a file that cannot be looked at, which would hide it.
    try:
        found = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return 0
    # Windows gives a folder no size, and one that is in the way must not pass for no games.
    return 1 if S_ISDIR(found.st_mode) else found.st_size


def state_of(path: Path) -> tuple[int, int, int] | None:
    """This is different once a file has been written to, or another has taken its place."""
    with suppress(OSError):
        found = path.stat()
        return found.st_ino, found.st_size, found.st_mtime_ns
    return None


def log_of(path: Path) -> Path:
    """SQLite's write-ahead log, which holds the latest writes until the database is closed."""
    return Path(f"{path}-wal")


def companions_of(path: Path) -> tuple[Path, ...]:
    """The files that SQLite keeps beside an open database."""
    return Path(f"{path}-shm"), Path(f"{path}-journal"), log_of(path)


def journal_of(path: Path) -> Path:
    return path.with_name("journal")


def older_note_of(path: Path) -> Path:
    return path.with_name("write-count")


def backups_folder(path: Path) -> Path:
    return path.with_name("backups")


def mark_suspect(path: Path) -> None:
    with suppress(OSError):
        path.with_name(SUSPECT).touch()
        keep_private(path.with_name(SUSPECT))


def is_suspect(path: Path) -> bool:
    return path.with_name(SUSPECT).exists()


def clear_suspicion(path: Path) -> None:
    with suppress(OSError):
        path.with_name(SUSPECT).unlink()


def address_of(path: Path) -> str:
    """An absolute path as a URI. SQLite wants the server of a Windows share as part of the path."""
    address = path.as_uri()
    return address if address.startswith("file:///") else address.replace("//", "////", 1)


def connect_to_read(path: Path) -> sqlite3.Connection:
    address = address_of(path.absolute())
    connection = sqlite3.connect(f"{address}?mode=ro", uri=True, isolation_level=None)
    try:
        connection.execute("PRAGMA user_version")
    except sqlite3.OperationalError:
        connection.close()
        if size_of(log_of(path)):
            raise
        # SQLite cannot create its shared-memory file in a read-only folder. Nothing can be writing
        # there either, so the one file is enough.
        return connect_alone(path)
    except sqlite3.DatabaseError:
        pass  # The caller's first query will meet the same damage, and report it.
    seals.teach_checksum(connection)
    return connection


def connect_alone(path: Path) -> sqlite3.Connection:
    """Read the one file, without any log that lies beside it, and make no file there."""
    address = f"{address_of(path.absolute())}?mode=ro&immutable=1"
    connection = sqlite3.connect(address, uri=True, isolation_level=None)
    seals.teach_checksum(connection)
    return connection


def copy(source: sqlite3.Connection, target: Path) -> None:
    """Copy a database, as it stands at one moment, to one synced file."""
    if not source.in_transaction:
        # Without a transaction, SQLite would begin the copy again after each write to the source.
        source.execute("BEGIN")
    source.execute("PRAGMA schema_version")
    with target.open("wb") as file, closing(sqlite3.connect(target)) as new:
        new.execute("PRAGMA journal_mode = OFF")
        new.execute(f"PRAGMA cache_size = {_PAGES_A_SYNC}")
        source.backup(new, pages=_PAGES_A_SYNC, progress=lambda *_: os.fsync(file.fileno()))
        new.execute("PRAGMA journal_mode = DELETE")
