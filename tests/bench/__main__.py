"""Every figure beside its baseline, in one run: `python -m tests.bench [PART...]`."""

import compileall
import os
import shutil
import sys
import time
from pathlib import Path

from tests.bench import (
    backup,
    board,
    book,
    camera,
    carrying,
    charts,
    commands,
    counting,
    frames,
    growth,
    history,
    phones,
    processes,
    running,
    speech,
    touches,
    watch,
)
from tests.bench.folders import ROOT, scratch
from tests.bench.rows import HEADING
from tests.ui.app.test_real_window import virtual_display

PARTS = {
    "taps": touches.rows,
    "latency": frames.latency,
    "motion": frames.motion,
    "start": running.start,
    "idle": running.idle,
    "soak": running.soak,
    "history": history.rows,
    "book": book.rows,
    "counting": counting.rows,
    "commands": commands.rows,
    "charts": charts.rows,
    "speech": speech.rows,
    "camera": camera.rows,
    "watch": watch.rows,
    "board": board.rows,
    "phones": phones.rows,
    "growth": growth.rows,
    "backup": backup.rows,
    "journal": backup.journal_rows,
    "carrying": carrying.rows,
}


def stolen():
    """The seconds that a virtual machine's cores have waited for its host. They spoil a p99."""
    return int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK")


def main(names):
    if unknown := [name for name in names if name not in PARTS]:
        sys.exit(f"There is no part called {unknown[0]}. Choose from {', '.join(PARTS)}")
    for package in ("companion", "hw", "ui", "tests/bench"):  # as pip leaves an installed copy
        compileall.compile_dir(ROOT / package, quiet=1)
    os.environ["COMPANION_CONFIG"] = str(scratch() / "config.toml")
    os.environ.update(SDL_AUDIODRIVER="dummy", XDG_CACHE_HOME=str(scratch() / "cache"))
    print(HEADING)
    try:
        with virtual_display() as environment:
            processes.environment.update(environment)
            for name in names:
                began, before = time.monotonic(), stolen()
                PARTS[name]()
                took, lost = time.monotonic() - began, stolen() - before
                print(f"{name} took {took:.0f} s, and the host took {lost:.0f} s", file=sys.stderr)
    finally:
        shutil.rmtree(scratch())


if __name__ == "__main__":
    main(sys.argv[1:] or list(PARTS))
