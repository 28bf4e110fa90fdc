"""Phrases that a first-time player has to understand, and the page on using the device."""

import pytest

from tests.ui.drawn import ink, key, texts_in, top_bar, visible, words_of
from tests.ui.harness import CRIBBAGE, TWENTY_FIVE, App
from ui.paint.shapes import Glow


def test_setup_names_the_rules_that_are_not_the_usual_ones(app):
    assert app.tap("Twenty-Five").says("Basic · Play to 25")
    app.tap("House rules", "Ranking: Irish", "Done")
    assert texts_in(app, key(app, "House rules"))[1] == "Irish · Play to 25"
    app.tap("House rules", "Jink: Yes", "Done")
    assert texts_in(app, key(app, "House rules"))[1] == "Play to 25 · Irish rules · Jink"


def test_the_hint_under_match_follows_the_choice(app):
    assert app.tap("Euchre", "Match and stake").says("Tonight's wins are counted")
    assert app.tap("Match: +", "Match: +").says("The first to win 2 games takes the match")


def test_homes_tools_say_which_games_they_are_for(app):
    assert texts_in(app, key(app, "Count a hand"))[1] == "Cribbage"
    assert texts_in(app.tap("More tools"), key(app, "Review a discard"))[1].startswith("Cribbage")


def test_the_guide_is_offered_until_it_is_read_and_stays_in_settings(app):
    app.tap("Euchre", "Start", "Menu", "Home", "New here? Read this", "Got it")
    assert "New here? Read this" not in app.keys
    assert app.tap("Settings", "How to use it").says("Start in two taps")


def test_setup_marks_the_first_dealer_and_the_teams(app):
    app.tap("Euchre", "First dealer", "Player 3")
    tags = [texts_in(app, key(app, f"Player {seat}"))[1:] for seat in range(1, 5)]
    assert tags == [["Team 1"], ["Team 2"], ["Dealer", "Team 1"], ["Team 2"]]


def test_large_text_draws_words_larger_and_on_a_darker_ground(app):
    from ui.render.lettering import fit

    def look():
        return fit(words_of(app, "Which card wins?"), 1).size, visible(app, Glow)[0].colour[1]

    app.load(TWENTY_FIVE)
    size, green = look()
    app.tap("Menu", "Settings", "Large text", "Back")
    assert (look()[0] > size, look()[1] < green) == (True, True)


def test_a_label_of_several_lines_keeps_clear_of_its_keys_edges(app):
    box = key(app.load(TWENTY_FIVE).tap("Cards").pick("9C"), "That was the lead").inset(7)
    lines = list(ink(words_of(app, "That was the lead")))
    assert [box.joined(line) for line in lines] == [pytest.approx(box)] * len(lines)


@pytest.mark.parametrize("has_hardware", [False, True])
def test_only_a_table_with_buttons_or_a_reader_is_told_of_them(has_hardware):
    with App(size=None, buttons=has_hardware) as app:
        app.load(CRIBBAGE).tap("Menu", "Settings")
        assert app.says("Automatic big scores") == has_hardware
        assert app.tap("How to use it").says("reader") == has_hardware
        assert app.tap("Got it", "Players", "Ann").says("Own tag") == has_hardware


def test_the_list_of_players_leads_to_the_page_of_one_who_has_a_result(app):
    app.load(CRIBBAGE + "result 121 90").load(TWENTY_FIVE).tap("Menu", "Settings", "Players")
    assert "Results" not in app.tap("Cy").keys
    assert top_bar(app.tap("Close", "Bo", "Results")) == ["Bo", "Cribbage, all time · ranked 2"]


def test_standings_do_not_deny_a_game_that_is_under_way(app):
    app.load(CRIBBAGE + "peg Bo 2").tap("Menu", "Home", "Standings")
    assert app.says("No Cribbage results tonight")


def test_the_show_asks_what_each_hand_is_worth_over_the_news(app):
    app.load(CRIBBAGE + "adjust Ann +110\npeg Bo 1").tap("Count the hands")
    assert top_bar(app) == ["What is Bo's hand worth?", "Bo pegs 1"]
    asked = ["What is Ann's hand worth?", "Bo's hand is 4. Ann needs 11 to win"]
    assert top_bar(app.tap("4")) == asked


def test_the_big_scores_name_the_dealer_and_the_way_back(app):
    for record in (TWENTY_FIVE, CRIBBAGE):
        assert "Dealer: Ann · Touch anywhere to go back" in app.load(record).tap("Big scores").texts
        app.tap("Leave the scoreboard")
