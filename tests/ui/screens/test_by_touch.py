"""Whole games, and mistakes, through real Kivy touch events."""

from tests.ui.drawn import key, pips_in, signs_in, texts_in, top_bar
from tests.ui.harness import CRIBBAGE, EUCHRE, TWENTY_FIVE, App

ONE, TWO, THREE, FOUR = (f"Player {n}" for n in range(1, 5))


def test_twenty_five_is_two_taps_from_home_and_then_one_a_trick(app):
    app.tap("Twenty-Five", "Start")
    assert top_bar(app) == [f"{ONE} deals five each", f"{THREE} cuts. Who took trick 1 of 5?"]
    app.tap(TWO, TWO, ONE, THREE, TWO, TWO)
    assert app.says("Who took trick 2 of 5?")
    assert [
        "1 to win" in " ".join(texts_in(app, key(app, name))) for name in (ONE, TWO, THREE)
    ] == [False, True, False]
    app.tap(TWO)
    assert app.says(f"{TWO} wins")
    assert (app.scores, app.touches) == ([5, 25, 5], 2 + 7)
    app.tap("Rematch")
    assert app.says(f"{THREE} deals five each")


def test_trumps_show_the_ranking_and_a_word_on_robbing(app):
    app.load(TWENTY_FIVE + "rules: irish").tap("Spades")
    assert app.says("Whoever holds A♠ may rob")
    assert signs_in(app, key(app, "Trumps")) == ["♠"]
    assert app.tap("Ranking").says("Trumps, high to low: Irish rules")


def test_euchre_to_its_end(app):
    app.tap("Euchre", "Start", TWO, "Hearts", "Made it", "All pass", ONE, "Clubs", "Euchred")
    app.tap(THREE, "Spades", ONE, TWO, THREE)
    assert [pips_in(app, key(app, f"{a} & {b}")) for a, b in ((ONE, THREE), (TWO, FOUR))] == [2, 1]
    assert "All five" not in app.keys
    app.tap(THREE, FOUR, FOUR, "Diamonds", "Alone", "All five", TWO, "Alone", "All five")
    assert (app.scores, app.says(f"{TWO} & {FOUR} win")) == ([1, 11], True)
    app.tap("Menu", "Renege", TWO)
    assert (app.scores, app.says("Who made trumps?")) == ([3, 7], True)


def test_alone_can_be_set_until_the_hand_scores(app):
    app.load(EUCHRE).tap("Bo", "Hearts", "Bo", "Di", "Bo", "Di", "Alone", "Bo")
    assert app.scores == [0, 4]


def test_cribbage_to_its_end(app):
    app.tap("Cribbage", "Start")
    assert app.says(f"{ONE} deals six each")
    for _ in range(2):
        app.tap(("+2", 1), ("+1", 0), "Count the hands")
        assert not {"19", "25", "26", "27"} & set(app.keys)
        app.tap("24", "8", "4", "Heels", ("More", 1), "+6", "Count the hands")
        app.tap("2", "Muggins", TWO, "+2", "16", "12")
    assert (app.scores, app.says(f"{TWO} wins"), app.says("A double skunk")) == (
        [30, 121],
        True,
        True,
    )


def test_a_point_remembered_in_the_show_goes_in_where_it_decides_the_game(app):
    app.load(CRIBBAGE + "adjust Ann +120\nadjust Bo +115\npeg Bo 2").tap("Count the hands", "8")
    assert app.says("Bo wins")
    app.tap("Menu", "Forgot a point", "Last card: Ann")
    assert app.says("Bo's hand: 8 — The game is over, won by Ann")
    assert app.scores == [120, 121]
    app.tap("Drop 1 later entry")
    assert (app.scores, app.says("Ann wins")) == ([121, 117], True)


def test_late_heels_go_in_before_the_play(app):
    app.load(CRIBBAGE + "peg Bo 2\nshow Bo 4").tap("Forgot a point", "Heels")
    assert [app.table.game.tell(at) for at in range(2)] == ["Two for his heels", "Bo pegged 2"]
    assert app.says("What is Ann's hand worth?")


def test_a_forgotten_point_belongs_to_the_deal_whose_show_is_open(app):
    app.load(CRIBBAGE + "show Bo 8\nshow Ann 4\ncrib 6").tap("Count the hands", "Forgot a point")
    assert app.tap("Heels").scores == [10, 10]


def test_an_entry_can_be_changed_to_heels(app):
    app.load(CRIBBAGE + "peg Bo 1\npeg Ann 3").tap("Menu", "Log", "2. Ann pegged 3", "Change it")
    assert app.tap("Heels").scores == [2, 1]


def test_alone_is_not_offered_once_the_partner_has_played_a_card(app):
    app.load(EUCHRE + "make Bo hearts\nplay 9C TC AC KC").tap("Back to taps")
    assert "Alone" not in app.keys


def test_undo_says_what_it_takes_back_and_redo_appears(app):
    app.load(TWENTY_FIVE).tap("Bo", "Cy")
    assert (app.says("Trick to Cy"), "Redo" in app.keys) == (True, False)
    app.tap("Undo", "Undo")
    assert (app.scores, "Undo" in app.keys) == ([0, 0, 0], False)
    assert app.tap("Redo", "Redo").scores == [0, 5, 5]


def test_undo_of_the_first_count_stays_in_the_show(app):
    app.load(CRIBBAGE).tap(("+2", 0), "Count the hands", "8", "Undo")
    assert app.says("What is Bo's hand worth?")
    assert app.tap("Undo").says("Peg the play")


def test_any_entry_can_be_changed_removed_or_put_in_from_the_log(app):
    app.load(TWENTY_FIVE).tap("Ann", "Bo", "Bo", "Menu", "Log", "1. Trick to Ann", "Change it")
    assert app.says("Instead of “Trick to Ann”")
    assert app.tap("Cy").scores == [0, 10, 5]
    assert app.tap("Menu", "Log", "2. Trick to Bo", "Insert before it", "Ann").scores == [5, 10, 5]
    assert app.tap("Menu", "Log", "4. Trick to Bo", "Remove it").scores == [5, 5, 5]
    assert app.tap("1. Trick to Cy", "Change it", "Cancel").scores == [5, 5, 5]
    assert app.says("Removed: Trick to Bo")


def test_the_log_reopens_a_won_game_and_changes_a_count(app):
    app.load(CRIBBAGE + "adjust Bo +100\nshow Bo 12\nshow Ann 2\ncrib 0\npeg Bo 9")
    app.tap("Menu", "Log", "2. Bo's hand: 12", "Change it", "2")
    assert (app.scores, app.says("It is now 111–2 to Bo")) == ([2, 111], True)


def test_changing_the_maker_keeps_the_suit_and_alone(app):
    app.load(EUCHRE + "make Bo hearts alone\nmarch")
    app.tap("Menu", "Log", "1. Bo made hearts, alone", "Change it", "Cy")
    assert (app.scores, app.table.game.tell(0)) == ([4, 0], "Cy made hearts, alone")


def test_the_table_overrules(app):
    app.load(TWENTY_FIVE).tap("Bo", "Menu", "Adjust a score", "Cy", "+10")
    app.tap("Menu", "Change the dealer", "Cy", "Ann", "Menu", "Misdeal")
    assert app.says("Ann: 5 → 0. Cy deals again")
    assert app.tap("This deal").scores == [0, 5, 10]
    assert app.tap("Menu", "Abandon").says("Game abandoned")


def test_undo_in_an_untouched_rematch_reopens_the_game_before(app):
    app.load(TWENTY_FIVE + "adjust Bo +20").tap("Bo", "Rematch")
    app.restart()
    assert app.tap("Undo").says("Bo wins")
    assert app.tap("Undo").scores == [0, 20, 0]


def test_names_are_typed_once_and_choices_are_remembered(app):
    app.tap("Cribbage", ONE, "Z", "o", "áéí", "ë", "Done", TWO).type("[b]Bo[/b]\n")
    app.tap("First dealer", "[b]Bo[/b]", "House rules", "Play to: 61", "Done", "Start", ("+2", 0))
    app.tap("Menu", "Home", "Euchre", THREE, "Zoë", "Back", "Cribbage", "Start")
    setup = app.table.game.setup
    assert (setup.seating.names, setup.dealer, setup.target) == (("Zoë", "[b]Bo[/b]"), 1, 61)
    assert "[b]Bo[/b]" in app.texts


def test_a_name_has_a_stated_length(app):
    app.tap("Cribbage", ONE).type("Wolfeschlegelsteinhausenberger")
    assert (app.says("at most 24 letters"), app.says("Wolfeschlegelsteinhausen|")) == (True, True)


def test_start_up_goes_straight_back_into_the_game(app):
    app.load(EUCHRE).tap("Bo", "Hearts", "Cy")
    before = app.texts
    app.restart()
    assert app.texts == before


def test_a_failed_write_is_said_and_no_unsaved_score_is_shown(app):
    app.load(TWENTY_FIVE).store.db.rows("PRAGMA query_only = ON")
    app.tap("Bo").wait(30)
    assert (app.says("Not saved"), "5" in app.texts) == (True, False)
    app.store.db.rows("PRAGMA query_only = OFF")
    assert (app.tap("Bo").says("Not saved"), "5" in app.texts) == (False, True)


def test_a_bounce_counts_once_and_does_not_land_on_a_new_key(app):
    app.load(CRIBBAGE)
    for label, pause, scores in (
        (("+1", 0), 0.05, [1, 0]),
        (("+1", 0), 0.2, [3, 0]),
        ("Count the hands", 0.2, [3, 0]),
    ):
        spot = app.target(label).box.centre
        app.tap(label).wait(pause)
        app.touch(*spot)
        assert (app.scores, app.shell.interpreter.question) == (scores, None)
    spot = app.target("8").box.centre
    app.tap("8").wait(0.2)
    app.touch(*spot)
    assert app.scores == [3, 8]


def test_the_touch_that_wakes_the_screen_scores_nothing(app):
    spot = app.load(TWENTY_FIVE).target("Bo").box.centre
    app.wait(301)
    app.touch(*spot)
    assert app.scores == [0, 0, 0]
    assert app.tap("Bo").scores == [0, 5, 0]


def test_lying_flat_turns_the_far_side_and_its_keys_still_work(app):
    app.load(CRIBBAGE).tap("Menu", "Settings", "Lying flat", "Back")
    turned = {shape.text: shape.quarters for shape in app.pen.shapes if hasattr(shape, "text")}
    assert (turned["Ann"], turned["Bo"]) == (0, 2)
    assert app.tap(("+4", 1), ("+1", 0)).scores == [1, 4]


def test_an_idle_screen_is_never_redrawn():
    with App(size=(1200, 680), panel=True) as app:
        app.load(TWENTY_FIVE).tap("Bo").wait(1)
        pen = app.pen
        app.wait(60)
        assert app.pen is pen


def test_after_a_fault_in_the_app_it_comes_back_in_the_same_game(app, caplog):
    app.load(TWENTY_FIVE).tap("Bo", "Menu", "Rules")
    del app.shell.recover, app.shell.give_up_screen
    app.shell.act(lambda: 1 / 0)
    assert (app.says("Something went wrong"), "ZeroDivisionError" in caplog.text) == (True, True)
    app.tap("Menu", "Rules").shell.stack.top.paint = None
    app.widget.repaint()
    assert app.tap("Bo").scores == [0, 10, 0]


def test_a_game_that_cannot_be_opened_does_not_stop_the_app(app):
    app.load(TWENTY_FIVE).tap("Bo").store.db.write("UPDATE steps SET step = 'nonsense'")
    app.restart()
    assert app.says("The last game is kept in History")
    assert app.tap("Close", "History", "Game 1").says("cannot be opened")
    assert app.tap("Back", "Back", "Twenty-Five", "Start", "Cy").scores == [0, 0, 5]


def test_the_screen_says_that_a_file_cut_short_is_mended(app, data):
    app.load(TWENTY_FIVE).tap("Bo").close()
    with (data / "games.sqlite3").open("r+b") as file:
        file.truncate(5000)
    app.open()
    assert app.says("Nothing was lost")
    assert app.tap("Close", "Bo").scores == [0, 10, 0]


def test_a_seat_can_be_named_after_a_quick_start(app):
    app.tap("Cribbage", "Start", "Menu", "Name a player", "Player 2")
    assert app.says("Who is Player 2?")
    assert app.type("Bo\n").says("Bo") and not app.says("Player 2")
