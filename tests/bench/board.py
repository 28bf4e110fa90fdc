"""How soon viewers of the board see a tap, and what the board costs the game."""

import selectors
import socket
import time
from contextlib import ExitStack, contextmanager
from itertools import cycle
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import median, quantiles

from companion.engine.grammar import read_line
from companion.store import Store
from companion.table.table import Table
from tests.bench.folders import new_store
from tests.bench.rows import added, row
from tests.ui.web.boards import board

VIEWERS = 30
TAPS = 200
PAUSE = 0.05, 0.1  # Taps come at uneven times, so that they do not fall in with the board's looks.
IDLE_SECONDS = 10
# The news is part of every update, and this is in it.
_MARK = b"data-entries"


def figures(folder):
    """The folder's open game must be Cribbage, with Ann in it. Times are in milliseconds."""
    with Store.to_write(folder) as store:
        store.keep_safe = lambda now: None  # A backup's cost is measured elsewhere.
        tap = _tapper(store)
        alone = [tap() for _ in range(TAPS // 2)]
        with board(folder) as served:
            pid, found = served.process.pid, {}
            with _watched(served, 1) as seen:
                found["one viewer"], _ = _times(tap, seen)
            with _watched(served, VIEWERS) as seen:
                found["all viewers"], _ = _times(tap, seen)
                found["idle per cent"] = _idle_share(pid)
            with _watched(served, VIEWERS - 1) as seen, _viewer(served, buffer=1024):
                found["beside a stalled one"], found["tap with"] = _times(tap, seen)
            found["megabytes"] = _megabytes(pid)
        alone += [tap() for _ in range(TAPS // 2)]
    return found | {"tap without": _spread([saved - began for began, saved in alone])}


def _tapper(store):
    (table := Table(store)).resume()
    lines, chance = ("peg Ann 1", "undo"), Random(1)
    steps = cycle([step for line in lines for step in read_line(line, table.game.setup)])

    def tap():
        time.sleep(chance.uniform(*PAUSE))
        began = time.monotonic()
        table.take(next(steps))
        return began, time.monotonic()

    return tap


def _times(tap, seen):
    """From each tap to its reaching the last viewer, and to its being saved."""
    taps = [(*tap(), seen()) for _ in range(TAPS)]
    return [_spread([each[end] - each[0] for each in taps]) for end in (2, 1)]


def _spread(seconds):
    return {"median": 1000 * median(seconds), "p99": 1000 * quantiles(seconds, n=100)[98]}


def _viewer(served, buffer=None):
    viewer = socket.socket()
    if buffer:
        viewer.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, buffer)
    viewer.connect(("127.0.0.1", served.port))
    viewer.sendall(f"GET {served.root}events HTTP/1.1\r\nHost: board\r\n\r\n".encode())
    return viewer


@contextmanager
def _watched(served, count):
    """Give a function that waits for the next update to reach every viewer, and says when it did.

    The viewers have a process of their own, so that their reading is no part of a tap's time.
    """
    processes = get_context("fork")
    ours, theirs = processes.Pipe()
    (viewers := processes.Process(target=_watch, args=(served, count, theirs))).start()
    theirs.close()
    try:
        ours.recv()
        yield ours.recv
    finally:
        viewers.kill()
        viewers.join()


def _watch(served, count, pipe):
    with ExitStack() as stack, selectors.DefaultSelector() as selector:
        unread = {stack.enter_context(_viewer(served)): b"" for _ in range(count)}
        for viewer in unread:
            selector.register(viewer, selectors.EVENT_READ)
        while True:
            # An update is one chunk of HTTP, and has all come when the chunk's end has.
            while not all(_MARK in got and got.endswith(b"\n\n\r\n") for got in unread.values()):
                for ready, _ in selector.select():
                    got = ready.fileobj.recv(1 << 20)
                    assert got, "a viewer was dropped"
                    unread[ready.fileobj] += got
            pipe.send(time.monotonic())
            unread = dict.fromkeys(unread, b"")


def _idle_share(pid):
    def busy():
        threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9

    before = busy()
    time.sleep(IDLE_SECONDS)
    return 100 * (busy() - before) / IDLE_SECONDS


def _megabytes(pid):
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1000


def rows():
    found = figures(new_store(10_000))
    for name in ("median", "p99"):
        one = found["one viewer"][name]
        for key, who in (
            ("all viewers", "30"),
            ("beside a stalled one", "29 beside a stalled one"),
        ):
            ours = found[key][name]
            what = f"Tap to the last viewer of {who}, against 1, {name}"
            row(
                what, f"{ours:.0f} ms", f"{one:.0f} ms", f"{ours / one:.2f}×", "500 ms", ours <= 500
            )
        ours, other = found["tap with"][name], found["tap without"][name]
        added(f"Saving a tap with 30 viewers, against no board, {name}", ours, other)
    size, idle = found["megabytes"], found["idle per cent"]
    row("The board's memory", f"{size:.0f} MB", "", "", "100 MB", size <= 100)
    row("The board's idle CPU with 30 viewers, of a core", f"{idle:.1f}%", "", "", "2%", idle <= 2)
