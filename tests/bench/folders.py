"""The folders that a run works in, and the stores that it fills."""

import tempfile
from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from pathlib import Path
from random import Random

from companion import replay
from companion.base.seating import Seating
from companion.engine.game import Game
from companion.engine.log import add
from companion.engine.state import GameInfo
from companion.store import Store
from companion.table.table import Table
from tests.tables import NAMES, SEEDS
from tests.ui.harness import CRIBBAGE

ROOT = Path(__file__).parents[2]


@cache
def scratch():
    """It is on a real disk, which /tmp may not be."""
    (ROOT / "build").mkdir(exist_ok=True)
    return Path(tempfile.mkdtemp(dir=ROOT / "build"))


def new_store(games, record=CRIBBAGE + "peg Ann 2", panel=False):
    """A data folder with this many finished games, ten a night, and an open one."""
    folder = Path(tempfile.mkdtemp(dir=scratch()))
    every = (replay(file.read_text("utf-8")) for file in sorted(SEEDS.glob("*/*.txt")))
    # A game on a sheet has only a few entries, and would flatter every figure.
    examples, chance = [game for game in every if game.setup.kind.takes_cards], Random(1)
    with Store.to_write(folder) as store, store.db.transaction():
        for number in range(games):
            game, night = (
                chance.choice(examples),
                date(2026, 3, 6) - timedelta((games - number) // 10),
            )
            seating = Seating(
                tuple(chance.sample(NAMES, len(game.setup.seating))), game.setup.seating.sides
            )
            info = GameInfo(str(number), f"{night} 20:00", f"night-{night}", stake=1)
            last = replace(game.state, setup=replace(game.setup, seating=seating, info=info))
            store.games.add(Game(game.log, (last,)), map(add, game.entries))
        table, game = Table(store), replay(record)
        table.start(game.setup)
        for entry in game.entries:
            table.take(add(entry))
        store.settings.change(simulator_panel=panel)
        store.settings.choose_rules("25", {"rules": "basic"})  # No card then raises the question.
    return folder


shared_store = cache(new_store)  # This is for measurements that change nothing in it.
