"""Games to begin a test's story with."""

import os
from contextlib import contextmanager
from pathlib import Path

import pytest

from companion import Refused, new_game

NAMES = ("Ann", "Bo", "Cy", "Di", "Eve", "Fay", "Gus", "Hal", "Ivy")
FULL = os.environ.get("COMPANION_FAULTS") == "full"  # `make faults`
SEEDS = Path(__file__).parents[1] / "seeds"


def _game(kind, players, choices):
    """`ann=20` starts Ann on 20. Anything else is an option."""
    scores = {name: choices.pop(name.lower()) for name in NAMES if name.lower() in choices}
    game = new_game(kind, NAMES[:players], **choices)
    return game.enter(*(f"adjust {name} +{score}" for name, score in scores.items()))


def twenty_five(players=3, **choices):
    return _game("25", players, choices)


def euchre(**choices):
    return _game("euchre", 4, choices)


def cribbage(players=2, **choices):
    return _game("cribbage", players, choices)


def sides(game):
    return list(game.state.scores)


def flagged(game):
    return [game.setup.seating[flag.seat] for flag in game.state.flags]


@contextmanager
def refused(reason):
    with pytest.raises(Refused, match=reason):
        yield
