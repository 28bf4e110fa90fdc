"""What the command has done by its first frame, and what it has left until it is needed."""

import json
import os
import subprocess
import sys
from fnmatch import filter as matching

import pytest

from tests.ui.app.test_real_window import pytestmark as needs_a_desktop
from tests.ui.app.test_real_window import virtual_display
from tests.ui.harness import CRIBBAGE, App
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

AFTER_THE_HEAD_START = """
import sys
from ui.app.head_start import head_start

with head_start():
    pass
print("kivy" in sys.modules, "libGLX_" in open("/proc/self/maps").read())
"""

NOT_FOR_A_GAME_OF_CRIBBAGE = (
    # These are the other games.
    *("*.auction", "*.euchre", "*.twentyfive", "companion.present.trick*"),
    # These are the parts of Cribbage that no score needs.
    *("*.cribbage.discard", "*.cribbage.review", "*.cribbage.tables*"),
    # These read, mend or plan.
    *("companion.api", "companion.record.replay", "*.charts.planning"),
    *("companion.store.importing", "companion.store.recovery"),
    # These are the other screens, the board, the demo and sound.
    *("ui.app.routing", "ui.screens.history*", "ui.screens.night*", "ui.screens.settings*"),
    *("ui.screens.tools*", "ui.web*", "ui.app.sim_demo", "hw.sound.*"),
    # These are libraries.
    *("PIL", "bs4", "dateutil", "jinja2", "reportlab", "rich", "segno"),
    *("starlette", "tomllib", "uvicorn", "kivy.app", "kivy.uix.label", "kivy.core.audio"),
)


def python(*arguments, environment):
    command = [sys.executable, *arguments]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)


def test_a_resumed_game_is_drawn_before_anything_else_is_imported(data):
    with App(data, size=None) as app:
        app.load(CRIBBAGE + "peg Ann 13")
    environment = os.environ | {"SDL_VIDEODRIVER": "offscreen"}
    found = json.loads(python("-c", UNTIL_THE_FIRST_FRAME, environment=environment).stdout)
    assert {"Ann", "13", "Count the hands"} <= set(found["texts"])
    early = [
        name for unused in NOT_FOR_A_GAME_OF_CRIBBAGE for name in matching(found["modules"], unused)
    ]
    assert early == []
    assert not found["stock styles"]


@needs_a_desktop
@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_desktops_graphics_driver_is_loaded_before_kivy_is():
    with virtual_display() as environment:
        assert python("-c", AFTER_THE_HEAD_START, environment=environment).stdout == "False True\n"


@needs_a_desktop
def test_a_desktop_that_has_gone_is_reported():
    with virtual_display() as environment:
        # The screen is one that this server does not have, so no other server can answer.
        environment["DISPLAY"] += ".9"
        ended = python("-m", "ui.cli.main", environment=environment)
    assert NO_DISPLAY in ended.stderr
    assert ended.returncode == 2
