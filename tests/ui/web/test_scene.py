"""Which game and which card night the board shows."""

from dataclasses import replace

import pytest

from companion.store import Store
from companion.store.read_only import Follower
from companion.table.table import Table
from tests.companion.helpers import NIGHT, enter
from tests.nights import FRIDAY, end, hosting
from ui.web.page import sections_of
from ui.web.scene import read_scene

TONIGHT = "2026-03-06"


@pytest.fixture
def store():
    with Store.in_memory() as store:
        yield store


def scene_of(store):
    return read_scene(store, Follower(), TONIGHT)


def shows_a_game(store):
    return "The score" in sections_of(scene_of(store), "")["game"]


def finished_here(store):
    """A night whose first table has been scored on this device."""
    host = hosting(store, "cribbage", 4)
    host.score_here(host.progress(FRIDAY).sittings(1)[0])
    (table := Table(store, lambda: NIGHT)).resume()
    enter(table, "result 121 100")
    return host


def test_a_finished_game_stays_on_show_until_its_night_ends(store):
    host = finished_here(store)
    assert shows_a_game(store)
    end(host)
    assert not shows_a_game(store)
    assert "won the night" in sections_of(scene_of(store), "")["round"]


def test_a_finished_game_stays_on_show_until_its_night_moves_on(store):
    host = finished_here(store)
    host.change(replace(host.progress(FRIDAY).night, round=2))
    assert not shows_a_game(store)
