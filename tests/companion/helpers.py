from dataclasses import replace
from datetime import datetime
from pathlib import Path

from companion.engine.grammar import read_line
from companion.engine.state import GameInfo
from companion.games import KINDS

NIGHT = datetime(2026, 3, 6, 20)
FIXTURES = Path(__file__).parents[1] / "fixtures"


def enter(table, *lines):
    for line in lines:
        for step in read_line(line, table.game.setup):
            table.take(step)


def start(table, game, **info):
    table.start(replace(game.setup, info=GameInfo(**info)))


def figures(store, kind, evening=None):
    return {row.player: dict(row.tally) for row in store.standings.of(KINDS[kind], evening)}


def wins(store, kind="25"):
    return {row.player: row.tally["wins"] for row in store.standings.of(KINDS[kind])}


def chips(store, evening):
    """What each player has won or lost on a night of one currency."""
    return {name: won for pot in store.payments.pots(evening) for name, won in pot.winnings.items()}


def forget_records(store):
    """Leave the games as a release that kept no records stored them."""
    store.db.write("DELETE FROM tallies WHERE name LIKE 'record %' OR name LIKE '% with'")
