"""Two hundred demo games in one running app: `python -m tests.bench.soak FOLDER`."""

import json
import os
import sys
from pathlib import Path
from random import Random

from companion.engine.setup import usual
from companion.games import KINDS
from tests.ui.harness import App
from ui.app.garbage import QUIET, IdleCollector
from ui.app.simulator.demo import Autoplay


def megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def main(folder):
    sizes, chance, kinds = {}, Random(1), list(KINDS.values())
    with App(folder, buttons=True, always_drawn=True) as app:
        from kivy.base import EventLoop
        from kivy.graphics.opengl import glFinish

        collector = IdleCollector(app.clock)
        for game in range(1, 201):
            app.table.start(usual(kinds[game % len(kinds)]))
            app.shell.act(app.shell.stack.to_game)
            players, ticks = Autoplay(app.assembly, app.sim, app.clock, chance), 0
            while not players.finished:
                players.poll()
                app.wait(0.1)
                # The app sends each picture to the screen. Left to pile up here, they would hold
                # tens of megabytes in the software renderer.
                glFinish()
                if (ticks := ticks + 1) % 100 == 0:  # every change is painted, and some are shown
                    EventLoop.idle()
            for _ in range(2):  # The table stops to look at the result, and garbage is collected.
                app.wait(QUIET + 1)
                collector.poll(app.widget.pen)
            sizes[game] = megabytes()
    print(json.dumps({"early": sizes[20], "late": sizes[200]}))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
