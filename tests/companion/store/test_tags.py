"""A tag is one card's or one player's, and never two things at once."""

import pytest

from companion.base.cards import Card
from companion.store import Store
from tests.tables import says

FIVE, JACK, JOKER = (Card.parse(name, joker=True) for name in ("5H", "JC", "joker"))


@pytest.fixture
def store():
    with Store.in_memory() as store:
        store.tags.enrol("Red", FIVE, "01")
        store.tags.enrol("Red", JACK, "02")
        store.tags.enrol("Blue", JOKER, "03")
        store.tags.give(store.players.ensure("Bo"), "0B")
        yield store


def test_a_tag_is_known_as_its_card_or_as_its_player(store):
    tags = store.tags
    known = [(tags.card(tag), tags.deck_card(tag), tags.owner(tag)) for tag in ("03", "0B", "FF")]
    assert known == [(JOKER, ("Blue", JOKER), None), (None, None, "Bo"), (None, None, None)]
    assert list(tags.decks().items()) == [("Blue", {JOKER}), ("Red", {FIVE, JACK})]


def test_a_tag_that_is_in_use_is_refused_and_says_whose_it_is(store):
    with says("That tag is already the five of hearts of Red"):
        store.tags.give(store.players.find("Bo"), "01")
    with says("That tag is already Bo's own"):
        store.tags.enrol("Red", FIVE, "0B")


def test_a_card_or_a_player_has_only_the_tag_that_it_was_given_last(store):
    tags, bo = store.tags, store.players.find("Bo")
    for card_tag, own_tag in (("01", "0B"), ("11", "1B")):
        tags.enrol("Red", FIVE, card_tag)
        tags.give(bo, own_tag)
    assert (tags.tag_of("Red", FIVE), tags.card("01")) == ("11", None)
    assert (tags.owner("1B"), tags.owner("0B")) == ("Bo", None)


@pytest.mark.parametrize("deck", ["Red", "Green"])
def test_a_tag_that_is_moved_to_another_card_can_be_put_back(store, deck):
    tags, decks = store.tags, store.tags.decks()
    before = tags.move(deck, FIVE, "02")
    assert (tags.deck_card("02"), tags.tag_of("Red", JACK)) == ((deck, FIVE), None)
    tags.put_back(before)
    assert (tags.card("01"), tags.card("02"), tags.decks()) == (FIVE, JACK, decks)


def test_a_card_that_had_no_tag_has_none_again_once_that_is_put_back(store):
    store.tags.put_back(store.tags.move("Green", FIVE, "04"))
    assert store.tags.card("04") is None


def test_forgetting_a_card_or_a_deck_leaves_the_rest(store):
    store.tags.forget_card("Red", FIVE)
    store.tags.forget_deck("Blue")
    assert (store.tags.decks(), store.tags.owner("0B")) == ({"Red": {JACK}}, "Bo")
