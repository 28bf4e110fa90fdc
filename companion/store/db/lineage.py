"""Whose writes a database holds. A count alone cannot tell one history from another.

Two copies of a database part ways as soon as either is written to, because each opening to write
is a run with a random name.
"""

import hashlib
import os
import sqlite3
from contextlib import suppress
from typing import NamedTuple

from companion.store.db import seals
from companion.store.db.failures import FAILURES


class Mark(NamedTuple):
    """One moment in a history: the write that led to it."""

    writes: int
    run: str
    hash: str  # It covers this write and all before it.

    @property
    def name(self) -> str:
        """The mark as part of a file's name. `NAME_PATTERN` finds its writes and its run again."""
        return f"{self.writes}-{self.run}"


BLANK = Mark(0, "-", "-")  # Every history begins here.
NAME_PATTERN = r"(\d{1,15})-([0-9a-f]{16}|-)"


def new_run() -> str:
    return os.urandom(8).hex()


def hash_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:24]


def move_on(db: sqlite3.Connection, to: Mark) -> None:
    db.execute("DELETE FROM lineage WHERE (count, run) = (?, ?)", (to.writes - 1, to.run))
    db.execute("INSERT INTO lineage VALUES (?, ?, ?)", to)


def mark_of(db: sqlite3.Connection) -> Mark | None:
    """Where a database stands. It is None if that is damaged, or the format is too old to say."""
    with suppress(*FAILURES):
        if row := db.execute("SELECT * FROM lineage ORDER BY count DESC LIMIT 1").fetchone():
            return Mark(*row) if seals.is_intact(db, seals.LINEAGE, row[0]) else None
        return BLANK if seals.is_intact(db, seals.LINEAGE) else None
    return None


def has_passed(db: sqlite3.Connection, writes: int, run: str) -> bool:
    """Whether a database stands at this write of this run, or has gone on from it."""
    with suppress(*FAILURES):
        sql = "SELECT run FROM lineage WHERE count >= ? ORDER BY count LIMIT 1"
        return not writes or db.execute(sql, (writes,)).fetchone() == (run,)
    return False


def is_earlier(copy: sqlite3.Connection, db: sqlite3.Connection) -> bool:
    """Whether a copy is of this database, as it is now or as it once was."""
    if mark := mark_of(copy):
        return has_passed(db, mark.writes, mark.run)
    with suppress(*FAILURES):
        return is_before_lineage(copy) and _has_earlier_games(copy, db)
    return False


def is_before_lineage(db: sqlite3.Connection) -> bool:
    """Both the version and the tables must say so, since damage can change either."""
    (version,) = db.execute("PRAGMA user_version").fetchone()
    return 0 < version < seals.LINEAGE.since and not has_table(db, seals.LINEAGE.table)


def has_table(db: sqlite3.Connection, name: str) -> bool:
    return bool(db.execute("SELECT 1 FROM sqlite_master WHERE name = ?", (name,)).fetchone())


def ids_in(db: sqlite3.Connection) -> dict[int, str]:
    return dict(db.execute("SELECT number, id FROM games"))


def _has_earlier_games(copy: sqlite3.Connection, db: sqlite3.Connection) -> bool:
    """A copy in an older format has no lineage, so it is known by its games."""
    theirs, ours = ids_in(copy), ids_in(db)
    shared = theirs.keys() & ours.keys()
    if not shared or any(theirs[number] != ours[number] for number in shared):
        return False
    sql = "SELECT step FROM steps WHERE game = ? ORDER BY sequence"
    old, new = (each.execute(sql, (max(shared),)).fetchall() for each in (copy, db))
    (highest,) = db.execute("SELECT max(seq) FROM sqlite_sequence").fetchone()
    is_no_newer = max(theirs) <= highest and writes_before(copy) <= writes_before(db)
    return is_no_newer and old == new[: len(old)]


def writes_before(db: sqlite3.Connection) -> int:
    """How many writes a database had before it was given a lineage. Format 1 did not count."""
    found = db.execute("SELECT count FROM writes").fetchone() if has_table(db, "writes") else None
    return int(found[0]) if found else 0
