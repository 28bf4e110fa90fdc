"""Nights of Euchre that are shorter than a whole one, judged by who shares a table."""

from itertools import combinations
from math import comb

import pytest

from companion.evening.charts import draw_up, whole_night
from tests.companion.evening.test_charts import (
    EUCHRE,
    PARTIES,
    assert_everyone_has_one_place,
    assert_turns_are_taken,
    chart,
    opposed,
    paired,
    party,
    tables,
)


def met(rounds):
    return len({frozenset(two) for table in tables(rounds) for two in combinations(table, 2)})


def has_the_same_four_twice(rounds):
    return len(set(map(frozenset, tables(rounds)))) < len(tables(rounds))


@pytest.mark.parametrize("players", PARTIES[1:])
def test_a_short_night_is_fair_and_mixes_at_least_as_well_as_a_whole_one_that_stops(players):
    length = min(3 + players % 5, whole_night(players, EUCHRE) - 1)
    rounds, whole = chart(players, EUCHRE, length), chart(players, EUCHRE)
    assert_everyone_has_one_place(rounds, party(players), EUCHRE)
    assert_turns_are_taken(rounds, party(players), EUCHRE)
    assert set(paired(rounds).values()) == {1}
    assert max(opposed(rounds).values()) <= max(opposed(whole).values())
    assert not has_the_same_four_twice(rounds) and not has_the_same_four_twice(whole)
    assert met(rounds) >= met(whole[:length])


@pytest.mark.parametrize(
    ("players", "rounds"), [(15, 2), (16, 5), (18, 4), (20, 5), (24, 5), (28, 7), (30, 7), (32, 9)]
)
def test_nobody_shares_a_table_twice_where_there_is_room(players, rounds):
    assert met(chart(players, EUCHRE, rounds)) == rounds * (players // 4) * comb(4, 2)


@pytest.mark.parametrize(("players", "rounds"), [(8, 3), (12, 5), (14, 7), (20, 9), (24, 10)])
def test_everyone_meets_everyone_where_there_is_time(players, rounds):
    assert met(chart(players, EUCHRE, rounds)) == comb(players, 2)


def test_fourteen_have_few_old_faces_in_four_rounds():
    rounds = chart(14, EUCHRE, 4)
    assert met(rounds) >= 67 and not has_the_same_four_twice(rounds)


@pytest.mark.parametrize("now", [party(21), party(19), (*party(20)[1:], "New")])
def test_a_redraw_mixes_too_counting_what_was_played(now):
    played = chart(20, EUCHRE, 4)[:2]
    rounds = played + draw_up(now, EUCHRE, 2, played)
    assert_everyone_has_one_place(rounds[2:], now, EUCHRE)
    assert met(rounds) >= len(tables(rounds)) * comb(4, 2) - 1
    assert set(paired(rounds).values()) == {1}


@pytest.mark.parametrize("players", [6, 7, 8, 10, 14, 17])
def test_a_round_that_is_added_has_new_partners_and_new_fours(players):
    played = chart(players, EUCHRE, 4)
    rounds = played + draw_up(party(players), EUCHRE, 1, played)
    assert set(paired(rounds).values()) == {1} and not has_the_same_four_twice(rounds)
