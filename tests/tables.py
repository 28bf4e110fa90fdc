"""Helpers that start games for tests, and that check their results."""

import os
from contextlib import contextmanager
from pathlib import Path

import pytest

from companion import Refused, new_game
from companion.games import chances_of

NAMES = ("Ann", "Bo", "Cy", "Di", "Eve", "Fay", "Gus", "Hal", "Ivy")
# `make faults` sets this, to run many more random trials than usual.
FULL = os.environ.get("COMPANION_FAULTS") == "full"
SEEDS = Path(__file__).parents[1] / "seeds"


def _game(kind, players, choices):
    """Start a game. A choice such as `ann=20` gives Ann 20 points, and any other is an option."""
    scores = {name: choices.pop(name.lower()) for name in NAMES if name.lower() in choices}
    game = new_game(kind, NAMES[:players], **choices)
    return game.enter(*(f"adjust {name} +{score}" for name, score in scores.items()))


def twenty_five(players=3, **choices):
    return _game("25", players, choices)


def euchre(**choices):
    return _game("euchre", 4, choices)


def cribbage(players=2, **choices):
    return _game("cribbage", players, choices)


def auction(players=4, **choices):
    return _game("auction", players, choices)


def sides(game):
    return list(game.state.scores)


def chances(game):
    return chances_of(game.state)


def flagged(game):
    return [game.setup.seating[flag.seat] for flag in game.state.flags]


@contextmanager
def refused(reason):
    with pytest.raises(Refused, match=reason):
        yield


def why_no_folder(file):
    """The system's own words for a file that is in the way of a folder."""
    with pytest.raises(FileExistsError) as caught:
        file.mkdir()
    return f"{caught.value.strerror} ({file})"


@contextmanager
def says(words, error=Refused):
    """The block must fail with exactly these words."""
    with pytest.raises(error) as caught:
        yield
    assert caught.value.reason == words
