"""The sheet and its pad: by touch, by buttons and by a keyboard."""

import pytest

from hw.events import Control
from tests.ui.drawn import gold_keys, key, texts_in, top_bar, words_of
from tests.ui.harness import CRIBBAGE, GIN, HEARTS, SHEET, SPADES, App
from ui.paint import theme

NEXT, UNDO = Control.NEXT, Control.UNDO


@pytest.fixture
def app():
    with App(size=None, buttons=True) as app:
        yield app


@pytest.fixture
def pc():
    with App(size=None, pc=True) as app:
        yield app


def boxes(app):
    """What is drawn in each box of the row that is being typed."""
    return [" ".join(texts_in(app, key(app, box))) for box in app.keys if box.startswith("Box ")]


def cell(app, hand, name):
    return texts_in(app, key(app, f"Hand {hand}: {name}"))


def told(app):
    game = app.table.game
    return [game.tell(at) for at in range(len(game.entries))]


def excuse(app, label):
    pad = key(app, "Shot the moon").joined(key(app, "0"))
    return app.pen.hit(*words_of(app, label, pad).box.centre).excuse


def test_a_sheet_has_a_row_a_hand_with_running_totals_under_each_name(app):
    app.load(SHEET + "score 40 0 55").tap("2", "5", "Next", "0", "Next", "1", "0", "−")
    assert (boxes(app), gold_keys(app)) == (["25", "0", "-10"], ["Score the hand"])
    app.tap("Score the hand")
    assert [cell(app, 2, name) for name in ("Ann", "Bo", "Cy")] == [
        *(["25", "65"], ["0", "0"], ["-10", "45"])
    ]
    assert key(app, "Hand 1: Cy").bottom == pytest.approx(key(app, "Hand 2: Cy").y)
    assert texts_in(app, key(app, "Hand 1: Cy")._replace(y=theme.BAR, h=100)) == ["Cy", "45"]
    assert (top_bar(app)[0], boxes(app)) == ("Hand 2 is scored", ["", "", ""])
    assert "Next" not in app.tap("3", "Next").keys  # So a second tap passes nobody over.


def test_the_leaders_score_is_gold_whichever_way_wins(app):
    for wins, leader in (("highest", "9"), ("lowest", "2")):
        app.load(f"{SHEET}wins: {wins}\nscore 5 9 2")
        gold = (s for s in app.pen.shapes if hasattr(s, "text") and s.colour == theme.GOLD)
        assert [words.text for words in gold] == [leader]


def test_a_tap_on_any_cell_corrects_it_and_one_undo_takes_that_back(app):
    app.load(SHEET + "score 1 2 3\n" * 6).tap("7", "▲", "Hand 1: Bo")
    assert (top_bar(app)[0], boxes(app)) == ("Correcting hand 1", ["1", "2", "3"])
    assert app.tap("2", "0", "Put it right").scores == [6, 30, 18]
    assert (cell(app, 1, "Bo"), cell(app, 2, "Bo"), boxes(app)[0]) == (
        ["20", "20"],
        ["2", "22"],
        "7",
    )
    assert (app.tap("Undo").scores, boxes(app)[0]) == ([6, 12, 18], "7")
    assert (app.tap("Undo").scores, boxes(app)[0]) == ([6, 12, 18], "")


def test_a_correction_can_be_cancelled_and_an_adjustment_removed(app):
    app.load(SHEET + "score 1 2 3\nadjust Bo +5").tap("Hand 1: Cy", "9", "Cancel")
    assert app.scores == [1, 7, 3]
    assert app.tap("Adjustment: Bo", "Remove it").scores == [1, 2, 3]


def test_a_correction_that_would_have_ended_the_game_asks_first(app):
    app.load(SHEET + "target: 50\nscore 1 2 3\nscore 1 2 3").tap("Hand 1: Bo", "6", "0")
    assert app.tap("Put it right").says("1 later entry would no longer fit")
    assert app.tap("Drop 1 later entry").table.game.winners == ("Bo",)


def test_a_finished_game_is_corrected_from_its_log_with_the_hand_filled_in(app):
    app.load(SHEET + "score 1 2 3\nfinish").tap("Menu", "Log", "1. Scores 1, 2, 3", "Change it")
    assert boxes(app) == ["1", "2", "3"]
    assert app.tap("Box 2", "9", "Score the hand").table.game.winners == ("Bo",)


@pytest.mark.parametrize(
    "other",
    [
        lambda app: app.tap("Menu", "Adjust a score", "Cy", "+5"),
        lambda app: app.tap("Menu", "Change the dealer", "Cy"),
        lambda app: app.tap("Menu", "House rules", "Who wins: Lowest", "Done"),
        lambda app: app.tap("Menu", "Substitute", "Cy").type("Eve\n"),
        lambda app: app.tap("Menu", "Log", "1. Scores 1, 2, 3", "Remove it", "Back"),
        lambda app: app.tap("Menu", "Log", "1. Scores 1, 2, 3", "Insert before it").type("1 2 3\n"),
        lambda app: app.tap("Menu", "Log", "1. Scores 1, 2, 3", "Remove it", "Undo", "Back"),
        lambda app: app.tap("Big scores", "Leave the scoreboard"),
        lambda app: app.tap("Menu", "Misdeal", "This deal"),
        lambda app: app.scan("5H"),
        lambda app: app.load(CRIBBAGE + "peg Bo 2").tap(
            "Menu", "Home", "Score sheet", "Continue the last game"
        ),
    ],
    ids=[
        "adjust",
        "dealer",
        "rules",
        "substitute",
        "remove",
        "insert",
        "unremove",
        "big",
        "misdeal",
        "card",
        "game",
    ],
)
def test_a_half_typed_hand_outlasts_any_other_input(app, other):
    other(app.load(SHEET + "target: 99\nscore 1 2 3").tap("4", "Next", "5", "6"))
    assert boxes(app) == ["4", "56", ""]


def test_undo_goes_back_a_number_at_a_time_and_then_to_the_last_hand(app):
    app.load(SHEET + "score 1 2 3").tap("4", "Next", "5", "6")
    assert [boxes(app.tap("Undo")) for _ in range(2)] == [["4", "", ""], ["", "", ""]]
    assert (app.scores, app.tap("Undo").scores) == ([1, 2, 3], [0, 0, 0])


def test_tricks_wait_for_their_bids_to_come_back(app):
    app.load(SPADES + "bids 3 3 3 3").tap("4", "2", "Menu", "Change the dealer", "Cy")
    assert boxes(app) == ["Ann", "Bo", "Cy", "Di"] and app.says("Hand 1")
    assert boxes(app.tap("Undo"))[:3] == ["Ann bid 3 4", "Bo bid 3 2", "Cy bid 3"]


def test_the_log_puts_in_and_takes_out_a_whole_hand_of_spades(app):
    hand = ["Bids 3, 3, 3, 3", "Tricks 4, 3, 3, 3"]
    app.load(SPADES + "bids 3 3 3 3\ntricks 4 3 3 3\nbids 1 1 1 1").tap("5", "Menu", "Log")
    app.tap("1. Bids 3, 3, 3, 3", "Insert before it", "2", "4", "2", "4", "2", "4", "2", "5")
    assert told(app) == ["Bids 2, 4, 2, 4", "Tricks 2, 4, 2, 5", *hand, "Bids 1, 1, 1, 1"]
    app.tap("Menu", "Log", "4. Tricks 4, 3, 3, 3", "Remove it", "Back")
    assert told(app) == ["Bids 2, 4, 2, 4", "Tricks 2, 4, 2, 5", "Bids 1, 1, 1, 1"]
    assert (app.scores, boxes(app)[0]) == ([40, 81], "Ann bid 1 5")


def test_hearts_fills_in_the_last_and_says_where_to_pass(app):
    assert app.load(HEARTS).says("Pass left")
    assert (boxes(app.tap("3", "14", "5")), gold_keys(app)) == (
        ["3", "14", "5", "4"],
        ["Score the hand"],
    )
    assert app.tap("Score the hand").scores == [3, 14, 5, 4] and app.says("Pass right")
    assert boxes(app.tap("13", "13")) == ["13", "13", "0", "0"]


def test_the_moon_is_two_taps(app):
    assert app.load(HEARTS).tap("Shot the moon", "Cy").scores == [26, 26, 0, 26]
    assert (top_bar(app)[0], cell(app, 1, "Cy")) == ("Cy shot the moon", ["0", "0", "moon"])


def test_numbers_that_do_not_add_up_are_refused_and_stay_to_be_mended(app):
    app.load(HEARTS).tap("3", "14")
    assert "10" not in app.keys
    assert excuse(app, "10") == "Only 9 of the 26 can be left for this one"
    app.tap("5", "2")
    assert top_bar(app)[1] == "These add up to 24, but a hand has 26 points"
    assert (boxes(app), told(app)) == (["3", "14", "5", "2"], [])
    assert gold_keys(app.tap("Box 2")) == ["16"]
    assert app.tap("16", "Score the hand").scores == [3, 16, 5, 2]


def test_a_hand_with_no_queen_is_asked_about(app):
    assert app.load(HEARTS).tap("6", "7", "6", "7").says("Nobody has the queen of spades")
    assert boxes(app.tap("Put it right")) == ["6", "7", "6", "7"]
    assert app.tap("Score the hand", "Score it anyway").scores == [6, 7, 6, 7]


def test_a_correction_at_hearts_offers_the_number_that_balances_it(app):
    app.load(HEARTS + "score 4 1 18 3").tap("Hand 1: Bo", "3")
    assert (app.scores, gold_keys(app)) == ([4, 1, 18, 3], ["16"])
    assert app.tap("16", "Put it right").scores == [4, 3, 16, 3]
    assert told(app) == ["Scores 4, 3, 16, 3"]


def test_spades_shows_the_contracts_and_bags_while_the_hand_is_played(app):
    app.load(SPADES + "bids 1 2 1 2\ntricks 4 2 5 2").tap("3", "Nil", "4", "5")
    assert texts_in(app, key(app, "Ann & Cy")) == ["Ann & Cy", "27", "Bid 7 · 7 bags"]
    assert texts_in(app, key(app, "Bo & Di")) == ["Bo & Di", "40", "Bid 5 and nil · 0 bags"]
    assert boxes(app.tap("5", "0", "5")) == [
        "Ann bid 3 5",
        "Bo bid nil 0",
        "Cy bid 4 5",
        "Di bid 5 3",
    ]
    assert app.tap("Score the hand").scores == [0, 90]
    assert cell(app, 2, "Ann & Cy") == ["-27", "0", "bagged out · made 7 · 3 bags"]


def test_a_bid_is_corrected_in_the_middle_of_the_tricks_or_afterwards(app):
    app.load(SPADES + "bids 3 3 3 3").tap("4", "Bo & Di", "Blind nil", "Put it right")
    assert (told(app), boxes(app)[0]) == (["Bids 3, blind, 3, 3"], "Ann bid 3 4")
    assert app.tap("0", "4", "Score the hand").scores == [62, 232]
    assert app.tap("Hand 1: Ann & Cy", "Bids 3, blind, 3, 3", "5", "Put it right").scores == [
        80,
        232,
    ]


def test_a_contract_of_too_many_is_refused_and_the_bids_stay(app):
    app.load(SPADES).tap("8", "2", "6", "2")
    assert top_bar(app)[1] == "Ann & Cy bid 14, but a hand has 13 tricks"
    assert told(app.tap("Box 3", "5", "Enter the bids")) == ["Bids 8, 2, 5, 2"]


def test_gin_asks_who_and_the_deadwood_and_says_why(app):
    app.load(GIN).tap("Bo", "7", "4", "Score the hand")
    assert top_bar(app)[0] == "Ann undercuts, and scores 28"
    assert top_bar(app)[1].startswith("Bo's 7 less 4, and 25 for the undercut")
    app.tap("Nobody", "Ann", "Gin", "2", "0", "0", "Score the hand")
    assert top_bar(app) == ["Bo's deadwood can be 0 to 100, and not 200"]
    assert boxes(app) == ["Went out Ann", "Ann Gin", "Bo 200"]
    assert app.tap("⌫", "Score the hand").scores == [73, 0]


def test_a_sheet_is_named_and_given_any_target_and_is_on_home_next_time(app):
    app.tap("Score sheet", "Name").type("Hearts\n")
    assert top_bar(app) == ["Hearts is a game here already. Give this one another name"]
    app.type("\b" * 6 + "Rummy\n").tap("House rules", "Who wins: Lowest", "Play to", "Another")
    app.tap(
        "7", "5", "Done", "Done", "Start", "8", "0", "Next", "0", "Score the hand", "Home", "Rummy"
    )
    assert texts_in(app, key(app, "House rules"))[1] == "To 75, lowest wins"
    assert app.tap("Back", "Score sheet").says("Highest wins")
    app.tap("Back", "Standings")
    assert app.target("Rummy").key.on and app.says("80.0")


# Buttons.


def test_each_player_presses_in_their_own_number_and_next_enters_a_nought(app):
    app.load(HEARTS).press(2, 2, held=True).press(2, 2, 2, 1, 1)
    assert boxes(app) == ["", "2", "13", ""]
    assert boxes(app.press(NEXT, NEXT)) == ["11", "2", "13", "0"]
    assert app.press(NEXT).scores == [11, 2, 13, 0]
    assert boxes(app.press(NEXT, NEXT, then=2)) == [""] * 4
    assert top_bar(app) == ["Press a player's button first"]


def test_at_spades_a_press_counts_each_trick_as_it_is_taken(app):
    app.load(SPADES + "bids 3 3 3 3").press(*[0, 1, 2, 3] * 3, 1, 2)
    assert top_bar(app)[1] == "These add up to 14, but a hand has 13 tricks"
    assert app.press(UNDO, NEXT).scores == [60, 61]


def test_gin_by_buttons(app):
    assert app.load(GIN).press(1, 1, 1).press(0, held=True).press(NEXT).scores == [0, 3]


def test_the_presses_and_the_passing_are_said_aloud(app):
    app.set(sounds="every call").load(HEARTS)
    assert app.hears() == ["A new game of Hearts", "Ann deals", "Pass left"]
    assert app.press(1, held=True).hears() == ["Bo's points: five"]
    app.tap("Shot the moon").hears()
    assert app.tap("Cy").hears() == [
        *("Cy shot the moon", "Everyone else gets 26"),
        *("Ann twenty-six, Bo twenty-six, Cy nothing, Di twenty-six", "Bo deals", "Pass right"),
    ]


# A keyboard.


@pytest.mark.parametrize(
    ("record", "typed", "entries"),
    [
        (SHEET, "25\n\n0\n-10\n", ["Scores 25, 0, -10"]),
        (SHEET, "25 -3, 10-\n\n\n\n", ["Scores 25, -3, -10"]),
        (SHEET, "1,250 +3 4 \n", ["Scores 1250, 3, 4"]),
        (SPADES, "blind nil 4 blind 2\n", ["Bids blind, 4, blind, 2"]),
        (HEARTS, "3 14 5 4\n", ["Scores 3, 14, 5, 4"]),
        (HEARTS, "3\n14\n5\n\n", ["Scores 3, 14, 5, 4"]),
        (HEARTS, "13 13 0 0\n", ["Scores 13, 13, 0, 0"]),
        (SHEET, "10\t20\t30\n", ["Scores 10, 20, 30"]),
        (SHEET, "125 \b\b6 0 0\n", ["Scores 126, 0, 0"]),
        (HEARTS, "m 2", ["Scores 0, 26, 0, 0"]),
        (HEARTS, "m\n3", ["Scores 0, 0, 26, 0"]),
        (SPADES, "n 4 b 5\n0 5 1 \n", ["Bids nil, 4, blind, 5", "Tricks 0, 5, 1, 7"]),
        (
            GIN,
            "bo 3 11\n1 g 20\nn\n",
            ["Bo knocked, 3 to 11", "Ann went gin, against 20", "Nobody went out"],
        ),
    ],
)
def test_a_hand_is_typed_as_it_would_be_written(pc, record, typed, entries):
    assert told(pc.load(record).type(typed)) == entries


def test_a_typed_number_that_cannot_be_true_stays_for_mending(pc):
    pc.load(HEARTS).type("3 41\n")
    assert top_bar(pc) == ["Bo's points can be 0 to 26, and not 41"]
    assert boxes(pc) == ["3", "41", "", ""]
    assert boxes(pc.type("\b\b14\n")) == ["3", "14", "", ""]


def test_backspace_takes_back_a_hand_only_after_a_pause(pc):
    assert pc.load(SHEET + "score 1 2 3").type("4 5" + "\b" * 5).scores == [1, 2, 3]
    pc.wait(2)
    assert pc.key("\b").scores == [0, 0, 0]


def test_tab_reaches_a_cell_and_a_second_enter_starts_no_rematch(pc):
    pc.load(SHEET + "target: 50\nscore 1 2 3").key("Down")
    while pc.pen and pc.shell.highlighted != "Hand 1: Bo":
        pc.key("Tab")
    assert pc.key("Enter").type("60\n\n").table.game.winners == ("Bo",)


@pytest.mark.parametrize(
    ("record", "typed", "reason"),
    [
        (SHEET, "2.5 1 1", "'2.5' is not a whole number"),
        (SHEET, "1 o 2", "'o' is not a whole number"),
        (SHEET, "1 2 3 4", "That is more numbers than this row has"),
        (SHEET, "1234567 1 1", "Ann's score can be -999,999 to 999,999, and not 1,234,567"),
        (HEARTS, "26 0 26 26", "Only 0 of the 26 can be left for this one"),
        (SPADES, "-1 2 3 4", "Nothing here can be below 0"),
        (GIN, "1 12 5", "Ann's deadwood can be 0 to 10, and not 12"),
    ],
)
def test_a_slip_holds_up_all_that_is_typed_after_it(pc, record, typed, reason):
    assert top_bar(pc.load(record).type(typed))[1] == reason
    assert (top_bar(pc.type("\n")), told(pc)) == ([reason], [])
    assert not any(" " in box.removeprefix("Went out ").strip() for box in boxes(pc.key("Escape")))


def test_a_whole_row_is_typed_over_an_earlier_hand_and_esc_leaves_it(pc):
    pc.load(SHEET + "score 1 2 3").tap("Hand 1: Ann").type("5 6 7\n")
    assert (told(pc), boxes(pc)) == (["Scores 5, 6, 7"], ["", "", ""])
    assert boxes(pc.tap("Hand 1: Ann").type("9").key("Escape")) == ["", "", ""]


def test_a_name_with_a_space_in_it_is_typed_whole(pc):
    pc.tap("Gin", "Start").type("player 2 4 9\n")
    assert told(pc) == ["Player 2 knocked, 4 to 9"]


def test_a_typed_correction_is_not_dropped_for_another(app):
    app.load(SHEET + "score 1 2 3\n" * 2).tap("Hand 2: Bo", "Hand 1: Bo", "9", "Hand 2: Cy")
    assert (top_bar(app), boxes(app)) == (["Put this hand right first, or cancel"], ["1", "9", "3"])


def test_a_correction_is_told_although_the_next_hand_is_half_typed(app):
    app.load(SHEET + "score 1 2 3\n" * 2).tap("4", "Hand 1: Bo", "9", "Put it right")
    assert top_bar(app)[0] == "Changed: Bo to 9"


def test_finish_waits_for_a_hand_that_is_half_typed(app):
    assert "Finish" in app.load(SHEET + "score 1 2 3").keys
    assert "Finish" not in app.tap("4").keys and "Finish" not in app.tap("Menu").keys


def test_a_moon_is_named_before_it_is_scored(app):
    assert (
        texts_in(app, key(app.load(HEARTS).tap("26"), "Score the hand"))[1] == "Ann shot the moon"
    )


def test_a_bounce_does_not_fill_two_boxes():
    with App() as app:
        spot = key(app.load(HEARTS).tap("3"), "3").centre
        app.clock.now += 0.2
        app.touch(*spot)
        assert boxes(app) == ["3", "", "", ""]


def test_presses_go_below_nothing_after_a_minus_either_before_or_after_them(app):
    app.load(SHEET).press(0, 0).tap("−").press(0).tap("Box 2", "−").press(1, held=True)
    assert boxes(app) == ["-3", "-10", ""]


def test_a_new_name_starts_from_the_usual_rules_and_a_sheet_has_no_standard_ones(app):
    app.load(SHEET + "hands: 1\nscore 1 2 3").tap("Home", "Score sheet", "Name").type("Uno\n")
    assert texts_in(app, key(app, "House rules"))[1] == "Highest wins"
    assert "Standard" not in app.tap("House rules").keys


def test_a_match_cannot_be_split_by_a_new_name(app):
    app.load(SHEET + "called: Rummy\nmatch: cup\nfirst-to: 2\nhands: 1\nscore 1 2 3")
    app.tap("Next game", "Menu", "House rules", "Name").type("\b" * 5 + "Kalooki\n").tap("Done")
    assert app.says("the games of a match keep one name")
    assert app.table.game.setup.kind.title == "Rummy"
