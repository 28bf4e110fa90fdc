"""Which of a night's games count, and how each table stands."""

import pytest

from companion.engine.entries import Result
from companion.engine.game import Game
from companion.engine.log import add
from companion.store import Store
from companion.table.table import Table
from tests.nights import FRIDAY, hosting


@pytest.fixture
def store():
    with Store.in_memory() as store:
        yield store


def stored(store, setup, *scores):
    result = add(Result(scores))
    store.games.add(Game.start(Table(store).stamped(setup)).after(result), [result])


def test_of_two_results_for_one_table_the_last_counts(store):
    host = hosting(store, "cribbage", 4)
    setup = host.progress(FRIDAY).sittings(1)[0].setup
    stored(store, setup, 121, 100)
    stored(store, setup, 110, 121)
    progress, (first, second) = host.progress(FRIDAY), setup.seating.names
    assert progress.sittings(1)[0].game.scores == (110, 121)
    ranking = [(each.player, each.totals.rounds, each.totals.spread) for each in progress.ranking]
    assert ranking == [(second, 1, 11), (first, 1, -11)]
