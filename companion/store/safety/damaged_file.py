"""Reading a database that may be damaged anywhere, and judging rows that have no seal."""

import json
import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any

from companion.base.cards import Card
from companion.base.dates import evening_of
from companion.base.seating import folded
from companion.engine.game import Game
from companion.engine.setup import resized, set_up
from companion.store.db import formats, lineage, seals
from companion.store.db.failures import FAILURES
from companion.store.db.seals import PLAYERS, SEATS, SETTINGS, SETUP, STEPS, SUMMARY, TAGS, Part
from companion.store.tables.refereed import Outcome
from companion.store.tables.rows import BAD_DATA, Row, read_setup, read_step
from companion.store.tables.settings import Settings

MOST_REPLAYED = 500  # Replaying is slow, so a start judges only this many of the newest games.

_TOTALS_THAT_DIFFER = """
    SELECT 1 FROM (SELECT kind, player, rival, name, value FROM tallies
    UNION ALL SELECT kind, player, rival, name, -value FROM totals)
    GROUP BY kind, player, rival, name HAVING total(value)
"""


class Remains:
    """A read that meets damage gives what came before it."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection, self._version = connection, formats.VERSION
        with suppress(*FAILURES):
            if lineage.is_before_lineage(connection):
                self._version = formats.version_of(connection)

    def rows(self, part: Part, key: object) -> list[Row]:
        found = self._read(f"SELECT {part.columns} FROM {part.table} WHERE {part.key} = ?", key)
        return [row for row in found if row[0] == key]

    def keys(self, part: Part) -> set[Any]:
        """Reading forwards and then backwards finds what lies on either side of any damage."""
        sql = f"SELECT DISTINCT {part.key} FROM {part.table} ORDER BY 1"
        sealed = self._read("SELECT key FROM seals WHERE part = ?", part.name)
        return {key for (key,) in (*self._read(sql), *self._read(f"{sql} DESC"), *sealed)}

    def seal(self, part: Part, key: object) -> object:
        """It is 0 if nothing is stored under the key, and None if the seal is lost."""
        if found := self._read("SELECT seal FROM seals WHERE (part, key) = (?, ?)", part.name, key):
            return found[0][0]
        # From a whole table, what is absent was deleted. From any other, it may have been lost.
        sql = f"SELECT count(*) FROM (SELECT {part.columns} FROM {part.table} WHERE {part.key} = ?)"
        is_absent = self._whole_tables & {"seals", part.table} and self._read(sql, key) == [(0,)]
        return 0 if is_absent or part.since > self._version else None

    def checksum(self, part: Part, key: object) -> int:
        sql = f"SELECT {part.checksum()} FROM {part.table} WHERE {part.key} = ?"
        return sum(checksum for (checksum,) in self._read(sql, key))

    @cached_property
    def _whole_tables(self) -> set[str]:
        tables = ("seals", *(part.table for part in seals.PARTS))
        return {t for t in tables if self._read(f"PRAGMA integrity_check({t})") == [("ok",)]}

    @cached_property
    def ids(self) -> dict[int, str]:
        """The id of each game that the index of ids vouches for."""
        sql = "SELECT number FROM games INDEXED BY sqlite_autoindex_games_1 WHERE id = ?"
        found = (row[:2] for number in self.keys(SETUP) for row in self.rows(SETUP, number))
        return {number: id for number, id in found if self._read(sql, id) == [(number,)]}

    def came_from(self, copy: sqlite3.Connection) -> bool:
        """Whether this could be a later state of the copy, by its lineage or else its games."""
        has_lineage = lineage.mark_of(self.connection)
        if lineage.mark_of(copy) and (has_lineage or self._version < seals.LINEAGE.since):
            return bool(has_lineage) and lineage.is_earlier(copy, self.connection)
        theirs, ours = lineage.ids_in(copy), self.ids
        shared = theirs.keys() & ours.keys()
        return all(theirs[n] == ours[n] for n in shared) and bool(shared or not (ours and theirs))

    def makes_sense(self, rows: Mapping[Part, list[Row]]) -> bool:
        """Whether the app could have written these rows of one game, player, tag or setting."""
        with suppress(*BAD_DATA):
            if SETUP in rows:
                return rows[SETUP][0][0] in self.ids and _game_makes_sense(rows)
            ((part, (row,)),) = rows.items()
            return _row_makes_sense(part, row)
        return False

    def _read(self, sql: str, *values: object) -> list[Row]:
        rows: list[Row] = []
        with suppress(*FAILURES):
            rows.extend(self.connection.execute(sql, values))
        return rows


def all_makes_sense(db: sqlite3.Connection) -> bool:
    """The check of a database in the first format, which has no seals."""
    file = Remains(db)
    newest = db.execute("SELECT number FROM games ORDER BY 1 DESC LIMIT ?", (MOST_REPLAYED,))
    found = [{p: file.rows(p, n) for p in (SETUP, SUMMARY, SEATS, STEPS)} for (n,) in newest]
    for part in (PLAYERS, TAGS, SETTINGS):
        found += [{part: [row]} for row in db.execute(f"SELECT {part.columns} FROM {part.table}")]
    faults = (*db.execute("PRAGMA foreign_key_check"), *db.execute(_TOTALS_THAT_DIFFER))
    return not faults and all(map(file.makes_sense, found))


def _row_makes_sense(part: Part, row: Row) -> bool:
    match row:
        case (int(), str(name), for_comparing, 0 | 1) if part is PLAYERS:
            return bool(folded(name) == for_comparing)
        case (str(), None, None, int()) if part is TAGS:
            return True
        case (str(), str(), str(card), None) if part is TAGS:
            return str(Card.parse(card, joker=True)) == card
        case (str(name), str(text)) if part is SETTINGS:
            value, default = json.loads(text), getattr(Settings(), name)
            return default is None or type(value) is type(default)
    return False


def _game_makes_sense(rows: Mapping[Part, list[Row]]) -> bool:
    """Whether a game's rows can be played, and lead to the result that is stored with them."""
    (row,), seats, steps = rows[SETUP], rows[SEATS], rows[STEPS]
    setup = read_setup(row, [(name, None) for name in resized((), len(seats))], None)
    set_up(setup.kind, setup.seating.names, setup.dealer, setup.options)
    game, info = Game.start(setup), setup.info
    for _, _, step in steps:
        game = game.after(read_step(step, setup))
    players = {player for _, _, player, _ in seats if isinstance(player, int)}
    return (
        [seat for _, seat, _, _ in seats] == list(range(len(players)))
        and all(isinstance(first, int | None) for *_, first in seats)
        and [step[:2] for step in steps] == [(row[0], n + 1) for n in range(len(steps))]
        and setup.dealer in range(len(seats))
        and evening_of(info.date) == row[6]
        and min(info.first_to, info.stake) >= 0
        and isinstance(info.id, str)
        and isinstance(info.match, str | None)
        and rows[SUMMARY] == [Outcome.of(game).row(row[0])]
    )
