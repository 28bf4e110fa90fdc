from unittest.mock import Mock, call

import pytest

from companion.games import CATALOGUE, KINDS, OnDemand


def test_only_the_value_that_is_asked_for_is_found():
    find = Mock(side_effect=str.upper)
    assert OnDemand(("a", "b"), find)["b"] == "B"
    assert find.mock_calls == [call("b")]


def test_a_name_that_is_unknown_or_has_no_value_is_left_out():
    some = OnDemand(("c", "b", "a"), {"a": 0, "c": 2, "z": 9}.get)
    assert (list(some.items()), len(some)) == ([("c", 2), ("a", 0)], 2)
    for name in ("b", "z"):
        with pytest.raises(KeyError):
            some[name]


def test_each_game_is_listed_under_its_own_name():
    assert [kind.name for kind in KINDS.values()] == list(CATALOGUE)
