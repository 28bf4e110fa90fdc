"""A player leaves a game of Twenty-Five."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion import Card, Refused
from companion.engine.entries import Play, Trick, TurnUp
from companion.engine.game import NoLongerFits
from companion.engine.log import add, remove, swap
from companion.games.twentyfive.rules import Leave
from companion.games.twentyfive.shown.demo import play_deal
from companion.present.overrules import misdeal
from tests.chance import any_entry
from tests.companion.helpers import enter, figures, start
from tests.tables import flagged, refused, sides, twenty_five

DEAL = ("trick Cy", "trick Cy", "trick Ann", "trick Bo", "trick Di")


def after_a_deal(*lines):
    """Cy has 10 and the others 5, and it is Bo's deal."""
    return twenty_five(4).enter(*DEAL, *lines)


def test_the_lead_and_the_deal_skip_them():
    game = after_a_deal("leave Cy")
    assert (sides(game), game.dealer, game.turn) == ([5, 5, 10, 5], "Bo", "Di")
    game = game.enter("trick Ann", "trick Bo", "trick Di", "trick Ann", "trick Bo")
    assert (game.dealer, game.turn) == ("Di", "Ann")


def test_a_dealer_who_leaves_passes_the_deal_to_the_next_who_stays():
    game = after_a_deal("leave Cy", "leave Bo")
    assert (game.dealer, game.turn) == ("Di", "Ann")
    assert game.enter("undo").dealer == "Bo"


def test_the_first_dealer_of_the_next_game_is_someone_who_stayed():
    state = after_a_deal("leave Cy", "adjust Ann +20").state
    assert state.seating[state.setup.kind.next_first_dealer(state)] == "Di"


def test_a_trick_has_a_card_fewer_and_a_renege_is_still_found():
    game = after_a_deal("leave Ann", "trump clubs", "play KD 4S 3D")
    assert (sides(game), game.turn) == ([5, 5, 15, 5], "Cy")
    assert flagged(game.enter("play QD 2D")) == ["Di"]


@pytest.mark.parametrize("line", ["trick Cy", "rob Cy", "play 2C by Cy", "deal Cy", "leave Cy"])
def test_they_take_no_further_part(line):
    with refused("Cy has left the game"):
        after_a_deal("leave Cy", "trump clubs", line)


def test_their_score_can_be_put_right_but_cannot_win():
    game = after_a_deal("leave Cy", "adjust Cy +20")
    assert (sides(game), game.winners) == ([5, 5, 25, 5], ())
    assert game.enter("adjust Di +20").winners == ("Di",)


@pytest.mark.parametrize(
    ("game", "reason"),
    [
        (after_a_deal("trick Bo"), "only between deals"),
        (after_a_deal("turn 9H"), "only between deals"),
        (after_a_deal("leave Bo", "leave Di"), "Two players must stay"),
        (twenty_five(4, teams=2), "only when everyone plays alone"),
        (twenty_five(bo=25), "The game is over"),
    ],
)
def test_when_nobody_may_leave(game, reason):
    with refused(reason):
        game.enter("leave Cy")


def test_a_misdeal_does_not_bring_them_back():
    game = after_a_deal("leave Bo", "trick Di", "redeal")
    assert (sides(game), game.dealer, game.state.gone) == ([5, 5, 10, 5], "Cy", {1})


def test_nor_does_a_misdeal_of_the_deal_before_they_left():
    game = after_a_deal("leave Ann", "trick Di")
    last = misdeal(game).effect.keys[1]
    assert last.note.endswith("Di: 10 → 0. Bo deals")
    game = game.after(last.effect)
    assert (sides(game), game.dealer, game.state.gone) == ([0, 0, 0, 0], "Bo", {0})


def test_a_correction_names_what_the_leaver_can_no_longer_have_done():
    game = after_a_deal("leave Cy", "trick Bo", "trick Di")
    with pytest.raises(NoLongerFits) as trouble:
        game.after(swap(5, Leave(1)))
    assert [misfit[1:] for misfit in trouble.value.misfits] == [(Trick(1), "Bo has left the game")]
    assert game.after(trouble.value.edit).dealer == "Cy"
    assert game.after(remove(5)).state.gone == set()


def test_the_standings_count_a_loss_their_tricks_and_their_stake(store, table):
    start(table, twenty_five(4), stake=2)
    enter(table, *DEAL, "leave Cy", *["trick Ann"] * 4)
    rows = figures(store, "25")
    assert rows["Cy"] == {"games": 1, "tricks": 2, "chips": -2}
    assert rows["Ann"]["chips"] == 6


@pytest.mark.parametrize("seed", range(8))
def test_simulated_players_finish_the_game_without_them(seed):
    states, chance = [twenty_five(5).enter("leave Ann", "leave Di").state], Random(seed)
    while not states[-1].over:
        cards = (act for act in play_deal(lambda: states[-1], chance) if isinstance(act, Card))
        states.append(states[-1].after(TurnUp(next(cards))))
        for card in cards:
            states.append(states[-1].after(Play(card)))
    assert (states[-1].scores[0], states[-1].scores[3], len(states[-1].flags)) == (0, 0, 0)


@settings(max_examples=60)
@given(st.integers(0, 10**9).map(Random))
def test_whatever_is_entered_those_who_left_never_deal_play_or_win(chance):
    game = twenty_five(chance.randint(3, 9), jink=chance.random() < 0.5)
    for _ in range(80):
        before, entry = game.state, any_entry(chance, game.setup)
        if before.untouched and chance.random() < 0.3:
            entry = Leave(chance.randrange(len(before.seating)))
        try:
            game = game.after(add(entry))
        except Refused:
            continue
        state, tricks = game.state, game.state.deal.tricks
        acting = {state.dealer, state.turn, state.winner, state.deal.robber}
        acting |= {each.seat for each in (*tricks.plays, *tricks.taken)}
        assert not acting & state.gone
        assert before.gone <= state.gone
        assert len(state.seating) - len(state.gone) >= max(2, len(tricks.table))
