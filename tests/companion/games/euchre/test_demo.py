"""The simulated players, through the mock pins and the virtual reader, under each house rule."""

from random import Random

import pytest

from companion.base.cards import JOKER, NO_TRUMPS
from tests.ui.harness import App
from ui.app.simulator.demo import Autoplay

FOUR = "game: euchre\nplayers: Ann, Bo, Cy, Di\n"


def deals_of_a_demo(header, seed):
    with App(size=None, buttons=True) as app:
        players = Autoplay(app.load(header).assembly, app.sim, app.clock, Random(seed))
        while not players.finished:
            players.poll()
            app.wait(0.1)
            assert not (app.shell.stack.notice or app.shell.interpreter.question)
        assert app.table.game.state.over
        assert not app.table.game.state.flags
        return [state.deal for state in app.table.game.states]


@pytest.mark.parametrize(
    ("rules", "seed", "shows_it"),
    [
        ("benny: yes", 74, lambda deal: deal.turned == JOKER),
        ("no-trump: yes", 9, lambda deal: deal.trump is NO_TRUMPS),
        ("canadian-loner: yes", 3, lambda deal: deal.forced_alone and not deal.chose_alone),
        ("deck: 32", 0, lambda deal: any(play.card.rank == 7 for play in deal.tricks.plays)),
    ],
    ids=["benny", "no-trump", "canadian-loner", "deck"],
)
def test_they_play_a_game_out_with_no_input_refused(rules, seed, shows_it):
    assert any(map(shows_it, deals_of_a_demo(f"{FOUR}hands: 2\n{rules}", seed)))
