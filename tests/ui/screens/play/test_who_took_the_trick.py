"""A press or an answer that the known cards contradict, in each game of tricks."""

import pytest

from companion import replay
from companion.present.tricks.takers import who_can_take
from hw.events import Control
from tests.ui.drawn import gold_keys, top_bar
from tests.ui.harness import EUCHRE, TWENTY_FIVE

ANN, BO, CY, DI = range(4)
FOUR = "players: Ann, Bo, Cy, Di\n"
HEARTS = {
    "25": f"game: 25\n{FOUR}target: 45\ntrump hearts\n",
    "euchre": f"{EUCHRE}make Bo hearts\n",
    "auction": f"game: auction\n{FOUR}bid Ann 20 hearts\n",
}
FOUR_TRICKS = {
    "25": "trick Bo\n" * 4,
    "euchre": "trick Bo\n" * 4,
    "auction": "play 5H 2D 3D 4D JH 5D 6D 7D AH 8D 9D TD KH JD QD KD\n",
}
BEST = {"25": "5H", "euchre": "JH", "auction": "5H"}
each_game = pytest.mark.parametrize("game", HEARTS)


def last_trick(app, game):
    cards = "KC QC TC JC" if game == "auction" else "AC QC KC JC"
    app.load(HEARTS[game] + FOUR_TRICKS[game]).scan(cards).wait(1)
    return app


@each_game
@pytest.mark.parametrize(("seat", "name"), [(CY, "Cy"), (DI, "Di")])
def test_a_press_after_a_scanned_hand_changes_nothing_unasked(wired, game, seat, name):
    entries = last_trick(wired, game).table.game.entries
    assert wired.says("Press only if the last trick was really yours")
    assert wired.press(seat).says(f"Did {name} take trick 5?")
    assert gold_keys(wired) == ["No, Bo did"]
    assert wired.press(Control.NEXT).table.game.entries == entries


def test_the_question_says_what_would_change_and_yes_changes_it(wired):
    assert last_trick(wired, "euchre").press(CY).says("Bo & Di: 2 → 1")
    assert wired.tap("Yes, Cy took it").scores == [0, 1]


def test_a_run_of_presses_never_answers_yes(wired):
    entries = last_trick(wired, "euchre").table.game.entries
    assert wired.press(*[CY] * 7, then=0.7).table.game.entries == entries


def test_a_run_of_presses_by_the_winner_reaches_the_next_hand(wired):
    last_trick(wired, "euchre").press(*[BO] * 4, then=0.7)
    assert wired.table.game.state.deal.maker == BO


def test_after_back_to_taps_every_press_is_for_the_new_hand(wired):
    entries = last_trick(wired, "euchre").tap("Back to taps").table.game.entries
    assert wired.says("The maker presses")
    wired.press(*[CY] * 6, then=0.7)
    assert (wired.scores, wired.table.game.entries[: len(entries)]) == ([2, 2], entries)


def test_a_press_does_not_overturn_a_win_unasked(wired):
    wired.load(TWENTY_FIVE + "turn 9H\nadjust Bo +20").scan("KC 3C 4D")
    assert wired.says("Press only if the last trick was really yours · Next: play again")
    assert (wired.press(CY).says("Did Cy take trick 1?"), wired.scores) == (True, [0, 25, 0])


@pytest.mark.parametrize(
    ("cards", "able"),
    [
        ("JH ? TH QH", [BO]),
        ("JD ? TH QH", [BO, CY]),
        ("9C ? AC TC", [CY, DI]),
        ("? JH TH QH", [CY]),
        ("? AC KS 9H", [BO, ANN]),
        ("? AC KS QS", [BO, CY, DI]),
        ("? ? ? ?", [BO, CY, DI, ANN]),
        ("JH 9C TC QC JD ? TH QH", [BO]),
    ],
)
def test_who_can_have_taken_a_trick(cards, able):
    state = replay(f"{HEARTS['euchre']}play {cards}").state
    assert who_can_take(state, state.deal.tricks.table) == able


@each_game
@pytest.mark.parametrize("way", ["press", "tap", "next lead"])
def test_a_taker_who_is_known_to_be_beaten_is_queried(wired, game, way):
    wired.load(HEARTS[game]).scan(f"{BEST[game]} TH QH").tap("A card was missed", "Cy")
    assert top_bar(wired)[1] == "Who took trick 1? It can only be Bo"
    if way == "next lead":
        wired.scan("9C")
    wired.press(ANN) if way == "press" else wired.tap("Ann")
    assert (wired.says("Ann's Q♥ is beaten"), gold_keys(wired)) == (True, ["No, Bo did"])
    assert wired.press(BO).table.game.state.deal.tricks.taken[0].seat == BO


@each_game
def test_a_later_press_by_a_beaten_player_is_queried_and_the_table_has_the_last_word(wired, game):
    wired.load(HEARTS[game]).scan(f"{BEST[game]} TH QH").tap("A card was missed", "Cy").tap("Bo")
    wired.press(ANN).tap("Yes, Ann took it")
    assert wired.table.game.state.deal.tricks.taken[0].seat == ANN


def test_a_tapped_hand_after_a_scanned_game_has_the_usual_line(wired):
    wired.load(TWENTY_FIVE).scan("9H")
    wired.load(HEARTS["euchre"] + FOUR_TRICKS["euchre"]).tap("Bo").wait(1.5)
    assert (wired.says("The maker presses"), wired.says("Gather the cards")) == (True, False)
    assert wired.press(Control.NEXT).table.game.state.deal_number == 3


def test_a_table_that_chose_the_basic_rules_is_flagged_by_them(wired):
    wired.load(HEARTS["25"]).scan("KS 2H 3S 4S 5H 7C 3H")
    assert top_bar(wired)[0] == "A missed card, or a renege?"


@pytest.mark.parametrize("suit", ["", " hearts"])
def test_the_best_trump_is_asked_for_in_the_middle_of_the_table(app, suit):
    app.load(f"game: auction\n{FOUR}bid Bo 20{suit}\n" + "trick Bo\ntrick Cy\n" * 2).tap("Bo")
    assert top_bar(app)[0] == "Trick 5 to Bo. Now the best trump"
    assert ("Who played the best trump?" in app.texts, app.says("(optional)")) == (True, False)
