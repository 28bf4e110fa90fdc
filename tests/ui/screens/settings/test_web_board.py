"""Phones and TV, with a stand-in for the board's process."""

import errno
from unittest.mock import patch

import pytest
import zxingcpp

from companion.store.board_keys import KEY_FILE, OFFER_FILE, is_on, read_key, read_offer, switch
from tests.hw.fake_system import link
from tests.ui.device_tours import held_up
from tests.ui.drawn import plate, texts_in, top_bar, visible
from tests.ui.gallery import SHORT
from tests.ui.harness import TWENTY_FIVE, App
from tests.ui.nights import LONGEST, hosted
from tests.ui.pictures import picture
from ui.paint import theme
from ui.paint.shapes import Fill
from ui.screens.common.keys import to_the_night
from ui.services.board import RUNNING, BoardSwitch, Status

HOME = link("wlan0", "192.168.1.23")


@pytest.fixture
def app(data, pi, request):
    pi.set(links=[HOME])
    with App(data, size=getattr(request, "param", None)) as app:
        app.board_server.stands = RUNNING
        yield app


def turn_on(app):
    return app.tap("Settings", "Phones and TV", "Show the board").settle()


def address(app):
    return next((text for text in app.texts if text.startswith("http")), None)


def standing(app):
    (warning,) = (text for text in app.texts if text.startswith("Anyone on this network"))
    return texts_in(app, plate(app, warning))[:-1]


def squares(app):
    return [fill for fill in visible(app, Fill) if fill.colour == theme.BLACK]


def test_it_is_off_until_it_is_turned_on_and_stays_as_it_was_left(app, data):
    app.tap("Settings", "Phones and TV").settle()
    assert (standing(app)[0], address(app), squares(app)) == ("Off", None, [])
    assert (list(data.glob("board*")), app.board_server.is_started) == ([], False)

    app.tap("Show the board").settle()
    first = f"http://192.168.1.23:8025/{read_key(data)}/"
    assert (standing(app)[0], address(app), app.board_server.is_started) == ("Running", first, True)
    app.restart()
    assert address(app.tap("Settings", "Phones and TV").settle()) == first

    app.tap("Show the board").settle()
    assert (address(app), is_on(data), app.board_server.is_started) == (None, False, False)
    assert address(app.tap("Show the board").settle()) == first


@pytest.mark.parametrize("app", [(800, 480), (1280, 720), (1023, 600)], indirect=True)
def test_the_picture_scans_as_the_address_with_a_quiet_zone_and_no_seams(app):
    image = picture(turn_on(app)).convert("L")
    (code,) = zxingcpp.read_barcodes(image)
    assert code.text == address(app)

    unit, bars = app.widget.frame.unit, [fill.box for fill in squares(app)]
    whole, module = bars[0].joined(bars[-1]).joined(max(bars, key=lambda b: b.right)), bars[0].h

    def shades(box):
        edges = (box.x, box.y, box.right, box.bottom)
        return {shade for _, shade in image.crop([unit * edge for edge in edges]).getcolors()}

    assert module >= 8
    assert shades(whole) == {0, 255}
    # The left side of a corner's mark is seven rows, each drawn by itself.
    assert shades(whole._replace(w=module, h=7 * module).inset(1)) == {0}
    for margin in whole.inset(1 - 4 * module).without(whole.inset(-1)):
        assert shades(margin) == {255}


def test_a_new_address_is_asked_about_first(app, data):
    old = address(turn_on(app))
    assert address(app.tap("New address", "Keep this one").idle(3)) == old
    assert address(app.tap("New address", "Change it")) is None
    assert old != address(app.settle()) == f"http://192.168.1.23:8025/{read_key(data)}/"


def test_the_switch_follows_a_change_that_is_made_outside_the_app(app, data):
    turn_on(app)
    switch(data, on=False)
    assert (standing(app.idle(3))[0], app.board_server.is_started) == ("Off", False)
    switch(data, on=True)
    assert (standing(app.idle(3))[0], app.board_server.is_started) == ("Running", True)


def test_a_damaged_key_is_replaced(app, data):
    turn_on(app)
    (data / KEY_FILE).write_bytes(b"\xff")
    assert address(app.idle(3)).endswith(f"/{read_key(data)}/")


def test_there_is_a_code_only_while_there_is_a_board_to_reach(app, pi):
    app.board_server.stands = Status()
    assert (standing(turn_on(app))[0], squares(app)) == ("Starting…", [])
    app.board_server.stands = Status(trouble="Port 8025 is in use")
    assert (standing(app.idle(1)), squares(app)) == (["Not running", "Port 8025 is in use"], [])
    app.board_server.stands = RUNNING
    assert squares(app.idle(1))
    pi.set(links=[link("eth0", "2001:db8::7")])
    assert (standing(app.idle(3))[0], squares(app)) == ("No network", [])
    pi.set(links=[link("eth0", "10.0.0.9")])
    assert address(app.idle(1)).startswith("http://10.0.0.9:")
    pi.before("ip", 'fail "Cannot open netlink socket"')
    assert standing(app.idle(3)) == ["Not known", "The system would not find its address"]


def test_other_networks_are_stepped_through_and_the_choice_lasts_while_it_can(app, pi):
    assert "Other network" not in turn_on(app).keys
    pi.set(links=[link("docker0", "172.17.0.1"), HOME])
    assert "//192.168.1.23:" in address(app.idle(3))
    assert "//172.17.0.1:" in address(app.tap("Other network").idle(3))
    assert texts_in(app, app.target("Other network").box)[1] == "this is 2 of 2"
    assert "//192.168.1.23:" in address(app.tap("Other network"))
    app.tap("Other network")
    pi.set(links=[HOME])
    assert "//192.168.1.23:" in address(app.idle(3))


def test_a_slow_disk_holds_up_no_tap_and_the_last_flip_wins(app):
    app.load(TWENTY_FIVE).tap("Menu", "Settings", "Phones and TV")
    with held_up("companion.store.board_keys.save_whole"):
        app.tap(*["Show the board"] * 4, "Back", "Back", "Bo")
        assert app.scores == [0, 5, 0]
    assert not app.settle().board_server.is_started


def test_a_full_disk_leaves_it_off_and_says_why(app):
    full = OSError(errno.ENOSPC, "No space left on device")
    with patch("companion.store.board_keys.save_whole", side_effect=full):
        turn_on(app)
    assert top_bar(app) == ["It could not be turned on: No space left on device"]
    assert (standing(app)[0], app.board_server.is_started) == ("Off", False)


def test_the_code_is_two_taps_from_a_card_night_and_from_a_game_only_while_it_is_on(app):
    hosted(app, "euchre", SHORT[:4], 3).tap("Continue", "More")
    assert standing(app.tap("Phones and TV").settle())[0] == "Off"
    assert "Phones and TV" not in app.tap("Back").load(TWENTY_FIVE).tap("Menu").keys
    turn_on(app).tap("Back", "Back")
    assert squares(app.tap("Menu", "Phones and TV").settle())
    to_the_night(app.shell.stack, LONGEST)
    assert squares(app.tap("More", "Phones and TV").settle())


@pytest.mark.parametrize("app", [(800, 480)], indirect=True)
def test_the_download_has_an_address_of_its_own_for_five_minutes(app, data):
    assert "Download the games" not in app.tap("Settings", "Phones and TV").keys
    guests = address(app.tap("Show the board").settle())
    assert read_offer(data) is None
    owners = address(app.tap("Download the games").settle())
    assert guests != owners == f"http://192.168.1.23:8025/{read_offer(data).key}/"
    assert [code.text for code in zxingcpp.read_barcodes(picture(app))] == [owners]
    assert (app.says("5 minutes left"), (data / OFFER_FILE).stat().st_mode & 0o77) == (True, 0)
    app.clock.now += 298
    assert app.idle(1).says("1 minute left")
    assert (address(app.idle(1)), squares(app), app.says("no longer works")) == (None, [], True)
    assert address(app.tap("Make a new address").settle()) not in (None, owners, guests)
    assert address(app.tap("Back").settle()) == guests


def test_the_owner_can_stop_the_download_and_so_does_the_next_start(app, data):
    turn_on(app).tap("Download the games").settle().tap("Stop it now").settle()
    assert (address(app), read_offer(data)) == (None, None)
    assert address(app.tap("Make a new address").settle())
    with BoardSwitch(data, app.board_server):
        assert read_offer(data) is None


def test_a_full_disk_gives_no_address_to_download_from_and_says_why(app):
    turn_on(app)
    full = OSError(errno.ENOSPC, "No space left on device")
    with patch("companion.store.board_keys.save_whole", side_effect=full):
        app.tap("Download the games").settle()
    assert (address(app), app.says("No space left on device")) == (None, True)


def test_a_demo_has_no_board():
    with App(size=None) as app:
        assert app.tap("Settings", "Phones and TV").keys == ["Back"]
        assert app.says("A demo keeps no games")
