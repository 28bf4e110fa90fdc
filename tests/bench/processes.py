"""Measurements that need a process of their own."""

import json
import subprocess
import sys

from tests.bench.folders import ROOT

environment = {}  # The run fills this in once it has a display.


def child(*arguments, folder=None, panel=False):
    chosen = {"COMPANION_DATA": str(folder), "BENCH_SIZE": "1200x680" if panel else "800x480"}
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        env=environment | chosen,
        stdout=subprocess.PIPE,
        check=True,
        cwd=ROOT,
    ).stdout


def window(subject, what, folder=None, panel=False):
    found = json.loads(child("-m", "tests.bench.window", subject, what, folder=folder, panel=panel))
    assert "error" not in found, found
    return found
