"""The simulated players of Twenty-Five."""

from random import Random

from companion import replay
from companion.engine.entries import TurnUp
from companion.games.twentyfive.shown.demo import play_deal


def test_they_never_lead_the_turned_card_which_the_reader_would_ignore():
    start = replay("game: 25\nplayers: Ann, Bo, Cy").state
    for seed in range(400):
        states = [start]
        acts = play_deal(lambda states=states: states[-1], Random(seed))
        turned = next(acts)
        states.append(start.after(TurnUp(turned)))
        assert next(acts) != turned, seed
