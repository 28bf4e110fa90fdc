"""The running tally, adding a result, finding a game, and seasons, by touch."""

import pytest

from tests.book import add_result, play_a_season
from tests.tables import NAMES
from tests.ui.drawn import gold_keys, row_of, texts_in, top_bar, words_of
from tests.ui.harness import CRIBBAGE
from tests.ui.tours.book import with_an_old_tally


def latest(app):
    game = app.store.games.history(1)[0]
    return game.setup.kind.name, game.evening, game.winners, game.scores


@pytest.fixture
def couple(app):
    add_result(app.store, "Ann, Bo", "result 121 90", "2025-05-01")
    add_result(app.store, "Bo, Ann", "won Bo", "2026-02-01")
    add_result(app.store, "Ann, Bo", "result 121 100", "2026-02-02")
    add_result(app.store, "Ann, Cy, Bo, Di", "result 10 3", "2026-02-03", "euchre")
    return app


def test_the_usual_pairs_result_of_today_takes_four_taps_from_home(couple):
    couple.tap("History", "Add a result", "Bo won", "Save")
    assert (couple.touches, latest(couple)) == (4, ("cribbage", "2026-03-06", ("Bo",), ()))
    assert "Added: Bo won" in top_bar(couple)
    assert texts_in(couple, couple.target("Game 5").box)[-2:] == ["Bo won", "Ann v Bo"]


def test_a_result_with_its_score_and_another_day(couple):
    couple.tap("History", "Add a result", "When", "2", "Bo won", "The score", *"121", "Done")
    assert couple.says("A game ends with one side on 121")
    couple.tap("⌫", "⌫", "9", "Done", "Save")
    assert latest(couple) == ("cribbage", "2026-03-02", ("Bo",), (19, 121))


def test_typed_scores_say_who_won_and_may_be_below_nought(app):
    add_result(app.store, "Ann, Bo, Cy, Di", "won Ann", game="spades")
    app.tap("History", "Add a result", "The score").type("-40\n510\n")
    assert app.target("Bo & Di won").key.on
    assert latest(app.tap("Save")) == ("spades", "2026-03-06", ("Bo", "Di"), (-40, 510))


def test_a_wrong_result_is_changed_and_its_scores_follow_the_winner(couple):
    old = couple.store.games.summary(3).setup.info
    couple.tap("History", "Game 3")
    assert "Reopen" not in couple.keys
    couple.tap("Change it", "Bo won", "Save")
    new = couple.store.games.summary(5)
    assert (new.scores, new.setup.info, couple.store.games.count()) == ((100, 121), old, 4)
    assert "Game 5" in couple.keys


def test_putting_a_name_right_keeps_the_result(couple):
    couple.tap("History", "Game 3", "Change it", "Who played", "Bo").type("Cy\n")
    couple.tap("Done", "Save")
    new = couple.store.games.summary(5)
    assert (new.setup.seating.names, new.scores) == (("Ann", "Cy"), (121, 100))


def test_adding_a_result_leaves_the_game_in_progress_alone(couple):
    couple.load(CRIBBAGE + "peg Ann 2").tap("Menu", "Home", "History", "Add a result")
    couple.tap("Ann won", "Save").restart()
    assert couple.scores == [2, 0]


def test_an_opening_balance_on_a_new_device_shows_in_setup_and_at_the_win(app):
    app.tap("History", "Add a result", "Say who played", "Player 1").type("Ann\n")
    app.tap("Player 2").type("Bo\n")
    app.tap("Done", "Opening balance", *"412", "Next", *"398", "Save")
    assert row_of(app, "Before") == ["Before", "412", "398"]
    app.tap("Back", "Back", "Back", "Cribbage")
    tally = texts_in(app, app.target("The tally").box)
    assert tally == ["All time: Ann leads 412–398", "None yet this year"]
    app.load(CRIBBAGE + "adjust Bo +121")
    line = words_of(app, "All time: Ann leads 412–399 · This year: Bo leads 1–0")
    assert app.says("Tonight: Bo is ahead 1–0")
    assert words_of(app, "Bo wins the game").box.bottom < line.box.y < 180


def test_a_table_with_no_past_sees_none_of_it(app):
    app.load(CRIBBAGE + "adjust Bo +121")
    assert not app.says("All time")
    assert not app.tap("Home", "Cribbage").says("All time")
    assert "Find" not in app.tap("Back", "History").keys


def test_the_rivalrys_page_has_each_year_the_skunks_and_the_runs(couple):
    couple.tap("Cribbage", "The tally", "Opening balance").type("10\n20\n")
    assert row_of(couple, "2026") == ["2026", "1", "1"]
    assert row_of(couple, "2025") == ["2025", "1", "1 skunk", "0"]
    assert row_of(couple, "Before") == ["Before", "10", "20"]
    assert row_of(couple, "Skunks") == ["Skunks", "1", "0"]
    assert words_of(couple, "12").box.x < words_of(couple, "21").box.x
    couple.tap("Opening balance", "Remove", "Keep it", "Back")
    assert couple.says("Before")
    couple.tap("Opening balance", "Remove", "Remove it")
    assert couple.says("The opening balance was 10–20") and not couple.says("Before")


def test_a_month_is_jumped_to_and_the_list_goes_on_from_there(app):
    with_an_old_tally(app, NAMES).tap("History", "Find", "2026", "2021", "June")
    june = [game for game in app.store.games.history() if game.evening < "2021-07"]
    rows = [label for label in app.keys if label.startswith("Game")]
    assert rows == [f"Game {game.number}" for game in june[:6]]
    assert f"Game {june[0].number + 6}" in app.tap("▲").keys
    assert "2021" in app.tap("Find").keys


def test_history_is_narrowed_and_widened_again(couple):
    couple.tap("History")
    for _ in range(3):
        add_result(couple.store, "Ann, Bo", "won Ann", "2024-01-01")
    couple.tap("Back", "History", "Find", "Player", "Di")
    assert gold_keys(couple) == ["Show 1 game"]
    couple.tap("Player", "Anyone", "Game", "Cribbage", "Dates", "All of 2026", "Show 2 games")
    assert top_bar(couple)[:2] == ["History", "Cribbage · 2026"]
    assert [label for label in couple.keys if label.startswith("Game")] == ["Game 3", "Game 2"]
    assert "Game 4" in couple.tap("Show all").keys


def test_standings_take_any_range_of_dates(couple):
    couple.tap("Standings", "Cribbage", "Dates", "Month before", "2", "Month after", "1", "Done")
    assert top_bar(couple)[:2] == ["Standings", "2 Feb 2026 to 1 Mar 2026"]
    assert row_of(couple, "Ann") == ["Ann", "100%", "1", "1", "2", "21", "0"]
    assert couple.tap("Ann", "Figures").says("won 1, lost 0")


def test_next_weeks_night_is_in_the_season_with_its_name_moved_on(app):
    play_a_season(app.store, NAMES[:4], 2)
    app.tap("Card night")
    assert [app.target(label).key.note for label in ("Name", "Season")] == [
        "Week 3",
        "Winter league",
    ]
    app.tap("Start the night")
    assert app.store.card_nights.plan("Week 3").season == "Winter league"


def test_a_season_is_begun_from_a_night_that_is_over_and_shows_each_players_nights(app):
    play_a_season(app.store, NAMES[:4], 1, season=None)
    app.tap("History", "Week 1", "More", "Season", "New season", "Cribbage 2026", "The season")
    first = app.store.season_tables.of("Cribbage 2026").ranking[0]
    assert row_of(app, first.player) == [first.player, "1", str(first.points)]
    app.tap("Scoring", "Nights that earn points: All", "Name").type("!\n")
    app.tap("Done", first.player)
    assert row_of(app, "Week 1") == ["Week 1", first.cards[0].in_words.strip("()")]
    assert app.store.seasons.all()[0][0] == ("Cribbage 2026!", 0, 0)
