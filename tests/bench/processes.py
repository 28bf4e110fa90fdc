"""Measurements that need a process of their own."""

import json
import shutil
import subprocess
import sys
from functools import cache

from tests.bench.folders import ROOT, scratch
from tests.hw.gpio import chip

PATHS = ((False, " under X11"), (True, " on a Pi's path"))

environment = {}  # The run fills this in once it has a display.


@cache
def _as_a_pi():
    """No X server, and a stand-in for the GPIO chip. Mesa still draws in software."""
    (folder := scratch() / "pi").mkdir()
    shutil.copy(ROOT / "hw/config.toml", folder)  # The installer leaves this copy.
    return chip.environment(folder) | {
        "COMPANION_CONFIG": str(folder / "config.toml"),
        "DISPLAY": "",
        "LG_WD": str(folder),
        "SDL_VIDEODRIVER": "offscreen",
    }


def child(*arguments, folder=None, panel=False, pi=False):
    chosen = {"COMPANION_DATA": str(folder), "BENCH_SIZE": "1200x680" if panel else "800x480"}
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        env=environment | (_as_a_pi() if pi else {}) | chosen,
        stdout=subprocess.PIPE,
        check=True,
        cwd=ROOT,
    ).stdout


def window(subject, what, folder=None, panel=False, pi=False):
    command = ("-m", "tests.bench.window", subject, what)
    found = json.loads(child(*command, folder=folder, panel=panel, pi=pi))
    assert "error" not in found, found
    return found
