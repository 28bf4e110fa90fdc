"""Numbers and cards that are typed where they are asked for, and a keyboard's shortcuts."""

import pytest

from companion.base.cards import parse_cards
from companion.present.overrules import adjusting
from companion.table.correction import Revisit
from hw.config import load_config
from hw.events import Control
from tests.ui.drawn import top_bar, words_of
from tests.ui.harness import CRIBBAGE, EUCHRE, TWENTY_FIVE, App
from tests.ui.nights import hosted
from ui.paint import theme
from ui.screens.common import routes

AUCTION = "game: auction\nplayers: Ann, Bo\n"
UNDO, REDO = ("Left Ctrl", "Z"), ("Right Ctrl", "Y")


@pytest.fixture
def app():
    with App(size=None) as app:
        yield app


@pytest.fixture
def show(app):
    return app.load(CRIBBAGE).tap("Count the hands")


def cards_entered(app):
    return tuple(entry.card for entry in app.table.game.entries)


def test_a_count_is_shown_as_it_is_typed_and_is_pegged_by_enter(show):
    assert words_of(show.type("13"), "13|").box.y > theme.HEIGHT / 2
    assert show.type("\b2").scores == [0, 0]
    assert (show.type("\n").scores, show.says("|")) == ([0, 12], False)
    assert show.type("0\n").table.game.tell(1) == "Ann's hand: 0"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("19", "No hand counts 19"),
        ("1 2", "Type one number at a time"),
        ("5h 5x", "'5x' is not a card: write one as 5H, 10h or J♠"),
        ("5h 6h 5H", "5♥ was typed twice"),
        ("joker", "JK is not in this deck"),
        ("[b]²", "'[b]²' is not a card: write one as 5H, 10h or J♠"),
        ("²", "'²' is not a card: write one as 5H, 10h or J♠"),
    ],
)
def test_nonsense_is_named_before_enter_and_after_it_and_enters_nothing(show, text, reason):
    assert show.type(text).says(reason)
    assert (show.type("\n").shell.stack.notice, show.table.game.entries) == (reason, ())
    is_kept = " " in text or text.islower()
    assert show.says("|") == is_kept
    assert show.type("\b" * len(text) if is_kept else "").type("8\n").scores == [0, 8]


def test_a_line_that_is_only_unfinished_is_not_called_wrong(show):
    assert show.type("5h 1").says("Type a number or cards (5h 10s and so on, the starter last)")


def test_hands_are_counted_by_their_cards_and_the_next_can_be_typed_over_the_ruling(show):
    assert show.type("5h 5s jd th").says("5♥ 5♠ J♦ 10♥|")
    assert show.type(" 5d\n").scores == [0, 21]
    assert show.type("2c3c4c10s 5d\n").scores == [8, 21]
    assert show.type("4\n").scores == [12, 21]


def test_cards_are_played_in_turn_and_those_that_no_picker_is_left_for_are_named(app):
    app.load(TWENTY_FIVE + "trump clubs").tap("Cards").type("4d, KD 2d\n")
    assert app.scores == [0, 0, 5]
    assert app.type("5s kd\n").says("K♦ has already been seen")
    app.key("Escape").load(TWENTY_FIVE + "trump clubs\n" + "trick Cy\n" * 4).tap("Cards")
    assert app.type("2c 4d kd 9h 9s\n").says("9♥ and 9♠ were not entered")


def test_a_card_that_the_rules_refuse_stops_the_rest(show):
    show.type("2c 3c 4c 5c 9d\n").type("2c 7h\n")
    assert top_bar(show)[0].startswith("2♣ and 7♥ were not entered. The two of clubs")


def test_one_card_that_is_not_in_the_deck_keeps_them_all_out(app):
    app.load(EUCHRE).tap("Cards")
    assert app.type("9h 2h\n").says("2♥ is not in this deck")
    assert app.table.game.entries == ()


def test_a_hand_is_typed_into_count_a_hand_and_a_card_typed_again_stays_in(app):
    assert app.tap("Count a hand").type("5h\n5h\n").says("5♥ is there already")
    assert "29" in app.type(" 5s 5d jc 5c\n").texts


def test_a_discard_is_typed_and_ctrl_z_takes_back_a_tools_last_card(app):
    app.shell.stack.open(routes.ReviewADiscard())
    assert app.type("5h 5s jd 2c 9h kc\n3c\n").says("3♣ is not one of the cards that were dealt")
    assert not app.key("Escape").type("2c 9h\n").says("did you lay?")
    assert app.shortcut(*UNDO).says("Tap the other")
    for route in (routes.CountAHand(), routes.WhichCardWins()):
        app.shell.stack.open(route)
        held = [key for key in app.type("jd 9h\n").shortcut(*UNDO).keys if "Take out" in key]
        assert held == ["Take out J♦"]


def test_check_the_play_and_practice_take_typing(app):
    assert app.tap("Count a hand", "Check the play").type("7 8\n").says("2 points")
    assert app.key("Escape").tap("Practice").type("25\n").says("You said 25")


def test_a_tables_two_scores_are_typed_from_left_to_right(data):
    with App(data, size=None) as app:
        hosted(app, "euchre", ("Ann", "Bo", "Cy", "Di"), 2).tap("Continue", "Table 1")
        assert app.type("9\n4\n").store.games.latest().scores == (9, 4)
        assert app.tap("Table 1").type("5\n8\n").store.games.latest().scores == (5, 8)


def test_questions_whose_keys_are_numbers_take_them_with_or_without_a_sign(app):
    assert app.load(CRIBBAGE).tap(("More", 0)).type("6\n").scores == [6, 0]
    assert app.tap(("More", 1)).type("+12\n").scores == [6, 12]
    assert app.tap(("More", 1)).type("x\n").says("'x' is not a number")


def test_a_score_is_adjusted_downwards(app):
    app.load(CRIBBAGE + "peg Ann 9").shell.stack.ask(adjusting(app.table.game, 0))
    assert app.type("-2\n").scores == [7, 0]


def test_a_seat_is_pressed_and_then_its_bid_and_its_total_are_typed(app):
    assert app.load(AUCTION).key("2").type("17\n").says("17 is not a choice here. Type 15, 20")
    assert app.type("20\n25\n").scores == [5, 25]


def test_in_the_play_the_digits_are_still_the_seats(app):
    app.load(CRIBBAGE).key("2", "2").wait(3)
    assert app.scores == [0, 2]


def test_the_line_about_buttons_says_when_the_keys_type_instead(app):
    assert app.load(CRIBBAGE).key("1").says("Press to peg 1")
    assert (app.key("Space").says("Type a number or cards"), app.says("Press for")) == (True, False)
    assert app.set(simulator_panel=True).says("Press for 1")


def test_keys_that_are_set_in_the_file_stay_buttons(tmp_path):
    (tmp_path / "keys.toml").write_text('[keys]\nseats = ["1", "2"]')
    with App(size=None, config=load_config(tmp_path / "keys.toml")) as app:
        app.load(CRIBBAGE).tap("Count the hands").key("2", "2", "Space")
        assert app.type("8\n").scores == [8, 2]


def test_a_scanners_card_is_one_scan_beside_a_picker_and_a_quick_number_is_typed(app):
    app.load(CRIBBAGE).tap("Cards").burst("5H", "5H")
    assert (cards_entered(app), "Pick a card" in app.keys) == (parse_cards("5H"), True)
    assert app.load(CRIBBAGE).tap("Count the hands").burst("12").scores == [0, 12]
    assert app.type("1").burst("0012312312").says("is not known") and app.says("1|")


def test_a_backspace_too_many_undoes_nothing_until_there_has_been_a_pause(show):
    assert show.type("8\n1\b\b\b").scores == [0, 8]
    show.wait(2)
    assert show.key("Backspace").scores == [0, 0]


@pytest.mark.parametrize(
    "then",
    [lambda app: app.key("Escape"), lambda app: app.tap("4"), lambda app: app.press(Control.NEXT)],
)
def test_what_was_typed_is_never_entered_for_something_else(show, then):
    then(show.type("12"))
    assert not show.says("12|")


def test_a_stray_sentence_presses_nothing_and_the_buttons_come_back_after_it(app):
    app.load(TWENTY_FIVE + "trick Bo").type("back at 3 - or 2\b1")
    assert (app.scores, app.says("There is nothing to type here")) == ([0, 5, 0], True)
    app.wait(2)
    assert app.key("3").scores == [0, 5, 5]


def test_escape_leaves_a_correction_and_changes_nothing(app):
    app.load(TWENTY_FIVE + "trick Bo").shell.interpreter.go_back(Revisit(0, instead=True))
    assert (app.key("Escape").shell.interpreter.revisit, app.scores) == (None, [0, 5, 0])


def test_undo_and_redo(app):
    app.load(TWENTY_FIVE + "trick Bo\ntrick Cy")
    assert app.shortcut(*UNDO).shortcut(*UNDO).scores == [0, 0, 0]
    assert app.shortcut(*REDO).scores == [0, 5, 0]
    assert app.shortcut("Left Shift", *UNDO).shortcut("Left Ctrl", "1").scores == [0, 5, 5]


@pytest.mark.parametrize(("platform", "scores"), [("darwin", [0, 0, 0]), ("win32", [0, 5, 0])])
def test_cmd_is_a_macs_ctrl(app, monkeypatch, platform, scores):
    app.load(TWENTY_FIVE + "trick Bo")
    monkeypatch.setattr("ui.app.key_input.sys", type("sys", (), {"platform": platform}))
    assert app.shortcut("Key 227", "Z").scores == scores


def test_undo_and_redo_leave_alone_a_game_that_is_not_on_show(app):
    app.load(TWENTY_FIVE + "trick Bo\ntrick Cy").shortcut(*UNDO).key("Escape")
    assert app.shortcut(*REDO).says("There is nothing to redo on this screen")
    assert app.shortcut(*UNDO).shell.interpreter.question is None
    app.shell.stack.to_home()
    assert app.shortcut(*UNDO).says("There is nothing to undo on this screen")
    assert app.shortcut(*REDO).scores == [0, 5, 0]
