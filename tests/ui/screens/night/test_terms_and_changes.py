"""A night's rules, entry and length, and how the screens explain what has changed."""

import pytest

from companion.base.money import Money
from tests.ui.drawn import key, row_of, texts_in, top_bar, visible, words_of
from tests.ui.gallery import SHORT
from tests.ui.harness import App
from tests.ui.nights import (
    CLUB,
    EUCHRE_NIGHT,
    give_scores,
    give_win,
    hosted,
    scores_at,
    set_up_night,
    sides_at,
)
from ui.paint import theme
from ui.paint.shapes import Fill


@pytest.fixture
def app(data):
    with App(data, size=None) as app:
        yield app


def is_chosen(app, label):
    box = key(app, label)
    return any(fill.colour == theme.CHOSEN.face for fill in visible(app, Fill, box))


def test_a_stand_in_is_told_of_having_no_prize_and_can_be_entered(app):
    hosted(app, "cribbage", SHORT[:4], 1, entry=Money(5)).tap("Continue")
    (absent,), _ = sides_at(app, 1)
    app.tap("Players", absent, "Has a stand-in", "Now").type("Jo\n")
    news = "Jo stands in, but pays no entry and wins no prize"
    assert top_bar(app) == ["4 players", news] and words_of(app, news).colour == theme.SOFT
    assert texts_in(app, key(app, "Jo")) == ["Jo", "table 1, no entry"]
    give_win(app.tap("Back", "Table 1"), 0, 70)
    give_win(app.tap("Table 2"), 0, 100).tap("End the night")
    assert app.says("Jo paid no entry, and so won no prize") and app.says("15 chips in prizes")
    app.tap("More", "Reopen the night", "Players", "Jo", "Pays the entry", "Back", "End the night")
    assert app.says("20 chips in prizes") and not app.says("no entry")


def test_a_named_set_leaves_the_length_of_a_round_and_shows_as_chosen(app):
    app.tap("Card night", EUCHRE_NIGHT, "House rules")
    assert is_chosen(app, "Standard")
    assert is_chosen(app.tap("British"), "British") and not is_chosen(app, "Standard")
    assert texts_in(app.tap("Done"), key(app, "House rules"))[1].startswith("British · 8 hands")
    app.tap("House rules", "▼", "Hands: −", "Standard", "Done")
    assert texts_in(app, key(app, "House rules"))[1].startswith("Standard · 7 hands")


def test_an_impossible_cribbage_score_is_refused_and_typed_again(app):
    hosted(app, "cribbage", SHORT[:4], 1).tap("Continue", "Ann won", *"121")
    assert app.says("The loser's score must be less than 121") and scores_at(app, 1) == []
    assert scores_at(app.tap(*"112"), 1) == [121, 112]


def test_a_small_club_plays_equally_unless_more_rounds_are_chosen(app):
    set_up_night(app, CLUB, SHORT[4::-1])
    assert not app.says("average")
    assert app.tap("Rounds: +").says("One sits out each round, and gets their average score")
    assert top_bar(app.tap("Rounds: −", "Start the night"))[0] == "Round 1 of 5"


def test_new_rules_reach_only_the_tables_that_have_no_score(app):
    hosted(app, "euchre", SHORT[:8], 2).tap("Continue", "Table 1")
    give_scores(app, 9, 2).tap("This table", "Score it here")
    assert words_of(app, "Round 1, table 2").box.y > 440 and app.says("Hand 1 of 8")
    app.tap("Menu", "Card night", "More", "House rules", "▼", "Hands: −", "Hands: −", "Done")
    assert app.tap("This table", "Score it here").says("Hand 1 of 6")
    app.tap("Menu", "Card night", "Table 1", "3", "4")
    assert app.says("Did this table stop early?")


def test_the_podium_gives_its_tie_break_and_the_entry_can_be_set_after_the_end(app):
    hosted(app, "cribbage", SHORT[:4], 2, [[(121, 80), (121, 70)]])
    app.tap("Continue", "More", "End the night", "End it")
    assert app.texts.count("3 game points") == 2
    assert words_of(app, "spread +51").box.y < words_of(app, "spread +41").box.y
    winner = top_bar(app)[0].split()[0]
    app.tap("More", "Entry and prizes", "Entry: +", "Done")
    assert app.says("4 chips in prizes") and row_of(app.tap("Settle up"), winner)[1] == "+3"


def test_a_leaver_is_marked_in_the_ranking_and_no_longer_sits_out(app):
    hosted(app, "euchre", SHORT[:5], 3, [[(9, 2)]]).tap("Continue")
    (name,) = (text.split()[0] for text in app.texts if text.endswith(" sits out"))
    app.tap("Players", name, "Leaves", "It has begun", "Back")
    assert not app.says("sits out") and not app.tap("Seats").says("sits out")
    assert words_of(app.tap("Back", "Ranking"), f"{name} (left)").colour == theme.SOFT


def test_one_long_name_does_not_shrink_the_others_at_its_table(app):
    names = (*SHORT[:3], "Annmary-Cather", *SHORT[4:8])
    hosted(app, "euchre", names, 1).tap("Continue", "Seats")
    sizes = {name: words_of(app, name).style.size for name in names}
    assert sizes.pop("Annmary-Cather") >= 22 and min(sizes.values()) >= 32
