"""What the app costs to start and to leave running."""

import json
import time

from tests.bench.folders import scratch, shared_store
from tests.bench.processes import child, window
from tests.bench.rows import ratio, row
from tests.bench.timing import medians

START_GOAL, MEMORY_GOAL = 1.3, 1.15


def start_time(subject, folder=None, panel=False):
    def measure():
        began = time.monotonic()
        return 1000 * (window(subject, "start", folder, panel)["at"] - began)

    return measure


def start():
    bare, empty, full = medians(
        start_time("bare"),
        start_time("app", shared_store(0)),
        start_time("app", shared_store(10_000)),
    )
    ratio("Start, 10,000 games, against a bare window", full, bare, "ms", START_GOAL)
    ratio("Start, 10,000 games, against an empty store", full, empty, "ms", 1.1)
    bare, panel = medians(
        start_time("bare", panel=True), start_time("app", shared_store(0, panel=True), True)
    )
    ratio("Start in the simulator", panel, bare, "ms", START_GOAL)


def idle():
    bare, app = window("bare", "idle"), window("app", "idle", shared_store(10_000))
    ratio("Memory", app["megabytes"], bare["megabytes"], "MB", MEMORY_GOAL)
    row("Idle redraws, reader polling", app["redraws"], bare["redraws"], "", 0, not app["redraws"])
    more = app["cpu"] - bare["cpu"]
    row(
        "Idle CPU, of a core",
        f"{app['cpu']:.1f}%",
        f"{bare['cpu']:.1f}%",
        f"{more:+.1f}",
        "+2",
        more <= 2,
    )


def soak():
    found = json.loads(child("-m", "tests.bench.soak", scratch() / "soak"))
    ratio("Memory at game 200, against game 20", found["late"], found["early"], "MB", 1.05)
