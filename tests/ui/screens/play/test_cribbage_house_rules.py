"""Five-card and club play at the table: by taps, buttons, picker and reader."""

from random import Random

import pytest

from hw.events import Control
from tests.ui.drawn import (
    call_of,
    cards_in,
    faces,
    gold_keys,
    hand_of,
    pegged,
    plate,
    texts_in,
    top_bar,
)
from tests.ui.harness import CRIBBAGE, App
from ui.app.simulator.demo import Autoplay
from ui.app.simulator.hands import Dealer

FIVE_CARD = CRIBBAGE + "five-card: yes\n"
CLUB = CRIBBAGE + "muggins: no\nlow-claim-stands: yes\n"
TO_29 = "5C KH QD 9S"  # After the starter, Bo has played twice and Ann once.


def scores(app):
    on_plates = (texts_in(app, plate(app, name)) for name in ("Ann", "Bo"))
    return [int(next(filter(str.isdigit, texts))) for texts in on_plates]


def test_three_for_last_is_on_the_board_in_the_bar_and_in_the_log(app):
    app.load(FIVE_CARD)
    assert top_bar(app) == ["Ann deals five each", "Bo pegs 3 for last, as non-dealer"]
    assert (pegged(app, 1)[1], texts_in(app, plate(app, "Bo"))[:3]) == (
        3,
        ["Bo", "3 for last", "3"],
    )
    assert app.tap(("+1", 0), "Menu", "Log").says("Deal 1 · Ann's crib · Bo 3 for last")


def test_a_hand_of_three_is_offered_fewer_counts_than_the_crib_in_the_same_places(app):
    def numbers():
        return {int(t.label): t.box for t in app.pen.reachable() if t.label.isdigit()}

    app.load(FIVE_CARD).tap("Count the hands")
    for_a_hand = numbers()
    app.tap("4", "6")
    assert list(for_a_hand) == [*range(16), 20]
    assert (max(numbers()), for_a_hand.items() < numbers().items()) == (29, True)


def test_counting_the_hands_pegs_the_go_and_the_picker_needs_only_the_card_left_over(app):
    app.load(FIVE_CARD).tap("Cards").pick(TO_29).tap("Count the hands")
    assert (top_bar(app)[0], scores(app)) == ("One to Bo for the go", [0, 4])
    app.pick("TH")
    assert hand_of(app) == "K♥ 9♠ 10♥ 5♣"
    assert scores(app) == [0, 8]


def test_at_thirty_one_the_picker_stays_and_asks_for_the_rest_of_the_hand(app):
    app.load(FIVE_CARD).tap("Cards").pick("5S TH 5D KH 6C")
    assert (app.says("Show the rest of Bo's hand"), "9" in app.keys) == (True, False)
    assert top_bar(app.pick("2C"))[0] == "Bo's hand is 4"


def test_a_table_that_gives_one_count_as_a_number_keeps_the_pad_for_the_next(wired):
    wired.load(FIVE_CARD).scan("5S TH 5D KH 6C")
    assert (wired.says("Show the rest of Bo's hand"), "9" in wired.keys) == (True, False)
    assert scores(wired.tap("Enter a count", "4", "2")) == [6, 7]


@pytest.mark.parametrize("presses", [(0, 1), (0, Control.NEXT), (Control.NEXT,)])
def test_the_buttons_peg_the_go_once(wired, presses):
    wired.load(FIVE_CARD).scan(TO_29).press(*presses)
    assert (top_bar(wired)[0], scores(wired)) == ("One to Bo for the go", [0, 4])


def test_the_card_left_over_pegs_the_go_and_counts_the_hand(wired):
    wired.load(FIVE_CARD).scan(f"{TO_29} TH")
    assert (top_bar(wired), scores(wired)) == (["Bo's hand is 4", "One to Bo for the go"], [0, 8])
    wired.scan("KH QD JS")
    assert faces(cards_in(wired)) == "Q♦ J♠ 5♣"
    assert (top_bar(wired.scan("5D"))[0], scores(wired)) == ("Ann's hand is 10", [10, 8])


def test_after_undo_the_go_is_still_to_be_pegged(wired):
    wired.load(FIVE_CARD).scan(f"{TO_29} TH").tap("Undo")
    assert (faces(cards_in(wired)), scores(wired)) == ("5♣ K♥ Q♦ 9♠", [0, 3])
    assert scores(wired.scan("8H")) == [0, 6]


def test_the_go_can_win_before_any_hand_is_counted(wired):
    wired.load(FIVE_CARD + "adjust Bo +57").scan(f"{TO_29} TH")
    assert wired.says("Bo wins the game")


def test_going_on_to_the_show_too_soon_says_so(wired):
    wired.load(FIVE_CARD).scan("5C KH 8D").press(Control.NEXT)
    assert top_bar(wired)[1].startswith("The play only reached 18. Undo goes back")


def test_a_missed_last_card_turns_up_in_the_show_and_takes_the_go(wired):
    wired.load(FIVE_CARD).scan(f"{TO_29} TH AS KS")
    assert top_bar(wired) == ["Ann's hand is 4", "A missed card, or a false go?"]
    wired.tap("A card was missed", "Ann, before the go at 29").scan("AS")
    assert scores(wired) == [1 + 4, 3 + 4]


def test_a_missed_card_shows_that_a_later_one_was_only_left_over(wired):
    wired.load(FIVE_CARD).scan("5C KH 9S 8H")
    wired.tap("A card was missed", "Ann, before 9♠").scan("QD")
    assert (scores(wired), wired.says("Show the rest of Bo's hand")) == ([0, 4], True)


def test_the_demo_plays_five_card_to_the_end():
    with App(size=None, buttons=True) as app:
        players = Autoplay(app.load(FIVE_CARD).assembly, app.sim, app.clock, Random(1))
        while not players.finished:
            players.poll()
            app.wait(0.1)
            assert not app.shell.stack.notice
        assert (max(scores(app)), len(app.table.game.state.flags)) == (61, 0)


def test_count_a_hand_follows_five_card_and_can_leave_it(app):
    app.load(FIVE_CARD).tap("Menu", "Count a hand").pick("2H 4H 8H 9D")
    assert call_of(app)[-3:] == ["+3", "A flush", "5"]
    assert app.tap("Crib").says("Tap the four cards")
    assert not app.pick("QH").says("A flush")
    assert call_of(app.tap("Hand of 4"))[-3:] == ["+4", "A flush", "6"]


def test_count_a_hand_knows_nineteen_and_has_no_five_card_unless_it_is_played(app):
    app.tap("Count a hand").pick("2C 4H 6S 8D KD").tap("Check a claim", "19")
    assert (top_bar(app)[0], "Hand of 3" in app.keys) == ("19 is right", False)


def test_review_a_discard_follows_five_card_and_can_leave_it(app):
    app.load(FIVE_CARD).tap("Menu", "More tools", "Review a discard").pick("5H 5S 6D JC 2C")
    assert len(cards_in(app.tap("Just show the best"))) == 5 + 2 * 10
    assert top_bar(app.tap("Clear"))[0] == "Review a five-card discard"
    assert top_bar(app.tap("Five-card", "2 players"))[0] == "Review a Cribbage discard"
    assert len(cards_in(app.pick("5H 5S 6D JC 2C KD").tap("Just show the best"))) == 6 + 2 * 15


def test_a_low_claim_stands_unless_the_table_gives_it_all(app):
    app.load(CLUB + "turn KC\nplay 4H 7C 5S 8C 5D 2D 6C 9D").tap("14")
    assert top_bar(app) == ["The claim stands: Bo pegs 14", "Bo claimed 14, and the hand is 16"]
    assert [scores(app)[1], scores(app.tap("Peg all 16"))[1]] == [14, 16]


def test_a_challenge_leaves_a_low_claim_standing(app):
    app.load(CLUB).tap("Count the hands", "14", "Challenge 14").pick("4H 5S 5D 6C KC")
    assert (gold_keys(app), "Peg 16" in app.keys) == (["The claim stands"], True)
    assert scores(app.tap("The claim stands")) == [0, 14]


def test_a_skunk_counts_two_games_and_its_loser_deals_next(app):
    app.load(CRIBBAGE + "skunk-doubles: yes\nloser-deals: yes\nresult 88 121")
    assert (app.says("2–0"), "Forgot a point" in app.tap("Menu").keys) == (True, False)
    app.tap("Close")
    assert top_bar(app.tap("Rematch"))[0] == "Ann deals six each"


def test_the_simulator_deals_hands_of_three_and_a_crib_of_four(app):
    hands = Dealer(Random(1)).hands(app.load(FIVE_CARD).table.game)
    assert [len(hand.cards) for hand in hands] == [1, 3, 3, 4]
