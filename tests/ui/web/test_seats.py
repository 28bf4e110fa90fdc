"""What the board says of a card night: where each player sits, and who is placed."""

import pytest

from companion.store import Store
from tests.nights import FRIDAY, hosting, play_round
from ui.web.card_night import seats_to_come


@pytest.fixture
def store():
    with Store.in_memory() as store:
        yield store


def told(host):
    """Each player's table in each round that the board speaks of. None is sitting out."""
    seats = seats_to_come(host.progress(FRIDAY))
    return {name: [seat[:2] for seat in theirs] for name, theirs in seats.items()}


def charted(night, name, *rounds):
    tables = (night.rounds[round - 1].tables for round in rounds)
    found = (next((n for n, at in enumerate(each, 1) if name in at), None) for each in tables)
    return list(zip(rounds, found, strict=True))


def test_everyone_is_told_their_table_or_that_they_sit_out_in_this_round_and_the_next(store):
    host = hosting(store, "cribbage", 5)
    night = host.progress(FRIDAY).night
    assert len({each.out for each in night.rounds}) == 3
    for rounds in ((1, 2), (2, 3), (3,)):
        assert told(host) == {name: charted(night, name, *rounds) for name in night.here}
        play_round(host, (121, 100), (121, 90))
