"""What it costs to export games and to import them, as they grow in number."""

import shutil
import time

from tests.bench.folders import new_store, scratch
from tests.bench.processes import child
from tests.bench.rows import ratio, row

GAMES = 2_000, 20_000
GROWTH_GOAL, IMPORT_GOAL = 12, 2


def seconds(folder, *arguments):
    began = time.monotonic()
    child("-m", "ui.cli.main", *arguments, folder=folder)
    return time.monotonic() - began


def rows():
    exports, imports = [], []
    for games in GAMES:
        out = scratch() / f"export-{games}"
        exports.append(seconds(new_store(games), "export", out))
        imports.append(seconds(scratch() / f"import-{games}", "import", out))
    for what, (few, many) in (("export", exports), ("import", imports)):
        ratio(f"`{what}`: 20,000 games against 2,000", many, few, "s", GROWTH_GOAL)
    a_game("`import`, a game: half of them by cards", imports[-1], GAMES[-1])
    (by_taps := scratch() / "by-taps").mkdir()
    records = [file for file in out.glob("*.txt") if b"\nplay " not in file.read_bytes()]
    for file in records:
        shutil.copy(file, by_taps)
    took = seconds(scratch() / "import-by-taps", "import", by_taps)
    a_game("`import`, a game: all by taps", took, len(records))


def a_game(what, took, games):
    each = 1000 * took / games
    row(what, f"{each:.1f} ms", "", "", f"{IMPORT_GOAL} ms", each <= IMPORT_GOAL)
