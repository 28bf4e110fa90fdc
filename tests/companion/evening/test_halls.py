"""Charts for more than 32, for drives, and for parties in which some stay seated."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from companion.base.errors import Unreadable
from companion.evening.charts import Round, can_stay_seated, draw_up
from companion.evening.nights.next_week import least_met_first
from companion.evening.nights.night import CardNight
from companion.games import KINDS
from tests.companion.evening.test_charts import (
    CRIBBAGE,
    EUCHRE,
    assert_everyone_has_one_place,
    assert_turns_are_taken,
    both_games,
    chart,
    for_each_two,
    opposed,
    paired,
    party,
    spread,
    tables,
)

DRIVE = 3


def together(rounds):
    return Counter(frozenset(two) for table in tables(rounds) for two in combinations(table, 2))


def tables_of(name, rounds):
    return {at for each in rounds for at, table in enumerate(each.tables) if name in table}


def assert_a_drive_is_seated(rounds, names):
    for each in rounds:
        sizes = [len(table) for table in each.tables]
        assert sizes == sorted(sizes, reverse=True) and set(sizes) <= {2, 3} and sizes.count(2) < 3
        assert sorted(each.everyone) == sorted(names) and not each.out


@both_games
@pytest.mark.parametrize("players", [33, 38, 42, 44, 47, 48, 60, 61, 83, 102, 119, 120])
def test_ten_rounds_in_a_hall_are_fair_and_full_of_new_faces(players, at_table):
    rounds = chart(players, at_table, 10)
    assert rounds[0].everyone == party(players)
    assert_everyone_has_one_place(rounds, party(players), at_table)
    assert_turns_are_taken(rounds, party(players), at_table)
    assert set(paired(rounds).values()) == {1}
    assert max(together(rounds).values()) == 1 or (at_table == EUCHRE and players < 42)


@both_games
@pytest.mark.parametrize(("players", "fresh"), [(35, 31), (120, 64)])
def test_in_the_longest_night_partners_stay_new_for_nearly_as_long_as_they_can(
    players, fresh, at_table
):
    rounds = chart(players, at_table, 64)
    assert_turns_are_taken(rounds, party(players), at_table)
    assert set(paired(rounds[:fresh]).values()) == {1}


@both_games
@pytest.mark.parametrize("seed", range(8))
def test_a_hall_stays_fair_as_people_come_and_go(seed, at_table):
    chance = Random(seed)
    stayers = [*party(chance.randint(56, 114) if seed else 33)]
    here, rounds = stayers[:], draw_up(stayers, at_table, 10)
    for played in (2, 5, 8):
        new = [f"New {played}.{number}" for number in range(chance.randint(0, 2))]
        gone = chance.sample(here, chance.randint(0, 3))
        here = [name for name in here if name not in gone] + new
        stayers = [name for name in stayers if name not in gone]
        rounds = rounds[:played] + draw_up(here, at_table, 10 - played, rounds[:played])
        assert_everyone_has_one_place(rounds[played:], here, at_table)
        assert not set(new) & set(rounds[played].out)
    assert_turns_are_taken(rounds, stayers, at_table, deals_astray=1)
    assert set(paired(rounds).values()) == {1}
    assert max(together(rounds).values()) == 1 or not seed


@pytest.mark.parametrize("teams", [2, 3, 4, 5, 7, 8, 10, 13, 20, 41, 43, 120])
def test_at_a_drive_nobody_sits_out_and_the_smaller_tables_and_the_deal_go_round(teams):
    names, rounds = party(teams), chart(teams, DRIVE, 12)
    assert_a_drive_is_seated(rounds, names)
    at_a_two, deals = Counter(), Counter()
    for each in rounds:
        at_a_two.update(name for table in each.tables if len(table) == 2 for name in table)
        deals.update(table[0] for table in each.tables)
        assert spread(at_a_two, names) <= 1 and spread(deals, names) <= 1


@pytest.mark.parametrize(("teams", "rounds"), [(4, 3), (9, 4), (14, 5), (21, 7), (42, 15)])
def test_at_a_drive_no_two_teams_meet_twice_where_there_is_room(teams, rounds):
    assert set(together(chart(teams, DRIVE, rounds)).values()) == {1}


def test_a_late_team_at_a_drive_begins_at_a_full_table_and_meets_new_teams():
    played, now = chart(30, DRIVE, 3), (*party(30), "New")
    more = draw_up(now, DRIVE, 5, played)
    assert_a_drive_is_seated(more, now)
    assert all("New" not in table for table in tables(more) if len(table) == 2)
    assert set(together(played + more).values()) == {1}


def test_two_or_three_sides_are_a_night():
    assert draw_up("AB", CRIBBAGE, 2) == (Round((("A", "B"),), ()), Round((("B", "A"),), ()))
    assert for_each_two(paired(chart(3, CRIBBAGE, 6)), party(3)) == [2, 2, 2]
    assert_turns_are_taken(chart(3, CRIBBAGE, 6), party(3), CRIBBAGE)


@pytest.mark.parametrize(
    ("players", "at_table", "reason"),
    [
        (1, CRIBBAGE, "at least 2 sides, not 1"),
        (121, DRIVE, "4 to 120 players, not 121"),
        (10, 5, "A table takes 2, 3 or 4, not 5"),
    ],
)
def test_a_party_that_makes_no_tables_is_refused(players, at_table, reason):
    with pytest.raises(Unreadable, match=reason):
        draw_up(party(players), at_table, 1)


def test_one_can_stay_seated_at_each_table():
    assert [can_stay_seated(14, at_table) for at_table in (4, 3, 2)] == [3, 5, 7]


def test_a_chart_with_one_who_stays_seated_is_still_perfect():
    rounds = draw_up(party(13), EUCHRE, 13, (), ["P7"])
    assert tables_of("P7", rounds) == {0}
    assert set(for_each_two(paired(rounds), party(13))) == {1}
    assert set(for_each_two(opposed(rounds), party(13))) == {2}
    assert draw_up(party(13), EUCHRE, 9, rounds[:4], ["P7"])[0].out == rounds[4].out


@both_games
@pytest.mark.parametrize("seed", range(14))
def test_the_seated_keep_their_tables_through_a_redraw_and_no_partner_repeats(seed, at_table):
    chance = Random(seed)
    names = party(chance.randint(16, 30 if seed % 2 else 119))
    seated = chance.sample(names, chance.randint(1, can_stay_seated(len(names), at_table)))
    rounds = draw_up(names, at_table, 7, (), seated)
    assert_turns_are_taken(rounds, names, at_table)
    rounds = rounds[:3] + draw_up((*names, "New"), at_table, 4, rounds[:3], seated)
    assert_everyone_has_one_place(rounds[3:], (*names, "New"), at_table)
    assert [tables_of(name, rounds) for name in seated] == [{at} for at in range(len(seated))]
    assert set(paired(rounds).values()) == {1}


@pytest.mark.parametrize("at_table", [EUCHRE, DRIVE, CRIBBAGE])
@pytest.mark.parametrize("players", [16, 48])
@pytest.mark.parametrize("count", [1, 2])
def test_whoever_is_marked_as_seated_later_stays_where_they_are(count, players, at_table):
    played = chart(players, at_table, 3)
    seated = [table[1] for table in played[-1].tables[2 : 2 + count]]
    more = draw_up(party(players), at_table, 5, played, seated)
    assert [tables_of(name, more) for name in seated] == [{2}, {3}][:count]


@pytest.mark.parametrize("at_table", [EUCHRE, DRIVE, CRIBBAGE])
def test_with_more_seated_than_tables_those_named_first_keep_theirs(at_table):
    rounds = draw_up(party(12), at_table, 4, (), ("Gone", *party(12)))
    assert_everyone_has_one_place(rounds, party(12), at_table)
    for at in range(12 // at_table):
        assert tables_of(f"P{at}", rounds) == {at}


def test_a_seated_player_whose_table_is_put_away_moves_once():
    played = chart(12, EUCHRE, 2)
    seated, leaver = played[-1].tables[2][:2]
    more = draw_up([name for name in party(12) if name != leaver], EUCHRE, 5, played, [seated])
    assert tables_of(seated, more) == {0}


def test_a_season_mixes_a_hall_and_leaves_the_seated_where_they_are():
    names, seated = party(120), ("P5", "P77")
    rounds = draw_up(names, EUCHRE, 6, (), seated)
    night = CardNight(
        name="Week 2", kind=KINDS["euchre"], options={}, here=names, rounds=rounds, seated=seated
    )
    met = together(rounds)
    mixed = least_met_first(night, met).rounds
    assert [tables_of(name, mixed) for name in seated] == [{0}, {1}]
    assert_turns_are_taken(mixed, names, EUCHRE)
    assert len(together(mixed).keys() & met.keys()) < len(met) / 10
