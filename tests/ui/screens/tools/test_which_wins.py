"""Which card wins? It follows a game's options, and offers them to someone with no game."""

from tests.ui.drawn import key, texts_in, words_of
from tests.ui.harness import EUCHRE


def test_it_starts_from_the_deck_and_the_trumps_of_the_game(app):
    app.load(EUCHRE + "no-trump: yes\ndeck: 32\nmake Bo notrump").tap("Menu", "Which card wins?")
    assert app.pick("7H JD 8H").says("The eight of hearts beats the seven of hearts")


def test_the_house_rules_can_be_tried_with_no_game(app):
    app.tap(
        "More tools",
        "Which card wins?",
        "Twenty-Five, Basic rules",
        "Euchre",
        "House rules",
        "Benny",
    )
    assert app.tap("Spades").pick("JS").tap("JK").says("The Benny beats the right bower")
    app.tap("House rules")
    assert ("No trumps" in app.keys, texts_in(app, key(app, "Benny"))) == (False, ["Benny", "Yes"])
    app.tap("Benny", "House rules", "No trumps", "No trumps").pick("AS")
    assert ("JK" in app.keys, app.says("The ace of spades beats the jack")) == (False, True)
    assert app.tap("House rules", "No trumps").says("Tap the trump suit")


def test_another_game_with_a_joker_is_offered_it_too(app):
    app.tap("More tools", "Which card wins?")
    assert "House rules" not in app.keys
    app.tap("Twenty-Five, Basic rules")
    app.tap(
        next(label for label in app.keys if label.startswith("Auction")), "House rules", "Joker"
    )
    assert app.tap("Clubs").pick("AH").tap("JK").says("The joker beats the ace of hearts")


def test_the_basic_ranking_says_when_an_irish_table_would_differ(app):
    app.tap("More tools", "Which card wins?", "Clubs").pick("KC AH")
    basic, irish = "The king of clubs is the only trump", "By Irish rules, A♥ wins"
    assert words_of(app, basic).box.bottom <= words_of(app, irish).box.y
    assert not app.pick("5C").says("Irish rules")
    longest = "The queen of diamonds is neither followed nor trumped"
    reason = words_of(app.tap("Clear").pick("QD 7S AH"), longest)
    assert app.pen.fits(longest, reason.style, reason.box.w)
