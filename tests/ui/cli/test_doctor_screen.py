"""What `companion doctor` says of the display and of touch."""

import sys
from contextlib import closing

import pytest

from hw.config import DisplayConfig
from hw.system.displays import CARD_VARIABLE
from hw.touch.pointers import Pointers
from tests.hw import fake_input
from tests.hw.fake_input import KEYBOARD, MOUSE, FakeInput, connect_display, listing
from tests.ui.cli.fake_pi import MODES
from ui.cli.checks import Machine, Verdict, screen

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the displays are Linux's")


def test_a_sound_display_and_panel_are_named(pi):
    assert pi.findings()["Display"].detail == "DSI-1, 800x480"
    assert pi.findings()["Touch"].detail == "Goodix"


@pytest.mark.parametrize(
    ("path", "text", "name", "words"),
    [
        (MODES, "720x1280\n", "Display", "rotation to 90 or 270"),
        ("sys/class/drm/card1-DSI-1/status", "disconnected", "Display", "reseat"),
        ("proc/bus/input/devices", listing(KEYBOARD), "Touch", "ribbon"),
        ("proc/bus/input/devices", listing(KEYBOARD, MOUSE), "Touch", "modprobe"),
    ],
)
def test_each_fault_has_its_cure(pi, path, text, name, words):
    pi.write(path, text)
    assert pi.fails_only(name, words)


def test_an_upright_display_is_well_once_it_is_turned(pi):
    pi.write(MODES, "720x1280\n")
    pi.configure("display.rotation = 270")
    assert pi.failures() == {}


def test_a_wide_display_must_not_be_turned(pi):
    pi.configure("display.rotation = 90")
    assert pi.fails_only("Display", "rotation to 0 or 180")


def test_missing_libraries_are_named_by_package(pi, monkeypatch):
    monkeypatch.setattr(screen, "find_library", lambda name: name != "EGL")
    assert pi.failures()["Display"].endswith("apt install libegl1")


def test_the_touch_display_wins_over_a_monitor(pi):
    connect_display(pi.root, "card0-HDMI-A-1", "1920x1080")
    assert pi.findings()["Display"].detail == "DSI-1, 800x480, and not HDMI-A-1"


def test_a_variable_that_keeps_the_game_off_the_touch_display_is_named(pi, monkeypatch):
    connect_display(pi.root, "card0-HDMI-A-1", "1920x1080")
    monkeypatch.setenv(CARD_VARIABLE, "0")
    assert pi.fails_only("Display", f"DSI-1 is passed over, as {CARD_VARIABLE}")


def test_of_two_monitors_it_says_which_and_how_to_have_the_other(pi):
    pi.write(MODES, "")
    connect_display(pi.root, "card0-HDMI-A-2", "1024x600", 42)
    connect_display(pi.root, "card0-HDMI-A-1", "1920x1080", 33)
    assert pi.findings()["Display"].detail == (
        "HDMI-A-1, 1920x1080, as it comes first. For HDMI-A-2, swap the leads and restart"
    )


def test_wayland_alone_is_told_to_get_xwayland(pi, monkeypatch):
    monkeypatch.delenv("SDL_VIDEODRIVER")
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-0")
    assert pi.fails_only("Display", "only Wayland, and the app needs X11. Install XWayland")


@pytest.mark.parametrize("touch", ["auto", "none"])
@pytest.mark.parametrize("socket", ["card0-DSI-1", "card0-HDMI-A-1"])
@pytest.mark.parametrize("name", ["PANEL", "RESISTIVE", "TABLET", "MOUSE", "TOUCHPAD", "KEYBOARD"])
def test_doctor_and_the_app_agree_about_touch(tmp_path, monkeypatch, name, socket, touch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "kmsdrm")
    connect_display(tmp_path, socket, "800x480")
    display = DisplayConfig(touch=touch)
    with closing(FakeInput(tmp_path, monkeypatch)) as linux:
        linux.plug(getattr(fake_input, name))
        with closing(Pointers(display, tmp_path)) as app:
            finding = screen.check_touch(Machine(tmp_path), display)
            verdicts = {True: Verdict.OK, False: Verdict.FAILED, None: Verdict.ABSENT}
            assert finding.verdict is verdicts[app.status and app.status.ok]
