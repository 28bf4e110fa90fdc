"""How long a tap takes to be checked and saved, with and without a backup or the journal."""

import time
from contextlib import nullcontext
from itertools import cycle
from statistics import median
from unittest.mock import patch

from companion.base.files import DRAFTS
from companion.engine.grammar import read_line
from companion.store import Store
from companion.store.db import journal
from companion.store.safety import backups
from companion.store.safety.background import BACKUP_DELAY
from companion.table.table import Table
from tests.bench.folders import new_store
from tests.bench.rows import added
from tests.bench.timing import p99
from tests.stores import multiply

PAUSE = 0.02


def tap_times(folder):
    """Give the milliseconds of each tap during one backup, and of as many taps after it."""
    with Store.to_write(folder) as store:
        (table := Table(store)).resume()
        steps = cycle(
            [*read_line("peg Ann 1", table.game.setup), *read_line("undo", table.game.setup)]
        )

        def tap():
            time.sleep(PAUSE)
            began = time.perf_counter()
            table.take(next(steps))
            return 1000 * (time.perf_counter() - began)

        # With five backups there already, the next one also deletes the oldest.
        while len(backups.copies(store.db.path)) < backups.NEWEST_KEPT:
            backups.back_up(store.db.path)
        keep_safe, store.keep_safe = store.keep_safe, lambda now: None
        tap()
        oldest = backups.copies(store.db.path)[-1]
        keep_safe(now=True)
        time.sleep(BACKUP_DELAY)
        during = []
        while oldest.exists() or any(oldest.parent.glob(DRAFTS)):
            during.append(tap())
        return during, [tap() for _ in during]


def journal_rows():
    """The three kinds of tap take turns, so that the disk's moods fall on each alike."""
    plain, journalled, after_a_pause = [], [], []
    with Store.to_write(new_store(1000)) as store:
        store.keep_safe = lambda now: None
        (table := Table(store)).resume()
        steps = cycle([read_line(line, table.game.setup)[0] for line in ("peg Ann 1", "undo")])

        def tap():
            time.sleep(PAUSE)
            began = time.perf_counter()
            table.take(next(steps))
            return 1000 * (time.perf_counter() - began)

        for _ in range(500):
            store.db.checkpoint()
            after_a_pause.append(tap())
            with patch.object(journal, "appending", lambda *_: nullcontext()):
                plain.append(tap())
            journalled.append(tap())
    for what, times in (("the journal", journalled), ("the journal, after a pause", after_a_pause)):
        for name, figure in (("median", median), ("p99", p99)):
            added(f"Saving a tap with {what}, {name}", figure(times), figure(plain))


def rows():
    folder = new_store(1000)
    multiply(folder, 100)
    during, after = tap_times(folder)
    for name, figure in (("median", median), ("p99", p99), ("worst", max)):
        what = f"Saving a tap during a backup of 100,000 games, {name}"
        added(what, figure(during), figure(after))
