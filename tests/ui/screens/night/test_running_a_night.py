"""Each thing that the host of a card night can do, and what the screens then show."""

import subprocess
import sys

import pytest

from companion.engine.entries import Adjust
from companion.engine.log import add
from companion.exchange.importing import Importer
from hw.events import Control
from tests.ui.drawn import gold_keys, key, signs_in, texts_in, top_bar
from tests.ui.gallery import SHORT
from tests.ui.harness import EUCHRE, App
from tests.ui.nights import (
    CLUB,
    EUCHRE_NIGHT,
    LONGEST,
    drawn_ranking,
    give_scores,
    give_win,
    hosted,
    scores_at,
    set_up_night,
    sides_at,
)
from tests.ui.shell.test_highlight import step_to


@pytest.fixture
def app(data):
    with App(data, size=None, buttons=True) as app:
        yield app


def euchre(app, players=9, rounds=3, results=()):
    return hosted(app, "euchre", SHORT[:players], rounds, results).tap("Continue")


def everyone_at(app, *tables):
    return {name for table in tables for side in sides_at(app, table) for name in side}


def score_live(app, table, points):
    app.tap(f"Table {table}", "This table", "Score it here")
    app.shell.act(lambda: app.table.take(add(Adjust(0, points))))
    return app.tap("Menu", "Card night")


def test_the_app_starts_without_the_night_screens_or_the_chart_search():
    script = "import sys, ui.app.launch, ui.app.assembly; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    assert "ui.screens.home" in loaded
    assert "ui.screens.night" not in loaded and "charts.planning" not in loaded


def test_a_new_night_starts_from_the_last_with_a_name_of_its_own(app):
    set_up_night(app, CLUB, SHORT[:4]).tap("Entry and prizes", "Entry: +", "Done")
    app.tap("House rules", "Muggins: No", "Done")
    rules = texts_in(app, key(app, "House rules"))
    app.tap("Start the night", "More", "New night")
    assert texts_in(app, key(app, "Who is here"))[1:] == ["4 players", "Ann, Bo, Cy and Di"]
    assert texts_in(app, key(app, "House rules")) == rules
    assert texts_in(app, key(app, "Entry and prizes"))[1] == "1 at the door · 1 prize"
    assert texts_in(app, key(app, "Name"))[1] == "Cribbage 6 Mar 2026 (2)"
    assert app.tap("Name").type("cribbage 6 mar 2026\n").says("There is already a card night")


def test_a_name_is_refused_twice_over_and_one_left_half_added_is_kept(app):
    app.tap("Card night", EUCHRE_NIGHT, "Who is here", "Type names").type("Ann\nann\n")
    assert app.says("Ann is already here")
    app.type("e").tap("That's everyone", "Done")
    assert texts_in(app, key(app, "Who is here"))[2] == "Ann and anne"
    assert gold_keys(app) == ["Say who is here"]


def test_continue_leads_to_the_night_unless_a_game_has_been_turned_to_since(app):
    def continues():
        return texts_in(app, key(app, "Continue"))[1]

    app.load(EUCHRE + "adjust Ann +1").tap("Menu", "Home")
    hosted(app, "euchre", SHORT, 3).restart()
    assert continues() == f"{LONGEST}: round 1 of 3"
    app.load(EUCHRE + "adjust Bo +2").tap("Menu", "Home")
    assert continues() == "Euchre: Bo & Di 2 · Ann & Cy 0"
    assert top_bar(app.tap("Card night"))[0] == "Round 1 of 3"
    app.tap("Back", "Continue", "Menu", "Abandon", "Home")
    assert continues() == f"{LONGEST}: round 1 of 3"


def test_an_impossible_euchre_score_is_refused_with_the_reason(app):
    euchre(app).tap("19+")
    assert "32" in app.keys and not {"31", "33"} & set(app.keys)
    assert app.tap("32", "4").says("8 hands cannot end 32–4") and scores_at(app, 1) == []
    assert scores_at(app.tap("0"), 1) == [32, 0]


def test_a_pcs_keyboard_gives_results_and_an_enter_too_many_does_nothing(app):
    hosted(app, "cribbage", SHORT[:4], 3).tap("Continue")
    assert app.type("9").says("Tap who won first")
    app.tap("Ann won").type("90\n")
    assert (scores_at(app, 1), scores_at(app, 2)) == ([121, 90], [])
    assert top_bar(app) == ["Round 1 of 3", "Table 2 is still playing"]


def test_a_result_can_be_given_by_the_buttons_alone(app):
    hosted(app, "euchre", SHORT[:4], 3).press(Control.NEXT, Control.NEXT)
    for label in ("2", "6"):
        step_to(app, label, lambda: app.press(0))
        app.press(Control.NEXT)
    assert scores_at(app, 1) == [2, 6]


def test_undo_brings_back_a_game_that_was_scored_here_and_typed_over(app):
    score_live(euchre(app), 2, 3).tap("Table 2")
    assert app.says("in place of its log")
    assert scores_at(give_scores(app.tap("Enter result"), 9, 2), 2) == [9, 2]
    assert scores_at(app.tap("Undo"), 2) == [3, 0]
    give_scores(app.tap("Table 2", "Enter result"), 4, 3).tap("Yes, save 4–3", "Undo")
    assert app.tap("Back to table 2").scores == [3, 0] and app.says("of 8")


def test_a_result_can_be_corrected_or_withdrawn_after_the_end(app):
    euchre(app, results=[[(9, 2), (5, 6)]]).tap("More", "End the night", "End it")
    assert top_bar(app)[0] == "Ann and Cy shared the night"
    give_scores(app.tap("All rounds", "Round 1", "Table 1"), 2, 9)
    assert top_bar(app.tap("Back", "Back"))[0] == "Bo and Di shared the night"
    app.tap("All rounds", "Round 1", "Table 1", "This table", "Withdraw it", "Withdraw", "Back")
    assert texts_in(app, key(app, "Round 1")) == ["1", "1 missing"]
    assert top_bar(app.tap("Back"))[0] == "Fay and Hal shared the night"
    assert top_bar(app.tap("More", "Reopen the night"))[0] == "Round 2 of 3"


def test_moving_on_too_early_asks_and_can_be_taken_back(app):
    give_scores(euchre(app).tap("Table 1"), 9, 2).tap("Next round")
    assert app.says("Table 2 has no result")
    app.tap("Next round anyway", "Undo")
    assert top_bar(app) == ["Round 1 of 3", "Table 2 is still playing"]


def test_the_ranking_shows_who_rose_and_who_fell(app):
    hosted(app, "cribbage", SHORT[:4], 3, [[(121, 120), (121, 100)]]).tap("Continue", "Ranking")
    before = [row[1] for row in drawn_ranking(app)]
    app.tap("Back")
    for table in (1, 2):
        pair = [name for (name,) in sides_at(app, table)]
        give_win(app.tap(f"Table {table}"), pair.index(max(pair, key=before.index)), 70 + table)
    after = [row[1] for row in drawn_ranking(app.tap("Ranking"))]
    assert after != before
    for name in after:
        climb = before.index(name) - after.index(name)
        arrow = "▲" if climb > 0 else "▼"
        assert signs_in(app, key(app, name)) == ([arrow] if climb else [])


def test_whoever_sits_out_can_take_over_a_game_that_is_being_scored(app):
    score_live(euchre(app), 1, 3).tap("Players", "Ann", "Has a stand-in", "Now", "Ivy")
    assert app.says("Ivy stands in for Ann from round 1") and "Ann" not in app.keys
    app.tap("Back")
    assert (sides_at(app, 1)[0], scores_at(app, 1)) == (["Ivy", "Cy"], [3, 0])


def test_a_stand_in_can_wait_for_the_next_round(app):
    euchre(app, 8).tap("Players", "Ann", "Has a stand-in", "After this round").type("Jo\n")
    assert "Ann" in everyone_at(app.tap("Back"), 1, 2)
    app.tap("Next round", "Next round anyway")
    assert everyone_at(app, 1, 2) == {"Jo", *SHORT[1:8]}


def test_someone_who_is_playing_out_their_last_round_cannot_also_stand_in(app):
    euchre(app, 8).tap("Players", "Bo", "Leaves", "It has begun")
    assert app.says("Bo leaves after round 1")
    assert app.tap("Eve", "Has a stand-in", "Now").type("Bo\n").says("Bo already has a seat")


def test_rounds_are_added_and_dropped_but_never_the_one_being_played(app):
    euchre(app, rounds=1).tap("Players")
    app.tap("Someone arrives").type("Jo\n")
    assert "It has begun" not in app.keys
    app.tap("Close", "Back", "More", "All rounds")
    assert "Drop a round" not in app.keys
    app.tap("Add a round", "Add a round", "Drop a round", "Round 2")
    assert top_bar(app)[0] == "Round 2 of 2" and "This table" not in app.keys


def test_history_has_one_item_for_a_night_until_it_is_deleted(app):
    euchre(app, results=[[(9, 2)]] * 2).tap("Back", "History")
    assert app.keys == ["Back", "Add a result", "Settle up", "Standings", LONGEST]
    assert texts_in(app, key(app, LONGEST))[-2:] == ["In round 3 of 3", f"{LONGEST} · 9 players"]
    app.tap(LONGEST, "More", "All rounds", "Round 1", "Table 2", "This table", "See the game")
    assert app.says("Only the final score was entered") and not app.says("Deal")
    assert app.tap("Log").says("Result: 9–2")
    app.tap(*["Back"] * 4, "More", "Delete it")
    assert app.says("Settle up, with its 4 games")
    assert app.tap("Delete for good").says("No games yet")
    assert "Continue" not in app.tap("Back").keys


def test_a_night_that_is_known_only_from_records_can_be_looked_at_and_no_more(app):
    Importer(app.store).take("game: 25\nplayers: Ann, Bo, Cy\nevent: The drive\nadjust Bo +25")
    app.tap("History", "The drive")
    assert top_bar(app) == ["Bo won the night", "The drive · 3 players"]
    assert "Reopen the night" not in app.tap("More").keys
    assert app.tap("Close", "All rounds").keys == ["Back", "Round 1"]
    app.tap("Round 1", "Table 1", "Delete", "Delete for good")
    assert app.says("Its last game has been deleted")
    assert app.tap("Back", "Back", "Back").says("No games yet")
