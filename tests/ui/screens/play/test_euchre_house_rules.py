"""Euchre's house rules by taps, buttons, picker and reader."""

import pytest

from companion.base.cards import JOKER
from hw.events import Control
from tests.ui.drawn import cards_in, faces, key, texts_in, top_bar
from tests.ui.harness import CRIBBAGE, EUCHRE, TWENTY_FIVE, App
from ui.paint.box import Box

FOOT = Box(0, 400, 800, 80)


@pytest.fixture
def app():
    with App(size=None, buttons=True) as app:
        yield app


def show_the_joker(app):
    return app.show_tags(app.sim.tag_of(JOKER))


def test_a_table_with_no_house_rules_sees_none(app):
    app.load(EUCHRE).tap("Cy")
    assert {"No trumps", "Yes"}.isdisjoint(app.keys)
    assert ("JK" in app.tap("Hearts", "Cards").keys, app.says("Hand 1")) == (False, False)


def test_no_trumps_by_taps(app):
    app.load(EUCHRE + "no-trump: yes").tap("Bo", "No trumps")
    assert (top_bar(app)[0], texts_in(app, key(app, "Trumps"))) == ("Bo chose no trumps", ["NT"])
    assert texts_in(app.tap("All five"), key(app, "Bo & Di"))[:2] == ["Bo & Di", "2"]


def test_the_makers_button_steps_past_the_suits_to_no_trumps(app):
    app.load(EUCHRE + "no-trump: yes").scan("9H").press(Control.NEXT).press(1, then=1.2)
    assert app.press(1, 1, 1, 1).says("Press until your suit shows · Next: no trumps")
    app.press(Control.NEXT).scan("9C JS JC TC")
    assert top_bar(app)[0] == "Di's jack of clubs takes it"


def test_a_turned_benny_waits_for_the_dealer(app):
    show_the_joker(app.load(EUCHRE + "benny: yes"))
    assert top_bar(app) == ["The Benny is turned", "Nobody passes. Which suit does Ann name?"]
    for button in (1, Control.NEXT):
        assert top_bar(app.press(button)) == ["The Benny is turned: Ann must name trumps"]
    show_the_joker(app.press(0, then=1.2).press(0, Control.NEXT).scan("JS JC AS"))
    assert top_bar(app)[0] == "Ann's Benny takes it"


def test_a_lead_after_a_turned_benny_asks_only_for_the_suit(app):
    app.load(EUCHRE + "benny: yes").tap("Cards", "JK").pick("AS").tap("Clubs")
    assert (top_bar(app)[0], "Maker" in texts_in(app, key(app, "Ann"))) == (
        "Bo leads the ace of spades",
        True,
    )


def test_a_benny_that_was_taken_for_the_turned_card_can_be_the_lead(app):
    show_the_joker(app.load(EUCHRE + "benny: yes")).tap("That was the lead", "Di", "Hearts")
    assert app.says("Maker")
    assert top_bar(app.scan("JH"))[0] == "Bo's Benny is winning"


def test_a_reader_that_types_can_name_the_joker(app):
    assert top_bar(app.load(EUCHRE + "benny: yes").burst("JK"))[0] == "The Benny is turned"


@pytest.mark.parametrize("header", [EUCHRE, TWENTY_FIVE, CRIBBAGE])
def test_a_joker_is_refused_in_a_game_that_has_none(app, header):
    show_the_joker(app.load(header))
    assert (top_bar(app), len(app.table.game.entries)) == (
        ["The joker is not used in this game"],
        0,
    )


def test_a_canadian_loner_by_cards_is_alone_at_once_and_cannot_take_it_back(app):
    app.load(EUCHRE + "canadian-loner: yes").scan("9H").press(2)
    assert (top_bar(app)[0], "Alone" in app.keys) == ("Cy made hearts, alone", False)


@pytest.mark.parametrize(("answer", "points"), [("Yes", "+4"), ("No", "+2")])
def test_with_no_turned_card_the_dealers_partner_is_asked_which_round(app, answer, points):
    app.load(EUCHRE + "canadian-loner: yes").tap("Cy", answer)
    assert texts_in(app, key(app, "All five")) == ["All five", f"Ann & Cy {points}"]


def test_correcting_the_maker_does_not_hand_on_a_canadian_loner(app):
    app.load(EUCHRE + "canadian-loner: yes").press(2, Control.NEXT).tap("Bo")
    assert texts_in(app, key(app, "All five")) == ["All five", "Bo & Di +2"]


def test_the_hand_is_shown_in_place_of_the_target(app):
    app.load(EUCHRE + "hands: 8\nadjust Bo +8\nmake Bo\nmade\npass")
    assert ("Hand 2 of 8" in app.texts, "1 to win" in app.texts) == (True, False)
    assert texts_in(app.tap("Big scores"), FOOT) == [
        "All passed",
        "Hand 2 of 8 · Dealer: Bo · Touch anywhere to go back",
    ]
    assert "Hand 2 of 8" in texts_in(app.tap("Leave the scoreboard", "Cards"), FOOT)


def test_the_picker_has_the_deck_in_use(app):
    app.load(EUCHRE + "deck: 28").tap("Cards")
    assert faces(cards_in(app)).split()[:8] == ["8♠", "9♠", "10♠", "J♠", "Q♠", "K♠", "A♠", "8♥"]


def test_beside_a_deck_of_32_a_side_seat_keeps_its_badge(app):
    app.load(EUCHRE + "deck: 32").tap("Bo", "Hearts", "Cards")
    assert "Maker" in texts_in(app, key(app, "Bo"))
