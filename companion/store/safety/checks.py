"""Whether a database reads back as it was written. Nothing here changes it."""

import sqlite3
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import NamedTuple

from companion.store.db import lineage, seals
from companion.store.db.failures import FAILURES, explained, lies_outside
from companion.store.db.files import connect_alone, connect_to_read, log_of, size_of
from companion.store.db.formats import UNSEALED, VERSION, has_right_schema, is_blank, version_of

# SQLite asks whether to stop after this many of its own instructions.
_INSTRUCTIONS_BETWEEN_ASKING = 100_000

Check = Callable[[sqlite3.Connection], bool]


def is_new(path: Path) -> bool:
    return not size_of(path) or passes(path, is_blank)


def has_bad_header(path: Path) -> bool:
    """Whether the file's header says that it may not be written, which no query reveals.

    Call this only while the process has no connection to the file. Closing any file releases all of
    the process's locks on it, including SQLite's.
    """
    with path.open("rb") as file:
        return file.read(20)[18:19] not in (b"\1", b"\2")


def is_whole(path: Path, stop: Callable[[], bool] | None = None) -> bool:
    """Check all of a database. This takes longer as it grows, and `stop` can cut it short."""
    return passes(path, all_is_whole, stop)


class Whole(NamedTuple):
    db: sqlite3.Connection
    has_a_stray_log: bool  # The log beside it is damaged or another's, and was not read.


def open_whole(path: Path) -> Whole | None:
    """Open a file to read, if all of it is whole."""
    with explained("Cannot check the games"):
        for is_alone in (False, True) if size_of(log_of(path)) else (False,):
            with ExitStack() as closer:
                db = connect_alone(path) if is_alone else connect_to_read(path)
                closer.callback(db.close)
                if _holds(db, lambda db: all_is_whole(db) and has_its_own_log(path, db)):
                    closer.pop_all()
                    return Whole(db, has_a_stray_log=is_alone)
    return None


def has_its_own_log(path: Path, db: sqlite3.Connection) -> bool:
    """SQLite lays any log that it finds over the file, even one left by another database."""
    if not size_of(log_of(path)) or not lineage.mark_of(db):
        return True
    with suppress(*FAILURES), closing(connect_alone(path)) as alone:
        # While the log is being moved into it, the file alone may make no sense.
        if lineage.mark_of(alone) or lineage.is_before_lineage(alone):
            return lineage.is_earlier(alone, db)
    return True


def passes(path: Path, check: Check, stop: Callable[[], bool] | None = None) -> bool:
    with explained("Cannot check the games"), closing(connect_to_read(path)) as db:
        db.set_progress_handler(stop, _INSTRUCTIONS_BETWEEN_ASKING)
        return _holds(db, check)


def _holds(db: sqlite3.Connection, check: Check) -> bool:
    try:
        db.execute("BEGIN")
        return check(db)
    except FAILURES as error:
        if lies_outside(error):
            raise
        return False


def all_is_whole(db: sqlite3.Connection) -> bool:
    if not has_right_schema(db) or db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        return False
    if version_of(db) == UNSEALED:
        from companion.store.safety.damaged_file import all_makes_sense

        return all_makes_sense(db)
    return all(seals.is_intact(db, part) for part in seals.parts_of(version_of(db)))


def start_is_whole(db: sqlite3.Connection) -> bool:
    """Check all but the games themselves, which takes no longer however many there are."""
    if version_of(db) < VERSION:  # It is about to be sealed afresh, and so is checked in full.
        return all_is_whole(db)
    return bool(has_right_schema(db) and lineage.mark_of(db)) and all(
        db.execute(f"PRAGMA integrity_check({part.table})").fetchone() == ("ok",)
        and seals.is_intact(db, part)
        for part in seals.OF_THE_DEVICE
    )
