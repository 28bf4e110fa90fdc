"""The last resort, when no replay reaches the end: keeping what is still good in a damaged file."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from companion.base.errors import StoreError
from companion.store.db import formats, lineage, seals
from companion.store.db.database import Database
from companion.store.db.seals import (
    IDENTITIES,
    PLAYERS,
    SETTINGS,
    SETUP,
    SUMMARY,
    TAGS,
    TALLIES,
    Part,
)
from companion.store.safety.damaged_file import Remains
from companion.store.tables.games import Games
from companion.store.tables.players import Players
from companion.store.tables.rows import Row

_OTHER_PARTS = (PLAYERS, IDENTITIES, SETTINGS, TAGS, *seals.OF_AN_EVENING, *seals.OF_THE_YEARS)
_WORKED_OUT = {SUMMARY, TALLIES}  # These follow from the rest of a game.
_NAME_THE_NAMELESS = """
    INSERT OR IGNORE INTO players (id, name, folded) SELECT id, 'Unknown ' || id, 'unknown ' || id
    FROM (SELECT player AS id FROM seats UNION SELECT substitute_for FROM seats
    UNION SELECT player FROM tags UNION SELECT payer FROM payments UNION SELECT payee FROM payments
    UNION SELECT player FROM identities UNION SELECT player FROM openings) WHERE id NOT NULL
"""


class Rescue:
    """Lays whatever is still good in a damaged file over an earlier copy, which may be blank."""

    def __init__(self, damaged: Remains, db: Database) -> None:
        self._damaged, self._earlier, self._db = damaged, Remains(db.connection), db
        self.games = Games(db, Players(db))
        with db.transaction():
            db.connection.execute("PRAGMA defer_foreign_keys = ON")
            self.doubtful_parts = [part for part in _OTHER_PARTS if self._doubtful_keys([part])]
            self.doubtful_games = self._doubtful_keys(seals.OF_A_GAME)
            if db.connection.execute(_NAME_THE_NAMELESS).rowcount:
                self.doubtful_parts.append(PLAYERS)
            formats.fill_in(db.connection, lineage.new_run())
            for (number,) in db.rows(
                "SELECT number FROM games WHERE scores = '[]' AND NOT entries"
            ):
                with suppress(StoreError):
                    self.games.summarise(number, self.games.replayed(number))

    def _doubtful_keys(self, parts: Sequence[Part]) -> set[Any]:
        keys = self._damaged.keys(parts[0]) | self._earlier.keys(parts[0])
        return {key for key in sorted(keys, key=str) if not self._lay_over(parts, key)}

    def _lay_over(self, parts: Sequence[Part], key: object) -> bool:
        """Bring one game up to date, or one player, tag or evening. Say whether it is now sure."""
        sure = {part: found for part in parts if (found := self._vouched(part, key)) is not None}
        rows = {part: self._damaged.rows(part, key) for part in parts} | sure
        old = {part: self._earlier.rows(part, key) for part in parts}
        unsure = set(parts) - sure.keys() - _WORKED_OUT
        is_unsealed = all(self._damaged.seal(part, key) is None for part in unsure)
        # Rows that contradict their seal are better than nothing, but no better than a backup.
        if unsure and not (self._damaged.makes_sense(rows) and (is_unsealed or not old[parts[0]])):
            return False
        if rows != old:
            self._db.write(f"DELETE FROM {parts[0].table} WHERE {parts[0].key} = ?", key)
            stale = () if sure.keys() >= _WORKED_OUT else _WORKED_OUT
            self._insert({p: rows[p] for p in parts if p not in stale}, gives_way=bool(unsure))
        return is_unsealed

    def _vouched(self, part: Part, key: object) -> list[Row] | None:
        """The rows that match the damaged file's seal, from whichever copy has them."""
        seal, copies = self._damaged.seal(part, key), (self._damaged, self._earlier)
        if seal is None and (rows := self._damaged.rows(part, key)):
            # With no seal, the two copies can still vouch for each other.
            return rows if rows == self._earlier.rows(part, key) else None
        return next((c.rows(part, key) for c in copies if c.checksum(part, key) == seal), None)

    def _insert(self, rows: Mapping[Part, list[Row]], *, gives_way: bool) -> None:
        """Rows that are not sure give way to any with the same name or id."""
        verb = "INSERT OR IGNORE" if gives_way else "REPLACE"
        for part, theirs in rows.items():
            values = ", ".join("?" for _ in part.columns.split(", "))
            sql = f"{verb} INTO {part.table} ({part.columns}) VALUES ({values})"
            if part is SUMMARY:
                self.games.write_summary(*theirs)
            elif self._db.connection.executemany(sql, theirs).rowcount <= 0 and part is SETUP:
                return
