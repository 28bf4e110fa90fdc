"""A player leaves a game of Twenty-Five, by touch, by the buttons, and with cards in use."""

import pytest

from hw.events import Control
from tests.ui.drawn import (
    key,
    plate,
    ringed,
    signs_in,
    texts_in,
    top_bar,
    trick_on_table,
    visible,
    words_of,
)
from tests.ui.harness import EUCHRE, App
from ui.paint import theme
from ui.paint.shapes import Words

FOUR = ("Ann", "Bo", "Cy", "Di")
ANN, BO, CY, DI = range(4)
HEADER = "game: 25\nplayers: Ann, Bo, Cy, Di\n"
A_DEAL = HEADER + "trick Cy\ntrick Cy\ntrick Ann\ntrick Bo\ntrick Di\n"
WITHOUT_CY = A_DEAL + "leave Cy\n"
LEAVES = "A player leaves"


@pytest.fixture
def app():
    with App(size=None, buttons=True) as app:
        yield app


def scores(app):
    figures = (w for name in FOUR for w in visible(app, Words, key(app, name)))
    return [int(words.text) for words in figures if words.style.least == theme.SCORE_TEXT]


def test_three_taps_and_their_seat_stays_where_it_was(app):
    seats = [key(app.load(A_DEAL), name) for name in FOUR]
    app.tap("Menu", LEAVES, "Bo")
    assert top_bar(app) == ["Bo left the game", "Cy deals. Who took trick 1 of 5?"]
    assert [key(app, name) for name in FOUR] == seats
    assert texts_in(app, key(app, "Bo")) == ["Bo", "Gone", "5"]
    assert "Dealer" in texts_in(app, key(app, "Cy"))
    assert ringed(app) == ["Di"]
    assert texts_in(app.tap("Undo"), key(app, "Bo")) == ["Bo", "Dealer", "5"]


def test_in_the_middle_of_a_deal_the_key_says_why_not(wired):
    wired.load(A_DEAL + "trick Bo").tap("Menu")
    wired.touch(*words_of(wired, LEAVES).box.centre)
    assert wired.says("only between deals")


@pytest.mark.parametrize("header", [HEADER + "teams: 2", EUCHRE, HEADER + "adjust Bo +25"])
def test_a_game_that_nobody_can_leave_has_no_such_key(app, header):
    assert not app.load(header).tap("Menu").says(LEAVES)


@pytest.mark.parametrize("question", [LEAVES, "Change the dealer", "Substitute"])
def test_they_are_no_longer_offered(app, question):
    app.load(WITHOUT_CY).tap("Menu", question)
    assert [name for name in FOUR if name in app.keys] == ["Ann", "Bo", "Di"]


@pytest.mark.parametrize(
    "claim",
    [
        lambda app: app.tap("Cy"),
        lambda app: app.press(CY),
        lambda app: app.tap("Cards", "Cy"),
        lambda app: app.scan("9H KC 3C").press(CY),
    ],
    ids=["tap", "press", "tap among cards", "press in a trick"],
)
def test_their_seat_and_their_button_are_ignored_and_say_so(app, claim):
    claim(app.load(WITHOUT_CY))
    assert (top_bar(app), scores(app)) == (["Cy has left the game"], [5, 5, 10, 5])


def test_their_button_cannot_take_over_a_trick_that_the_cards_decided(app):
    app.load(WITHOUT_CY).scan("9H KC 3C 4C").press(CY)
    assert (top_bar(app), scores(app)) == (["Cy has left the game"], [5, 5, 10, 10])


def test_with_nothing_but_the_buttons(app):
    app.load(A_DEAL).sim.push(Control.NEXT)
    app.wait(2)
    app.sim.release(Control.NEXT)
    app.wait(0.3)
    for label in ("Menu", LEAVES, "Cy"):
        for _ in app.keys:
            if app.shell.highlight.key_in(*app.shell.picture_now()).label != label:
                app.press(ANN)
        app.press(Control.NEXT)
    assert (top_bar(app)[0], app.touches) == ("Cy left the game", 0)
    assert scores(app.press(DI)) == [5, 5, 10, 10]


def test_three_cards_make_a_trick_on_the_picker(app):
    app.load(WITHOUT_CY).tap("Cards").pick("9H KC 3C 2H")
    assert (top_bar(app)[0], scores(app)) == ("Bo's two of hearts takes it", [5, 10, 10, 5])


def test_a_missed_scan_is_mended_among_those_who_stay(app):
    assert "Cy" not in app.load(WITHOUT_CY).scan("9H KC 3C").tap("A card was missed").keys
    app.tap("Ann")
    assert trick_on_table(app, FOUR) == {"Di": "K♣", "Ann": "?", "Bo": "3♣"}
    assert scores(app.press(ANN)) == [10, 5, 10, 5]


def test_the_log_has_it_and_can_take_it_out(app):
    app.load(WITHOUT_CY + "trick Bo").tap("Menu", "Log", "6. Cy left the game", "Remove it", "Back")
    assert scores(app.tap("Cy")) == [5, 10, 15, 5]


def test_the_scoreboard_says_so_under_their_score(app):
    app.load(WITHOUT_CY).tap("Big scores")
    score, gone = words_of(app, "10").box, words_of(app, "Gone").box
    assert (gone.x, gone.y) == pytest.approx((score.x, score.bottom))


def test_a_plate_with_no_room_for_the_word_has_a_cross_for_its_card(app):
    app.load("game: 25\nplayers: Ann, Bo, Cy, Di, Eve, Fay, Gus, Hal\nleave Eve").tap("Cards")
    assert [name for name in ("Di", "Eve") if "✕" in signs_in(app, plate(app, name))] == ["Eve"]


def test_the_log_can_say_that_it_was_someone_else(app):
    app.load(WITHOUT_CY + "trick Di").tap("Menu", "Log", "6. Cy left the game", "Change it")
    app.tap("Menu", LEAVES, "Bo")
    assert [name for name in FOUR if "Gone" in texts_in(app, key(app, name))] == ["Bo"]
    titles = [text for text in app.tap("Menu", "Log").texts if text.startswith("Deal")]
    assert titles == ["Deal 2 · Cy dealt", "Deal 1 · Ann dealt"]


def test_the_sweep_of_a_pressed_trick_is_over_with_its_last_card(app):
    app.load(WITHOUT_CY).scan("9H").press(DI).scan("KC 3C 4C 5D")
    assert trick_on_table(app, FOUR) == {"Di": "5♦"}


def test_the_result_puts_them_last_and_says_that_they_had_gone(app):
    app.load(WITHOUT_CY + "adjust Bo +20")
    app.tap("Show the scores")
    assert [text for text in app.texts if text in FOUR] == ["Bo", "Ann", "Di", "Cy"]
    assert texts_in(app, plate(app, "Cy")) == ["Cy", "Gone", "10"]
