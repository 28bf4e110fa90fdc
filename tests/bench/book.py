"""The screens of the old tally with 10,000 games stored, and the import of ten years of games."""

import os
import shutil
import subprocess
import tempfile
import time
from dataclasses import replace
from datetime import timedelta
from functools import cache
from pathlib import Path

from companion import replay
from companion.base.dates import Span
from companion.engine.state import GameInfo
from companion.store import Store
from companion.store.tables.refereed import Refereed
from tests.bench.folders import scratch, shared_store
from tests.bench.rows import ratio, row
from tests.bench.timing import medians
from tests.book import TONIGHT, play_a_season, tally_text
from tests.commands import COMMAND
from tests.tables import SEEDS
from tests.ui.harness import App
from ui.screens.common import routes

GAMES, TEN_YEARS = 10_000, 3_653
GOAL = 100
CLUB, NIGHTS = [f"Member {letter}" for letter in "ABCDEFGHIJKLMNOP"], 36


@cache
def one_couple():
    """The hardest case: every game is one pair's, scored here in full, over ten years."""
    folder = Path(tempfile.mkdtemp(dir=scratch()))
    played = Refereed.of_entries(replay((SEEDS / "cribbage/by-cards.txt").read_text("utf-8")))
    with Store.to_write(folder) as store, store.db.bulk_transaction():
        for number in range(GAMES):
            night = TONIGHT - timedelta(1 + (GAMES - number) * TEN_YEARS // GAMES)
            setup = replace(played.setup, info=GameInfo(str(number), f"{night} 20:00"))
            store.games.add_imported(played.under(setup))
    return folder


@cache
def with_a_season():
    folder = Path(tempfile.mkdtemp(dir=scratch()), "data")
    shutil.copytree(shared_store(GAMES), folder)
    with Store.to_write(folder) as store:
        play_a_season(store, CLUB, NIGHTS)
    return folder


def opening(folder, before, go):
    """The time from a tap to its picture, in an app that has just started."""

    def measure():
        with App(folder(), always_drawn=True) as app:
            app.shell.act(app.shell.stack.to_home)
            app.tap(*before)
            began = time.perf_counter()
            go(app) if callable(go) else app.tap(go)
            return 1000 * (time.perf_counter() - began)

    return measure


def half_of_the_years(app):
    """Past half, the other games are taken off the totals. So this is the slowest range."""
    screen = app.shell.stack.top
    app.shell.act(lambda: screen._finish(Span(str(TONIGHT - timedelta(TEN_YEARS // 2)), "")))


def winners_screen(app):
    app.shell.act(app.shell.stack.to_game)


def the_season(app):
    app.shell.act(lambda: app.shell.stack.open(routes.Season("Winter league")))


def first_rivals(app):
    app.tap(next(key for key in app.keys if " v " in key))


def rows():
    name = replay((SEEDS / "cribbage/by-cards.txt").read_text("utf-8")).setup.seating[0]
    find = ("History", "Find")
    screens = {
        "Setup, with the tally": opening(one_couple, (), "Cribbage"),
        "The winner's screen, with the tally": opening(one_couple, (), winners_screen),
        "Rivals": opening(one_couple, ("Standings",), "Rivals"),
        "A rivalry's page": opening(one_couple, ("Standings", "Rivals"), first_rivals),
        "Add a result": opening(one_couple, ("History",), "Add a result"),
        "Find": opening(one_couple, ("History",), "Find"),
        "Find, for a player": opening(one_couple, (*find, "Player"), name),
        "History, ten years back": opening(one_couple, (*find, "2026", "2016"), "April"),
        "Standings, for five years": opening(one_couple, ("Standings", "Dates"), half_of_the_years),
        f"A season of {NIGHTS} nights for {len(CLUB)}": opening(with_a_season, (), the_season),
    }
    history = opening(one_couple, (), "History")
    baseline, *times = medians(history, *screens.values(), runs=7)
    for what, took in zip(screens, times, strict=True):
        times_history = f"{took / baseline:.1f}×"
        row(what, f"{took:.1f} ms", f"{baseline:.1f} ms", times_history, f"{GOAL} ms", took <= GOAL)
    small, large = medians(importing(TEN_YEARS), importing(10 * TEN_YEARS), runs=3)
    row("`import`: ten years of daily games", f"{small:.1f} s", "", "", "5 s", small <= 5)
    ratio("`import`: ten times as many rows", large, small, "s", 12)


def importing(games):
    def measure():
        folder = Path(tempfile.mkdtemp(dir=scratch()))
        (file := folder / "tally.csv").write_text(tally_text(games, every=TEN_YEARS / games))
        environment = os.environ | {"COMPANION_DATA": str(folder / "data")}
        began = time.perf_counter()
        command = [*COMMAND, "import", file, "--game", "cribbage"]
        subprocess.run(command, env=environment, check=True, capture_output=True)
        return time.perf_counter() - began

    return measure
