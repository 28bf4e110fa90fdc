"""The log has one row a hand, which opens to its entries."""

import pytest

from tests.ui.drawn import gold_keys, key, texts_in, top_bar
from tests.ui.harness import EUCHRE, TWENTY_FIVE
from ui.screens.common import routes

HANDS = "make Bo hearts\nmade\nmake Cy spades alone\nmarch\npass\nmake Di clubs\neuchred\n"


def log_of(app, record, *, past=False):
    game = app.load(record).table.game
    route = routes.Log(game if past else None)
    app.shell.act(lambda: app.shell.stack.open(route))
    return app


def listed(app):
    return [label for label in app.keys if label[0].isdigit() or label.startswith("Deal")]


def row(app, number):
    _, outcome, made, *scores = texts_in(app, key(app, f"Deal {number}"))
    return made, outcome, *scores


def test_a_hand_says_who_made_what_what_came_of_it_and_the_score(app):
    log_of(app, EUCHRE + HANDS + "adjust Bo +1\nmake Ann clubs\nmade\nrenege Cy", past=True)
    assert listed(app) == [f"Deal {number}" for number in (5, 4, 3, 2, 1)]
    assert [row(app, number) for number in (1, 2, 3, 4, 5)] == [
        ("Bo made hearts", "Made it: Bo & Di score 1 · Ann dealt", "0", "1"),
        ("Cy made spades, alone", "All five: Ann & Cy score 4 · Bo dealt", "4", "1"),
        ("All passed", "Cy dealt", "4", "1"),
        ("Di made clubs", "Euchred: Ann & Cy score 2 · Di dealt", "6", "1"),
        ("Ann made clubs", "Cy reneged: Bo & Di score 2 · Ann dealt · Adjusted", "6", "4"),
    ]
    assert not app.says("Bidding")
    assert app.tap("Deal 1").says("Bidding")


def test_the_hand_in_play_and_the_last_one_scored_need_no_tap_to_open(app):
    log_of(app, EUCHRE + HANDS + "make Ann clubs")
    assert listed(app)[:5] == [
        *("8. Ann made clubs", "Deal 4", "7. Euchred", "6. Di made clubs", "Deal 3")
    ]
    assert app.tap("7. Euchred", "Change it", "Made it").scores == [4, 2]


def test_an_old_hand_opens_with_its_entries_in_sight_and_they_can_be_changed(app):
    log_of(app, EUCHRE + HANDS + "pass\n" * 3).tap("Deal 2")
    assert listed(app)[-4:] == ["Deal 3", "Deal 2", "4. All five", "3. Cy made spades, alone"]
    app.tap("3. Cy made spades, alone", "Not alone")
    assert (app.scores, row(app, 2)[0]) == ([4, 1], "Cy made spades")
    assert "4. All five" not in app.tap("Deal 2").keys


def test_a_hand_opens_in_place_and_others_fold_only_to_make_room(app):
    log_of(app, EUCHRE + "make Bo hearts\nmade\n" * 4)
    place = key(app, "Deal 3").y
    assert (key(app.tap("Deal 3"), "Deal 3").y, "6. Made it" in app.keys) == (place, True)
    assert listed(app.tap("Deal 3", "Deal 1")) == [
        *("Deal 4", "Deal 3", "Deal 2", "Deal 1", "2. Made it", "1. Bo made hearts")
    ]


def test_a_hand_of_auction_gives_the_bid(app):
    log_of(app, "game: auction\nplayers: Ann, Bo\nbid Bo 25 hearts\ntook 20")
    assert row(app, 1) == (
        "Bo bid 25 in hearts",
        "Bo is set, and loses 25 · Ann dealt",
        "10",
        "-25",
    )


def test_mending_names_the_deal_suggests_no_answer_and_then_gives_the_score(app):
    log_of(app, EUCHRE + HANDS).tap("Deal 1", "2. Made it", "Change it")
    asked = ["Instead of “Made it”", "This is deal 1, as it stood then. Tap what really happened"]
    assert (top_bar(app), gold_keys(app)) == (asked, [])
    what, why = top_bar(app.tap("Euchred"))
    assert what == "Changed: Euchred"
    assert why.startswith("That was deal 1. It is now 8–0 to Ann & Cy")


@pytest.mark.parametrize(
    ("taker", "score"), [("Cy", "The lead is now shared, at 10"), ("Bo", "Bo now leads, with 15")]
)
def test_among_several_sides_a_mend_says_who_leads(app, taker, score):
    tricks = "".join(f"trick {name}\n" for name in ("Bo", "Bo", "Cy", "Ann", "Ann"))
    log_of(app, TWENTY_FIVE + tricks).tap("4. Trick to Ann", "Change it", taker)
    assert top_bar(app)[1].startswith(f"That was deal 1. {score}")
