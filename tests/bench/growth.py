"""What a game of 5,000 entries costs, against one of 500: `python -m tests.bench growth`.

Each job is given a header, its lines and an empty folder, and returns the work to measure.
"""

import gc
import os
import tempfile
import time
import tracemalloc
from contextlib import redirect_stdout
from itertools import product
from pathlib import Path
from statistics import median

from companion import replay
from companion.engine.grammar import read_line
from companion.exchange.importing import Importer
from companion.store import Store
from companion.table.table import Table
from tests.bench.folders import scratch
from tests.bench.rows import ratio
from tests.long_games import GAMES, WAYS, many_deals, one_deal, record, with_undo_and_redo
from ui.cli.play import Terminal
from ui.cli.terminal import InputLine

SHORT, LONG = 500, 5_000
RUNS = {SHORT: 5, LONG: 1}  # A short run is the more easily thrown out by a busy moment.


def replaying(header, lines, folder):
    return lambda: replay(record(header, lines))


def replaying_with_undo(header, lines, folder):
    return replaying(header, with_undo_and_redo(lines), folder)


def entering(header, lines, folder):
    def work():
        games = [replay(header)]
        for line in with_undo_and_redo(lines):
            games.append(games[-1].enter(line))

    return work


def loading(header, lines, folder):
    lines = with_undo_and_redo(lines)
    game = replay(record(header, lines))
    with Store.to_write(folder) as store:
        table = Table(store)
        table.start(game.setup)
        with store.db.transaction():
            for line in lines:
                store.games.append(table.number, *read_line(line, game.setup), game)

    def work():
        with Store.to_write(folder) as store:
            Table(store).resume()

    return work


def playing(header, lines, folder):
    def work():
        with (
            Store.to_write(Path(tempfile.mkdtemp(dir=folder))) as store,
            Path(os.devnull).open("w") as nowhere,
            redirect_stdout(nowhere),
        ):
            terminal = Terminal(Table(store), as_json=False)
            for number, line in enumerate(record(header, lines).splitlines(), 1):
                terminal.take_line(InputLine(number, line))

    return work


def importing(header, lines, folder):
    def work():
        with Store.to_write(Path(tempfile.mkdtemp(dir=folder))) as store:
            Importer(store).take(record(header, with_undo_and_redo(lines)))

    return work


JOBS = {
    "`replay`": (replaying, many_deals),
    "`replay` with undo and redo": (replaying_with_undo, many_deals),
    "`replay` of one endless deal": (replaying, one_deal),
    "`enter` with undo and redo, keeping every game": (entering, many_deals),
    "Opening a stored game with undo and redo": (loading, many_deals),
    "`play`": (playing, many_deals),
    "`play` of one endless deal": (playing, one_deal),
    "`import` with undo and redo": (importing, many_deals),
}


def milliseconds(work):
    """Processor time, so that waiting for the disk does not hide any growth."""
    gc.collect()
    began = time.process_time()
    work()
    return 1000 * (time.process_time() - began)


def megabytes(work):
    gc.collect()
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()


def costs(job, shape, scratch):
    """The time and the memory of the long games and of the short ones, each added up."""
    times, sizes = {LONG: 0, SHORT: 0}, {LONG: 0, SHORT: 0}
    for name, way, entries in product(GAMES, WAYS, times):
        work = job(*shape(name, way, entries), Path(tempfile.mkdtemp(dir=scratch)))
        times[entries] += median(milliseconds(work) for _ in range(RUNS[entries]))
        sizes[entries] += megabytes(work)
    return times.values(), sizes.values()


def rows():
    for what, (job, shape) in JOBS.items():
        times, sizes = costs(job, shape, scratch())
        ratio(f"{what}: time for 5,000 entries against 500", *times, "ms", 12)
        ratio(f"{what}: memory for the same", *sizes, "MB", 12)
