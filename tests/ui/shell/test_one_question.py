"""While a question is open, the buttons and the reader answer it or are turned away."""

import pytest

from hw.events import Control
from tests.ui.drawn import top_bar
from tests.ui.harness import CRIBBAGE, EUCHRE, TWENTY_FIVE

ANN, BO, CY, DI = range(4)
NEXT, UNDO = Control.NEXT, Control.UNDO


def test_undo_closes_a_tapped_question_and_takes_back_nothing(wired):
    wired.load(TWENTY_FIVE).tap("Bo", "Menu", "Adjust a score").press(UNDO)
    assert (wired.scores, wired.says("Whose score?")) == ([0, 5, 0], False)
    assert wired.press(UNDO).scores == [0, 0, 0]


def test_next_with_nothing_on_offer_leaves_the_question_and_says_how_to_answer(wired):
    wired.load(EUCHRE).tap("Cards", "Cy").press(NEXT)
    assert wired.table.game.entries == ()
    how = "Tap an answer, or move to it with any seat's button. Undo closes this"
    assert {"Which suit did Cy make?", how} <= set(wired.texts)


def test_a_seats_button_answers_who_robbed_and_scores_nothing(wired):
    wired.load(TWENTY_FIVE).scan("9C").tap("Robbed").press(CY)
    assert (wired.scores, wired.table.game.tell(1)) == ([0, 0, 0], "Cy robbed")


def test_the_button_of_a_player_who_cannot_be_the_answer_is_refused(wired):
    wired.load(TWENTY_FIVE).scan("AC").tap("Robbed").press(CY)
    assert (len(wired.table.game.entries), wired.says("That button is not one of the answers")) == (
        1,
        True,
    )
    assert wired.press(ANN).table.game.tell(1) == "Ann robbed"


def test_either_partners_button_answers_for_their_side(wired):
    wired.load(EUCHRE).tap("Menu", "Adjust a score").press(DI)
    assert wired.tap("+3").scores == [0, 3]


def test_a_button_that_partners_share_does_not_choose_between_them(wired):
    wired.load("game: 25\nplayers: A, B, C, D, E, F\nteams: 2").tap("Menu", "Change the dealer")
    assert wired.press(1).says("B, D and F share that button")
    assert wired.table.game.entries == ()


def test_a_seats_button_answers_in_setup_before_there_is_a_game(wired):
    wired.tap("Twenty-Five", "First dealer").press(CY).press(NEXT)
    assert wired.table.game.dealer == "Player 3"


def test_a_players_own_tag_answers_as_their_button_does(wired):
    wired.load(TWENTY_FIVE).store.tags.give(wired.store.players.find("Cy"), "04112233445566")
    wired.tap("Menu", "Change the dealer").show_tags("04112233445566")
    assert (wired.table.game.dealer, wired.scores) == ("Cy", [0, 0, 0])


@pytest.mark.parametrize("button", [BO, NEXT])
def test_no_button_reaches_the_game_behind_the_menu(wired, button):
    wired.load(EUCHRE).tap("Menu").press(button)
    assert (wired.table.game.entries, "Log" in wired.keys) == ((), True)


def test_a_card_scanned_behind_the_menu_waits_and_says_so(wired):
    wired.load(TWENTY_FIVE).tap("Menu").scan("9C")
    assert (wired.table.game.entries, wired.says("Waiting to be entered: 9♣")) == ((), True)
    assert wired.tap("Close").says("9♣ is turned")


def test_next_cannot_start_a_game_behind_a_question_in_setup(wired):
    assert not wired.tap("Cribbage", "Players").press(NEXT).table.has_game


def test_presses_made_in_the_log_are_pegged_before_an_entry_is_changed(wired):
    wired.load(CRIBBAGE + "peg Ann 3").tap("Menu", "Log").press(BO, BO, then=0.1)
    wired.tap("1. Ann pegged 3", "Change it", "Cancel")
    assert wired.scores == [3, 2]


def test_presses_are_pegged_when_a_screen_is_left(wired):
    wired.load(CRIBBAGE).tap("Menu", "Rules").press(BO, BO, then=0.1).tap("Back")
    assert wired.scores == [0, 2]


@pytest.mark.parametrize(
    "away",
    [
        ("Home", "Continue"),
        ("Log", "1. Ann pegged 3", "Change it", "Cancel"),
        ("Log", "1. Ann pegged 3", "Change it", ("+4", 0)),
    ],
)
def test_a_count_being_pressed_in_is_still_there_on_coming_back(wired, away):
    wired.load(CRIBBAGE + "peg Ann 3").press(NEXT, BO, BO).tap("Menu", *away).press(NEXT)
    assert wired.table.game.tell(1) == "Bo's hand: 2"


def test_a_rivals_press_just_after_an_answer_takes_no_trick(wired):
    wired.load(TWENTY_FIVE).scan("9C").tap("Robbed").press(ANN, BO, then=0.1)
    assert (wired.scores, wired.says("Two presses came together")) == ([0, 0, 0], True)


def test_a_tap_after_presses_that_made_a_correction_does_not_land_in_the_present(wired):
    wired.load(CRIBBAGE + "peg Ann 3\npeg Bo 1").tap("Menu", "Log", "1. Ann pegged 3", "Change it")
    wired.press(ANN, ANN, then=0.1).tap(("+4", 1))
    assert (wired.scores, wired.says("back at the latest score")) == ([2, 1], True)


def test_a_failed_save_stays_on_the_screen_through_a_hardware_trouble(wired):
    wired.load(TWENTY_FIVE).store.db.rows("PRAGMA query_only = ON")
    wired.tap("Bo").sim.push(ANN)
    wired.wait(20)
    assert wired.says("Not saved")


def test_a_failed_save_keeps_the_cards_that_were_picked_for_a_count(app):
    app.load(CRIBBAGE).tap("Count the hands", "By cards").pick("2H 4H 6H 8H KS")
    app.store.db.rows("PRAGMA query_only = ON")
    assert app.tap("Peg 4").says("Not saved")
    app.store.db.rows("PRAGMA query_only = OFF")
    assert app.tap("Peg 4").scores == [0, 4]


def test_over_a_page_that_hides_the_game_undo_goes_back_and_a_score_is_said(wired):
    wired.load(TWENTY_FIVE + "trick Ann").tap("Ranking").press(BO)
    assert (wired.scores, top_bar(wired)) == ([5, 5, 0], ["Bo takes trick 2"])
    assert (wired.press(UNDO).scores, "Big scores" in wired.keys) == ([5, 5, 0], True)


def test_while_scans_are_ignored_after_a_deal_the_bar_and_the_scoreboard_say_so(wired):
    wired.load(TWENTY_FIVE + "trump clubs\n" + "trick Ann\ntrick Bo\n" * 2).scan("4D KD 2D")
    assert top_bar(wired)[1] == "It beats the four of diamonds. The reader is paused"
    assert wired.tap("Big scores").says("The reader is paused")
    wired.wait(5)
    assert not wired.says("The reader is paused")


def test_asking_for_cards_just_after_a_deal_is_ready_for_the_first_of_them(wired):
    wired.load(CRIBBAGE + "show Bo 0\nshow Ann 0").tap("4", "Cards").scan("5H")
    assert top_bar(wired)[0] == "5♥ is the starter"


def test_with_cards_in_use_a_tap_on_an_empty_place_asks_before_giving_the_trick(app):
    app.load(TWENTY_FIVE + "trump clubs").tap("Cards", "Bo")
    assert (app.scores, app.tap("Bo took this trick").scores) == ([0, 0, 0], [0, 5, 0])
