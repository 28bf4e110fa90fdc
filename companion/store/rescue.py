"""The last resort, when no replay reaches the end: keeping what is still good in a damaged file."""

import sqlite3
from contextlib import suppress
from functools import cached_property
from typing import Any

from companion.base.errors import StoreError
from companion.store import formats, lineage, seals
from companion.store.database import Database
from companion.store.failures import FAILURES
from companion.store.games import Games
from companion.store.players import Players
from companion.store.seals import IDENTITIES, PLAYERS, SETTINGS, SETUP, SUMMARY, TAGS, TALLIES, Part
from companion.store.summaries import Row
from companion.store.unsealed import game_makes_sense, row_makes_sense

_OTHER_PARTS = (PLAYERS, IDENTITIES, SETTINGS, TAGS, *seals.OF_A_NIGHT)
_NAME_THE_NAMELESS = """
    INSERT OR IGNORE INTO players (id, name, folded) SELECT id, 'Unknown ' || id, 'unknown ' || id
    FROM (SELECT player AS id FROM seats UNION SELECT substitute_for FROM seats
    UNION SELECT player FROM tags UNION SELECT payer FROM payments UNION SELECT payee FROM payments
    UNION SELECT player FROM identities) WHERE id NOT NULL
"""


def _as_text(stored: bytes) -> str | bytes:
    """Text that cannot be decoded stays bytes, which makes no sense as any stored value."""
    try:
        return stored.decode()
    except UnicodeDecodeError:
        return stored


class Remains:
    """A database that may be damaged anywhere. A read that meets damage gives what came before."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection
        connection.text_factory = _as_text
        self._whole_tables = {
            table
            for table in {"seals", *(part.table for part in seals.PARTS)}
            if self._read(f"PRAGMA integrity_check({table})") == [("ok",)]
        }
        self._version = formats.VERSION
        with suppress(*FAILURES):
            if lineage.is_before_lineage(connection):
                self._version = formats.version_of(connection)

    def rows(self, part: Part, key: object) -> list[Row]:
        found = self._read(f"SELECT {part.columns} FROM {part.table} WHERE {part.key} = ?", key)
        return [row for row in found if row[0] == key]

    def keys(self, part: Part) -> set[Any]:
        """Reading forwards and then backwards finds what lies on either side of any damage."""
        sql = f"SELECT DISTINCT {part.key} FROM {part.table} ORDER BY 1"
        return {key for way in ("ASC", "DESC") for (key,) in self._read(f"{sql} {way}")} | {
            key for (key,) in self._read("SELECT key FROM seals WHERE part = ?", part.name)
        }

    def seal(self, part: Part, key: object) -> int | None:
        """It is 0 if nothing is stored under the key, and None if the seal is lost."""
        if found := self._read("SELECT seal FROM seals WHERE (part, key) = (?, ?)", part.name, key):
            return int(found[0][0]) if isinstance(found[0][0], int) else None
        # From a whole table, what is absent was deleted. From any other, it may have been lost.
        sql = f"SELECT count(*) FROM (SELECT {part.columns} FROM {part.table} WHERE {part.key} = ?)"
        can_tell = not self._whole_tables.isdisjoint(("seals", part.table))
        is_absent = can_tell and self._read(sql, key) == [(0,)]
        return 0 if is_absent or part.since > self._version else None

    def checksum(self, part: Part, key: object) -> int:
        sql = f"SELECT {part.checksum()} FROM {part.table} WHERE {part.key} = ?"
        return sum(checksum for (checksum,) in self._read(sql, key))

    @cached_property
    def ids(self) -> dict[int, str]:
        """The id of each game that the index of ids vouches for."""
        sql = "SELECT number FROM games INDEXED BY sqlite_autoindex_games_1 WHERE id = ?"
        found = (row[:2] for number in self.keys(SETUP) for row in self.rows(SETUP, number))
        return {number: id for number, id in found if self._read(sql, id) == [(number,)]}

    @property
    def is_empty(self) -> bool:
        return not (self.keys(SETUP) or self.keys(PLAYERS))

    def came_from(self, copy: sqlite3.Connection) -> bool:
        """Whether this could be a later state of the copy, by its lineage or else its games."""
        if lineage.mark_of(copy) and lineage.mark_of(self.connection):
            return lineage.is_earlier(copy, self.connection)
        if lineage.mark_of(copy) and self._version < seals.LINEAGE.since:
            return False
        theirs, ours = lineage.ids_in(copy), self.ids
        shared = theirs.keys() & ours.keys()
        return all(theirs[n] == ours[n] for n in shared) and bool(shared or not (ours and theirs))

    def _read(self, sql: str, *values: object) -> list[Row]:
        rows: list[Row] = []
        with suppress(*FAILURES):
            rows.extend(self.connection.execute(sql, values))
        return rows


class Rescue:
    """A new database of whatever a seal vouches for. An earlier copy fills the gaps."""

    def __init__(self, damaged: Remains, earlier: Database) -> None:
        self._damaged, self._earlier = damaged, Remains(earlier.connection)
        self.db = db = Database.temporary(copy_of=earlier.connection)
        self.doubtful_games: list[int] = []
        self.doubtful_parts: set[Part] = set()
        self.lost_games = 0
        with db.transaction():
            db.connection.execute("PRAGMA defer_foreign_keys = ON")
            for table in ("games", "totals", *(part.table for part in reversed(_OTHER_PARTS))):
                db.write(f"DELETE FROM {table}")
            for part in _OTHER_PARTS:
                self._rescue_part(part)
            numbers = damaged.keys(SETUP) | damaged.keys(seals.SEATS) | self._earlier.keys(SETUP)
            to_sum_up = [n for n in sorted(filter(_is_number, numbers)) if not self._rescue_game(n)]
            if db.connection.execute(_NAME_THE_NAMELESS).rowcount:
                self.doubtful_parts.add(PLAYERS)
            formats.fill_in(db.connection, lineage.new_run())
            games = Games(db, Players(db))
            for number in to_sum_up:
                with suppress(StoreError):
                    if summary := games.summary(number):
                        games.summarise(number, games.load(summary))

    def _vouched(self, part: Part, key: object) -> list[Row] | None:
        """The rows that match the damaged file's seal, from whichever copy has them."""
        seal = self._damaged.seal(part, key)
        if seal == 0:
            return []
        if seal is None and (rows := self._damaged.rows(part, key)):
            # With no seal, the two copies can still vouch for each other.
            return rows if rows == self._earlier.rows(part, key) else None
        copies = (self._damaged, self._earlier)
        return next((c.rows(part, key) for c in copies if c.checksum(part, key) == seal), None)

    def _rescue_part(self, part: Part) -> None:
        doubtful: list[Row] = []
        for key in self._damaged.keys(part) | self._earlier.keys(part):
            rows, old = self._damaged.rows(part, key), self._earlier.rows(part, key)
            is_unsealed = rows and self._damaged.seal(part, key) is None
            if (sure := self._vouched(part, key)) is not None:
                self._insert(part, sure)
            elif rows == old or (is_unsealed and all(row_makes_sense(part, row) for row in rows)):
                doubtful += rows
            else:
                self.doubtful_parts.add(part)
                doubtful += old
        self._insert(part, doubtful)  # These go in last, so that they lose any clash of names.

    def _rescue_game(self, number: int) -> bool:
        """Say whether its summary and tallies are sure. If not, they are to be worked out again."""
        found = {part: self._vouched(part, number) for part in seals.OF_A_GAME}
        old = {part: self._earlier.rows(part, number) for part in seals.OF_A_GAME}
        unsure = {part for part, sure in found.items() if sure is None}
        rows = {part: sure or [] for part, sure in found.items()}
        rows |= {part: self._damaged.rows(part, number) or old[part] for part in unsure}
        if unsure - {SUMMARY, TALLIES}:
            is_unsealed = all(self._damaged.seal(part, number) is None for part in unsure)
            makes_sense = game_makes_sense(rows)
            if not (makes_sense and is_unsealed and number in self._damaged.ids):
                rows = rows if makes_sense and not old[SETUP] else old
                if rows[SETUP]:
                    self.doubtful_games.append(number)
                # Rows of one part alone are not a game, but another game's with a damaged key.
                elif sum(bool(self._damaged.rows(part, number)) for part in seals.OF_A_GAME) > 1:
                    self.lost_games += 1
        is_sure = not unsure or rows == old
        if self._insert(SETUP, rows[SETUP]):
            for row in rows[SUMMARY] if is_sure else ():
                Games(self.db, Players(self.db)).write_summary(row)
            for part in rows.keys() - {SETUP, SUMMARY} - (set() if is_sure else {TALLIES}):
                self._insert(part, rows[part])
        return is_sure

    def _insert(self, part: Part, rows: list[Row]) -> bool:
        """Insert the rows that clash with none already there. Say whether there were any."""
        values = ", ".join("?" for _ in part.columns.split(", "))
        sql = f"INSERT OR IGNORE INTO {part.table} ({part.columns}) VALUES ({values})"
        return self.db.connection.executemany(sql, rows).rowcount > 0


def _is_number(key: object) -> bool:
    """Damage can leave text where there should be the number of a game."""
    return isinstance(key, int)
