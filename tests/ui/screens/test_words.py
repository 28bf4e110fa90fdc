"""Phrases that a first-time player has to understand, and the page on using the device."""

import pytest

from tests.ui.drawn import ink, key, texts_in, visible, words_of
from tests.ui.harness import TWENTY_FIVE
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


@pytest.mark.parametrize("taps", [("New here? Read this", "Got it"), ("Euchre", "Back")])
def test_the_guide_is_offered_once_and_stays_in_settings(app, taps):
    app.tap(*taps).restart()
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
