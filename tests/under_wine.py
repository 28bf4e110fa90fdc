"""The Windows app, used from outside as a person would. Only `make try-windows` runs this."""

import json
import os
import pty
import select
import subprocess
import tty
from contextlib import contextmanager
from pathlib import Path

import pytest
from PIL import ImageGrab

from tests.tables import SEEDS
from tests.ui.web.boards import Served
from tests.ui.web.phones.halls import Thumb
from tests.waiting import PATIENCE, wait_until

CHECKOUT = Path(os.environ["WINE_CHECKOUT"])
RUN = ("wine", "python", "run.py")
PYTHON = ("wine", ".venv/Scripts/python.exe")
GAME = "game: 25\nplayers: Łukasz, Bo, Cy\ntrick Łukasz\n"
TITLE_BAR, TASKBAR = 48, 72  # These are their heights at 150%.
CLOSE = "import win32gui as w; w.PostMessage(w.FindWindow({!r}, 'Table Companion'), 0x10, 0, 0)"
APP, BOX = "SDL_app", "#32770"  # Windows knows their windows by these classes.


@pytest.fixture(autouse=True)
def as_windows_has_them(data, monkeypatch):
    monkeypatch.chdir(CHECKOUT)
    for name in ("COMPANION_DATA", "COMPANION_CONFIG", "COMPANION_VOICE"):
        monkeypatch.setenv(name, f"Z:{os.environ[name]}")


def finished(*command, text=""):
    done = subprocess.run(
        command, input=text, capture_output=True, encoding="utf-8", timeout=5 * PATIENCE
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done


def companion(*arguments, text=""):
    done = finished(*RUN, *arguments, text=text)
    assert done.returncode == 0, done.stderr
    return done.stdout


def answering_no(*command):
    """Wine makes a console of a terminal."""
    ours, theirs = pty.openpty()
    tty.setraw(theirs)
    with os.fdopen(ours, "r+b", 0) as terminal:
        asking = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs)
        os.close(theirs)
        said = b""
        while b"[y/N]" not in said:
            assert select.select([terminal], [], [], PATIENCE)[0], said
            said += terminal.read(1000)
        terminal.write(b"n\r")
        return asking.wait(PATIENCE)


def scores():
    return [json.loads(line)["scores"] for line in companion("history", "--json").splitlines()]


def windows():
    return finished(
        "xdotool", "search", "--onlyvisible", "--name", "^Table Companion$"
    ).stdout.split()


def place_of(window):
    said = finished("xdotool", "getwindowgeometry", "--shell", window).stdout
    found = dict(line.split("=") for line in said.split())
    return [int(found[name]) for name in ("X", "Y", "WIDTH", "HEIGHT")]


def is_drawn(window):
    x, y, w, h = place_of(window)
    return ImageGrab.grab((x, y, x + w, y + h)).getcolors(16) is None


@contextmanager
def opened(kind, *command):
    """Give the window that a command opens, and afterwards close it as its ✕ does."""
    before = set(windows())
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, **pipes) as opener:
        try:
            wait_until(lambda: set(windows()) - before)
            (window,) = set(windows()) - before
            wait_until(lambda: is_drawn(window))
            yield window
        finally:
            finished(*PYTHON, "-c", CLOSE.format(kind))
        assert opener.communicate(timeout=PATIENCE)[0] == b""


def picture(name):
    ImageGrab.grab().save(CHECKOUT.parent / f"{name}.png")


def test_the_commands_of_the_readme():
    assert companion("count", "5H", "5S", "5D", "JC", "5C").startswith("29: ")
    assert "Won by" in companion("demo", "euchre", "--fast")
    claimed = finished(*RUN, "count", "5H 5S KD 2C 9H", "--claim", "4")
    assert (claimed.returncode, "2 points missed" in claimed.stdout) == (1, True)


def test_a_name_is_whole_in_a_file_that_output_is_sent_to(tmp_path):
    companion("play", text=GAME)
    file = str(tmp_path / "out.txt").replace("/", "\\")
    finished("wine", "cmd", "/c", rf".venv\Scripts\companion history > Z:{file}")
    assert "Łukasz 5" in (tmp_path / "out.txt").read_text("utf-8")


def test_restore_asks_at_a_console_and_not_with_nul(tmp_path):
    companion("play", text=GAME)
    companion("backup", backup := f"Z:{tmp_path}/backup.sqlite3")
    companion("play", text="trick Bo\n")
    assert answering_no(*RUN, "restore", backup) == 1
    assert scores() == [{"Łukasz": 5, "Bo": 5, "Cy": 0}]
    finished("wine", "cmd", "/c", f"python run.py restore {backup} < NUL")
    assert scores() == [{"Łukasz": 5, "Bo": 0, "Cy": 0}]


def test_the_window_fits_a_laptop_at_150_percent_and_a_click_lands():
    companion("play", text=GAME)
    with opened(APP, *RUN) as window:
        picture("window")
        x, y, w, h = place_of(window)
        assert ((w, h), y >= TITLE_BAR, y + h <= 1080 - TASKBAR) == ((1500, 900), True, True)
        finished("xdotool", "mousemove", str(x + w * 5 // 6), str(y + h // 3), "click", "1")
        wait_until(lambda: scores() == [{"Łukasz": 5, "Bo": 0, "Cy": 5}])


def test_a_phone_and_an_import_reach_the_open_app():
    companion("play", text=GAME)
    # The board ends when its input closes, as it does when the app has started it.
    serving = (*PYTHON, "-m", "ui.cli.in_background", "board", "--play", "--port", "0")
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with (
        opened(APP, *RUN),
        subprocess.Popen(serving, text=True, **pipes) as board,
    ):
        _, playing = (board.stdout.readline().strip() for _ in range(2))
        with Thumb(Served(playing)) as phone:
            phone.tap("Bo")
        assert scores() == [{"Łukasz": 5, "Bo": 5, "Cy": 0}]
        assert companion("import", f"Z:{SEEDS}/euchre/by-taps.txt") == "Imported 1 game\n"
        assert len(scores()) == 2
        picture("inbox")
        board.stdin.close()


def test_the_start_menu_opens_the_app_and_says_why_a_second_will_not():
    shortcut = companion("launcher").removeprefix("Added ").strip()
    assert shortcut.endswith(r"\Start Menu\Programs\Table Companion.lnk")
    start = ("wine", "start", "/wait", shortcut)
    with opened(APP, *start) as app, opened(BOX, *start) as box:
        picture("launcher")
        assert place_of(box)[3] < place_of(app)[3] == 900
    assert companion("launcher", "--remove") == f"Removed {shortcut}\n"
    assert list(Path(os.environ["WINEPREFIX"], "drive_c").rglob("Table Companion.lnk")) == []
