"""When an import takes a record for a stored game, and what it says when it cannot."""

import pytest

from companion.base.errors import Refused
from companion.base.money import Money
from companion.engine.stakes import stake_of
from companion.exchange.importing import Imported, Importer
from companion.store import Store
from tests.ui.web.evenings import play

GAME = "game: 25\nplayers: Ann, Bo, Cy\n"


@pytest.fixture
def store():
    with Store.in_memory() as store:
        yield store


def take(store, text):
    return Importer(store).take(text)


def test_a_game_for_50p_is_not_the_stored_game_for_50_chips(store):
    play(store, f"{GAME}stake: 50\ntrick Bo")
    assert take(store, f"{GAME}stake: 50\ntrick Bo") is Imported.KNOWN
    assert take(store, f"{GAME}stake: 50p\ntrick Bo") is Imported.ADDED
    assert {stake_of(game.setup) for game in store.games.history()} == {Money(50), Money(50, "£")}


def test_a_stake_in_another_currency_is_refused_under_a_stored_id(store):
    take(store, f"{GAME}id: x\nstake: 50\ntrick Bo")
    with pytest.raises(Refused, match=r"differs in its stake\."):
        take(store, f"{GAME}id: x\nstake: 50p\ntrick Bo")
