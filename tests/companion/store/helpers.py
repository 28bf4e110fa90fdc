from dataclasses import replace
from datetime import datetime
from pathlib import Path

from companion.games import KINDS
from companion.record.grammar import read_line
from companion.setup import Occasion

NIGHT = datetime(2026, 3, 6, 20)
FIXTURES = Path(__file__).parents[2] / "fixtures"


def enter(table, *lines):
    for line in lines:
        for step in read_line(line, table.game.setup):
            table.take(step)


def start(table, game, **occasion):
    table.start(replace(game.setup, occasion=Occasion(**occasion)))


def figures(store, kind, night=None):
    return {row.player: dict(row.tally) for row in store.standings.of(KINDS[kind], night)}


def wins(store, kind="25"):
    return {row.player: row.tally["wins"] for row in store.standings.of(KINDS[kind])}
