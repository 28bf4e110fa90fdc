"""Readers and buttons that are keyboards, with no simulator on show."""

import pytest

from companion.base.cards import parse_cards
from hw.config import Config, KeysConfig
from hw.key_names import key_name
from tests.hw.layouts import FRENCH, GERMAN, US, keys_for
from tests.ui.drawn import top_bar
from tests.ui.harness import CRIBBAGE, EUCHRE, TWENTY_FIVE, App
from ui.devices.hardware import Devices

SLOWLY = {"then": 0.7}


class OnAPi(App):
    def _devices(self):
        return Devices(self.config, self.store.settings.now, simulated=False, clock=self.clock)


@pytest.fixture(params=[App, OnAPi], ids=["panel hidden", "no simulator"])
def anywhere(request, monkeypatch):
    monkeypatch.setattr("ui.devices.hardware.pi_pins", lambda: None)
    with request.param(size=None) as app:
        yield app


@pytest.fixture
def app():
    with App(size=None) as app:
        yield app


def test_typed_cards_play_a_trick_and_the_picker_makes_way(anywhere):
    anywhere.load(TWENTY_FIVE).burst("9C", "4D", "KD", "2d")
    assert (anywhere.scores, top_bar(anywhere)[0]) == ([0, 0, 5], "Cy's king of diamonds takes it")
    assert ("Pick a card" in anywhere.keys, "5♥" in anywhere.keys) == (True, False)


def test_an_id_is_enrolled_and_then_played_and_its_digits_score_nothing(anywhere):
    anywhere.load(EUCHRE).burst("0012312312")
    assert (anywhere.says("is not known"), anywhere.table.game.entries) == (True, ())
    anywhere.tap("Menu", "Settings", "Decks", "Enrol a deck", "Euchre's 24")
    assert anywhere.burst("0012312313", "0012312312").says("Show the reader the jack of spades")
    assert anywhere.tap("Done", "Back", "Back").burst("0012312312").says("Who orders up 10♠?")


def test_a_typed_card_reaches_the_tools_and_the_trial(anywhere):
    assert "29" in anywhere.tap("Count a hand").burst("5H", "5S", "5D", "JC", "5C").texts
    assert anywhere.tap("Back", "Settings", "Card reader").burst("QS").says("the queen of spades")


def test_a_card_that_rests_on_the_reader_counts_once(app):
    app.load(CRIBBAGE).burst(*["5H"] * 6)
    assert (app.table.game.state.deal.starter, top_bar(app)[0]) == (
        *parse_cards("5H"),
        "5♥ is the starter",
    )


def test_a_burst_that_is_no_card_says_so_and_scores_nothing(app):
    app.load(TWENTY_FIVE).burst("table 12 or 3")
    assert top_bar(app) == ["The reader typed 'table 12 or 3', which is not a card or a tag"]
    assert app.scores == [0, 0, 0]


def test_a_burst_is_not_typed_into_a_name_and_a_name_presses_no_button(app):
    app.load(TWENTY_FIVE).tap("Menu", "Substitute", "Bo").type("Jo 2").burst("0012312312")
    assert "Jo 2|" in app.texts
    assert (app.type("x\b\n").table.game.setup.seating[1], app.scores) == ("Jo 2", [0, 0, 0])


def test_a_quick_typists_name_is_whole_and_plays_no_card(anywhere):
    anywhere.load(TWENTY_FIVE).tap("Menu", "Substitute", "Bo").burst("Benny")
    anywhere.tap("Menu", "Substitute", "Cy").type("Ru").burst("th")
    game = anywhere.table.game
    assert (game.setup.seating.names, game.entries) == (("Ann", "Benny", "Ruth"), ())


def test_words_that_are_typed_at_a_game_score_nothing_however_many_end_with_enter(app):
    assert app.load(TWENTY_FIVE).type("th\nas\nah\n").table.game.entries == ()
    assert app.shell.stack.game_is_on_top and app.shell.interpreter.question is None


def test_a_tap_on_done_waits_for_the_last_letters(app):
    app.load(TWENTY_FIVE).tap("Menu", "Substitute", "Bo").type("Ru")
    app.key_down("t").key_up("t").key_down("h").key_up("h").tap("Done")
    assert app.table.game.setup.seating[1] == "Ruth"


@pytest.mark.parametrize(("text", "is_told"), [("th", False), ("TH", True), ("2H", True)])
def test_a_cards_name_with_no_enter_enters_nothing(app, text, is_told):
    app.load(TWENTY_FIVE)
    for key in text:
        app.key_down(key).key_up(key).wait(0.01)
    app.wait(1)
    assert app.table.game.entries == ()
    assert app.says(f"'{text}' was not entered. Set the reader to end a card with") == is_told


def scan_in_france(app, cards, set_to, **where):
    for card in cards.split():
        for key, us_key, shifted, text in keys_for(card, set_to, FRENCH, **where):
            app.content.key("Left Shift", down=shifted)
            app.content.key(key, down=True, us_key=us_key)
            app.content.type(text)
            app.content.key(key, down=False, us_key=us_key)
        app.content.key("Left Shift", down=False)
        app.burst("")


@pytest.mark.parametrize("on_a_console", [False, True])
def test_an_ace_is_an_ace_under_a_french_layout(app, on_a_console):
    scan_in_france(app.load(TWENTY_FIVE), "AH QH 5H ]Q1AS", US, on_a_console=on_a_console)
    assert [entry.card for entry in app.table.game.entries] == [*parse_cards("AH QH 5H AS")]


def strike(app, text, set_to, layout, hold, gap, **where):
    """Strike the keys of a line, and Enter. Each is held for `hold` seconds of every `gap`."""

    def wait(seconds):
        for _ in range(round(seconds / 0.01)):
            app.wait(0.01)

    for key, us_key, shifted, typed in (
        *keys_for(text, set_to, layout, **where),
        ("Enter", "", False, ""),
    ):
        for down, seconds in ((True, hold), (False, gap - hold)):
            if shifted:
                app.content.key("Left Shift", down=down)
            app.content.key(key, down=down, us_key=us_key)
            if down and typed:
                app.content.type(typed)
            wait(seconds)
    app.wait(0.5)


@pytest.mark.parametrize("layout", [FRENCH, GERMAN], ids=["fr", "de"])
def test_a_slowed_scanner_goes_by_its_keys_and_a_typist_by_what_is_typed(anywhere, layout):
    where = {"on_a_console": isinstance(anywhere, OnAPi)}
    anywhere.load(TWENTY_FIVE).tap("Cards").wait(0.1)
    for text, set_to, hold, gap in (
        ("AH", US, 0.01, 0.1),
        ("]Q1QH", US, 0.05, 0.1),
        ("AS", layout, 0.06, 0.1),
        ("qs", layout, 0.08, 0.2),
        ("5H", US, 0.01, 0.1),
    ):
        strike(anywhere, text, set_to, layout, hold, gap, **where)
        assert str(anywhere.table.game.entries[-1].card) == text[-2:].upper()
        if "Pick a card" in anywhere.keys:
            anywhere.tap("Pick a card").wait(0.1)


def test_a_reader_that_is_set_to_french_is_known_by_a_number_card_and_remembered(data):
    with App(data, size=None) as app:
        scan_in_france(app.load(TWENTY_FIVE), "5H", FRENCH)
        app.restart()
        scan_in_france(app, "AH", FRENCH)
        scan_in_france(app, "6H AS", US)  # Another reader has taken its place.
        assert [entry.card for entry in app.table.game.entries] == [*parse_cards("5H AH 6H AS")]


def test_keys_are_seats_next_and_undo_and_the_screen_then_explains_them(anywhere):
    assert not anywhere.load(CRIBBAGE).says("Press to peg")
    anywhere.key("2", held=True).key("2", "1", "Backspace", "+", "2", "Enter")
    assert (anywhere.scores, anywhere.table.game.tell(1)) == ([0, 8], "Bo's hand: 2")


def test_the_line_about_buttons_appears_once_a_key_is_one(app):
    assert app.load(TWENTY_FIVE).key("3").says("Press your button when you take a trick")


def test_nine_players_each_have_a_key(anywhere):
    anywhere.load("game: 25\nplayers: A, B, C, D, E, F, G, H, I").key("9", "5", **SLOWLY)
    assert anywhere.scores == [0, 0, 0, 0, 5, 0, 0, 0, 5]


def test_of_two_keys_pressed_together_only_the_first_takes_the_trick(app):
    app.load(TWENTY_FIVE).key_down("2").key_down("3").wait(0.2)
    app.key_up("3").wait(1)
    assert app.says("Two presses came together")
    app.key_up("2").wait(1)
    assert app.scores == [0, 5, 0]


def test_a_key_that_repeats_is_one_hold(app):
    app.load(CRIBBAGE)
    for _ in range(30):
        app.key_down("1").wait(0.03)
    app.key_up("1").wait(3)
    assert app.scores == [5, 0]


def test_a_slow_frame_makes_no_hold_and_loses_no_press(app):
    app.load(CRIBBAGE).key_down("1").wait(0.05)
    app.clock.now += 1
    app.key_up("1").key_down("1").key_up("1").key_down("1").key_up("1").wait(3)
    assert app.scores == [3, 0]


def test_an_arcade_encoders_keys_are_buttons_and_a_scanners_shift_is_not():
    keys = KeysConfig((("Left Shift",), ("Up",), ("H",)), next=("Enter",), undo=("Escape",))
    with App(size=None, config=Config(keys=keys)) as app:
        app.load(TWENTY_FIVE).key("Left Shift", "Up", "Up", "Escape", "h", "1", **SLOWLY)
        assert app.scores == [5, 5, 5]
        app.key_down("Left Shift").key_down("K").key_up("K").key_up("Left Shift").burst("H")
        assert (app.scores, app.says("K♥")) == ([5, 5, 5], True)


@pytest.mark.parametrize(
    ("code", "place", "name"),
    [
        *((257, 89, "1"), (256, 98, "0"), (270, 87, "+"), (269, 86, "-"), (271, 88, "Enter")),
        *((97, 20, "A"), (38, 30, "1"), (269, 51, "Key 51"), (276, 80, "Left"), (282, 58, "F1")),
    ],
)
def test_the_name_of_a_key(code, place, name):
    assert key_name(code, place) == name
