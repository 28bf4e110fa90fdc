"""What it costs to export games and to import them, as they grow in number."""

import shutil
import sys
import time
from functools import partial

from tests.bench.folders import scratch, shared_store
from tests.bench.processes import child
from tests.bench.rows import ratio, row

GAMES = 2_000, 20_000
GROWTH_GOAL, IMPORT_GOAL = 12, 2
# A shared host can slow one run by a quarter, so each figure is the quickest of several.
RUNS = 3


def seconds(folder, *arguments):
    began = time.monotonic()
    child("-m", "ui.cli.main", *arguments, folder=folder)
    return time.monotonic() - began


def export(games, to):
    shutil.rmtree(to, ignore_errors=True)
    return seconds(shared_store(games), "export", to)


def import_(records):
    shutil.rmtree(scratch() / "imported", ignore_errors=True)
    return seconds(scratch() / "imported", "import", records)


def quickest(what, *runs):
    """The jobs take turns, so that a slow spell falls on all of them."""
    times = zip(*([run() for run in runs] for _ in range(RUNS)), strict=True)
    times = [sorted(each) for each in times]
    print(what, *(" ".join(f"{t:.1f}" for t in each) for each in times), sep=" | ", file=sys.stderr)
    return [each[0] for each in times]


def rows():
    folders = [scratch() / f"export-{games}" for games in GAMES]
    exports = (partial(export, games, to) for games, to in zip(GAMES, folders, strict=True))
    few, many = quickest("export", *exports)
    ratio("`export`: 20,000 games against 2,000", many, few, "s", GROWTH_GOAL)
    (by_taps := scratch() / "by-taps").mkdir()
    records = [file for file in folders[-1].glob("*.txt") if b"\nplay " not in file.read_bytes()]
    for file in records:
        shutil.copy(file, by_taps)
    few, many, tapped = quickest("import", *(partial(import_, f) for f in (*folders, by_taps)))
    ratio("`import`: 20,000 games against 2,000", many, few, "s", GROWTH_GOAL)
    a_game("`import`, a game: half of them by cards", many, GAMES[-1])
    a_game("`import`, a game: all by taps", tapped, len(records))


def a_game(what, took, games):
    each = 1000 * took / games
    row(what, f"{each:.2f} ms", "", "", f"{IMPORT_GOAL} ms", each <= IMPORT_GOAL)
