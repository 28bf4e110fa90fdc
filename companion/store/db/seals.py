"""Checksums of everything that is stored. SQLite has none, so a changed bit would pass unseen.

A seal is a sum, so a write adjusts it without reading the other rows. For the same reason, writing
over damaged rows never makes their seal right again.
"""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple


class Part(NamedTuple):
    """Some columns of a table. The rows that have the same first column share one seal."""

    name: str
    table: str
    columns: str
    since: int = 1  # This is the first version of the format to have the table.

    @property
    def key(self) -> str:
        return self.columns.split(", ")[0]

    def checksum(self, row: str = "") -> str:
        """The SQL for one row's checksum. It is never 0, so a seal of 0 means no rows."""
        text = " || ',' || ".join(f"quote({row}{column})" for column in self.columns.split(", "))
        return f"(1 + crc32(CAST({text} AS BLOB)))"


# These definitions are part of the stored format.
SETUP = Part(
    "setup", "games", "number, id, kind, options, dealer, date, night, match, first_to, stake, "
    "rematch_of",
)  # fmt: skip
SUMMARY = Part("summary", "games", "number, entries, scores, winner, abandoned")
SEATS = Part("seats", "seats", "game, seat, player, substitute_for")
STEPS = Part("steps", "steps", "game, sequence, step")
TALLIES = Part("tallies", "tallies", "game, kind, player, rival, name, value")
IMPORTS = Part("imports", "imports", "game", since=2)
DETAILS = Part("details", "details", "game, currency, event, folded, round, at_table", since=3)
PLAYERS = Part("players", "players", "id, name, folded, retired")
TAGS = Part("tags", "tags", "tag, deck, card, player")
SETTINGS = Part("settings", "settings", "name, value")
TOTALS = Part("totals", "totals", "kind, player, rival, name, value")
WRITES = Part("writes", "writes", "id, count", since=2)
CARD_NIGHTS = Part("card_nights", "card_nights", "folded, night, plan", since=3)
PAYMENTS = Part("payments", "payments", "night, sequence, currency, payer, payee, amount", since=3)
EARLIER_RULES = Part(
    "earlier_rules", "earlier_rules", "game, sequence, options, steps, kept", since=5
)
PLACES = Part("places", "places", "game, places", since=5)
IDENTITIES = Part("identities", "identities", "identity, player", since=5)
OPENINGS = Part("openings", "openings", "id, kind, title, side, player, wins", since=5)
SEASONS = Part("seasons", "seasons", "folded, name, best, least, kind", since=5)
SEASON_NIGHTS = Part("season_nights", "season_nights", "event, season", since=5)
LINEAGE = Part("lineage", "lineage", "count, run, hash", since=5)

OF_A_GAME = (SETUP, SUMMARY, SEATS, STEPS, TALLIES, IMPORTS, DETAILS, EARLIER_RULES, PLACES)
OF_AN_EVENING = (CARD_NIGHTS, PAYMENTS)
# These do not grow with the number of games, so every start can afford to check them.
OF_THE_DEVICE = (PLAYERS, TAGS, SETTINGS, TOTALS, WRITES)
OF_THE_YEARS = (OPENINGS, SEASONS, SEASON_NIGHTS)
PARTS = (*OF_A_GAME, *OF_AN_EVENING, *OF_THE_YEARS, *OF_THE_DEVICE, IDENTITIES, LINEAGE)


def parts_of(version: int) -> tuple[Part, ...]:
    """The parts that a version of the format seals. The first has no seals."""
    return tuple(part for part in PARTS if 1 < version >= part.since)


def teach_checksum(connection: sqlite3.Connection) -> None:
    connection.create_function("crc32", 1, zlib.crc32, deterministic=True)


def seal_everything(connection: sqlite3.Connection) -> None:
    connection.execute("DELETE FROM seals")
    for part in PARTS:
        _seal(connection, part)


def _seal(connection: sqlite3.Connection, part: Part) -> None:
    connection.execute(f"INSERT INTO seals SELECT ?, * FROM ({_sums(part)})", (part.name,))


@contextmanager
def sealing_afterwards(connection: sqlite3.Connection, part: Part) -> Iterator[None]:
    """Seal a whole part once, after the block. On an error, a rollback restores its triggers."""
    for name in _triggers(part):
        connection.execute(f"DROP TRIGGER temp.{name}")
    yield
    connection.execute("DELETE FROM seals WHERE part = ?", (part.name,))
    _seal(connection, part)
    for trigger in _triggers(part).values():
        connection.execute(trigger)


def keep_sealed(connection: sqlite3.Connection, version: int) -> None:
    """Make every write on this connection adjust its seal.

    The triggers are temporary, so what any other program changes shows as damage.
    """
    # Without this, the row that a REPLACE pushes out would not fire its trigger.
    connection.execute("PRAGMA recursive_triggers = ON")
    triggers = (trigger for part in parts_of(version) for trigger in _triggers(part).values())
    connection.executescript(f"BEGIN; {''.join(triggers)} COMMIT")


@cache
def _triggers(part: Part) -> dict[str, str]:
    """The SQL that makes each of a part's triggers, by its name."""

    def adjust(sign: str, row: str) -> str:
        return (
            f"INSERT INTO seals VALUES ('{part.name}', {row}{part.key}, {sign}{part.checksum(row)})"
            " ON CONFLICT (part, key) DO UPDATE SET seal = seal + excluded.seal;"
        )

    add, subtract = adjust("", "new."), adjust("-", "old.")
    # The plus sign strips the column's type, with which SQLite would not use the index of seals.
    tidy = f"DELETE FROM seals WHERE (part, key, seal) = ('{part.name}', +old.{part.key}, 0);"
    events = {
        f"{part.name}_added": ("INSERT", add),
        f"{part.name}_changed": (f"UPDATE OF {part.columns}", add + subtract + tidy),
        f"{part.name}_removed": ("DELETE", subtract + tidy),
    }
    return {
        name: f"CREATE TEMP TRIGGER IF NOT EXISTS {name} AFTER {event} ON main.{part.table} "
        f"BEGIN {body} END;"
        for name, (event, body) in events.items()
    }


def is_intact(connection: sqlite3.Connection, part: Part, key: object = None) -> bool:
    """Whether the rows with this key match their seal. With no key, every row is checked."""
    sql = _check_of(part, whole=key is None)
    return not connection.execute(sql, {"part": part.name, "key": key}).fetchone()[0]


def is_intact_on(connection: sqlite3.Connection, evening: str) -> bool:
    """Whether the setup of each of an evening's games matches its seal."""
    seal = f"(SELECT seal FROM seals WHERE part = '{SETUP.name}' AND key = +number)"
    sql = f"SELECT count(*) FROM games WHERE night = ? AND {SETUP.checksum()} IS NOT {seal}"
    return not connection.execute(sql, (evening,)).fetchone()[0]


@cache
def _check_of(part: Part, *, whole: bool) -> str:
    if whole:
        return (
            f"SELECT count(*) FROM (SELECT 1 FROM ({_sums(part)} UNION ALL "
            "SELECT key, -seal FROM seals WHERE part = :part) GROUP BY key HAVING total(seal))"
        )
    return (
        f"SELECT (SELECT sum({part.checksum()}) FROM {part.table} WHERE {part.key} = :key) "
        "IS NOT (SELECT seal FROM seals WHERE part = :part AND key = :key)"
    )


def _sums(part: Part) -> str:
    return f"SELECT {part.key} AS key, sum({part.checksum()}) AS seal FROM {part.table} GROUP BY 1"
