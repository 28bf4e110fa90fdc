"""The command itself, in a real window under Xvfb, worked by xdotool."""

import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest
from PIL import ImageGrab

from companion.store import Store
from tests.ui.harness import TWENTY_FIVE, App
from tests.waiting import wait_until

pytestmark = pytest.mark.skipif(
    not (os.environ.get("CI") or (shutil.which("Xvfb") and shutil.which("xdotool"))),
    reason="needs Xvfb and xdotool",
)


@contextmanager
def virtual_display():
    reader, writer = os.pipe()
    command = ["Xvfb", "-displayfd", str(writer), "-screen", "0", "1280x720x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL) as server:
        os.close(writer)
        with os.fdopen(reader) as pipe:
            number = pipe.readline().strip()
        try:
            yield {k: v for k, v in os.environ.items() if k != "SDL_VIDEODRIVER"} | {
                "DISPLAY": f":{number}"
            }
        finally:
            server.terminate()


class RealApp:
    """A twin with no window takes the same taps, and so knows where each key is."""

    def __init__(self, environment, twin):
        self.environment, self.twin = environment, twin
        self.process = subprocess.Popen(
            [sys.executable, "-m", "ui.cli.main"], env=environment, stderr=subprocess.PIPE
        )
        self.window = self.xdotool(
            "search", "--sync", "--onlyvisible", "--pid", self.process.pid
        ).split()[0]
        self.xdotool("windowfocus", self.window)
        time.sleep(1)

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.check_output(command, env=self.environment, text=True, timeout=60)

    def place(self):
        lines = self.xdotool("getwindowgeometry", "--shell", self.window).split()
        found = dict(line.split("=") for line in lines)
        return [int(found[name]) for name in ("X", "Y", "WIDTH", "HEIGHT")]

    def tap(self, *labels):
        for label in labels:
            unit = self.place()[2] / self.twin.content.size[0]
            x, y = (round(unit * n) for n in self.twin.target(label).box.centre)
            self.xdotool("mousemove", "--window", self.window, x, y, "click", 1)
            self.twin.tap(label)
            time.sleep(0.5)

    def stop(self, how):
        self.process.send_signal(how)
        return self.process.communicate(timeout=30)[1].decode()


def test_the_patches_sent_to_the_screen_make_the_whole_picture(data):
    def on_screen():
        return ImageGrab.grab(xdisplay=environment["DISPLAY"]).tobytes()

    with virtual_display() as environment, App(size=None, pc=True) as twin:
        real = RealApp(environment, twin)
        try:
            at_home = on_screen()
            real.tap("Cribbage", "Start", ("+4", 0), "Count the hands", "12")
            time.sleep(1)
            patched = on_screen()
            # A window that is hidden and shown again loses its picture, and is drawn whole.
            real.xdotool("windowunmap", "--sync", real.window)
            real.xdotool("windowmap", "--sync", real.window)
            wait_until(lambda: on_screen() == patched != at_home)
        finally:
            real.process.kill()


def test_a_scanners_ace_is_an_ace_under_a_french_layout(data):
    def entries():
        with Store.to_read(data) as store:
            return store.games.load(store.games.latest()).entries

    with App(data, size=None) as app:
        app.load(TWENTY_FIVE)
    with virtual_display() as environment:
        real = RealApp(environment, None)
        try:
            real.xdotool("key", "Shift_L")  # The layout is set for the keyboard last used.
            subprocess.run(["setxkbmap", "fr"], env=environment, check=True)
            # These are X's numbers for Shift, for a US keyboard's A and H, and for Enter.
            real.xdotool("key", "--delay", 2, "50+38", "50+43", "36")
            wait_until(entries)
            assert str(entries()[0].card) == "AH"
        finally:
            real.process.kill()


def test_a_game_by_mouse_and_keyboard_survives_being_killed(data):
    def stored():
        with Store.to_read(data) as store:
            return store.games.latest()

    def remembered():
        with Store.to_read(data) as store:
            return store.settings.now.window

    with virtual_display() as environment, App(size=None, pc=True) as twin:
        real = RealApp(environment, twin)
        try:
            real.tap("Twenty-Five", "Start", "Player 2", "Menu", "Name a player", "Player 1")
            real.xdotool("type", "--delay", 80, "Bo 2x")
            real.xdotool("key", "BackSpace", "Return")
            twin.type("Bo 2\n")
            time.sleep(0.5)
            assert real.place() == [140, 60, 1000, 600]
            real.xdotool("windowmove", real.window, 30, 20, "windowsize", real.window, 900, 540)
            wait_until(lambda: remembered()[:4] == [30, 20, 900, 540])
            real.tap("Bo 2", "Bo 2")
            wait_until(lambda: stored().scores == (10, 5, 0))
            real.stop(signal.SIGKILL)

            real = RealApp(environment, twin)
            assert real.place() == [30, 20, 900, 540]
            real.xdotool("type", "--delay", 5, "0012312312\r")  # a USB reader, and no seat's press
            real.xdotool("key", "1")  # the first seat's button
            time.sleep(0.5)
            real.tap("Bo 2", "Bo 2")
            wait_until(lambda: stored().winners == ("Bo 2",))
            assert stored().scores == (25, 5, 0)
            assert (real.stop(signal.SIGTERM), real.process.returncode) == ("", 0)
        finally:
            real.process.kill()
