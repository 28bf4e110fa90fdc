"""Turning the failures of files and of SQLite into plain words."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from companion.base.errors import StoreError

# These failures lie around the database, and say nothing about what is in it.
_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_READONLY: "the database or its folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "the file or its folder is missing, read-only or closed to this user",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_BUSY: "another program is holding the database",
    sqlite3.SQLITE_INTERRUPT: "it was stopped",
}
_UNREADABLE = (sqlite3.SQLITE_IOERR_READ, sqlite3.SQLITE_IOERR_CORRUPTFS)
# Reading a damaged file raises one of these. A message can quote damaged text, which Python then
# fails to decode, and a damaged length can ask for more memory than there is.
FAILURES = (sqlite3.Error, UnicodeDecodeError, MemoryError)


class Damaged(StoreError):
    """Something stored does not read back as it was written."""

    def __init__(self, doing: str) -> None:
        super().__init__(f"{doing}: the stored games are damaged. The app mends them from a backup")


def _code(error: Exception) -> int:
    code = getattr(error, "sqlite_errorcode", 0)
    # A part of the file that the disk cannot read is damage like any other.
    return sqlite3.SQLITE_CORRUPT if code in _UNREADABLE else code & 0xFF


def lies_outside(error: Exception) -> bool:
    """Whether the disk or another program caused an error, and not the database's contents."""
    return _code(error) in _CAUSES


def in_words(doing: str, error: OSError | sqlite3.Error) -> StoreError:
    """A file or SQLite error as a `StoreError` whose message begins with `doing`."""
    if isinstance(error, OSError):
        where = f" ({error.filename})" if error.filename else ""
        return StoreError(f"{doing}: {error.strerror}{where}")
    if _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return Damaged(doing)
    return StoreError(f"{doing}: {_CAUSES.get(_code(error), error)}")


@contextmanager
def explained(doing: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise in_words(doing, error) from error
