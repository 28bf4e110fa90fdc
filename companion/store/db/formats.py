"""The versions of the stored format, and the migrations between them."""

import re
import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path

from companion.base.errors import StoreError
from companion.store.db import lineage, seals

# Each script brings a database to its version, and ends by setting user_version. There is no
# version 4, because one flipped bit would make that look like the next.
MIGRATIONS = {1: "schema.sql", 2: "schema-2.sql", 3: "schema-3.sql", 5: "schema-5.sql"}
VERSION = max(MIGRATIONS)
UNSEALED = 1  # This version has no checksums.

# Before version 3, Euchre had no tally of points. This adds it from each game's final scores.
_ADD_MISSING_TALLIES = """
    INSERT OR IGNORE INTO tallies
    SELECT number, kind, player, 0, 'points',
        json_extract(scores, '$[' || (seat % 2) || ']') AS points
    FROM games JOIN seats ON game = number
    WHERE kind = 'euchre' AND winner >= 0 AND json_valid(scores) AND json_array_length(scores) = 2
    AND points > 0
"""
# Before version 5, no tally said that a game was only reported.
_MARK_THE_REPORTED = """
    INSERT OR IGNORE INTO tallies SELECT number, kind, player, 0, 'reported', 1
    FROM games JOIN seats ON game = number WHERE entries = 1 AND winner NOT NULL
    AND EXISTS (SELECT 1 FROM steps WHERE steps.game = number AND step LIKE '%"result %')
"""
_ADD_MISSING_IDENTITIES = """
    INSERT INTO identities SELECT ? || '-' || id, id FROM players
    WHERE id NOT IN (SELECT player FROM identities)
"""


class NewerFormat(StoreError):
    def __init__(self, version: int) -> None:
        super().__init__(
            f"These games were stored by a newer Table Companion (format {version}; this one "
            f"reads up to {VERSION}). They have not been touched: upgrade to open them"
        )


def version_of(connection: sqlite3.Connection) -> int:
    """The version that the file claims. A newer one is refused, unless it is plainly damage."""
    version = int(connection.execute("PRAGMA user_version").fetchone()[0])
    one_bit_away = (each for each in MIGRATIONS if (version ^ each).bit_count() == 1)
    if version > VERSION and not any(_schema(connection) == _schema_of(v) for v in one_bit_away):
        raise NewerFormat(version)
    return version


def has_right_schema(connection: sqlite3.Connection) -> bool:
    """Whether the tables, indexes and triggers are those of the version that the file claims."""
    version = version_of(connection)
    found = _schema(connection)
    # A flipped bit can make a file claim an older version than its own.
    matches = [each for each in MIGRATIONS if found >= _schema_of(each)]
    return matches[-1:] == [version]


def is_blank(connection: sqlite3.Connection) -> bool:
    """Whether this is a new database, as is left by a first start that was cut off."""
    return version_of(connection) == 0 and not _schema(connection)


def migrate(connection: sqlite3.Connection) -> None:
    """Bring a database up to date in one transaction. Check it first, because this seals it."""
    if (version := version_of(connection)) == VERSION:
        return
    connection.executescript(f"BEGIN;{_script(version, VERSION)}")
    if version:
        # The name comes from what is stored, so that a reader's copy gets the same one.
        seals.seal_everything(connection)
        hash = lineage.hash_of(repr(connection.execute("SELECT * FROM seals").fetchall()).encode())
        fill_in(connection, hash[:16])
        last = lineage.mark_of(connection) or lineage.BLANK
        lineage.move_on(connection, lineage.Mark(last.writes + 1, hash[:16], hash))
    seals.seal_everything(connection)
    connection.execute("COMMIT")


def fill_in(connection: sqlite3.Connection, run: str) -> None:
    """Add what rows from an older format lack. It leaves newer ones as they are."""
    connection.execute(_ADD_MISSING_TALLIES)
    connection.execute(_MARK_THE_REPORTED)
    connection.execute(_ADD_MISSING_IDENTITIES, (run,))


def _script(since: int, until: int) -> str:
    names = (name for version, name in MIGRATIONS.items() if since < version <= until)
    return "".join(Path(__file__).with_name(name).read_text("utf-8") for name in names)


def _schema(connection: sqlite3.Connection) -> set[str]:
    """Each definition, without the comments and spacing that differ between releases."""
    rows = connection.execute("SELECT sql FROM sqlite_master WHERE sql IS NOT NULL")
    return {" ".join(re.sub("--.*", "", str(sql)).split()) for (sql,) in rows}


@cache
def _schema_of(version: int) -> set[str]:
    with closing(sqlite3.connect(":memory:")) as blank:
        blank.executescript(_script(0, version))
        return _schema(blank)
