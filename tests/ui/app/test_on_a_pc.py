"""A PC's window: its place on the screen, its own keys, and the wheel."""

import sys

import pytest

from companion.present.view import Question
from companion.store import Store
from hw.config import Config, KeysConfig
from tests.ui.drawn import row_of
from tests.ui.harness import CRIBBAGE, TWENTY_FIVE, App
from ui.app.placing import Placing, Rect, placing

LAPTOP = Rect(0, 0, 1366, 728)
BESIDE_IT = Rect(1366, 0, 1920, 1080)
DOWN, UP = "scrollup", "scrolldown"
# Under X11 a window's place is that of its title bar, and elsewhere that of the picture below.
ABOVE = 0 if sys.platform == "linux" else 32


@pytest.fixture
def pc(data):
    with App(data, size=None, pc=True) as app:
        yield app


@pytest.mark.parametrize(
    ("screen", "rect"),
    [
        (Rect(0, 0, 1024, 600), (65, 32, 893, 536)),
        (Rect(0, 0, 1920, 1080), (240, 108, 1440, 864)),
        (Rect(0, 0, 1280, 672), (140, 36, 1000, 600)),  # That one at 150%, less a taskbar.
        (Rect(0, 0, 3840, 2160), (480, 216, 2880, 1728)),
        (Rect(0, 40, 768, 1326), (0, 472, 768, 461)),
    ],
)
def test_a_new_window_is_in_the_middle_of_the_main_screen(screen, rect):
    assert placing([], [screen, BESIDE_IT]) == Placing(Rect(*rect))


@pytest.mark.parametrize(
    ("left", "rect"),
    [
        ((60, 70, 900, 560), (60, 70, 900, 560)),
        ((1500, 40, 1800, 1000), (1486, 40, 1800, 1000)),
        ((-700, 600, 900, 560), (0, 136 + ABOVE, 900, 560)),
        ((0, 0, 1400, 10**12), (0, ABOVE, 1366, 696)),
        ((5000, 70, 900, 560), (183, 64, 1000, 600)),
    ],
)
def test_a_remembered_window_is_all_on_a_screen_that_is_there(left, rect):
    found = placing([*left, 1, 0], [LAPTOP, BESIDE_IT])
    assert (found, found.stored) == (Placing(Rect(*rect), maximised=True), [*rect, 1, 0])


@pytest.mark.parametrize(
    "stored", [None, "60 70", {}, [1, 2, 3], [0, 0, 5, -5, 0, 0], [0, "0", 900, 560.5, 0, None]]
)
def test_a_damaged_memory_of_the_window_is_no_memory(stored):
    assert placing(stored, [LAPTOP]) == placing([], [LAPTOP])


def test_the_first_launch_is_the_app_alone_and_the_simulator_is_one_key_away(data):
    with Store.to_write(data) as store:
        assert not store.settings.now.simulator_panel
    with App(data, size=None, pc=True) as pc:
        assert (pc.content.size, pc.says("Reader"), pc.says("Buzzer")) == ((800, 480), False, False)
        assert row_of(pc, "?") == ["?", "Keyboard", "F2", "Simulator"]
        assert pc.key("F2").says("Card reader") and not pc.says("Flicker")
        assert pc.tap("Faults and bytes").says("Flicker") and pc.says("PN532, connected")
    with Store.to_write(data) as store:
        assert store.settings.now.simulator_panel


def test_hiding_the_simulator_ends_its_demo(pc):
    pc.tap("Simulator", "Play a game").wait(2)
    assert (pc.key("F2").says("A demo"), pc.content.size) == (False, (800, 480))
    assert "End the demo" not in pc.key("F2").keys


def test_a_pi_has_no_line_of_keys_but_lists_them_when_asked():
    with App(size=None) as pi:
        assert not pi.says("Keyboard")
        assert (pi.key("?").says("The keyboard"), pi.says("Simulator")) == (True, False)


def test_the_list_of_keys_opens_over_a_game_and_closes_again(pc):
    assert row_of(pc.load(TWENTY_FIVE).key("?"), "F2")[:2] == ["F2", "Simulator"]
    assert pc.key("?").shell.stack.game_is_on_top
    assert pc.key("F1", "Escape").shell.stack.game_is_on_top


def test_the_list_has_the_keys_that_are_set_and_not_what_they_replace():
    keys = KeysConfig((("Z", "X"), ("F2",)), next=("Enter",), undo=())
    with App(size=None, pc=True, config=Config(keys=keys)) as pc:
        assert pc.tap("Keyboard").says("The seats, in order: Z or X, F2")
        gone = ("Undo", "Choose what it is on", "Simulator", "Backspace")
        assert [words for words in gone if words in pc.texts] == []


@pytest.fixture
def listing():
    """A question with six pages, of seven lines each."""
    with App() as app:
        lines = "\n".join(f"Line {number}" for number in range(42))
        app.load(CRIBBAGE).shell.act(lambda: app.shell.stack.ask(Question("Which?", (), lines)))
        yield app


def test_each_notch_of_the_wheel_turns_a_page_wherever_the_pointer_is(listing):
    assert "Line 14" in listing.wheel(DOWN, DOWN, at=(5, 5)).texts
    assert "Line 0" in listing.wheel(UP, UP, UP, "scrollleft").texts
    assert "Line 7" in listing.key("Page Down", "Page Down", "Page Up").texts


def test_a_touchpads_flood_of_steps_turns_one_page(listing):
    assert "Line 7" in listing.wheel(*[DOWN] * 40, then=0.015).texts


def test_the_wheel_over_a_key_is_no_tap(listing):
    spot = listing.key("Escape").target(("+1", 0)).box.centre
    assert listing.wheel(DOWN, UP, at=spot).scores == [0, 0]
