"""One measurement in a real window: `python -m tests.bench.window SUBJECT WHAT`.

The subject is `bare` or `app`. The app is started through its own command, and only watched.
With the stand-in for a Pi's chip in the environment, the app takes the path that it does on a Pi.
"""

import gc
import json
import os
import sys
import threading
import time
from collections import deque
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from random import Random

SUBJECT, WHAT = sys.argv[1:3]
SIZE = os.environ.get("BENCH_SIZE", "800x480")
CHIP = os.environ.get("STAND_IN_CHIP")
SAMPLES, IDLE_SECONDS, SETTLING = 500, 15, 3


def finish(**figures):
    print(json.dumps(figures), flush=True)
    os._exit(0)


def megabytes():
    with open("/proc/self/statm") as file:  # noqa: PTH123
        return int(file.read().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


class Watcher:
    """Sees each frame that is drawn, and feeds inputs from another thread."""

    def __init__(self, subject):
        from kivy.core.window import Window
        from kivy.graphics.opengl import glFinish

        self.subject, self.frames, self.queue = subject, 0, deque()
        self.drawn, self.waiting_for = threading.Event(), None
        self.frame_began, self.frame_times = time.perf_counter(), []
        flip = Window.flip

        def flipped():
            flip()
            if CHIP:
                glFinish()  # With no display, nothing else would wait for the pixels.
            shown()

        def patched(patches):
            show(patches)
            if not Window.canvas.needs_redraw:
                shown()

        def shown():
            if WHAT == "start":
                finish(at=time.monotonic())
            self.frames += 1
            self.frame_times.append(1000 * (time.perf_counter() - self.frame_began))
            if self.waiting_for and self.waiting_for():
                self.waiting_for, self.drawn_at = None, time.perf_counter()
                self.drawn.set()

        Window.flip = flipped
        if SUBJECT == "app":
            # With no GPU, the app sends a changed part to the screen without a swap.
            surface = Window.children[0].surface
            show, surface.show = surface.show, patched
        if WHAT != "start":
            threading.Thread(
                target={
                    "idle": self.idle,
                    "hop": self.motion,
                    "gather": self.motion,
                    "night": self.night,
                }.get(WHAT, self.latency)
            ).start()

    def each_frame(self):
        self.frame_began = time.perf_counter()
        while self.queue:
            self.queue.popleft()()

    def touch(self, x, y):
        from kivy.tests.common import UnitTestTouch

        touch = UnitTestTouch(x, y)
        touch.touch_down()
        touch.touch_up()

    def settle(self):
        """A large store is checked once after each start, which is no cost of what is measured."""
        time.sleep(SETTLING)
        while working := [thread for thread in threading.enumerate() if thread.name == "backup"]:
            working[0].join()
            time.sleep(0.1)

    def idle(self):
        self.settle()
        frames, cpu = self.frames, time.process_time()
        time.sleep(IDLE_SECONDS)
        cpu = 100 * (time.process_time() - cpu) / IDLE_SECONDS
        finish(redraws=self.frames - frames, cpu=cpu, megabytes=megabytes())

    def night(self):
        """Show the card night's round, until whoever is measuring ends this."""
        from ui.screens.common.keys import to_the_night

        shell = self.subject.shell
        name = shell._host.under_way.name
        self.queued(lambda: shell.act(lambda: to_the_night(shell.stack, name)))
        self.settle()
        print("ready", flush=True)

    def latency(self):
        import kivy.tests.common  # noqa: F401  The first touch must not pay for this import.

        time.sleep(SETTLING)
        chance, times = Random(1), []
        for send in self.subject.inputs(self, chance):
            time.sleep(chance.uniform(0.03, 0.05))
            before = self.subject.version()
            self.drawn.clear()
            self.waiting_for = lambda before=before: self.subject.version() is not before
            sent = send() or 0
            if not self.drawn.wait(5):
                finish(error="an input changed nothing")
            times.append(1000 * (self.drawn_at - sent))
            if len(times) == SAMPLES:
                finish(frame=times, write=self.subject.writes)

    def motion(self):
        """Time each frame that follows the one showing an input, from its start to its swap."""
        time.sleep(SETTLING)
        times = []
        for send in self.subject.inputs(self, Random(1)):
            self.frame_times.clear()
            send()
            time.sleep(0.5)
            times += self.frame_times[1:]
            if len(times) >= 2 * SAMPLES:
                finish(frame=times)

    def queued(self, action):
        sent = time.perf_counter()
        self.queue.append(action)
        self.subject.touched()
        return sent


class Bare:
    """52 stock buttons at 60 frames a second, and a label that changes on a tap."""

    writes = ()

    def run(self):
        os.environ.update(
            KIVY_NO_ARGS="1", KIVY_NO_CONFIG="1", KIVY_NO_FILELOG="1", KIVY_NO_CONSOLELOG="1"
        )
        from kivy.config import Config

        width, height = SIZE.split("x")
        # The app's own graphics settings, so that they are not what is being compared.
        Config.setall(
            "graphics",
            {"width": width, "height": height, "maxfps": 60, "vsync": 1, "multisamples": 0},
        )
        from kivy.base import runTouchApp
        from kivy.clock import Clock
        from kivy.uix.button import Button
        from kivy.uix.gridlayout import GridLayout
        from kivy.uix.label import Label

        self.grid, self.label, self.taps = GridLayout(cols=13), Label(text="0"), [0]
        for number in range(52):
            self.grid.add_widget(Button(text=str(number), on_release=self.tapped))
        self.grid.add_widget(self.label)
        watcher = Watcher(self)
        Clock.schedule_interval(lambda _: watcher.each_frame(), 0)
        gc.freeze()  # The app does this too.
        runTouchApp(self.grid)

    def touched(self):
        """Stock Kivy sleeps on, whatever happens."""

    def tapped(self, _):
        self.taps = [self.taps[0] + 1]
        self.label.text = str(self.taps[0])

    def version(self):
        return self.taps

    def inputs(self, watcher, chance):
        while True:
            spot = chance.choice(self.grid.children[1:]).center
            yield lambda spot=spot: watcher.queued(lambda: watcher.touch(*spot))


class App:
    def run(self):
        from ui.app import display
        from ui.cli.main import main

        importing = display.loading_graphics

        # The watch begins once the command has imported the app, so that the order is its own.
        @contextmanager
        def imported():
            with importing():
                yield
            self.watch(sys.modules["ui.app.launch"])

        display.loading_graphics = imported
        sys.argv[1:] = ["--size", SIZE]
        main()

    def watch(self, launch):
        show, watcher, self.writes = launch.show, [], []

        def each_frame(_):
            watcher[:] = watcher or [Watcher(self)]
            watcher[0].each_frame()

        def watched(shell, size):
            self.shell = shell
            if WHAT not in ("start", "idle"):
                self.time_writes()
            show(shell, size, each_frame)

        launch.show = watched
        if CHIP:
            self.be_a_pi(launch)

    def be_a_pi(self, launch):
        """It has real gpiozero and lgpio, no simulator, and the surface of a console."""
        from dataclasses import replace

        from ui.devices import hardware

        open_the_window, prepare = launch._window, launch.prepare_kivy
        # With no display, a full screen would be larger than the bare window.
        launch.prepare_kivy = lambda display, size: prepare(
            replace(display, fullscreen=False), size
        )

        def window():
            opened = open_the_window()
            from ui.app import loop
            from ui.render.surfaces import OnConsole

            loop.surface_for_window = lambda _: OnConsole()
            return opened

        launch.is_pi, launch._window = lambda: True, window
        hardware.pi_pins = partial(hardware.pi_pins, Path(CHIP))

    def touched(self):
        """A real click would arrive in SDL's queue and end the wait, as this does."""
        self.shell.devices.rig.on_input()

    def time_writes(self):
        append = self.shell.table._store.games.append

        def timed(*arguments):
            began = time.perf_counter()
            append(*arguments)
            self.writes.append(1000 * (time.perf_counter() - began))

        self.shell.table._store.games.append = timed

    def version(self):
        return self.shell.table.game

    def inputs(self, watcher, chance):
        from tests.bench.inputs import INPUTS

        return INPUTS[WHAT](self.shell, watcher, chance)


if __name__ == "__main__":
    {"bare": Bare, "app": App}[SUBJECT]().run()
