"""Renaming, merging and removing players, and what goes with them."""

import pytest

from companion.store import Store


@pytest.fixture
def store():
    with Store.in_memory() as store:
        yield store


def test_two_players_who_are_merged_keep_both_their_tags(store):
    bo, robert = map(store.players.ensure, ("Bo", "Robert"))
    store.tags.give(bo, "0A")
    store.tags.give(robert, "0B")
    store.players.merge(bo, into=robert)
    assert [store.tags.owner(tag) for tag in ("0A", "0B")] == ["Robert", "Robert"]
