"""How soon an input is on the screen, and how long a frame of motion takes."""

from statistics import median

from tests.bench.folders import new_store
from tests.bench.processes import PATHS, window
from tests.bench.rows import ratio, row
from tests.bench.timing import p99
from tests.ui.harness import CRIBBAGE, TWENTY_FIVE

PLACES = ((False, ""), (True, " in the simulator"))


def latency():
    writes = []
    for panel, pi, where in (*((False, *path) for path in PATHS), (True, False, PLACES[1][1])):
        bare = window("bare", "touch", panel=panel, pi=pi)["frame"]
        for what, record in (("touch", CRIBBAGE), ("press", TWENTY_FIVE), ("scan", TWENTY_FIVE)):
            found = window("app", what, new_store(0, record, panel), panel, pi)
            writes += found["write"]
            most = (1.2 if what == "touch" else 1.5) if panel else 0.9
            for name, figure in (("median", median), ("p99", p99)):
                title = f"{what.capitalize()} to frame{where}, {name}"
                ratio(title, figure(found["frame"]), figure(bare), "ms", most)
    alone = f"{median(writes):.1f} ms, {p99(writes):.1f} ms"
    print(f"| The disk write alone, median and p99 | {alone} | | | | |")


def motion():
    for panel, where in PLACES:
        for what, name, record in (
            ("hop", "a peg's hop", CRIBBAGE),
            ("gather", "a trick gathered", TWENTY_FIVE),
        ):
            times = window("app", what, new_store(0, record, panel), panel)["frame"]
            title = f"A frame of {name}{where}, median and p99"
            row(
                title,
                f"{median(times):.1f} ms, {p99(times):.1f} ms",
                "",
                "",
                "16 ms",
                p99(times) < 16,
            )
