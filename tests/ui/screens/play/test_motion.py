"""Motion explains a change, never delays an input, and ends."""

import pytest

from tests.ui.drawn import holes_of, key, pegged, pegs_of, plate, signs_in, texts_in, visible
from tests.ui.harness import CRIBBAGE, EUCHRE, TWENTY_FIVE
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.shapes import Fill


def card_backs(app):
    return [f.box.centre for f in visible(app, Fill) if f.colour == theme.CARD_BACK]


def test_the_back_peg_hops_over_the_front_one_while_the_score_is_already_right(app):
    app.load(CRIBBAGE + "peg Ann 2\npeg Ann 2").set(motion=True).tap(("+4", 0))
    holes = holes_of(app, 0)
    assert (pegged(app, 0), "8" in texts_in(app, plate(app, "Ann"))) == ([4, 2], True)
    app.wait(0.1)
    x, y = pegs_of(app, 0)[1]
    assert (holes[1][0] < x < holes[7][0], y < holes[1][1] - 5) == (True, True)
    app.wait(0.35)
    assert pegged(app, 0) == [4, 8]


@pytest.mark.parametrize("record", [TWENTY_FIVE, EUCHRE + "make Bo hearts"])
def test_a_trick_is_gathered_towards_its_winner_and_then_nothing_is_redrawn(app, record):
    app.load(record).set(motion=True).tap("Cy").wait(0.3)
    assert card_backs(app)
    assert all(key(app, "Cy").holds(*card) for card in card_backs(app))
    app.wait(0.2)
    pen = app.pen
    app.wait(5)
    assert (card_backs(app), app.pen is pen) == ([], True)


def test_a_win_has_its_moment(app):
    def sparks():
        return len(set(signs_in(app, Box(0, 64, 800, 96))) & set("♠♥♦♣"))

    app.load(TWENTY_FIVE + "adjust Bo +20").set(motion=True).tap("Bo").wait(0.2)
    during = sparks()
    app.wait(0.3)
    assert (during, sparks()) == (4, 0)


@pytest.mark.parametrize(
    ("record", "tap"),
    [(TWENTY_FIVE + "adjust Bo +20", "Bo"), (CRIBBAGE + "adjust Ann +120", ("+1", 0))],
)
def test_the_winner_is_shown_at_once_and_the_review_follows_without_moving_a_key(app, record, tap):
    def has_a_review():
        return bool({"Chance of winning", "Chances"} & set(texts_in(app, Box(0, 160, 800, 300))))

    app.load(record).set(motion=True).tap(tap)
    assert any("wins the game" in text for text in texts_in(app, Box(0, 64, 800, 96)))
    rematch = key(app, "Rematch")
    assert (has_a_review(), "How it went…" in texts_in(app, Box(0, 160, 800, 300))) == (False, True)
    app.wait(0.5)
    assert (has_a_review(), key(app, "Rematch")) == (True, rematch)


def test_it_can_be_turned_off(app):
    app.load(CRIBBAGE + "peg Ann 2").set(motion=True).tap("Menu", "Settings", "Motion", "Back")
    assert pegged(app.tap(("+4", 0)), 0) == [2, 6]
