"""A PC whose only buttons are its keyboard, used by someone who has read no manual."""

import pytest

from companion.base.cards import parse_cards
from hw.config import Config, KeysConfig
from hw.key_names import is_on_the_pad
from tests.ui.drawn import top_bar, visible, words_of
from tests.ui.harness import CRIBBAGE, EUCHRE, TWENTY_FIVE, App
from ui.paint.shapes import Words
from ui.screens.common import routes

PAIRS = "game: cribbage\nplayers: Ann, Bo, Cy, Bea\n"
AUCTION = "game: auction\nplayers: Ann, Bo, Cy, Di\nteams: 2\n"


@pytest.fixture
def pc():
    with App(size=None, pc=True) as app:
        yield app


def framed(app):
    assert app.pen
    return app.shell.highlighted


def held(app):
    return [key.removeprefix("Take out ") for key in app.keys if key.startswith("Take out")]


def told(app):
    game = app.table.game
    return [game.tell(at) for at in range(len(game.entries))]


def keys_beside(app, name):
    box = words_of(app, name).box
    left = box._replace(x=box.x - 64, w=64)
    return [words.text for words in visible(app, Words) if left.holds(*words.box.centre)]


def on_the_pad(app, *keys):
    for key in keys:
        app.content.key(key, down=True, on_pad=True)
        app.content.type(key)
        app.wait(0.1)
        app.content.key(key, down=False, on_pad=True)
        app.wait(0.1)
    return app


# Whole hands.


def test_a_whole_hand_replaces_part_of_one_and_too_many_cards_change_nothing(pc):
    pc.tap("Count a hand").type("2c 3c 4c\n")
    assert pc.type("5h 5s jd 5c 5d 6d\n").says("That is six cards, and this count needs five")
    assert pc.type("\b\b\b").says("5♦|")
    assert held(pc.type("\n")) == ["5♥", "5♠", "J♦", "5♣", "5♦"]
    assert pc.type("7 8 8 9 2\n").says("Give each card its suit, as in 7h 8s")


def test_the_same_holds_in_a_game_and_in_a_discard(pc):
    pc.load(CRIBBAGE).tap("Count the hands").type("2c 3c\n")
    assert pc.type("5h 5s jd 5c\n").says("That is four cards, and Bo's hand needs three more")
    assert pc.type(" 5d\n").scores == [0, 29]
    pc.tap("On to Ann's hand", "By cards").type("2c 3c\n9h 9s 9c\n")
    assert (pc.says("There is no room for that"), held(pc.key("Escape"))) == (
        True,
        ["2♣", "3♣", "5♦"],
    )
    assert held(pc.type("9h 9s 9c kd\n")) == ["9♥", "9♠", "9♣", "K♦", "5♦"]
    pc.shell.stack.open(routes.ReviewADiscard())
    assert pc.type("2c 3c\nah 2h 3h 4h 5h\n").says("That is too many cards")
    assert ("Lay A♥" in pc.type(" 6h\n").keys, "Lay 2♣" in pc.keys) == (True, False)


# Enter, Space and the frame.


def test_no_spare_enter_or_space_scores_a_count_or_answers_in_practice(pc):
    pc.load(CRIBBAGE).key("Enter", "Enter", "Enter", "Enter", "Space")
    assert (told(pc), pc.says("Type a number or cards")) == ([], True)
    assert framed(pc.key("Down")) == "By cards"
    pc.shell.stack.open(routes.Practice())
    assert pc.type("25\n").key("Enter", "Enter", "Enter").says("Hand 2 of")
    assert pc.says("Your time")


def test_the_frame_leaves_a_count_once_it_has_been_chosen(pc):
    pc.load(CRIBBAGE).tap("Count the hands").key("Left", "Left", "Enter", "Enter", "Enter")
    assert told(pc) == ["Bo's hand: 29"]


def test_the_frame_is_not_carried_onto_the_key_that_pegs_a_counted_hand(pc):
    pc.load(CRIBBAGE).tap("Count the hands", "By cards").type("2c 3c 4c 9d\n")
    pc.key("Down", "Down", "Down", "Enter", "Enter")
    assert (told(pc), framed(pc).startswith("Peg")) == ([], True)


def test_the_frame_starts_on_the_chosen_key_and_one_enter_takes_a_key_that_moves_on(pc):
    pc.key("Right", "Right", "Right", "Enter").tap("Players", "4", "Players")
    assert framed(pc.key("Right")) == "4"
    assert pc.tap("Close").key("Enter").shell.stack.game_is_on_top
    assert framed(pc.tap("Menu", "Home").key("Right")) == "Continue"


def test_space_chooses_the_framed_key(pc):
    pc.load(EUCHRE).key("Tab")
    while framed(pc) != "Cy":
        pc.key("Tab", then=0.1)
    assert told(pc.key("Space")) == ["Cy made trumps"]


def test_down_and_up_turn_the_page_of_a_list(pc):
    pc.load(CRIBBAGE + "".join(f"peg Ann {n}\n" for n in range(1, 10))).tap("Menu", "Log")
    seen = [framed(pc.key("Down", then=0.1)) for _ in range(9)]
    assert seen == [f"{n}. Ann pegged {n}" for n in range(9, 0, -1)]
    assert [framed(pc.key("Up", then=0.1)) for _ in range(8)] == seen[-2::-1]


# Cribbage's play.


@pytest.mark.parametrize("card", ["4h", "10h", "jd", "7s"])
def test_a_typed_card_pegs_nothing_for_the_seat_of_its_digit(pc, card):
    pc.load(PAIRS + "turn 2C").type(card).wait(3)
    assert pc.type("\n").table.game.entries[-1].card == parse_cards(card)[0]
    assert pc.scores == [0, 0]


def test_a_quick_typists_digit_is_no_press_and_an_earlier_press_stands(pc):
    pc.load(PAIRS).key("1").key_down("4").wait(0.1)
    pc.key("h").key_up("4").wait(3)
    assert (pc.says("4♥|"), pc.scores) == (True, [1, 0])
    assert pc.key("Escape").type("24h").key("Escape", then=3).scores == [1, 1]


def test_a_name_and_a_number_peg_and_the_screen_says_so(pc):
    assert pc.load(PAIRS).type("a 4").says("Enter: peg 4 for Ann & Cy")
    assert pc.type("\nb 2\nCy12\n").scores == [16, 2]
    assert pc.says("To peg 4, type “ann 4” and Enter")
    assert keys_beside(pc, "Bo & Bea") == ["2", "4"]
    assert pc.load("game: cribbage\nplayers: Ann, Al").type("a 4\n").says("Is that Ann or Al?")


def test_a_typed_stake_says_whether_it_is_pounds_or_pence(pc):
    pc.tap("Cribbage", "Match and stake", "Play for: £", "Stake")
    assert pc.type("5").says("Enter: £5")


# Digits and signs away from a game.


def test_a_laptops_digits_steer_nothing_and_its_signs_step_a_setting(pc):
    pc.tap("Auction 45s").key("1", "-")
    assert (framed(pc), "Buttons" in pc.keys, "Start" in pc.keys) == ("", False, True)
    assert pc.tap("Players", "4", "Teams").type("2\n").says("Team 2")
    assert pc.tap("Match and stake").key("+", "+", "-").says("The first to win 1 game")


def test_a_number_pad_on_a_pc_is_still_the_tables_buttons(pc):
    assert [is_on_the_pad(place) for place in (30, 45, 86, 89)] == [False, False, True, True]
    assert on_the_pad(pc.key("x", then=2), "1", "1", "+").says("Press any seat to move")
    assert "Buttons" in pc.keys
    assert on_the_pad(on_the_pad(pc, "+"), "2").says("Press your button")


def test_keys_that_are_set_in_the_file_still_steer():
    keys = KeysConfig(written=frozenset({"seats"}))
    with App(size=None, pc=True, config=Config(keys=keys)) as pc:
        assert pc.key("1").says("Press any seat to move")


# Bids, tricks and suits.


def test_a_bid_that_is_typed_first_asks_whose_it_is_and_a_seats_number_takes_a_trick(pc):
    assert pc.load(AUCTION).type("20\n").says("Who bid 20?")
    assert keys_beside(pc.key("3"), "Cy") == ["3"]
    assert told(pc.type("h\n3\n")) == ["Cy bid 20", "Hearts are trumps", "Trick to Cy"]


def test_a_suits_letter_names_it(pc):
    assert pc.load(EUCHRE).key("2").type("h\n").says("Bo made hearts")
    assert told(pc.load(TWENTY_FIVE).type("Clubs\n")) == ["Clubs are trumps"]


def test_a_go_is_typed_among_the_cards_of_a_play(pc):
    pc.tap("Count a hand", "Check the play").type("7 8 6 9 5 4\n")
    assert top_bar(pc)[0].startswith("5 and 4 were not entered. ")
    assert pc.type("go\n").says("one for last card")
    assert pc.type("k q j go 5 5\n").says("2 points")


# Words.


def test_the_hints_name_keys_and_not_buttons(pc):
    assert pc.load(TWENTY_FIVE).key("2").says("Press the number beside a name")
    assert pc.key("Escape").says("Choose with the arrows and Enter · Esc closes this")
    assert pc.tap("Home", "Count a hand").says("or type them")


def test_a_verdict_is_the_headline_and_one_tap_changes_no_rule(pc):
    pc.tap("Count a hand").type("2h 4h 7h 8h ks\n4\n")
    verdict, title = (words_of(pc, words) for words in top_bar(pc)[:2])
    assert (verdict.text, verdict.style.size > title.style.size) == (
        "4 is under: 2 points missed",
        True,
    )
    assert pc.tap("Flush rule", "Close").says("4 is under")


def test_the_letter_after_o_and_an_apostrophe_is_a_capital(pc):
    assert "B" in pc.tap("Cribbage", "Player 1", "O", "'").keys
    assert "s" in pc.tap("B", "e", "'").keys
