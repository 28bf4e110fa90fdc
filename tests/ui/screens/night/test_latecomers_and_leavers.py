"""Those who are at a card night for only part of it: their seats and their prizes."""

import pytest

from companion.base.money import Money
from tests.ui.drawn import key, row_of, texts_in
from tests.ui.gallery import SHORT
from tests.ui.harness import App
from tests.ui.nights import give_win, hosted, sides_at, with_an_early_leaver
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
    give_win(app.tap("Table 1"), 0, 100).tap("Players", "Someone arrives")
    assert app.says(f"{idle} is sitting out.")
    assert app.tap("Plays now").type("Jo\n").says("Jo plays now, at table 3")
    app.tap("Back")
    assert [sides_at(app, table) for table in (1, 2, 3)] == [*before, [[idle], ["Jo"]]]
    assert not sitting_out(app)


def test_a_latecomer_who_would_not_fill_a_table_is_not_asked(app):
    hosted(app, "euchre", SHORT[:5], 3).tap("Continue", "Players")
    app.tap("Someone arrives", "It has begun")
    assert app.type("Jo\n").says("Jo joins from round 2, with new seats")


def test_someone_who_left_a_table_cannot_take_a_second_in_that_round(app):
    hosted(app, "cribbage", SHORT[:5], 3).tap("Continue")
    (name,), _ = sides_at(app, 1)
    give_win(app.tap("Table 1"), 0, 100).tap("Players", name, "Leaves")
    app.tap("Someone arrives", "Plays now").type(f"{name}\n")
    assert app.says(f"{name} has already had a seat in round 1")


def test_a_prize_for_one_round_in_three_is_queried_and_can_be_awarded(app):
    leaver = with_an_early_leaver(app, SHORT)
    assert app.tap("End the night").says(f"{leaver} played 1 of 3 rounds")
    assert app.says("Should 25 chips in prizes go to")
    assert texts_in(app.tap("Award it"), PRIZES) == ["25 chips in prizes", "1st", leaver, "25"]
    assert app.says("1 round played")


def test_a_prize_that_is_passed_down_keeps_the_leavers_entry(app):
    leaver = with_an_early_leaver(app, SHORT)
    app.tap("End the night", "Pass it down")
    why, title, *_ = texts_in(app, PRIZES)
    assert (title, why) == ("25 chips in prizes", f"The prizes pass over {leaver}")
    assert row_of(app.tap("Settle up"), leaver)[1] == "−5"


def test_a_leaver_stays_under_players_where_the_prize_can_be_given_up_and_given_back(app):
    leaver = with_an_early_leaver(app, SHORT)
    app.tap("Players", leaver)
    assert "Leaves" not in app.keys and app.says(f"{leaver} pays the entry, and can win a prize.")
    assert texts_in(app.tap("Wins no prize"), key(app, leaver)) == [leaver, "left, no prize"]
    assert app.tap("Back", "End the night").says(f"The prizes pass over {leaver}")
    app.tap("More", "Reopen the night", "Players", leaver, "Can win a prize", "Back")
    assert app.tap("End the night").says(f"{leaver} played 1 of 3 rounds")


def test_any_entry_on_the_list_is_two_taps_away(app):
    hosted(app, "cribbage", SHORT[:4], 1, entry=Money(100, "£")).tap("Continue", "More")
    assert app.tap("Entry and prizes", "Entry", "£2.50").says("4 players put in £10")
