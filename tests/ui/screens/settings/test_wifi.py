"""Wi-Fi on a Pi's screen, with a stand-in for NetworkManager."""

import re
import string

import pytest
import zxingcpp

from companion.store.board_keys import is_on
from tests.hw.fake_system import link
from tests.ui.device_tours import held_up
from tests.ui.drawn import gold_keys, key, signs_in, texts_in, top_bar
from tests.ui.harness import App
from tests.ui.pictures import picture
from ui.services.board import RUNNING

HOME, HALL = "home password", "forty-five"


@pytest.fixture
def app(data, pi, request):
    pi.set(NTPSynchronized=True)
    pi.wifi.router("Home", HOME, signal=40)
    pi.wifi.router("Hall", HALL)
    with App(data, size=getattr(request, "param", None), pi=pi) as app:
        yield app


@pytest.fixture
def wifi(app, pi):
    """The country is set, and the networks are on the screen."""
    pi.wifi.country = "IE"
    return app.tap("Settings", "Wi-Fi").settle()


@pytest.fixture
def at_home(wifi):
    return wifi.tap("Home").type(f"{HOME}\n").settle()


def test_a_pc_has_no_key_for_it():
    with App(size=None) as app:
        assert "Wi-Fi" not in app.tap("Settings").keys


def test_nothing_is_asked_of_the_system_until_the_screen_is_opened(app, pi):
    app.idle(10).tap("Settings").idle(10)
    assert pi.wifi.calls == []


def test_it_is_off_until_a_country_is_chosen_and_then_lists_the_strongest_first(app, pi):
    assert gold_keys(app.tap("Settings", "Wi-Fi").settle()) == ["Choose the country"]
    app.tap("Choose the country", "Canada").settle()
    assert pi.wifi.country == "CA"
    assert texts_in(app, key(app, "Country")) == ["Country", "Canada"]
    assert texts_in(app, key(app, "Hall")) == ["Hall", "password · strong"]
    assert key(app, "Hall").x < key(app, "Home").x


def test_no_key_moves_when_the_signals_change(wifi, pi):
    place = key(wifi, "Hall")
    pi.wifi.router("Home", HOME, signal=99)
    pi.wifi.router("Next door", signal=100)
    assert (key(wifi.idle(6), "Hall"), "Next door" in wifi.keys) == (place, True)


def test_the_right_password_joins_a_network_and_it_is_saved(at_home, pi):
    assert top_bar(at_home) == ["Wi-Fi", "Joined to Home"]
    assert [(p["ssid"], p["autoconnect"], p["save"]) for p in pi.wifi.profiles] == [
        ("Home", "yes", "yes")
    ]


def test_a_wrong_password_says_so_and_the_old_network_comes_back(at_home, pi):
    app = at_home.tap("Hall").type("forty-fivE\n").settle()
    assert app.says("That is not the password of Hall. The table is back on Home")
    assert (pi.wifi.joined, [profile["ssid"] for profile in pi.wifi.profiles]) == ("Home", ["Home"])
    assert (app.says("forty"), app.tap("Show it").says("forty-fivE|")) == (False, True)
    assert top_bar(app.tap("⌫", "e", "Join").settle())[1] == "Joined to Hall"


def test_a_failure_is_said_even_if_the_screen_has_been_left(at_home):
    at_home.tap("Hall").type("forty-fivE").tap("Join")
    at_home.shell.stack.to_home()
    assert at_home.settle().says("That is not the password of Hall")


def test_a_password_that_is_too_short_is_refused_before_the_old_network_is_left(at_home, pi):
    before = len(pi.wifi.calls)
    assert at_home.tap("Hall").type("45\n").says("A password has 8 to 63 characters")
    assert not [call for call in pi.wifi.calls[before:] if " up " in call]


def test_the_keyboard_has_every_character_that_a_password_can_have(wifi):
    keys = {*wifi.tap("Hall").keys, *wifi.tap("⇧").keys, *wifi.tap("#+=").keys}
    assert keys >= {*string.ascii_letters, *string.digits, *string.punctuation, "space"}


def test_names_and_passwords_are_taken_exactly_as_they_are(wifi, pi):
    name, password = "--ask: Síle's $(x)", " a\\n:b  c "
    pi.wifi.router(name, password)
    wifi.idle(6).tap(name).type(password).tap("Join").settle()
    assert pi.wifi.joined == name


def test_a_saved_network_needs_no_password_and_can_be_forgotten(at_home, pi):
    app = at_home.tap("Hall").type(f"{HALL}\n").settle()
    app.tap("Home", "Join it").settle()
    assert pi.wifi.joined == "Home"
    app.tap("Hall", "Forget it").settle()
    assert [profile["ssid"] for profile in pi.wifi.profiles] == ["Home"]


def test_a_saved_network_with_a_new_password_asks_for_it(at_home, pi):
    app = at_home.tap("Hall").type(f"{HALL}\n").settle()
    pi.wifi.router("Home", "a new password")
    assert top_bar(app.tap("Home", "Join it").settle())[0] == "It has a new password"
    app.type("a new password\n").settle()
    assert (pi.wifi.joined, [profile["ssid"] for profile in pi.wifi.profiles]) == (
        "Home",
        ["Hall", "Home"],
    )


def test_open_hidden_and_wpa3_networks_are_joined_and_one_with_user_names_is_not(wifi, pi):
    pi.wifi.router("Library")
    pi.wifi.router("Cellar", HALL, hidden=True)
    pi.wifi.router("New", HALL, security="WPA3")
    pi.wifi.router("Staff", HALL, security="WPA2 802.1X")
    assert {"Cellar", "Staff"}.isdisjoint(wifi.idle(6).keys) and wifi.says("cannot be joined here")
    wifi.tap("Library").settle().tap("New").type(f"{HALL}\n").settle()
    wifi.tap("A hidden network").type(f"Cellar\n{HALL}\n").settle()
    locks = {profile["ssid"]: profile.get("wifi-sec.key-mgmt") for profile in pi.wifi.profiles}
    assert (pi.wifi.joined, locks) == (
        "Cellar",
        {"Library": None, "New": "sae", "Cellar": "wpa-psk"},
    )


def test_a_saved_network_that_is_hidden_can_be_forgotten(at_home, pi):
    pi.wifi.router("Cellar", HALL, hidden=True)
    app = at_home.tap("A hidden network").type(f"Cellar\n{HALL}\n").settle()
    app.tap("Home", "Join it").settle()
    assert texts_in(app, key(app, "Cellar")) == ["Cellar", "saved · not in sight"]
    assert "Cellar" not in app.tap("Cellar", "Forget it").settle().keys


def test_a_second_change_waits_for_the_first(wifi):
    with held_up("hw.system.wifi.join"):
        wifi.tap("Hall").type(f"{HALL}\n")
        assert (wifi.says("Joining Hall…"), "Join" in wifi.keys) == (True, False)


def test_a_device_with_no_wifi_says_why(app, pi):
    pi.wifi.devices = ["ethernet"]
    assert app.tap("Settings", "Wi-Fi").settle().says("This device has no Wi-Fi")
    pi.wifi.fault = "NetworkManager is not running."
    assert app.idle(6).says("The system would not look at the Wi-Fi")


def hotspot(app):
    (shown,) = (text for text in app.texts if text.startswith("Table Companion"))
    return re.fullmatch(
        r"(Table Companion \d{4}) · Password: ([a-z]{4}-[a-z]{4}-[a-z]{4})", shown
    ).groups()


@pytest.mark.parametrize("app", [(800, 480)], indirect=True)
def test_one_code_joins_its_own_network_and_the_next_opens_the_board(wifi, pi, data):
    assert wifi.tap("Make its own").settle().says("Off") and pi.wifi.profiles == []
    name, password = hotspot(wifi.tap("Make its own network").settle())
    (code,) = zxingcpp.read_barcodes(picture(wifi))
    assert code.text == f"WIFI:T:WPA;S:{name};P:{password};;"
    assert (pi.wifi.joined, pi.wifi.profiles[0]["802-11-wireless-security.psk"]) == (name, password)

    pi.set(links=[link("eth0", "192.168.1.23"), link("wlan0", "10.42.0.1")])
    wifi.board_server.stands = RUNNING
    (code,) = zxingcpp.read_barcodes(picture(wifi.tap("Next: the board").settle()))
    assert (code.text.startswith("http://10.42.0.1:8025/"), is_on(data)) == (True, True)


def test_its_own_network_keeps_its_password_and_gives_way_to_the_old_one(at_home, pi):
    app = at_home.tap("Make its own").settle()
    first = hotspot(app.tap("Make its own network").settle())
    app.tap("Make its own network").settle()
    assert (pi.wifi.joined, pi.wifi.profiles[1]["autoconnect"]) == ("Home", "no")
    assert hotspot(app.tap("Make its own network").settle()) == first
    assert hotspot(app.tap("New password", "Change it").settle())[1] != first[1]


def test_the_switch_is_on_while_its_own_network_starts(wifi):
    switch = key(wifi.tap("Make its own").settle(), "Make its own network")
    with held_up("hw.system.wifi.start_hotspot"):
        assert wifi.tap("Make its own network").says("Starting…")
        assert signs_in(wifi, switch) == ["✔"]
    assert signs_in(wifi.settle(), switch) == ["✕"]  # This stand-in started nothing.


def test_no_password_is_in_a_command_line_the_log_or_the_data_folder(at_home, pi, data, caplog):
    app = at_home.tap("Hall").type("twenty-five\n").settle().tap("Back", "Make its own").settle()
    _, own = hotspot(app.tap("Make its own network").settle())
    kept = b"".join(file.read_bytes() for file in data.rglob("*") if file.is_file())
    assert "Secrets were required" in caplog.text
    for password in (HOME, "twenty-five", own):
        assert password not in f"{pi.wifi.calls}{caplog.text}" and password.encode() not in kept


def test_the_board_with_no_network_leads_to_wifi(app):
    app.tap("Settings", "Phones and TV", "Show the board").settle()
    assert (app.says("No network"), gold_keys(app)) == (True, ["Wi-Fi"])
