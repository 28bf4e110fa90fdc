"""Count a hand, Check the play and Practice."""

from itertools import groupby

import pytest

from companion import count_hand
from tests.ui.drawn import (
    cards_in,
    hand_of,
    key,
    plate,
    row_of,
    texts_in,
    top_bar,
    visible,
    words_of,
)
from tests.ui.harness import CRIBBAGE
from ui.paint import theme
from ui.paint.shapes import Fill
from ui.screens.common import routes

FIFTEENS_OF_29 = [
    *("5♥ J♣", "5♠ J♣", "5♦ J♣", "J♣ 5♣"),
    *("5♥ 5♠ 5♦", "5♥ 5♠ 5♣", "5♥ 5♦ 5♣", "5♠ 5♦ 5♣"),
]


def sets_of(app):
    """The small cards of each line of the call, in the groups that they lie in."""
    cards = sorted(cards_in(app, key(app, "The call")), key=lambda card: (card.box.y, card.box.x))
    lines = []
    for _, line in groupby(cards, lambda card: card.box.y):
        said, right = "", None
        for card in line:
            said += ("|" if right and card.box.x > right + 5 else " ") + card.face
            right = card.box.right
        lines.append(said.strip().split("|"))
    return lines


def test_every_fifteen_is_seen_at_once_with_its_cards_in_a_game_or_out_of_one(app):
    app.tap("Count a hand").type("5h 5s 5d jc 5c\n")
    assert sets_of(app) == [FIFTEENS_OF_29, ["5♥ 5♠ 5♦ 5♣"], ["J♣"]]
    app.load(CRIBBAGE).tap("Count the hands").type("5h 5s 5d jc 5c\n")
    assert sets_of(app)[0] == FIFTEENS_OF_29


def test_near_misses_lie_under_the_call_and_follow_the_switches(app):
    no_flush = "Four hearts in a crib are no flush: it takes all five"
    assert not app.tap("Count a hand").pick("2H 4H 7H 8H KS").says("flush:")
    assert words_of(app.tap("Crib"), no_flush).box.y >= key(app, "The call").bottom - 4
    assert not app.tap("Flush rule", "No flushes").says(no_flush)


def test_a_hand_of_nothing_says_why_in_a_game(app):
    app.load(CRIBBAGE + "flushes: no").tap("Count the hands", "By cards").pick("2H 4H 6H 8H KS")
    why = ["No fifteen: every card counts an even number", "Four hearts score nothing"]
    assert all(map(app.says, why))
    app.tap("Peg 0").scan("2D 4D 6D 8D")
    assert all(map(app.says, [why[0], "Four diamonds score nothing"]))


def test_the_next_hand_keeps_the_starter_and_a_new_deal_is_one_tap(app):
    app.tap("Count a hand").pick("2H 4H 7H 8H KS").tap("Crib", "Next hand").pick("2C 4C 7C 8C")
    assert (hand_of(app), app.says("A flush")) == ("2♣ 4♣ 7♣ 8♣ K♠", True)
    assert hand_of(app.scan("AD 2D 3D 9S")) == "A♦ 2♦ 3♦ 9♠ K♠"
    for taps in (["New deal"], ["Next hand", "New deal"]):
        assert hand_of(app.tap(*taps).pick("AH 2H 3H 4H 9C")) == "A♥ 2♥ 3♥ 4♥ 9♣"


def test_four_typed_cards_are_the_next_hand_and_five_a_new_deal(app):
    app.tap("Count a hand").type("5h 5s jd\n").type("2c kc\n").type("12\n")
    assert top_bar(app)[0] == "12 is over: 2 points too many"
    assert hand_of(app.type("ah 2h 3h 4h\n")) == "A♥ 2♥ 3♥ 4♥ K♣"
    assert app.type("kc 2d\n").says("The starter is one of those")
    assert hand_of(app.key("Escape").tap("Next hand").type("kc 2d 3d 4d 9s\n")) == "K♣ 2♦ 3♦ 4♦ 9♠"


# Check the play.


def laid(app):
    return [texts_in(app, key(app, label)) for label in app.keys if label.startswith("Card ")]


@pytest.fixture
def play(app):
    return app.tap("Count a hand", "Check the play")


def test_each_card_stands_over_its_total_and_what_it_pegged(play):
    assert laid(play.type("7 8 6\n").tap("6")) == [
        ["7", "7"],
        ["8", "15", "+2", "Fifteen"],
        ["6", "21", "+3", "Run"],
        ["6", "27", "+2", "Pair"],
    ]
    assert play.says("6-7-8 is no run: another 6 came between")
    assert row_of(play.tap("Card 3: 6"), "Twenty-one, run of three")[1] == "3 points"
    assert play.store.games.count() == 0


def test_a_run_is_named_in_order_however_it_was_laid(play):
    assert "3-4-5 is the run" in play.tap(*"543").texts
    assert play.tap(*"76").says("3-4-5-6-7 is the run: the order that they were laid in does not")
    assert not play.tap("Card 2: 4").says("is the run")


def test_a_go_pegs_one_and_the_next_card_starts_again_and_both_can_be_taken_back(play):
    assert play.tap("K", "9", "7", "7").says("The seven would take the count from 26 past 31")
    assert laid(play.tap("Go, or last card"))[-1] == ["7", "26", "+1", "Go"]
    assert laid(play.tap("7")) == [["7", "7"]]
    assert play.says("The two 7s are no pair: the count started again")
    assert laid(play.tap("Take back", "Take back"))[-1] == ["7", "26"]
    assert len(laid(play.shortcut("Left Ctrl", "Z"))) == 2
    assert laid(play.tap("Clear")) == []


def test_an_earlier_count_can_be_looked_at_and_the_next_card_still_joins_the_last(play):
    assert "Count 1" not in play.tap(*"7869", "Go, or last card").keys
    first = laid(play)
    assert laid(play.tap("5", "Count 1")) == first
    assert row_of(play.tap("Card 3: 6"), "Twenty-one, run of three")[1] == "3 points"
    assert laid(play.tap("5")) == [["5", "5"], ["5", "10", "+2", "Pair"]]


def test_a_fifth_ace_is_refused_even_after_four_that_have_suits(play):
    assert play.scan("AH AS AD AC").tap("A").says("A deck has only four cards of the rank A")
    assert len(laid(play)) == 4


def test_after_31_the_count_starts_again_by_itself(play):
    assert laid(play.scan("KH QH QH 6S 5D"))[-1] == ["5", "31", "+2", "Thirty-one"]
    assert "Go, or last card" not in play.keys
    assert laid(play.scan("4C")) == [["4", "4"]]


def test_a_fifth_of_a_rank_is_refused(play):
    assert top_bar(play.tap(*"AAAAA")) == ["A deck has only four cards of the rank A"]


# Practice.


@pytest.fixture
def practice(app):
    app.shell.act(lambda: app.shell.stack.open(routes.Practice(seed=3)))
    return app


def worth(app):
    return count_hand(hand_of(app), crib=app.says("this crib")).total


def test_a_wrong_count_shows_what_was_missed(practice):
    assert hand_of(practice) == "9♠ J♥ K♦ 5♦ 6♣"
    assert top_bar(practice.type("4\n")) == [
        "You said 4: 2 points missed",
        "Did you miss a fifteen?",
    ]
    assert sets_of(practice) == [["9♠ 6♣", "J♥ 5♦", "K♦ 5♦"]]
    assert practice.key(" ").says("Hand 2 of 10")


def test_right_and_wrong_look_different(practice):
    assert words_of(practice.tap("4"), "No, it is worth 6").colour == theme.ALERT
    practice.tap("Next hand")
    banner = plate(practice.tap(str(worth(practice))), "Right")
    assert [fill.colour for fill in visible(practice, Fill) if fill.box == banner] == [theme.GOOD]


def test_back_shows_the_round_so_far_and_no_way_on_lies_over_an_answer(practice):
    answers = [key(practice, str(number)) for number in range(30)]
    ways_on = [key(practice.tap("6"), "Next hand")]
    assert practice.tap("Next hand", "Back").says("right, out of 1")
    ways_on.append(key(practice, "Carry on"))
    assert not any(way.overlaps(answer) for way in ways_on for answer in answers)
    assert practice.tap("Carry on").says("Hand 2 of 10")
    assert practice.tap("Back", "Back").says("Table Companion")


def test_a_number_typed_between_hands_never_reaches_a_game(wired):
    wired.load(CRIBBAGE).shell.act(lambda: wired.shell.stack.open(routes.Practice(seed=3)))
    wired.type("4\n12").wait(3)
    assert wired.scores == [0, 0]


def test_a_round_gives_the_hands_that_were_right_and_the_pace_and_stores_nothing(practice):
    writes = practice.store.db.commits
    for hand in range(10):
        practice.clock.now += 500 if hand == 0 else 5.5  # Nobody was there for the first.
        practice.tap(str(worth(practice) + int(hand == 3)))
        practice.tap("Next hand" if hand < 9 else "See how you did")
    shown = ["9", "right, out of 10", "6", "seconds a hand"]
    assert [text for text in practice.texts if text in shown] == shown
    assert practice.tap("Ten more hands").says("Hand 1 of 10")
    assert practice.store.db.commits == writes


def test_the_clock_is_drawn_once_a_second_and_stops_when_nobody_is_there(practice):
    def pictures_in(seconds):
        pens = set()
        for _ in range(seconds * 10):
            practice.wait(0.1)
            pens.add(practice.pen)
        return len(pens)

    assert (pictures_in(3) <= 4, practice.says("0:03")) == (True, True)
    practice.clock.now += 90
    assert (pictures_in(3), practice.says("The clock has stopped")) == (1, True)
    practice.tap("6")
    assert (top_bar(practice), pictures_in(3)) == (["6 is right"], 1)
