"""A table with no touch: only buttons, or only a keyboard."""

import pytest

from companion.present.view import Key, Question
from hw.events import Control
from tests.ui.drawn import visible
from tests.ui.harness import CRIBBAGE, EUCHRE, TWENTY_FIVE, App
from ui.paint import theme
from ui.paint.shapes import Fill

ANN, BO, CY, DI = range(4)
NEXT, UNDO = Control.NEXT, Control.UNDO
SLOWLY = {"then": 0.7}


@pytest.fixture
def app():
    with App(size=None) as app:
        yield app


@pytest.fixture
def wired():
    with App(size=None, buttons=True) as app:
        yield app


def highlighted(app):
    """The label of the key that the frame is drawn round."""
    frames = [f.box for f in visible(app, Fill) if f.stroke and f.colour == theme.HIGHLIGHT]
    return app.pen.hit(*frames[0].centre).label if frames else None


def step_to(app, label, step):
    for _ in range(100):
        if highlighted(app) == label:
            return
        step()
    pytest.fail(f"{label!r} was never highlighted, among {app.keys}")


def hold_next(app, seconds=2):
    app.sim.push(NEXT)
    app.wait(seconds)
    app.sim.release(NEXT)
    app.wait(0.3)
    return app


def by_buttons(app, *labels):
    for label in labels:
        step_to(app, label, lambda: app.press(ANN, then=0.1))
        app.press(NEXT)
    return app


def by_arrows(app, *labels):
    for label in labels:
        step_to(app, label, lambda: app.key("Right", then=0.1))
        app.key("Enter")
    return app


def test_from_home_to_a_winner_and_again_by_gpio_buttons_alone(wired):
    by_buttons(wired, "Euchre", "First dealer", "Player 3", "Start")
    assert (wired.table.game.dealer, highlighted(wired)) == ("Player 3", None)
    assert wired.says("hold Next until it is highlighted")
    for _ in range(3):
        by_buttons(hold_next(wired.press(BO, held=True)), "Hearts")
        assert wired.says("Player 2 made hearts, alone")
        wired.press(*[BO] * 5, **SLOWLY)
    assert wired.says("Player 2 & Player 4 win the game")
    by_buttons(hold_next(wired), "Home", "Play again")
    assert (wired.scores, wired.table.number, wired.touches) == ([0, 0], 2, 0)


def test_from_home_to_a_winner_and_again_by_keyboard_alone(app):
    by_arrows(app, "Twenty-Five", "Players", "4", "Player 2").type("Bo 2\n")
    by_arrows(app, "Start", "Clubs", "Bo 2")
    assert (app.scores, app.table.game.tell(0)) == ([0, 5, 0, 0], "Clubs are trumps")
    app.key("Enter", "Enter", "2", "2", **SLOWLY)
    assert app.says("Bo 2 wins the game")
    by_arrows(app, "Rematch")
    assert (app.scores, app.table.number, app.touches) == ([0, 0, 0, 0], 2, 0)


def test_a_number_pad_alone_can_name_a_seat_and_start(app):
    for label in ("Cribbage", "Player 1", "Q", "Done", "Start"):
        step_to(app, label, lambda: app.key("1", then=0.1))
        app.key("+")
    assert (app.table.game.setup.seating.names, app.touches) == (("Q", "Player 2"), 0)


@pytest.mark.parametrize(
    "record", [TWENTY_FIVE, EUCHRE + "make Bo", EUCHRE + "turn 9S", CRIBBAGE + "show Bo 2"]
)
def test_presses_step_through_every_key_of_a_game_and_score_nothing(wired, record):
    entries = hold_next(wired.load(record)).table.game.entries
    keys = wired.keys
    assert sorted(highlighted(wired.press(BO, then=0.1)) for _ in keys) == sorted(keys)
    assert wired.table.game.entries == entries


def test_any_question_is_answered_by_stepping_and_starts_at_its_gold_key(wired):
    said = []
    keys = tuple(Key(w, lambda w=w: said.append(w), suggested=w == "B") for w in "ABC")
    wired.load(TWENTY_FIVE).shell.stack.ask(Question("Which?", keys))
    assert [highlighted(wired.press(CY)) for _ in range(4)] == ["B", "C", "Close", "A"]
    wired.press(NEXT, CY)
    assert (said, wired.scores, highlighted(wired)) == (["A"], [0, 0, 5], None)


def test_partners_who_share_a_button_can_still_be_told_apart(wired):
    wired.load("game: 25\nplayers: A, B, C, D, E, F\nteams: 2").tap("Menu", "Change the dealer")
    assert wired.press(BO).says("hold Next to choose")
    assert by_buttons(hold_next(wired), "D").table.game.dealer == "D"


def test_a_hold_goes_to_the_next_row_and_undo_goes_back(wired):
    assert highlighted(wired.press(ANN)) == "Twenty-Five"
    assert highlighted(wired.press(ANN, held=True)) == "Hearts"
    assert wired.says("hold for the next row · Next: choose")
    assert highlighted(by_buttons(wired, "History").press(UNDO)) == "History"
    assert highlighted(wired.press(UNDO)) is None


def test_arrows_go_by_where_keys_lie_and_tab_by_their_order(app):
    keys = ("Down", "Right", "Right", "Right", "Tab", "Up", "Up")
    assert [highlighted(app.key(key)) for key in keys] == [
        *("Twenty-Five", "Euchre", "Cribbage", "Auction 45s", "Hearts", "Twenty-Five"),
        "New here? Read this",
    ]
    assert highlighted(app.key_down("Left Shift").key("Tab")) == "Standings"


def test_keys_that_come_in_one_frame_each_act_on_what_the_last_one_left(app):
    for key in ("Right", "Right", "Enter", "Enter"):
        app.key_down(key).key_up(key)
    assert app.says("Who made trumps?")


def test_a_stray_or_a_held_enter_scores_nothing_more(app):
    assert app.load(TWENTY_FIVE).key("Enter").scores == [0, 0, 0]
    step_to(app, "Bo", lambda: app.key("Tab"))
    app.key_down("Enter").key_down("Enter").key_down("Enter").wait(0.3)
    assert app.scores == [0, 5, 0]


def test_touch_never_shows_the_highlight_and_puts_it_away(app):
    assert highlighted(app.tap("Euchre", "Start", "Menu")) is None
    assert highlighted(app.key("Tab")) == "Log"
    assert highlighted(app.tap("Close")) is None


def test_a_slow_press_of_next_still_passes_and_a_long_hold_does_not(wired):
    assert hold_next(wired.load(EUCHRE), 1.2).table.game.dealer == "Bo"
    assert hold_next(wired).says("Undo: back to scoring")
    assert (wired.press(UNDO).table.game.dealer, highlighted(wired)) == ("Bo", None)


@pytest.mark.parametrize(
    "then",
    [lambda app: app.wait(16), lambda app: app.scan("9C"), lambda app: hold_next(app, 6)],
    ids=["forgotten", "a card", "Next is stuck"],
)
def test_the_buttons_go_back_to_scoring_by_themselves(wired, then):
    then(hold_next(wired.load(TWENTY_FIVE)))
    assert (highlighted(wired), wired.press(BO).scores) == (None, [0, 5, 0])


def test_screens_about_the_buttons_get_the_presses(wired):
    by_buttons(wired, "Cribbage", "Buttons").press(CY, DI)
    by_buttons(wired, "Start").press(DI).wait(3)
    assert wired.scores == [0, 1]
    by_buttons(hold_next(wired), "Menu", "Settings", "Hardware test")
    assert wired.press(BO).says("Seat 2 pressed")
    assert "Hardware test" in hold_next(wired).press(UNDO).keys


def test_an_idle_highlight_draws_nothing(wired):
    wired.press(ANN).shell.on_change = lambda: pytest.fail("redrawn")
    wired.wait(60)
    assert highlighted(wired) == "Twenty-Five"
