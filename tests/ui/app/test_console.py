"""The app with no desktop: which display it takes, and touches from a fake panel or mouse."""

import errno
import os
import sys
from contextlib import closing

import pytest

from companion.base.errors import CompanionError
from hw.config import DisplayConfig
from hw.system.displays import CARD_VARIABLE
from hw.touch.pointers import LOOK_EVERY, NO_PANEL, Pointers
from tests.hw.fake_input import MOUSE, PANEL, FakeInput, connect_display
from tests.ui.drawn import key, texts_in, visible, words_of
from tests.ui.harness import TWENTY_FIVE, window
from tests.ui.pictures import picture
from ui.app import launch
from ui.app.display import display_trouble
from ui.paint import theme
from ui.paint.shapes import Fill, Stroke, Swipe, bounds

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has no desktop")
FAULT = f"Touch: {NO_PANEL}"


class Console(FakeInput):
    def __init__(self, app, root, monkeypatch):
        super().__init__(root, monkeypatch)
        self.app, self.drawn = app, []
        self.pointers = app.devices.pointers = Pointers(DisplayConfig(), root, app.clock)
        app.widget.surface.begin_to_draw()
        monkeypatch.setattr(app.widget._painter, "draw", self.drawn.append)
        self.frame()

    def frame(self, after=LOOK_EVERY):
        from kivy.clock import Clock

        from ui.app.loop import deliver_touches

        self.app.wait(after)
        self.pointers.step()
        deliver_touches(self.pointers, self.app.widget)
        Clock.tick_draw()

    def over(self, label):
        x, y = key(self.app, label).centre
        return x / 800, y / 480


@pytest.fixture
def console(app, tmp_path, monkeypatch):
    with closing(Console(app, tmp_path, monkeypatch)) as console, closing(console.pointers):
        yield console


@pytest.mark.parametrize("in_a_game", [False, True])
def test_missing_touch_is_said_in_full_until_a_panel_appears(app, console, in_a_game):
    if in_a_game:
        app.load(TWENTY_FIVE)
    words = words_of(app, FAULT)
    assert app.pen.fits(FAULT, words.style, words.box.w)
    console.plug(PANEL)
    console.frame()
    assert not app.says("Touch")


def test_the_pointer_leaves_nothing_behind_it(app):
    before = picture(app).tobytes()
    app.widget.show_pointer((200, 300))
    app.widget._draw()
    app.widget.draw_whole()  # Its own patch would clip whatever lies outside its bounds.
    app.widget.show_pointer(None)
    app.widget._draw()
    assert picture(app).tobytes() == before


def test_a_tap_scores_once_and_a_finger_that_is_lost_scores_nothing(app, console):
    panel, _ = console.plug(PANEL), app.load(TWENTY_FIVE)
    console.frame()
    panel.tap(*console.over("Bo"))
    console.frame()
    panel.down(*console.over("Bo"))
    console.frame()
    console.unplug(panel)
    console.frame()
    assert (texts_in(app, key(app, "Bo"))[-1], app.says(FAULT)) == ("5", True)
    assert console.drawn[-1] == list(app.pen.shapes)


def test_a_swipe_within_one_slow_frame_is_no_tap(app, console):
    panel, turns = console.plug(PANEL), []
    console.frame()
    tile = key(app, "Euchre")
    app.pen.swipes.append(Swipe(tile, turns.append, (-1, 1), tile))
    x, y = console.over("Euchre")
    panel.down(x, y + 0.1)
    panel.move(x, y - 0.1)
    panel.up()
    console.frame()
    assert (turns, app.says("Table Companion")) == ([1], True)


def test_a_mouse_has_an_arrow_once_it_moves_and_a_still_one_draws_nothing(app, console):
    mouse, _ = console.plug(MOUSE), app.load(TWENTY_FIVE)
    console.frame()
    assert console.drawn[-1] == list(app.pen.shapes)
    x, y = console.over("Cy")
    mouse.roll(round((x - 0.5) * 1000), round((y - 0.5) * 600))
    console.frame()
    arrow = console.drawn[-1][-1]
    assert isinstance(arrow, Stroke)
    assert bounds(arrow).holds(*key(app, "Cy").centre)

    console.drawn.clear()
    console.frame()
    assert console.drawn == []
    mouse.click()
    console.frame()
    assert texts_in(app, key(app, "Cy"))[-1] == "5"


@pytest.fixture
def prepare(tmp_path, monkeypatch):
    """Prepare a copy of Kivy's settings on a fake Pi, in this environment, and give the copy."""
    window()
    from kivy import config

    def prepare(display=DisplayConfig(), **environment):  # noqa: B008
        kivy = config.ConfigParser()
        kivy.read_dict({"graphics": {}, "kivy": {}, "input": {"%(name)s": "probesysfs"}})
        monkeypatch.setattr(config, "Config", kivy)
        monkeypatch.setattr(os, "environ", environment)
        launch.prepare_kivy(display, (800, 480))
        return kivy

    monkeypatch.setattr(launch, "is_pi", lambda: True)
    monkeypatch.setattr(launch, "_ROOT", tmp_path)
    return prepare


@pytest.mark.parametrize(
    ("environment", "driver", "sources"),
    [
        ({}, "kmsdrm", []),
        ({"DISPLAY": ":0"}, "x11", ["mouse"]),
        ({"DISPLAY": ":0", "WAYLAND_DISPLAY": "w", "SDL_VIDEODRIVER": "wayland"}, "x11", ["mouse"]),
    ],
)
def test_kivy_has_a_pointer_and_hears_touches_only_on_a_desktop(
    prepare, environment, driver, sources
):
    kivy = prepare(**environment)
    assert (os.environ["SDL_VIDEODRIVER"], kivy.options("input")) == (driver, sources)
    assert kivy.getboolean("graphics", "show_cursor") == (driver == "x11")


@pytest.mark.parametrize(
    ("sockets", "card", "index"),
    [
        pytest.param({"card1-HDMI-A-1": 32, "card1-DSI-1": 46}, "1", 1, id="one card"),
        pytest.param({"card1-HDMI-A-1": 46, "card1-DSI-1": 32}, "1", 0, id="ribbon first"),
        pytest.param({"card0-HDMI-A-1": None, "card0-DSI-1": None}, "0", 1, id="old kernel"),
        pytest.param({"card0-HDMI-A-1": 32, "card2-DSI-2": 34}, "2", 0, id="a card each"),
        pytest.param({"card1-HDMI-A-2": 42}, "1", 0, id="monitor alone"),
    ],
)
def test_sdl_is_aimed_at_the_touch_display(prepare, tmp_path, sockets, card, index):
    for socket, connector_id in sockets.items():
        connect_display(tmp_path, socket, "800x480", connector_id)
    graphics = prepare()["graphics"]
    assert (os.environ[CARD_VARIABLE], graphics["position"]) == (card, "custom")
    assert int(graphics["left"]) == int(graphics["top"]) == 0x1FFF0000 | index


def test_a_display_that_another_program_holds_is_refused(prepare, tmp_path, monkeypatch):
    def refuse(*_):
        raise OSError(errno.EACCES, "Permission denied")

    connect_display(tmp_path, "card0-DSI-1", "800x480")
    (tmp_path / "dev/dri").mkdir(parents=True)
    (tmp_path / "dev/dri/card0").touch()
    monkeypatch.setattr(pytest.importorskip("fcntl"), "ioctl", refuse)
    with pytest.raises(CompanionError, match="Another program has the display"):
        prepare()


@pytest.mark.parametrize("asked", ["", "wayland", "x11"])
def test_wayland_alone_is_told_the_truth_and_the_cure(monkeypatch, asked):
    monkeypatch.setattr(os, "environ", {"WAYLAND_DISPLAY": "wayland-0", "SDL_VIDEODRIVER": asked})
    assert "only Wayland, and the app needs X11. Install XWayland" in display_trouble()
    os.environ["DISPLAY"] = ":0"
    assert display_trouble() is None


def test_the_cameras_frame_follows_a_finger_on_a_panel(app, console):
    panel, _ = console.plug(PANEL), app.set(reader=["camera", "0"])
    app.tap("Settings", "Card reader", "Set it up")
    console.frame()

    def left_of_the_frame():
        return next(s.box.x for s in visible(app, Fill) if s.stroke and s.colour == theme.IVORY)

    before = left_of_the_frame()
    panel.down(0.4, 0.5)
    console.frame()
    panel.move(0.425, 0.5)
    console.frame()
    assert left_of_the_frame() == pytest.approx(before + 20, abs=2)
    panel.up()
    console.frame()
    assert app.devices.camera_area.left == pytest.approx(0.11, abs=0.005)
