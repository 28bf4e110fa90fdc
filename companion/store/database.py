"""The SQLite file: opening it, its version, and turning its failures into plain words."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from companion.base.errors import StoreError

FILE_NAME = "games.sqlite3"
# A file of this name is left beside a database that has shown damage. The next start then checks
# every page.
SUSPECT = "check-at-next-start"

# Script n takes a database from version n to n + 1, and ends by setting user_version.
MIGRATIONS = (Path(__file__).with_name("schema.sql"),)
VERSION = len(MIGRATIONS)

_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_READONLY: "the data folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "the data folder is missing or read-only",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_BUSY: "another program is holding the database",
}


class Damaged(StoreError):
    """The file is corrupt, or is not a database at all."""


@contextmanager
def explained(doing: str, path: Path | None) -> Iterator[None]:
    """Turn a file or SQLite error into a `StoreError` whose message begins with `doing`.

    If the error shows damage and `path` is given, that database is marked to be checked at the next
    start.
    """
    try:
        yield
    except OSError as error:
        raise StoreError(f"{doing}: {error.strerror} ({error.filename})") from error
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise StoreError(f"{doing}: {_CAUSES.get(code, error)}") from error
        raise damaged(doing, path) from error


def damaged(doing: str, path: Path | None) -> Damaged:
    """Mark the database to be checked at the next start, and return the error to raise."""
    if path:
        with suppress(OSError):
            path.with_name(SUSPECT).touch()
    return Damaged(f"{doing}: the database is damaged. Start the app again to restore a backup")


def connect_to_read(path: Path) -> sqlite3.Connection:
    address = path.absolute().as_uri()
    connection = sqlite3.connect(f"{address}?mode=ro", uri=True, isolation_level=None)
    try:
        connection.execute("PRAGMA user_version")
    except sqlite3.OperationalError:
        connection.close()
        if Path(f"{path}-wal").exists():
            raise
        # SQLite cannot create its shared-memory file in a read-only folder. Nothing can be writing
        # there either, so it is safe to open the database as immutable.
        return sqlite3.connect(f"{address}?immutable=1", uri=True, isolation_level=None)
    except sqlite3.DatabaseError:
        pass  # The caller's first query will meet the same damage, and report it.
    return connection


def version_of(connection: sqlite3.Connection) -> int:
    version = int(connection.execute("PRAGMA user_version").fetchone()[0])
    if version > VERSION:
        raise StoreError(
            f"These games were stored by a newer Table Companion (format {version}; this one "
            f"reads up to {VERSION}). They have not been touched: upgrade to open them"
        )
    return version


def is_whole(path: Path) -> bool:
    """Check every page of the database for damage. This takes longer as the file grows."""
    try:
        with explained("Cannot check the games", None), closing(connect_to_read(path)) as db:
            return version_of(db) > 0 and db.execute("PRAGMA quick_check").fetchone() == ("ok",)
    except Damaged:
        return False


class Database:
    def __init__(self, connection: sqlite3.Connection, path: Path | None = None) -> None:
        self.connection = connection
        self.path = path
        self.commits = 0

    @classmethod
    def to_write(cls, path: Path | None) -> "Database":
        """Open or create the database. With no path it lives in memory."""
        with explained("Cannot open the games", path):
            if path and path.exists():
                with closing(connect_to_read(path)) as look:
                    version_of(look)
            connection = sqlite3.connect(path or ":memory:", isolation_level=None, timeout=2)
            try:
                connection.execute("PRAGMA journal_mode = WAL")
                connection.execute("PRAGMA synchronous = FULL")
                _migrate(connection)
                connection.execute("PRAGMA foreign_keys = ON")
            except BaseException:
                connection.close()
                raise
        return cls(connection, path)

    @classmethod
    def to_read(cls, path: Path) -> "Database":
        """Open the database without changing it. Another process may be writing to it."""
        with explained("Cannot open the games", path):
            if not path.exists():
                return cls.to_write(None)
            connection = connect_to_read(path)
            if version_of(connection) < VERSION:
                with closing(connection) as old:
                    old.backup(connection := sqlite3.connect(":memory:", isolation_level=None))
                _migrate(connection)
            # One long transaction gives a consistent view, even if the app writes meanwhile.
            connection.execute("BEGIN")
        return cls(connection, path)

    def rows(self, sql: str, *values: object) -> list[Any]:
        with explained("Cannot read the games", self.path):
            return self.connection.execute(sql, values).fetchall()

    def value(self, sql: str, *values: object) -> Any:  # noqa: ANN401
        found = self.rows(sql, *values)
        return found[0][0] if found else None

    def write(self, sql: str, *values: object) -> int:
        """Run one statement, and give the id of any row that it inserted."""
        with self.transaction():
            return self.connection.execute(sql, values).lastrowid or 0

    def write_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        with self.transaction():
            self.connection.executemany(sql, rows)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Make the writes in the block all succeed or all fail.

        Transactions may be nested. The writes are on the disk when the outermost one ends.
        """
        with explained("Not saved", self.path):
            if self.connection.in_transaction:
                yield
                return
            self.connection.execute("BEGIN IMMEDIATE")
            try:
                yield
                self.connection.execute("COMMIT")
                self.commits += 1
            finally:
                self.connection.rollback()

    def close(self) -> None:
        self.connection.close()


def _migrate(connection: sqlite3.Connection) -> None:
    for step in MIGRATIONS[version_of(connection) :]:
        connection.executescript(f"BEGIN;\n{step.read_text('utf-8')}\nCOMMIT;")
