"""What is checked as a data folder is opened."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from companion.base.errors import StoreError
from companion.store.db import journal, lineage
from companion.store.db.failures import explained
from companion.store.db.files import is_suspect, older_note_of, size_of
from companion.store.safety import backups
from companion.store.safety.checks import (
    all_is_whole,
    has_bad_header,
    has_its_own_log,
    is_new,
    passes,
    start_is_whole,
)
from companion.store.safety.swapping import is_half_replaced

# A database of up to this many bytes is checked in full, which takes a few hundredths of a second.
SMALL = 1_000_000


def is_checked_in_full(path: Path) -> bool:
    return size_of(path) <= SMALL or is_suspect(path)


def is_sound(path: Path, *, thorough: bool) -> bool:
    """Whether the database is whole, and holds every write that the journal does."""
    with explained("Cannot open the games"):
        if is_half_replaced(path):
            raise StoreError("A restore or a mend was cut short. Start the app to finish it")
        # This is read first, because the app may write to both meanwhile.
        last = journal.last(path)
        if is_new(path):
            return not (last or backups.copies(path))
        check = all_is_whole if thorough or is_checked_in_full(path) else start_is_whole

        def is_up_to_date(db: sqlite3.Connection) -> bool:
            if last:
                return lineage.has_passed(db, last.mark.writes, last.mark.run)
            return not has_lost_older_writes(path, db)

        return passes(
            path, lambda db: check(db) and is_up_to_date(db) and has_its_own_log(path, db)
        )


def needs_mending(path: Path, *, thorough: bool) -> bool:
    """Whether it is unsound or could not be written. Ask only while it is not open here."""
    with explained("Cannot open the games"):
        return not is_sound(path, thorough=thorough) or bool(size_of(path) and has_bad_header(path))


def has_lost_older_writes(path: Path, db: sqlite3.Connection) -> bool:
    noted = older_count(path)
    return bool(noted) and lineage.is_before_lineage(db) and 0 < lineage.writes_before(db) < noted


def older_count(path: Path) -> int:
    """Formats 2 and 3 have no journal, but a note beside them has their count of writes, twice."""
    with suppress(OSError, ValueError):
        (noted,) = {int(half) for half in older_note_of(path).read_bytes().split()}
        return noted
    return 0
