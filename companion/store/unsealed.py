"""Judging stored rows by whether they make sense, for when there is no seal to judge them by."""

import json
import sqlite3
from collections.abc import Mapping
from contextlib import suppress

from companion.base.cards import Card
from companion.base.nights import night_of
from companion.base.seating import folded
from companion.engine.game import Game
from companion.engine.setup import resized, set_up
from companion.store.refereed import Outcome
from companion.store.seals import PLAYERS, SEATS, SETTINGS, SETUP, STEPS, SUMMARY, TAGS, Part
from companion.store.settings import Settings
from companion.store.steps import read_step
from companion.store.summaries import NONSENSE, Row, read_setup

MOST_REPLAYED = 500  # Replaying is slow, so only this many of the newest games are judged.

_TOTALS_THAT_DIFFER = """
    SELECT 1 FROM (SELECT kind, player, rival, name, value FROM tallies
    UNION ALL SELECT kind, player, rival, name, -value FROM totals)
    GROUP BY kind, player, rival, name HAVING total(value)
"""


def all_makes_sense(db: sqlite3.Connection) -> bool:
    """The check of a database in the first format, which has no seals."""

    def rows(part: Part, where: str = "1", *values: object) -> list[Row]:
        return db.execute(
            f"SELECT {part.columns} FROM {part.table} WHERE {where}", values
        ).fetchall()

    newest = db.execute("SELECT number FROM games ORDER BY 1 DESC LIMIT ?", (MOST_REPLAYED,))
    games = (
        {part: rows(part, f"{part.key} = ?", number) for part in (SETUP, SUMMARY, SEATS, STEPS)}
        for (number,) in newest.fetchall()
    )
    return (
        not db.execute("PRAGMA foreign_key_check").fetchone()
        and not db.execute(_TOTALS_THAT_DIFFER).fetchone()
        and all(row_makes_sense(p, row) for p in (PLAYERS, TAGS, SETTINGS) for row in rows(p))
        and all(map(game_makes_sense, games))
    )


def row_makes_sense(part: Part, row: Row) -> bool:
    """Whether a player, a tag or a setting could have been written by the app."""
    with suppress(*NONSENSE):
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


def game_makes_sense(rows: Mapping[Part, list[Row]]) -> bool:
    """Whether a game's rows can be played, and lead to the result that is stored with them."""
    with suppress(*NONSENSE):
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
            and night_of(info.date) == row[6]
            and min(info.first_to, info.stake) >= 0
            and isinstance(info.id, str)
            and isinstance(info.match, str | None)
            and rows[SUMMARY] == [Outcome.of(game).row(row[0])]
        )
    return False
