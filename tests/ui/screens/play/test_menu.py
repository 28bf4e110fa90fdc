"""The game's menu: its groups, and the place of each key."""

from collections import defaultdict

import pytest

from companion.base.money import Money
from tests.ui.drawn import key, texts_in, top_bar, words_of
from tests.ui.gallery import SHORT
from tests.ui.harness import CRIBBAGE, EUCHRE, TWENTY_FIVE, App
from tests.ui.nights import hosted
from tests.ui.shell.test_highlight import by_buttons, highlighted, hold_next

HEADINGS = ("Put it right", "Look it up", "Change the table", "Leave")
AUCTION = "game: auction\nplayers: Ann, Bo, Cy, Di\n"


@pytest.fixture
def app():
    with App(size=None, buttons=True) as app:
        yield app


def groups(app):
    """The keys that are drawn under each heading, from the top."""
    keys = sorted(app.pen.reachable(), key=lambda target: target.box.y)
    headings = (words_of(app, heading).box for heading in HEADINGS)
    return [[k.label for k in keys if k.box.x == at.x and k.box.y > at.y] for at in headings]


def test_a_game_in_progress(app):
    assert groups(app.load(TWENTY_FIVE).tap("Menu")) == [
        ["Log", "Misdeal", "Adjust a score", "Change the dealer"],
        ["Rules", "The game so far", "Which card wins?"],
        ["Substitute", "House rules", "Match and stake", "A player leaves"],
        ["Home", "Abandon"],
    ]


def test_a_won_match_has_all_that_the_winners_screen_leaves_out(app):
    app.load(CRIBBAGE + "stake: 2\nfirst-to: 1\nadjust Bo +110\nshow Bo 12").tap("Menu")
    assert groups(app) == [
        ["Log", "Misdeal", "Forgot a point", "Challenge 12"],
        ["Rules", "Standings", "Count a hand", "More tools"],
        ["Change players", "House rules", "Match and stake", "Make it best of three"],
        ["Home", "Settle up"],
    ]
    assert {"Check the play", "Review a discard", "Practice"} <= set(app.tap("More tools").keys)
    assert top_bar(app.tap("Check the play"))[0] == "Check the play"


def test_a_card_night_offers_nothing_that_the_night_decides(app):
    hosted(app, "euchre", SHORT[:4], 2, entry=Money(5)).tap(
        "Continue", "This table", "Score it here"
    )
    assert groups(app.tap("Menu"))[2:] == [["Card night"], ["Home", "Abandon"]]


def test_a_result_that_was_only_typed_has_no_deal_to_mend(app):
    assert groups(app.load(EUCHRE + "result 10 7").tap("Menu"))[0] == ["Log"]


def test_redo_is_there_once_the_game_is_over(app):
    app.load(EUCHRE + "adjust Bo +9\nmake Bo hearts\nmarch").tap("Menu", "Renege", "Bo", "Undo")
    assert app.says("Bo & Di win") and "Redo" not in app.keys
    assert app.tap("Menu", "Redo").scores == [2, 9]


def test_a_key_keeps_its_place_from_game_to_game(app):
    places = defaultdict(set)
    for record in (TWENTY_FIVE, EUCHRE, CRIBBAGE, AUCTION):
        for rest in ("", "stake: 1\nadjust Ann +121"):
            for target in app.load(record + rest).tap("Menu").pen.reachable():
                places[target.label].add(target.box)
    assert [label for label, boxes in places.items() if len(boxes) > 1] == []


def test_a_second_tap_on_close_does_not_undo(app):
    undo = key(app.load(TWENTY_FIVE + "trick Bo"), "Undo")
    assert not key(app.tap("Menu"), "Close").overlaps(undo)


def test_arrows_stay_in_a_group_and_buttons_reach_every_key(app):
    app.load(EUCHRE).tap("Menu")
    assert [highlighted(app.key(name)) for name in ("Down", "Down", "Right", "Up", "Right")] == [
        *("Log", "Misdeal", "The game so far", "Rules", "Substitute")
    ]
    keys = sorted(set(by_buttons(hold_next(app.tap("Close")), "Menu").keys) - {"Elsewhere"})
    assert sorted(highlighted(app.press(0, then=0.1)) for _ in keys) == keys


def test_settle_up_is_there_while_an_earlier_game_has_left_money_to_pay(app):
    assert "Settle up" not in app.load(CRIBBAGE + "stake: 50p\npeg Bo 1").tap("Menu").keys
    app.load(CRIBBAGE + "stake: 50p\nresult 100 121").load(EUCHRE)
    app.tap("Menu", "Settle up", "Mark paid: Ann pays Bo", "Back", "Menu")
    assert texts_in(app, key(app, "Settle up")) == ["Settle up", "all paid"]


def test_settle_up_is_there_until_an_earlier_evening_is_paid(app):
    app.load(CRIBBAGE + "date: 2026-02-27 20:00\nstake: 50p\nresult 100 121").load(EUCHRE)
    assert texts_in(app.tap("Menu"), key(app, "Settle up")) == ["Settle up", "from 27 Feb 2026"]
    assert top_bar(app.tap("Settle up")) == ["Settle up", "Friday 27 February 2026"]
    assert "Settle up" not in app.tap("Mark paid: Ann pays Bo", "Back", "Menu").keys
