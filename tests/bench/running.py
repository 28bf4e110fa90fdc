"""What the app costs to start and to leave running."""

import json
import time

from tests.bench.folders import scratch, shared_store
from tests.bench.processes import PATHS, child, window
from tests.bench.rows import ratio, row
from tests.bench.timing import medians

START_GOAL, SIMULATOR_START_GOAL, MEMORY_GOAL = 1.1, 1.3, 1.15


def start_time(subject, folder=None, panel=False, pi=False):
    def measure():
        began = time.monotonic()
        return 1000 * (window(subject, "start", folder, panel, pi)["at"] - began)

    return measure


def start():
    for pi, where in PATHS:
        bare, empty, full = medians(
            start_time("bare", pi=pi),
            start_time("app", shared_store(0), pi=pi),
            start_time("app", shared_store(10_000), pi=pi),
        )
        ratio(f"Start{where}, 10,000 games, against a bare window", full, bare, "ms", START_GOAL)
        ratio(f"Start{where}, 10,000 games, against an empty store", full, empty, "ms", 1.1)
    bare, panel = medians(
        start_time("bare", panel=True), start_time("app", shared_store(0, panel=True), True)
    )
    ratio("Start in the simulator", panel, bare, "ms", SIMULATOR_START_GOAL)


def idle():
    for pi, where in PATHS:
        bare, app = (
            window("bare", "idle", pi=pi),
            window("app", "idle", shared_store(10_000), pi=pi),
        )
        ratio(f"Memory{where}", app["megabytes"], bare["megabytes"], "MB", MEMORY_GOAL)
        row(f"Idle redraws{where}", app["redraws"], bare["redraws"], "", 0, not app["redraws"])
        more, cores = app["cpu"] - bare["cpu"], (f"{each['cpu']:.1f}%" for each in (app, bare))
        row(f"Idle CPU{where}, of a core", *cores, f"{more:+.1f}", "+2", more <= 2)


def soak():
    found = json.loads(child("-m", "tests.bench.soak", scratch() / "soak"))
    ratio("Memory at game 200, against game 20", found["late"], found["early"], "MB", 1.05)
