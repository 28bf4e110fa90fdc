"""A second tap or press on whatever won the game, however late, starts no rematch."""

import pytest

from companion.games import KINDS
from hw.events import Control
from tests.ui.drawn import key
from tests.ui.harness import CRIBBAGE, EUCHRE, GIN, HEARTS, SHEET, SPADES, TWENTY_FIVE, App
from tests.ui.shell.test_highlight import by_arrows, by_buttons, highlighted, hold_next
from ui.paint import theme

NEXT = Control.NEXT
AUCTION = "game: auction\nplayers: Ann, Bo, Cy, Di\n"
NINE = "game: 25\nplayers: Ann, Bo, Cy, Di, Eve, Fay, Gus, Hal, Ivy\n"
NEARLY = "adjust Ann +120\nadjust Bo +120\n"
ALL_BUT_A_CARD = "adjust Bo +20\nadjust Ann +20\ntrump clubs\nplay KH 2H"
# Each has a game that is nearly over, the taps that lead to a winning key, and that key.
WINS = {
    "a seat": (TWENTY_FIVE + "adjust Bo +20", "Bo"),
    "a seat of nine": (NINE + "adjust Eve +20", "Eve"),
    "a card": (TWENTY_FIVE + ALL_BUT_A_CARD, "A♣"),
    "made it": (EUCHRE + "adjust Bo +9\nmake Bo hearts", "Made it"),
    "all five": (EUCHRE + "adjust Bo +9\nmake Bo hearts", "All five"),
    "euchred": (EUCHRE + "adjust Ann +9\nmake Bo hearts", "Euchred"),
    "a renege": (EUCHRE + "adjust Ann +9\nmake Bo hearts", "Renege", "Bo"),
    "points taken": (AUCTION + "teams: 2\nadjust Bo +110\nbid Bo 20 hearts", "30"),
    "the best trump": (AUCTION + "adjust Cy +110\nbid Cy 20\n" + "trick Cy\n" * 5, "Cy"),
    "a peg": (CRIBBAGE + NEARLY, ("+1", 1)),
    "heels": (CRIBBAGE + NEARLY, "Heels"),
    "a count": (CRIBBAGE + NEARLY, "Count the hands", "29"),
    "a hand of Hearts": (HEARTS + "adjust Bo +90", "1", "13", "5", "Score the hand"),
    "its last number": (HEARTS + "adjust Bo +90", "1", "13", "5", "7"),
    "the moon": (HEARTS + "adjust Bo +90", "Shot the moon", "Cy"),
    "tricks": (SPADES + "adjust Bo +490\nbids 2 2 2 2", "3", "3", "3", "Score the hand"),
    "deadwood": (GIN + "adjust Bo +99", "Bo", "Gin", "5", "Score the hand"),
    "finish": (SHEET + "score 1 2 3", "Finish"),
    "an adjustment": (CRIBBAGE + NEARLY, "Menu", "Adjust a score", "Bo", "+4"),
    "abandon": (EUCHRE, "Menu", "Abandon"),
    "redo": (TWENTY_FIVE + "adjust Bo +20\ntrick Bo", "Undo", "Redo"),
}


@pytest.fixture
def app():
    with App(size=None, buttons=True) as app:
        yield app


def test_every_game_has_a_win_here():
    assert {record.split()[1] for record, *_ in WINS.values()} == set(KINDS)


@pytest.mark.parametrize("flat", [False, True], ids=["upright", "flat"])
@pytest.mark.parametrize("win", WINS.values(), ids=WINS)
def test_no_key_that_can_win_lies_where_rematch_will(app, win, flat):
    record, *before, winning = win
    spot = key(app.set(lying_flat=flat).load(record).tap(*before), winning).centre
    keys = [target.box for target in app.pen.reachable() if target.label != "Elsewhere"]
    number, rematch = app.table.number, key(app.tap(winning), "Rematch")
    assert not [box for box in keys if box.overlaps(rematch.inset(-theme.GAP))]
    for _ in range(3):
        app.touch(*spot)
        assert (app.table.number, app.table.game.state.over) == (number, True)
        assert key(app, "Rematch") == rematch
    assert app.tap("Rematch").table.number == number + 1


def test_a_second_tap_on_rematch_scores_nothing(app):
    rematch = key(app.load(TWENTY_FIVE + "adjust Bo +25"), "Rematch")
    assert app.tap("Rematch").pen.hit(*rematch.centre) is None


@pytest.mark.parametrize(
    "win",
    [
        lambda app: app.load(CRIBBAGE + NEARLY).press(1, NEXT),
        lambda app: app.load(CRIBBAGE + NEARLY).press(NEXT, 1, NEXT),
        lambda app: by_buttons(hold_next(app.load(TWENTY_FIVE + "adjust Bo +20")), "Bo"),
    ],
    ids=["pegging", "a count", "the highlight"],
)
def test_next_goes_on_from_a_game_that_it_ended_only_after_a_player_has_pressed(app, win):
    assert win(app).says("Bo wins")
    for late in (0.3, 2, 60):
        app.clock.now += late
        assert app.press(NEXT).table.number == 1
    assert app.says("press any player's button, and then Next")
    assert app.says("To go on, press your button, and then Next")
    assert app.press(0).says("Next: play again")
    assert app.press(NEXT).table.number == 2


def test_next_plays_again_at_once_after_a_win_by_a_seats_button(app):
    app.load(TWENTY_FIVE + "adjust Bo +20").press(1).wait(2)
    assert app.press(NEXT).table.number == 2


@pytest.mark.parametrize(
    "win",
    [
        lambda app: by_arrows(app.load(TWENTY_FIVE + "adjust Bo +20"), "Bo"),
        lambda app: app.load(CRIBBAGE + NEARLY).tap("Count the hands").type("12\n"),
    ],
    ids=["the highlight", "typing"],
)
def test_enter_goes_on_from_a_game_that_it_ended_only_after_an_arrow(app, win):
    assert win(app).says("Bo wins")
    for late in (0.3, 2, 60):
        app.clock.now += late
        assert (app.key("Enter").table.number, highlighted(app)) == (1, None)
    assert app.says("with the arrow keys, and then Enter")
    assert highlighted(app.key("Right")) == "Rematch"
    assert app.key("Enter").table.number == 2
