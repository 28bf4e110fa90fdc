"""Those who are at a card night for only part of it: their seats and their prizes."""

import pytest

from companion.base.money import Money
from tests.ui.drawn import key, row_of, texts_in
from tests.ui.gallery import SHORT
from tests.ui.harness import App
from tests.ui.nights import (
    drawn_ranking,
    give_scores,
    give_win,
    hosted,
    sides_at,
    with_an_early_leaver,
)
from ui.paint.box import Box

PRIZES = Box(500, 70, 290, 340)


@pytest.fixture
def app(data):
    with App(data, size=None) as app:
        yield app


def sitting_out(app):
    return [text.split()[0] for text in app.texts if text.endswith(" sits out")]


@pytest.mark.parametrize("rounds", [1, 3])
def test_a_latecomer_plays_at_once_against_whoever_is_sitting_out(app, rounds):
    hosted(app, "cribbage", SHORT[:5], rounds).tap("Continue")
    (idle,), before = sitting_out(app), [sides_at(app, table) for table in (1, 2)]
    give_win(app.tap("Table 1"), 0, 100).tap("Players", "Someone arrives").type("Jo\n")
    assert app.says(f"{idle} is sitting out.")
    assert app.tap("Plays now").says("Jo plays now, at table 3")
    app.tap("Back")
    assert [sides_at(app, table) for table in (1, 2, 3)] == [*before, [[idle], ["Jo"]]]
    assert not sitting_out(app)


def test_a_latecomer_who_would_not_fill_a_table_is_not_asked(app):
    hosted(app, "euchre", SHORT[:5], 3).tap("Continue", "Players")
    app.tap("Someone arrives").type("Jo\n")
    assert app.tap("It has begun").says("Jo joins from round 2, with new seats")


def test_someone_who_left_a_table_cannot_take_a_second_in_that_round(app):
    hosted(app, "cribbage", SHORT[:5], 3).tap("Continue")
    (name,), _ = sides_at(app, 1)
    give_win(app.tap("Table 1"), 0, 100).tap("Players", name, "Leaves")
    app.tap("Someone arrives").type(f"{name}\n").tap("Plays now")
    assert app.says(f"{name} has already had a seat in round 1")


def test_one_good_round_and_an_early_night_does_not_win(app):
    hosted(app, "euchre", SHORT[:5], 3, entry=Money(5)).tap("Continue", "Table 1")
    give_scores(app, 12, 0).tap("Players", "Ann", "Leaves", "Back")
    for _ in range(2):
        give_scores(app.tap("Next round", "Table 1"), 6, 6)
    assert texts_in(app.tap("End the night"), PRIZES) == ["25 chips in prizes", "1st", "Cy", "25"]
    assert drawn_ranking(app.tap("Full ranking"))[:2] == [
        ["1", "Cy", "3", "0", "24", "1"],
        ["2", "Eve", "2", "1", "18", "0"],
    ]
    assert row_of(app.tap("Eve"), "Sat out") == ["Sat out", "Own average", "6"]
    assert row_of(app, "Total") == ["Total", "0 wins", "18"]


def test_a_leaver_stays_under_players_where_the_prize_can_be_given_up_and_given_back(app):
    leaver = with_an_early_leaver(app, SHORT)
    app.tap("Players", leaver)
    assert "Leaves" not in app.keys and app.says(f"{leaver} pays the entry, and can win a prize.")
    assert texts_in(app.tap("Wins no prize"), key(app, leaver)) == [leaver, "left, no prize"]
    assert app.tap("Back", "End the night").says(f"{leaver} cannot win a prize")
    assert row_of(app.tap("Settle up"), leaver)[1] == "−5"
    app.tap("Back", "More", "Reopen the night", "Players", leaver, "Can win a prize", "Back")
    assert not app.tap("End the night").says("cannot win a prize")


def test_any_entry_on_the_list_is_two_taps_away(app):
    hosted(app, "cribbage", SHORT[:4], 1, entry=Money(100, "£")).tap("Continue", "More")
    assert app.tap("Entry and prizes", "Entry", "£2.50").says("4 players put in £10")


def test_an_answer_that_cannot_be_given_in_the_last_round_says_why(app):
    hosted(app, "euchre", SHORT[:5], 1).tap("Continue", "Players", "Someone arrives")
    after = app.type("Jo\n").texts[app.texts.index("It has begun") + 1]
    assert ("It has begun" in app.keys, after) == (False, "no later round is left")
