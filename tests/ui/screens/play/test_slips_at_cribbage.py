"""Spoken goes and missed cards at Cribbage, as the screen shows them."""

from hw.events import Control
from tests.ui.drawn import cards_in, faces, plate, ringed, texts_in, top_bar
from tests.ui.harness import CRIBBAGE

ANN, BO = range(2)
MISSED = "A card was missed"


def scores(app, names=("Ann", "Bo")):
    return [next(int(t) for t in texts_in(app, plate(app, n)) if t.isdigit()) for n in names]


def on_table(app):
    """The starter, and then the cards of this count."""
    return faces(cards_in(app))


def test_a_card_that_does_not_fit_leads_the_next_count_and_none_is_lost(wired):
    wired.load(CRIBBAGE).scan("JC 7H 8D 8S 5C KD")
    assert top_bar(wired) == ["Bo: ten", "One to Ann for the go. Ann plays"]
    assert (on_table(wired.scan("QH")), scores(wired), wired.touches) == ("J♣ K♦ Q♥", [5, 2], 0)


def test_one_touch_says_that_it_was_no_new_count(wired):
    wired.load(CRIBBAGE).scan("JC 7H 8D 8S 5C KD").tap("Take K♦ back")
    assert (on_table(wired), scores(wired)) == ("J♣ 7♥ 8♦ 8♠ 5♣", [4, 2])


def test_one_tap_gives_a_card_that_fits_to_the_player_who_laid_it(wired):
    wired.load(CRIBBAGE).scan("2C KH QD 5S 6C")
    assert (scores(wired), top_bar(wired)[1][13:44]) == ([2, 0], "If Ann said go, tap who laid 6♣")
    wired.tap("Bo")
    assert (scores(wired), top_bar(wired)[0]) == ([0, 2], "Bo: thirty-one for two")


def test_an_earlier_card_can_be_moved_and_the_later_ones_follow(wired):
    wired.load(CRIBBAGE).scan("2C KH QD 5S 6C 9D").tap("Bo", "6♣ was Bo's")
    assert (scores(wired), top_bar(wired)[0]) == ([0, 2], "Ann: nine")


def test_a_second_tap_on_a_side_gives_the_card_to_the_partner(wired):
    wired.load("game: cribbage\nplayers: Ann, Bo, Cy, Di").scan("2C KH QD 5S 3C")
    assert top_bar(wired.tap("Bo & Di"))[0] == "Bo: twenty-eight"
    assert top_bar(wired.tap("Bo & Di"))[0] == "Di: twenty-eight"


def test_a_win_by_someone_elses_card_can_be_given_back(wired):
    wired.load(CRIBBAGE + "adjust Ann +119").scan("2C KH QD 5S 6C")
    assert wired.says("Ann wins the game")
    assert scores(wired.tap("Menu", "Something else", "6♣ was Bo's")) == [119, 2]


def test_a_missed_card_that_is_shown_brings_the_later_ones_back(wired):
    wired.load(CRIBBAGE).scan("2C 7H 9D").tap(MISSED, "Ann, before 9♦")
    assert top_bar(wired) == ["Ann's card was missed", "Enter that card, or peg the rest by taps"]
    wired.scan("8S")
    assert (on_table(wired), scores(wired), ringed(wired)) == ("2♣ 7♥ 8♠ 9♦", [2, 3], ["Ann"])


def test_a_missed_card_that_nobody_knows_hands_over_to_taps(wired):
    wired.load(CRIBBAGE).scan("2C 7H 9D").tap(MISSED, "Ann, before 9♦", ("+2", 0))
    assert (scores(wired), wired.touches) == ([2, 0], 3)


def test_a_missed_starter_is_mended_after_further_cards(wired):
    wired.load(CRIBBAGE).scan("7H 8S").tap(MISSED, "The starter")
    assert (on_table(wired), scores(wired)) == ("7♥ 8♠", [2, 0])


def test_a_press_for_go_after_the_last_card_starts_no_count(wired):
    wired.load(CRIBBAGE + "turn KC\nplay AS 2S AH 2H 6S 7S 6H").scan("AD").press(ANN, BO)
    assert top_bar(wired)[1] == "Go. The last card's point is already pegged"
    wired.wait(2)
    assert top_bar(wired.press(BO))[0] == "Bo: 1 so far"


def test_undo_after_a_stray_next_only_goes_back_to_the_play(wired):
    wired.load(CRIBBAGE + "peg Bo 2").press(Control.NEXT)
    assert texts_in(wired, wired.target("Undo").box) == ["Undo", "Back to the play"]
    wired.press(Control.UNDO)
    assert (scores(wired), "Count the hands" in wired.keys) == ([0, 2], True)


def test_muggins_tapped_after_the_crib_is_logged_in_that_deal_and_outlasts_a_misdeal(app):
    app.load(CRIBBAGE + "show Bo 0\nshow Ann 0\ncrib 4").tap("Muggins", "Bo", "+2", "Menu", "Log")
    assert (app.says("Deal 2"), "Deal 1" in app.keys, app.says("Muggins")) == (False, True, True)
    assert scores(app.tap("Back", "Menu", "Misdeal", "This deal")) == [4, 2]


def test_the_later_cards_come_back_when_the_missed_one_is_supplied_from_the_log(wired):
    wired.load(CRIBBAGE).scan("2C 7H 9D").tap(MISSED, "Ann, before 9♦")
    wired.tap("Menu", "Log", "3. Ann's missed card", "Change it").scan("8S")
    assert (on_table(wired), scores(wired)) == ("2♣ 7♥ 8♠ 9♦", [2, 3])


def test_a_card_that_was_moved_stays_with_its_owner_through_a_later_mend(wired):
    wired.load(CRIBBAGE).scan("2C KC QH 5D 3C").tap("Bo", MISSED, "Bo, before 5♦").scan("5D")
    assert top_bar(wired)[0] == "Bo: twenty-eight"


def test_holding_a_button_claims_the_card_that_followed_a_spoken_go(wired):
    assert wired.load(CRIBBAGE).scan("2C KH QD 5S 6C").says("hold if 6♣ was yours")
    assert scores(wired.press(BO, held=True)) == [0, 2]


def test_going_on_to_the_show_with_a_card_missing_says_so(wired):
    wired.load(CRIBBAGE).scan("2C 7H 9D").press(Control.NEXT)
    assert top_bar(wired)[1].startswith("Only 2 of 8 cards are in")


def test_a_go_that_nobody_entered_is_never_stated_to_be_false(wired):
    wired.load(CRIBBAGE).scan("2H KS QD 7D 8C 9H 9S 8S AH")
    assert "False go?" not in wired.texts
    assert top_bar(wired)[0] == "A missed card, or a false go?"


def test_muggins_is_on_the_screen_after_a_crib_while_cards_are_in_use(app):
    app.load(CRIBBAGE + "show Bo 0\nshow Ann 0\ncrib 4").tap("Cards", "Muggins", "Bo", "+2")
    assert scores(app) == [4, 2]


def test_the_winners_screen_can_give_the_last_card_to_either_partner(wired):
    wired.load("game: cribbage\nplayers: Ann, Bo, Cy, Di\nadjust Ann +119").scan("2C KH QD 5S 6C")
    wired.tap("Put a card right", "6♣ was Di's")
    assert top_bar(wired)[0] == "Di: thirty-one for two"


def test_a_false_go_that_shows_in_a_count_can_be_put_down_to_a_missed_card(wired):
    # Ann's 6♣ made thirty-one and was missed, and two goes were entered to close the count.
    wired.load(CRIBBAGE + "turn 2C\nplay KH QD 5S\ngo\ngo").tap("Count the hands", "2")
    assert MISSED not in wired.keys
    wired.scan("9D 8D 6C").tap("On to Ann's crib")
    assert top_bar(wired)[0] == "A missed card, or a false go?"
    wired.tap(MISSED, "Ann, before the go at 25")
    assert top_bar(wired) == ["Ann's card was missed", "Enter that card, or peg the rest by taps"]
    wired.scan("6C").tap("On to Ann's crib")
    assert (scores(wired), MISSED in wired.keys) == ([4, 2], False)


def test_a_hand_whose_cards_a_missed_one_moves_is_counted_again(wired):
    play = "turn 2C\nplay KH QD 5S\ngo\ngo\nplay 9D 9H 8D\nshow Bo 2\nshow Ann QD 9D 8D 6C"
    wired.load(CRIBBAGE + play).tap(MISSED, "Ann, before the go at 25").scan("6C")
    assert top_bar(wired)[0] == "What is Ann's hand worth?"


def test_a_press_and_then_a_tap_go_on_from_a_counted_crib(wired):
    wired.load(CRIBBAGE + "turn KC\nshow Bo 0\nshow Ann 0").scan("2H 4S 6D 8C")
    wired.press(1).tap("Count the hands")
    assert top_bar(wired) == ["What is Ann's hand worth?", "Bo pegs 1"]


def test_a_starter_that_came_with_a_hand_is_not_offered_as_the_lead(app):
    app.load(CRIBBAGE + "play KH QS 4D\ngo\ngo\nshow Bo KH 4D 2C 9S 8H")
    assert "The starter" not in app.tap("A card was missed").keys
