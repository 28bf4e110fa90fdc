"""What the command has done by its first frame, and what it has left until it is needed."""

import json
import os
import subprocess
import sys
from fnmatch import filter as matching
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.ui.app.test_real_window import pytestmark as needs_a_desktop
from tests.ui.app.test_real_window import virtual_display
from tests.ui.harness import CRIBBAGE, OUT_OF_SIGHT, App
from ui.app.display import NO_DISPLAY

UNTIL_THE_FIRST_FRAME = """
import json, os, sys
from ui.app import launch
from ui.cli.main import main

def report(window):
    from kivy.lang import Builder

    texts = [shape.text for shape in window.children[0].pen.shapes if hasattr(shape, "text")]
    styled = bool(Builder.match_rule_name("Label"))
    found = {"modules": list(sys.modules), "stock styles": styled, "texts": texts}
    print(json.dumps(found), flush=True)
    os._exit(0)

def each_frame(content):
    from kivy.core.window import Window

    Window.bind(on_flip=report)

show = launch.show
launch.show = lambda shell, size: show(shell, size, each_frame)
main()
"""

AFTER_LOADING_GRAPHICS = """
import sys
from ui.app.display import loading_graphics

with loading_graphics():
    pass
print("kivy" in sys.modules, "libGLX_" in open("/proc/self/maps").read())
"""

MAPPED_WITH_NO_DESKTOP = AFTER_LOADING_GRAPHICS + 'print(open("/proc/self/maps").read())'

NOT_FOR_A_GAME_OF_CRIBBAGE = (
    # These are the other games.
    *("*.auction", "*.euchre", "*.twentyfive", "companion.present.tricks*"),
    *("*.hearts*", "*.spades*", "*.gin", "*.games.sheet*", "*.by_hand*"),
    # These are the parts of Cribbage that no score needs.
    *("*.cribbage.odds*", "*.cribbage.shown.review"),
    # These read, mend or plan.
    *("companion.api", "companion.record.replay", "*.charts.planning"),
    *("companion.exchange*", "companion.store.safety.recovery"),
    # These are the other screens, the board, the simulator's panel and sound.
    *("ui.app.routes*", "ui.screens.history*", "ui.screens.night*", "ui.screens.settings*"),
    *("ui.screens.setup*", "ui.screens.tools*"),
    *("ui.web*", "ui.app.simulator*", "hw.sound.*"),
)
SLOW_LIBRARIES = (
    *("PIL", "bs4", "dateutil", "jinja2", "msgspec", "reportlab", "rich", "segno"),
    *(
        "starlette",
        "tomllib",
        "uvicorn",
        "zoneinfo",
        "kivy.app",
        "kivy.uix.label",
        "kivy.core.audio",
    ),
)


def python(*arguments, environment):
    command = [sys.executable, *arguments]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)


def test_a_resumed_game_is_drawn_before_anything_else_is_imported(data):
    with App(data, size=None) as app:
        app.load(CRIBBAGE + "peg Ann 13")
    environment = os.environ | OUT_OF_SIGHT
    found = json.loads(python("-c", UNTIL_THE_FIRST_FRAME, environment=environment).stdout)
    assert {"Ann", "13", "Count the hands"} <= set(found["texts"])
    unwanted = *NOT_FOR_A_GAME_OF_CRIBBAGE, *SLOW_LIBRARIES
    assert [name for pattern in unwanted for name in matching(found["modules"], pattern)] == []
    assert not found["stock styles"]


def test_home_is_drawn_before_any_game_is_imported(data):
    environment = os.environ | OUT_OF_SIGHT
    found = json.loads(python("-c", UNTIL_THE_FIRST_FRAME, environment=environment).stdout)
    assert {"Cribbage", "Hearts", "Score sheet"} <= set(found["texts"])
    assert matching(found["modules"], "companion.games.*") == []


@pytest.mark.parametrize(
    "command", ["count 5H 5S 5D JC 5C", "peg 7 8", "discard 5H 2S 9D JC 7C KD", "play"]
)
def test_a_command_that_answers_at_the_table_waits_for_no_slow_library(command):
    arguments = sys.executable, "-X", "importtime", "-m", "ui.cli.main", *command.split()
    done = subprocess.run(arguments, input=CRIBBAGE, capture_output=True, text=True, check=True)
    modules = [line.rpartition("|")[2].strip() for line in done.stderr.splitlines()]
    assert "click" in modules and "companion.engine.by_hand" not in modules
    assert [name for pattern in SLOW_LIBRARIES for name in matching(modules, pattern)] == []


def modules_of(package):
    """Each module's name, found by its file, because importing some of Kivy's opens a window."""
    top = Path(find_spec(package).origin)
    return {
        ".".join(file.relative_to(top.parents[1]).with_suffix("").parts).removesuffix(".__init__")
        for file in top.parent.rglob("*.py")
    }


def test_all_that_the_first_frame_must_not_wait_for_exists():
    """A pattern that matched nothing would let a renamed module in unnoticed."""
    packages = {"companion", "hw", "ui", *(name.partition(".")[0] for name in SLOW_LIBRARIES)}
    modules = set().union(*map(modules_of, packages))
    unwanted = *NOT_FOR_A_GAME_OF_CRIBBAGE, *SLOW_LIBRARIES
    assert [pattern for pattern in unwanted if not matching(modules, pattern)] == []


@needs_a_desktop
@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_desktops_graphics_driver_is_loaded_before_kivy_is():
    with virtual_display() as environment:
        assert (
            python("-c", AFTER_LOADING_GRAPHICS, environment=environment).stdout == "False True\n"
        )


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_with_no_desktop_the_graphics_driver_is_loaded_too_but_no_display_is_taken():
    environment = os.environ | {"SDL_VIDEODRIVER": "kmsdrm"}
    mapped = python("-c", MAPPED_WITH_NO_DESKTOP, environment=environment).stdout
    assert "_dri.so" in mapped or "libgallium" in mapped
    assert "libSDL2" not in mapped


@needs_a_desktop
def test_a_desktop_that_has_gone_is_reported():
    with virtual_display() as environment:
        # The screen is one that this server does not have, so no other server can answer.
        environment["DISPLAY"] += ".9"
        ended = python("-m", "ui.cli.main", environment=environment)
    assert NO_DISPLAY in ended.stderr
    assert ended.returncode == 2
