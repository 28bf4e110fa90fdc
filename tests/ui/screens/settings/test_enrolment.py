"""Moving a tag from one card to another, on the enrolment screen."""

import pytest

from companion.base.cards import parse_cards
from hw.events import Control
from tests.decks import EUCHRE_DECK
from tests.ui.drawn import cards_in, faces, row_of, top_bar
from tests.ui.harness import EUCHRE, App
from tests.ui.screens.test_layout import faults_of

NINE, TEN, JACK = parse_cards("9S TS JS")
TAGS = {card: f"04000000000A{number:02X}" for number, card in enumerate(EUCHRE_DECK)}


@pytest.fixture
def app():
    with App(buttons=True) as app:
        for card, tag in TAGS.items():
            app.store.tags.enrol("Deck 1", card, tag)
        yield app.tap("Settings", "Decks")


def known(app, *cards):
    """What the tags that these cards began with are now enrolled as."""
    return [app.store.tags.card(TAGS[card]) for card in cards]


def without_a_gold_edge(app):
    return faces(card for card in cards_in(app) if card.box.h < 60 and not card.gold)


def test_two_swapped_cards_are_put_right_after_one_question(app):
    app.tap("Deck 1").pick("9S").show_tags(TAGS[TEN])
    asked = (
        "Move that tag to 9♠? It leaves the ten of spades of Deck 1 with no tag."
        " The tag that 9♠ has now is forgotten."
    )
    assert (asked in app.texts, known(app, NINE, TEN), faults_of(app)) == (True, [NINE, TEN], [])
    app.tap("Move the tag")
    assert top_bar(app) == ["Show the reader the ten of spades", "Deck 1: 23 of 24 cards"]
    assert "The tag was moved, so the ten of spades of Deck 1 now has no tag." in app.texts
    assert without_a_gold_edge(app) == "10♠"
    app.show_tags(TAGS[NINE])
    assert (top_bar(app)[0], known(app, NINE, TEN)) == ("Deck 1 is complete", [TEN, NINE])
    assert not app.says("no tag")


def test_next_moves_a_tag_and_undo_gives_both_cards_their_own_again(app):
    app.tap("Deck 1").pick("9S").show_tags(TAGS[TEN]).press(Control.NEXT)
    assert known(app, NINE, TEN) == [None, NINE]
    app.press(Control.UNDO)
    assert (known(app, NINE, TEN), without_a_gold_edge(app)) == ([NINE, TEN], "")


def test_a_card_shown_twice_moves_nothing_and_does_not_hold_up_the_next(app):
    first, second = "04000000000B01", "04000000000B02"
    app.tap("Enrol a deck", "Euchre's 24").show_tags(first, first).press(Control.NEXT)
    assert (top_bar(app)[1], "Move the tag" in app.keys) == ("Deck 2: 1 of 24 cards", False)
    app.show_tags(first, second)
    assert top_bar(app) == ["Show the reader the jack of spades", "Deck 2: 2 of 24 cards"]
    assert [app.store.tags.card(tag) for tag in (first, second)] == [NINE, TEN]


def test_a_card_of_another_deck_that_loses_its_tag_is_named_and_one_tap_away(app):
    app.tap("Enrol a deck", "Euchre's 24").show_tags(TAGS[JACK]).tap("Move the tag")
    assert "The tag was moved, so the jack of spades of Deck 1 now has no tag." in app.texts
    assert top_bar(app.tap("Go to Deck 1"))[0] == "Show the reader the jack of spades"
    assert row_of(app.tap("Done", "Done"), "Deck 1") == ["Deck 1", "No tag: J♠", "23 of 24 cards"]


def test_a_players_own_tag_is_not_offered(app):
    app.store.tags.give(app.store.players.ensure("Ann"), "04000000000B01")
    app.tap("Deck 1").pick("9S").show_tags("04000000000B01")
    assert (top_bar(app), known(app, NINE)) == (["That tag is already Ann's own"], [NINE])
    assert "Move the tag" not in app.keys


def test_a_complete_deck_says_which_card_a_tag_is(app):
    app.tap("Deck 1").show_tags(TAGS[TEN])
    assert top_bar(app) == ["That tag is the ten of spades of Deck 1"]


def test_a_joker_is_added_only_if_asked_for_and_then_plays(app):
    assert top_bar(app.tap("Deck 1")) == ["Deck 1 is complete", "Deck 1: 24 of 24 cards"]
    assert top_bar(app.tap("More cards", "A joker"))[0] == "Show the reader the joker"
    app.show_tags("04000000000B01").tap("Done")
    assert row_of(app, "Deck 1") == ["Deck 1", "25 of 25 cards"]
    app.load(EUCHRE + "benny: yes").show_tags("04000000000B01")
    assert top_bar(app)[0] == "The Benny is turned"


def test_a_deck_of_24_grows_by_only_the_cards_that_it_lacks(app):
    app.tap("Deck 1", "More cards", "Euchre's 28")
    assert without_a_gold_edge(app) == "8♠ 8♥ 8♦ 8♣"
    app.show_tags("04000000000B01").tap("Done")
    assert row_of(app, "Deck 1") == ["Deck 1", "No tag: 8♥ 8♦ 8♣", "25 of 28 cards"]
