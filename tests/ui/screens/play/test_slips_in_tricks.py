"""Missed, repeated and swept cards at Twenty-Five and Euchre, as the screen shows them."""

import pytest

from hw.events import Control
from tests.ui.drawn import gold_keys, key, texts_in, top_bar, trick_on_table
from tests.ui.harness import EUCHRE, TWENTY_FIVE

ANN, BO, CY, DI = range(4)
THREE = ("Ann", "Bo", "Cy")
HEARTS = TWENTY_FIVE + "turn 9H\n"
MISSED = "A card was missed"


def scores(app, names=THREE):
    return [int(texts_in(app, key(app, name))[-1]) for name in names]


def test_two_touches_put_a_missed_card_in_and_the_next_card_moves_on(wired):
    wired.load(HEARTS).scan("KC 3C").tap(MISSED, "Cy")
    assert trick_on_table(wired, THREE) == {"Bo": "K♣", "Cy": "?", "Ann": "3♣"}
    assert top_bar(wired) == ["Cy's card was missed", "Who took trick 1? Bo or Cy"]
    assert wired.touches == 2
    wired.press(CY).wait(3)
    assert (scores(wired.scan("4D")), trick_on_table(wired, THREE)) == ([0, 0, 5], {"Cy": "4♦"})


def test_a_miss_that_is_noticed_a_trick_late_gives_both_tricks_to_their_winners(wired):
    wired.load(HEARTS).scan("KC 3C 4D 5D KD")
    wired.tap(MISSED, "In trick 1", "Cy")
    assert (wired.says("Bo K♣ · Cy ? · Ann 3♣"), gold_keys(wired)) == (True, ["Bo"])
    wired.press(CY)
    assert trick_on_table(wired, THREE) == {"Cy": "4♦", "Ann": "5♦", "Bo": "K♦"}
    assert scores(wired) == [0, 5, 5]


def test_a_long_pause_before_the_last_card_offers_the_mend_for_that_trick(wired):
    wired.load(HEARTS).scan("KC 3C").wait(7)
    assert top_bar(wired.scan("4D"))[1].startswith("After that pause, check that no card")
    assert wired.scan("5D").tap(MISSED).says("Whose card was missed in trick 1?")


def test_a_press_that_takes_a_trick_over_keeps_the_next_lead(wired):
    wired.load(HEARTS).scan("KC 3C 4D").press(CY).tap("Yes, Cy took it")
    doubt = "Was a card missed? 4♦ is now the next lead. Ann plays to trick 2"
    assert top_bar(wired) == ["Cy takes trick 1", doubt]
    assert (scores(wired), trick_on_table(wired, THREE)) == ([0, 0, 5], {"Cy": "4♦"})
    assert scores(wired.scan("5D KD")) == [0, 5, 5]


def test_the_real_winners_press_gives_back_a_trick_that_was_taken_over(wired):
    wired.load(HEARTS).scan("KC 3C 4D").press(CY).tap("Yes, Cy took it").press(BO)
    assert trick_on_table(wired, THREE) == {"Bo": "K♣", "Cy": "3♣", "Ann": "4♦"}
    assert scores(wired) == [0, 5, 0]


def test_after_a_card_is_moved_the_winners_press_only_confirms(wired):
    wired.load(HEARTS).scan("4C KC 3C").wait(11)
    assert scores(wired.tap("Ann", "K♣ was Ann's").press(ANN)) == [5, 0, 0]


@pytest.mark.parametrize(
    "way",
    [
        ("Cy", "Enter the missed card of trick 1"),
        ("Menu", "Log", "3. Cy's missed card", "Change it"),
    ],
    ids=["from the seat", "from the log"],
)
def test_the_real_card_can_be_supplied_later_and_its_trick_counts_once(wired, way):
    wired.load(HEARTS + "play KC ? 3C\ntrick Cy\nplay 4D").tap(*way).scan("AC")
    assert (scores(wired), trick_on_table(wired, THREE)) == ([0, 0, 5], {"Cy": "4♦"})
    assert "3. Cy played A♣" in wired.tap("Menu", "Log").keys


def test_a_card_shown_to_a_full_trick_is_its_missed_card_or_the_next_lead(wired):
    wired.load(HEARTS + "play KC ? 3C").scan("AC").tap("It was Cy's missed card")
    assert top_bar(wired)[0] == "Cy's ace of clubs takes it"
    wired.tap("Undo").scan("4D").tap("Bo")
    assert (scores(wired), trick_on_table(wired, THREE)) == ([0, 5, 0], {"Bo": "4♦"})


def test_a_win_that_a_missed_card_gave_away_can_be_mended(wired):
    wired.load(HEARTS + "adjust Bo +20").scan("KC 3C 4D")
    assert wired.says("Bo wins the game")
    assert scores(wired.tap(MISSED, "Cy", "Cy")) == [0, 20, 5]


def test_a_missed_turned_card_can_be_mended_after_further_cards(wired):
    wired.load(TWENTY_FIVE).scan("KC 3C").tap(MISSED, "The turned card", "Hearts")
    assert trick_on_table(wired, THREE) == {"Bo": "K♣", "Cy": "3♣"}


def test_the_turned_card_scanned_twice_is_not_the_lead_unless_the_table_says_so(wired):
    wired.load(TWENTY_FIVE).scan("9H 9H")
    assert top_bar(wired)[1] == "9♥ is the turned card. Bo leads trick 1"
    assert top_bar(wired.tap("9♥ was played"))[0] == "Bo leads the nine of trumps"


@pytest.mark.parametrize("scanned", ["", "KC", "KC 3C"])
@pytest.mark.parametrize("sweep", ["KC AC 3C", "AC 3C KC"])
def test_sweeping_a_trick_that_was_scored_by_a_press_scores_nothing(wired, scanned, sweep):
    wired.load(TWENTY_FIVE).scan(f"9H {scanned}").wait(2)
    wired.press(CY).scan(sweep).wait(3)
    assert (scores(wired.scan("4D")), trick_on_table(wired, THREE)) == ([0, 0, 5], {"Cy": "4♦"})


def test_a_lead_that_was_taken_for_a_sweep_is_named_and_entered_by_one_touch(wired):
    wired.load(TWENTY_FIVE).scan("9H").press(CY).scan("4D")
    assert top_bar(wired)[1].startswith("The reader is paused, so 4♦ was not entered")
    assert trick_on_table(wired.tap("4♦ was played"), THREE) == {"Cy": "4♦"}


def test_a_flag_is_a_doubt_and_its_gold_key_clears_the_innocent(wired):
    wired.load(EUCHRE + "turn TD\nmake Cy").scan("AH KH QH AC 9C KC TC TH")
    assert (top_bar(wired)[0], gold_keys(wired)) == ("A missed card, or a renege?", [MISSED])
    wired.tap(MISSED, "Cy", "Bo")
    assert (top_bar(wired)[0], "Call the renege" in wired.keys) == (
        "Bo leads the ten of hearts",
        False,
    )


WHOLE_HAND = "JH 9H TH 9C AS 9S TS QS AC TC QC KC AD 9D TD QD KD KS JS"


def test_calling_it_is_gold_only_once_no_scan_can_have_been_missed(wired):
    wired.load(EUCHRE + "make Bo hearts").tap("Cards").pick(f"{WHOLE_HAND} QH")
    assert (top_bar(wired)[0], gold_keys(wired)) == ("Renege?", ["Call the renege"])
    wired.load(EUCHRE + "make Bo hearts").scan(f"{WHOLE_HAND} QH")
    assert gold_keys(wired) == [MISSED]


def test_the_turned_card_in_the_wrong_hand_asks_whose_was_missed_and_is_kept(wired):
    wired.load(EUCHRE + "turn TD\nmake Cy").scan("AH KH TD")
    assert wired.says("Only the dealer, Ann, can hold the ten of diamonds")
    cards = trick_on_table(wired.tap("Di"), (*THREE, "Di"))
    assert cards == {"Bo": "A♥", "Cy": "K♥", "Di": "?", "Ann": "10♦"}


def test_a_twenty_five_flag_offers_to_adjust_the_score_and_then_goes(wired):
    wired.load(HEARTS + "adjust Cy +10\nrob Cy").scan("AH")
    assert top_bar(wired) == ["A missed card, or a false rob?", "Cy robbed, but Bo held A♥"]
    wired.tap("Adjust the score", "-5")
    assert (scores(wired), "Let it go" in wired.keys) == ([0, 0, 5], False)


def test_a_false_rob_goes_once_the_ace_proves_to_be_in_a_trick_with_a_missed_card(wired):
    assert "Let it go" in wired.load(HEARTS + "rob Cy").scan("AH").keys
    assert (top_bar(wired.press(CY))[0], "Let it go" in wired.keys) == ("Cy takes trick 1", False)


@pytest.mark.parametrize(("rob", "is_shown"), [("", False), ("rob Bo\n", True)])
def test_a_turned_card_beside_a_missed_one_does_not_show_who_robbed(wired, rob, is_shown):
    wired.load(f"{HEARTS}{rob}play 9H 2H ?\ntrick Cy").scan("AH")
    assert wired.says("Bo robbed, but Cy held A♥") is is_shown


def test_a_renege_is_shown_and_ruled_on_past_a_false_rob_that_has_gone(wired):
    wired.load(f"{HEARTS}adjust Ann +10\nrob Cy\nplay AH ? ?\ntrick Bo\nplay KC 2C 3D 4S 5S")
    assert wired.scan("4C").says("Ann played 3♦ on trick 2")
    wired.tap("Adjust the score", "-5")
    assert (scores(wired)[0], "Let it go" in wired.keys) == (5, False)


CERTAIN = EUCHRE + "make Cy diamonds\n" + "trick Bo\n" * 3
THROWN_IN = [
    "Euchred: Bo & Di score 2",
    "It seems to be thrown in, and 9♠ is turned. Who orders up 9♠?",
]


def test_a_hand_thrown_in_does_not_swallow_the_next_turned_card(wired):
    wired.load(CERTAIN).wait(20)
    assert top_bar(wired.scan("9S")) == THROWN_IN


def test_if_it_was_only_a_slow_lead_the_next_card_plays_the_hand_on(wired):
    wired.load(CERTAIN).wait(20)
    wired.scan("9S KS")
    assert (trick_on_table(wired, (*THREE, "Di")), scores(wired)) == (
        {"Bo": "9♠", "Cy": "K♠"},
        [0, 0, 0],
    )


def test_a_quick_turned_card_is_put_right_by_a_key_or_by_the_makers_press(wired):
    assert top_bar(wired.load(CERTAIN).scan("9S").tap("9♠ was turned"))[0] == THROWN_IN[0]
    wired.load(CERTAIN).scan("9S").press(DI, Control.NEXT)
    assert (top_bar(wired)[0], scores(wired)) == ("Di made spades", [0, 2, 0])


def test_a_lead_before_the_makers_press_is_kept_until_the_maker_is_known(wired):
    wired.load(EUCHRE).scan("9S AH").press(DI)
    assert top_bar(wired)[0] == "Bo leads the ace of hearts"


def test_a_card_whose_question_is_closed_is_still_on_offer(wired):
    wired.load(HEARTS + "play KC ? 3C").scan("4D").tap("Close")
    assert top_bar(wired)[1].startswith("4♦ was not entered: it needs an answer")
    assert trick_on_table(wired.tap("Enter 4♦", "Bo"), THREE) == {"Bo": "4♦"}


def test_after_a_mend_the_winners_press_only_confirms(wired):
    wired.load(HEARTS).scan("KC 3C KD").tap(MISSED, "Cy", "Bo").press(BO)
    assert (top_bar(wired)[0], scores(wired)) == ("Bo takes trick 1", [0, 5, 0])


def test_the_missed_card_of_someone_who_led_out_of_turn_goes_into_that_trick(wired):
    wired.load(HEARTS + "play KC by Cy\nplay 3C").scan("4C").tap(MISSED, "Cy")
    assert wired.says("Cy ? · Ann K♣ · Bo 3♣")


def test_an_earlier_miss_can_be_marked_after_a_later_one(wired):
    wired.load(HEARTS + "play KC 3C KD 3D\nplay ? by Cy").scan("4S")
    wired.tap(MISSED, "In trick 1", "Cy", "Bo", "Ann", "Yes, Ann took it")
    assert (scores(wired), trick_on_table(wired, THREE)) == ([5, 5, 0], {"Ann": "4♠"})


def test_a_late_sweep_of_a_pressed_trick_is_taken_out_again(wired):
    wired.load(HEARTS).press(BO).wait(5)
    wired.scan("KC 3C 4C")
    assert top_bar(wired)[1].startswith("4♣ and the rest seem to be gathered up")
    assert (scores(wired), trick_on_table(wired, THREE)) == ([0, 5, 0], {})


def test_a_scan_after_the_win_is_named(wired):
    assert wired.load(HEARTS + "adjust Bo +20").scan("KC 3C KD 3D").says("3♦ came after the end")


def test_a_slow_card_in_the_middle_of_a_certain_hand_is_only_played(wired):
    wired.load(CERTAIN).scan("9S").wait(12)
    assert trick_on_table(wired.scan("KS"), (*THREE, "Di")) == {"Bo": "9♠", "Cy": "K♠"}


def test_cards_scanned_during_a_question_wait_and_go_in_after_it(wired):
    wired.load(HEARTS + "play KC ? 3C").scan("4D 5D")
    assert wired.says("Waiting to be entered: 5♦")
    assert trick_on_table(wired.tap("Cy"), THREE) == {"Cy": "4♦", "Ann": "5♦"}


def test_if_that_question_is_closed_the_waiting_cards_are_named(wired):
    wired.load(HEARTS + "play KC ? 3C").scan("4D 5D").tap("Close")
    assert wired.says("4♦ and 5♦ were not entered")


@pytest.mark.parametrize("turned", ["KH", "9S"], ids=["not played", "played"])
def test_a_bid_after_a_miss_in_the_last_trick_takes_no_trick_unasked(wired, turned):
    wired.load(EUCHRE + "make Bo diamonds\nplay AS 9S TS QS\n" + "trick Bo\n" * 3)
    wired.scan("JH KS KC").wait(11)
    assert wired.scan(turned).press(CY).says("Did Cy take trick 5?")
    assert gold_keys(wired) == [MISSED]


def test_a_flag_says_when_it_was_a_trump_that_had_to_be_followed(wired):
    wired.load(TWENTY_FIVE + "trump spades\nplay QC 7S 8C").scan("KD 2S")
    assert top_bar(wired)[1] == "Ann played 8♣ on trick 1, after 7♠ had trumped, while holding 2♠"
