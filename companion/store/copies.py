"""Reading what can be read from a copy of the database that may be damaged anywhere."""

import sqlite3
from typing import Any, NamedTuple

from companion.store import seals
from companion.store.failures import FAILURES
from companion.store.seals import Part
from companion.store.summaries import Row


class Reading(NamedTuple):
    """What one copy holds under one key."""

    rows: dict[Row, int]  # Each row is given with its checksum.
    seal: int | None  # It is 0 if nothing was stored under the key, and None if the seal is lost.

    @property
    def is_whole(self) -> bool:
        return sum(self.rows.values()) == self.seal

    @property
    def is_blank(self) -> bool:
        return not self.rows and self.seal is None


def _as_text(stored: bytes) -> str | bytes:
    """Text that cannot be decoded stays bytes, which makes no sense as any stored value."""
    try:
        return stored.decode()
    except UnicodeDecodeError:
        return stored


class Copy:
    """A read that meets damage does not fail. It gives the rows before it, and adds to `gaps`."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self.gaps = 0
        self._sound_tables: dict[str, bool] = {}
        connection.text_factory = _as_text
        self._tables = {name for (name,) in self._rows("SELECT name FROM sqlite_master")}

    @property
    def write_count(self) -> int | None:
        reading = self.read(seals.WRITES, 1)
        return next((count for _, count in reading.rows), None) if reading.is_whole else None

    @property
    def highest_number(self) -> int:
        """The highest number that any game has had."""
        sql = "SELECT seq FROM sqlite_sequence WHERE typeof(seq) = 'integer'"
        return max((number for (number,) in self._rows(sql)), default=0)

    def keys(self, part: Part) -> set[Any]:
        return self._keys_of_rows(part) | self._from_both_ends(
            f"SELECT key FROM seals WHERE part = '{part.name}'"
        )

    def read(self, part: Part, key: object) -> Reading:
        rows = self._rows_of(part, key)
        if found := self._rows("SELECT seal FROM seals WHERE (part, key) = (?, ?)", part.name, key):
            return Reading(rows, found[0][0])
        witnesses = ("seals",) if self._is_too_old_for(part) else (part.table, "seals")
        was_deleted = not rows and any(map(self._has_every_row, witnesses))
        return Reading(rows, 0 if was_deleted else None)

    def _is_too_old_for(self, part: Part) -> bool:
        return part.since > 1 and part.table not in self._tables

    def _has_every_row(self, table: str) -> bool:
        """Whether a row that is absent was deleted. In a corrupt table it may have been lost."""
        if table not in self._sound_tables:
            self._sound_tables[table] = self._rows(f"PRAGMA integrity_check({table})") == [("ok",)]
        return self._sound_tables[table]

    def _keys_of_rows(self, part: Part) -> set[Any]:
        if self._is_too_old_for(part):
            return set()
        return self._from_both_ends(f"SELECT DISTINCT {part.key} FROM {part.table}")

    def _from_both_ends(self, sql: str) -> set[Any]:
        """Reading forwards and then backwards finds what lies on either side of any damage."""
        return {key for way in ("ASC", "DESC") for (key,) in self._rows(f"{sql} ORDER BY 1 {way}")}

    def _rows_of(self, part: Part, key: object) -> dict[Row, int]:
        if self._is_too_old_for(part):
            return {}
        sql = f"SELECT {part.checksum()}, {part.columns} FROM {part.table} WHERE {part.key} = ?"
        return {row[1:]: row[0] for row in self._rows(sql, key)}

    def _rows(self, sql: str, *values: object) -> list[Row]:
        rows: list[Row] = []
        try:
            rows.extend(self._connection.execute(sql, values))
        except FAILURES:
            self.gaps += 1
        return rows
