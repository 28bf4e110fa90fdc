import pytest

from tests.ui.drawn import key, row_of, texts_in, top_bar, words_of
from tests.ui.harness import CRIBBAGE, EUCHRE, TWENTY_FIVE
from ui.paint.box import Box


def win_at_euchre(app, name):
    """Play to 2, so that one march wins."""
    app.tap(name, "Hearts", "All five")


def test_an_evening_with_changing_partners_a_longer_match_and_a_part_payment(app):
    app.load(EUCHRE + "target: 2\nmatch: night-2026-03-06\n")
    app.tap("Menu", "Match and stake", "Play for: £", *["Stake: +"] * 5, "Done")
    win_at_euchre(app, "Ann")
    assert app.says("Ann & Cy are ahead 1–0 in games · A pot of £2")

    app.tap("Menu", "Change players")
    assert top_bar(app) == ["Euchre: another game tonight", "Ann & Cy are ahead 1–0 in games"]
    app.tap("Bo", "Cy")
    assert top_bar(app) == ["Euchre: another game tonight", "Wins: Ann 1, Cy 1"]
    app.tap("Start")
    assert app.table.game.dealer == "Bo"
    win_at_euchre(app, "Ann")
    assert app.says("Wins: Ann 2, Cy 1, Bo 1")

    # Only the game that these sides played together is kept for the match.
    app.tap("Menu", "Match and stake", "Best of three")
    assert top_bar(app)[1] == "Ann & Bo are ahead 1–0 in games, first to 2"
    app.tap("Done", "Next game")
    win_at_euchre(app, "Ann")
    assert app.says("Ann & Bo win the match")
    app.tap("Menu", "Make it best of five")
    assert app.says("Ann & Bo are ahead 2–0 in games, first to 3")
    app.tap("Menu", "Change players", "Bo", "Di")
    assert top_bar(app) == ["Euchre: a new match", "The sides have changed"]

    # At 50p a game, Ann has won three, Bo two and Cy one.
    app.tap("Back", "Settle up")
    assert row_of(app, "Di")[:2] == ["Di", "−£1.50"]
    app.tap("Mark paid: Cy pays Bo", "Pay part: Di pays Ann", "6", "00")
    assert {"£6.00", "That is more than £1.50"} <= set(app.texts)
    assert "Mark it paid" not in app.keys
    app.tap("⌫", "Mark 60p paid")
    app.restart()
    app.tap("History", "Settle up")
    assert row_of(app, "Ann")[:2] == ["Ann", "+£1.50"]
    assert texts_in(app, Box(300, 100, 500, 380)) == [
        *("Di pays Ann", "90p", "more (60p paid)", "Undo", "Pay part", "Mark paid"),
        *("Cy paid Bo", "50p", "Undo"),
    ]
    assert app.tap("Mark paid: Di pays Ann").says("All settled")
    app.tap("Undo: Cy paid Bo")
    assert app.says("Cy pays Bo")


def test_a_new_player_starts_a_new_match_or_goes_on_as_a_substitute(app):
    app.load(CRIBBAGE + "match: cup\nfirst-to: 2\nadjust Bo +121").tap("Menu", "Change players")
    assert top_bar(app)[0] == "Cribbage: the same match"
    app.tap("Start afresh")
    assert top_bar(app) == ["Cribbage: a new match"]
    app.tap("Keep the match", "Bo").type("Eve\n")
    assert top_bar(app) == ["Cribbage: a new match", "The sides have changed"]
    app.tap("As a substitute")
    assert top_bar(app)[1] == "Eve is ahead 1–0 in games, first to 2"
    assert app.tap("Start").says("Eve is ahead 1–0")


def test_a_latecomer_chooses_a_seat_for_the_next_game(app):
    app.load(TWENTY_FIVE + "match: cup\nfirst-to: 2\nadjust Cy +25")
    app.tap("Menu", "Change players", "Someone joins").type("Di\n")
    assert texts_in(app, key(app, "Left of Ann")) == ["Left of Ann", "and right of Bo"]
    app.tap("Left of Ann", "Start")
    assert (list(app.table.game.scores), app.table.game.dealer) == (["Ann", "Di", "Bo", "Cy"], "Bo")
    assert app.says("Cy is ahead 1–0 in games, first to 2")


def test_a_change_of_rule_names_what_no_longer_fits_and_can_be_undone(app):
    app.load(TWENTY_FIVE + "trick Bo\n" * 4 + "trick Cy\n")
    app.tap("Menu", "House rules", "Play to: −", "Done")
    assert app.says("1 entry would no longer fit")
    assert words_of(app, "Trick to Cy — The game is over, won by Bo")
    app.tap("Drop 1 entry")
    assert app.says("Bo wins the game") and app.says("New rules for the whole game. Play to: 20")
    assert texts_in(app, key(app, "Undo")) == ["Undo", "The change of rules"]
    app.tap("Undo")
    assert texts_in(app, key(app, "Cy")) == ["Cy", "To lead", "5"]


def test_a_stake_that_is_raised_after_a_win_can_start_with_the_next_game(app):
    app.load(CRIBBAGE + "stake: 1\nadjust Bo +121")
    app.tap("Menu", "Match and stake", "Stake: +", "Done", "From the next game")
    assert app.table.game.setup.info.stake == 2
    assert app.tap("Undo").says("A pot of 2")


def test_a_second_tap_on_paid_pays_nobody_else(app):
    app.load("game: 25\nplayers: Ann, Bo, Cy, Di\nstake: 1\nadjust Bo +25").tap("Settle up")
    spot = key(app, "Mark paid: Ann pays Bo").centre
    app.tap("Mark paid: Ann pays Bo").wait(1)
    app.touch(*spot)
    assert [text for text in app.texts if text.endswith(" Bo")] == [
        *("Ann paid Bo", "Cy pays Bo", "Di pays Bo")
    ]


@pytest.mark.parametrize("played_before", (False, True))
def test_another_game_with_no_stake_keeps_the_currency(app, played_before):
    if played_before:
        app.load(EUCHRE + "adjust Ann +10")
    app.load(TWENTY_FIVE + "stake: €0.10\nadjust Ann +25")
    app.tap("Home", "Euchre", "Match and stake", "Stake: +")
    assert app.says("€0.05")


def test_settle_up_opens_at_the_book_of_the_game_just_played(app):
    app.load(TWENTY_FIVE + "stake: €0.10\nadjust Ann +25")
    app.load(EUCHRE + "stake: 2\nadjust Ann +10").tap("Settle up")
    assert app.says("Euchre\xa0+2") and not app.says("Twenty-Five")
    app.load(TWENTY_FIVE + "stake: €0.10\nadjust Ann +25").tap("Settle up")
    assert app.says("Twenty-Five") and not app.says("Euchre")
