"""Reviewing a discard: what the screen asks, what it says, and its bars."""

import pytest

from companion import rank_discards
from tests.ui.drawn import cards_in, faces, key, row_of, texts_in, top_bar, visible, words_of
from ui.paint.box import Box
from ui.paint.shapes import Fill
from ui.widgets.discard_bars import HAND_COLOUR, OWN_CRIB_COLOUR, THEIR_CRIB_COLOUR

DEALT = "5H 6S 6D 7C JC KH"
CHART = Box(372, 100, 428, 380)  # It lies below the legend.


def level_with(app, text):
    box = words_of(app, text).box
    return CHART._replace(y=box.y, h=box.h)


def bars(app, colour):
    return [fill.box for fill in visible(app, Fill, CHART) if fill.colour == colour]


def marked_laid(app):
    under = ((card, card.box._replace(y=card.box.bottom, h=48)) for card in cards_in(app))
    return faces(card for card, box in under if "Laid" in texts_in(app, box))


def test_it_asks_what_was_laid_before_it_gives_anything_away(app):
    app.tap("More tools", "Review a discard").pick(DEALT)
    assert (top_bar(app)[0], bars(app, HAND_COLOUR)) == ("Which two did you lay?", [])
    assert not any(card.gold for card in cards_in(app))
    assert marked_laid(app.tap("Lay 5♥")) == "5♥"
    assert marked_laid(app.tap("Lay 5♥", "Lay K♥")) == "K♥"


def test_it_says_what_the_discard_cost_and_marks_it_in_words(app):
    app.tap("More tools", "Review a discard", "Their crib").pick(DEALT).tap("Lay J♣", "Lay 5♥")
    assert top_bar(app) == ["That cost 10.1 points", "The best is to lay J♣ and K♥"]
    assert app.says("Laying J-K keeps the double run") and app.says("5-J gives their crib")
    assert marked_laid(app) == faces(cards_in(app, level_with(app, "Yours"))) == "5♥ J♣"
    assert faces(cards_in(app, level_with(app, "Best"))) == "J♣ K♥"
    assert top_bar(app.tap("Try another", "Lay J♣", "Lay K♥"))[0] == "You laid the best"


def test_skipping_gives_the_best_and_marks_nothing_as_yours(app):
    app.tap("More tools", "Review a discard").pick(DEALT).tap("Lay 5♥", "Just show the best")
    assert (top_bar(app)[0], marked_laid(app), app.says("Yours")) == ("Lay J♣ and K♥", "", False)


@pytest.mark.parametrize("dealer", [True, False])
def test_the_bars_are_drawn_to_one_scale(app, dealer):
    app.tap("More tools", "Review a discard", "My crib" if dealer else "Their crib").pick(DEALT)
    app.tap("Just show the best")
    ranked = rank_discards(DEALT, dealer=dealer)
    hands = bars(app, HAND_COLOUR)
    cribs = bars(app, OWN_CRIB_COLOUR if dealer else THEIR_CRIB_COLOUR)
    point = hands[0].w / ranked[0].hand
    for hand, crib, choice in zip(hands, cribs, ranked, strict=True):
        assert (hand.w, crib.w) == pytest.approx((choice.hand * point, choice.crib * point))
        assert hand.x == hands[0].x and crib.h < hand.h
        assert crib.x > hand.right if dealer else crib.right < hand.x
    assert row_of(app, f"{ranked[0].net:.1f}")[1] == "Best"


@pytest.mark.parametrize("names", ["Ann, Bo, Cy", "Ann, Bo, Cy, Di"])
def test_three_or_four_players_lay_one_of_five(app, names):
    app.load(f"game: cribbage\nplayers: {names}\n").tap(
        "Menu", "More tools", "Review a discard", "Their crib"
    )
    assert top_bar(app.pick("AH 4H 9H QH 9S"))[0] == "Which card did you lay?"
    ranked = rank_discards("AH 4H 9H QH 9S", players=len(names.split()))
    app.tap("Lay Q♥")
    assert faces(cards_in(app, CHART)) == faces(choice.cards[0] for choice in ranked)
    assert app.says("keeps the flush") and app.says(f"their crib {ranked[0].crib:.1f}")


def test_the_game_can_be_changed_with_cards_already_picked(app):
    app.tap("More tools", "Review a discard").pick("AH 4H 9H QH 9S").tap("2 players", "4 players")
    assert (top_bar(app)[0], "Our crib" in app.keys) == ("Which card did you lay?", True)


def test_a_wrong_card_can_be_changed_at_any_stage(app):
    app.tap("More tools", "Review a discard").pick(DEALT).tap("Lay K♥", "Take back K♥").pick("KS")
    assert (top_bar(app)[0], marked_laid(app)) == ("Which two did you lay?", "")
    app.tap("Just show the best", "Take out 5♥").pick("5D")
    assert faces(cards_in(app, key(app, "Lay 5♦"))) == "5♦"


def test_the_reader_deals_then_lays_then_starts_again(app):
    app.tap("More tools", "Review a discard").scan(DEALT).scan("JC JC KH KH")
    assert top_bar(app)[0] == "You laid the best"
    app.scan("5H")
    assert [label for label in app.keys if label.startswith("Take out")] == ["Take out 5♥"]
