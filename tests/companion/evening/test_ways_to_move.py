"""Move along and winners move up, judged against the rules as people would follow them."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from companion.base.errors import Unreadable
from companion.evening.charts import Round, can_stay_seated, move_along, move_up
from tests.companion.evening.test_charts import (
    CRIBBAGE,
    EUCHRE,
    assert_everyone_has_one_place,
    for_each_two,
    paired,
    party,
    spread,
)
from tests.companion.evening.test_halls import DRIVE, assert_a_drive_is_seated, tables_of


def written(text):
    """`AB CD / E` is two tables, with E sitting out."""
    tables, _, out = text.partition(" / ")
    return Round(tuple(map(tuple, tables.split())), tuple(out))


def places(each):
    return {name: at for at, table in enumerate(each.tables) for name in table}


def assert_sit_outs_go_round(rounds, names):
    out = Counter()
    for each in rounds:
        out.update(each.out)
        assert spread(out, names) <= 1
    assert not any(set(one.out) & set(other.out) for one, other in pairwise(rounds))


def walked(first, rounds):
    """The rule on foot. The first dealers walk up the row, and the others walk down it."""
    up, down = map(list, zip(*first.tables, strict=True))
    out = [*first.out]
    for _ in range(rounds):
        yield {name: at for side in (up, down) for at, name in enumerate(side)}
        up.insert(0, down.pop(0))
        if out:
            down.append(out.pop())
            out.append(up.pop())
        else:
            down.insert(-1, up.pop())


@pytest.mark.parametrize("players", [3, 4, 5, 8, 9, 14, 27, 64])
def test_moving_along_is_one_seat_clockwise_and_everyone_meets_once(players):
    names, length = party(players), players - 1 + players % 2
    rounds = move_along(names, length)
    assert_everyone_has_one_place(rounds, names, CRIBBAGE)
    assert [*map(places, rounds)] == [*walked(rounds[0], length)]
    assert set(for_each_two(paired(rounds), names)) == {1}
    assert_sit_outs_go_round(rounds, names)
    assert players % 2 or tables_of("P0", rounds) == {players // 2 - 1}


@pytest.mark.parametrize("players", [2, 6, 7, 9, 12, 21, 120])
def test_moving_along_first_deals_are_uneven_for_one_round_at_most(players):
    deals, spreads = Counter(), Counter()
    for each in move_along(party(players), 12):
        deals.update(table[0] for table in each.tables)
        spreads[spread(deals, party(players))] += 1
    assert max(spreads) <= 2 and spreads[2] <= 1


@pytest.mark.parametrize("players", [6, 9, 12, 15])
@pytest.mark.parametrize("count", [1, 2, 3])
def test_the_seated_are_stepped_round_and_opponents_stay_new(players, count):
    seated = party(players)[-count:]
    rounds = move_along(party(players), players - count, (), seated)
    assert all(len(tables_of(name, rounds)) == 1 for name in seated)
    assert set(paired(rounds).values()) == {1}
    for one, other in pairwise(map(places, rounds)):
        assert all(abs(one[name] - other[name]) <= count for name in one.keys() & other.keys())


@pytest.mark.parametrize("seed", range(40))
def test_moving_along_carries_on_and_a_change_disturbs_at_most_two_others(seed):
    chance = Random(seed)
    names = [*party(chance.randint(9, 24))]
    seated = chance.sample(names, seed % 2)
    rounds = move_along(names, 12, (), seated)
    for played in (chance.randint(1, 3), chance.randint(5, 6), 9):
        again = move_along(chance.sample(names, len(names)), 12 - played, rounds[:played], seated)
        assert [*map(places, again)] == [*map(places, rounds[played:])]
        due = places(rounds[played])
        if chance.random() < 0.5:
            names.append(f"New {played}")
        else:
            names.remove(chance.choice([name for name in names if name not in seated]))
        rounds = rounds[:played] + move_along(names, 12 - played, rounds[:played], seated)
        assert_everyone_has_one_place(rounds[played:], names, CRIBBAGE)
        now = places(rounds[played])
        assert sum(now.get(name) != due.get(name) for name in set(names) - {f"New {played}"}) <= 2
        assert not set(rounds[played].out) & {f"New {played}", *rounds[played - 1].out}
    assert all(len(tables_of(name, rounds)) == 1 for name in seated)


def test_a_latecomer_to_an_odd_row_plays_whoever_would_have_sat_out():
    rounds = move_along(party(9), 9)
    more = move_along((*party(9), "New"), 6, rounds[:3])
    for was, now in zip(rounds[3:], more, strict=True):
        assert places(now) == places(was) | {"New": 4, was.out[0]: 4}


def test_two_who_sat_in_each_others_seats_go_on_from_there():
    rounds = move_along(party(12), 6)
    swap = {rounds[2].tables[0][0]: rounds[2].tables[3][1]}
    swap |= {other: one for one, other in swap.items()}
    more = move_along(party(12), 3, [*rounds[:2], rounds[2].with_names(swap)])
    assert [*map(places, more)] == [places(each.with_names(swap)) for each in rounds[3:]]


def test_someone_marked_as_seated_later_stays_there_and_the_row_goes_on():
    played = move_along(party(12), 3)
    seated = played[-1].tables[2][:1]
    rounds = played + move_along(party(12), 6, played, seated)
    assert tables_of(seated[0], rounds[2:]) == {2}
    for done in (4, 5, 7):
        again = move_along(party(12), 9 - done, rounds[:done], seated)
        assert [*map(places, again)] == [*map(places, rounds[done:])]


@pytest.mark.parametrize(
    ("at_table", "first"),
    [(EUCHRE, "ABCD / EFG"), (DRIVE, "ABC DE FG"), (CRIBBAGE, "AB CD EF / G")],
)
def test_winners_move_up_begins_with_the_names_in_their_order(at_table, first):
    assert move_up("ABCDEFG", at_table, (), ()) == written(first)


@pytest.mark.parametrize(
    ("played", "winners", "seated", "after"),
    [
        (["AB CD EF"], (0, 1, 1), "", "BF AC DE"),
        (["ABC DEF GH"], (2, 0, 1), "", "ABH CEF DG"),
        (["ABCD EFGH"], (0, 1), "", "BDFH ACEG"),
        # After a draw, whoever has been there longer moves, or else the first dealer.
        (["AB CD"], (None, None), "", "BC AD"),
        (["AB CD", "CB DA"], (None, None), "", "CD AB"),
        # The losers go on in place of a seated winner.
        (["AB CD EF"], (0, 0, 0), "C", "BE AC DF"),
        (["ABCD EFGH"], (0, 1), "C", "ACFH BDEG"),
        (["ABC DEF"], (0, 0), "A", "ACD BEF"),
    ],
)
def test_the_winners_go_to_the_next_table(played, winners, seated, after):
    played = [*map(written, played)]
    at_table = len(played[0].tables[0])
    found = move_up(played[0].everyone, at_table, played, winners, [*seated])
    assert places(found) == places(written(after))


def test_whoever_comes_back_takes_the_place_of_a_loser():
    found = move_up("ABCDE", CRIBBAGE, [written("AB CD / E")], (0, 0))
    assert places(found) == places(written("CE AD")) and found.out == ("B",)


def test_one_table_of_four_goes_through_all_three_partnerships():
    rounds = []
    for _ in range(6):
        rounds.append(move_up("ABCD", EUCHRE, rounds, [0] if rounds else []))
    assert for_each_two(paired(rounds), "ABCD") == [2] * 6


def due_after(each, winners, at_table):
    due = places(each)
    for at, (table, winner) in enumerate(zip(each.tables, winners, strict=True)):
        side = table[winner::2] if at_table == EUCHRE else [table[winner]]
        due |= dict.fromkeys(side, (at + 1) % len(each.tables))
    return due


def drawn_winners(chance, each):
    return [chance.randrange(3 if len(table) == DRIVE else 2) for table in each.tables]


@pytest.mark.parametrize("at_table", [EUCHRE, DRIVE, CRIBBAGE])
@pytest.mark.parametrize("players", [4, 5, 7, 8, 10, 14, 23, 60, 119])
def test_all_night_only_those_who_sit_out_break_the_rule(players, at_table):
    chance, names = Random(players), party(players)
    rounds = [move_up(names, at_table, (), ())]
    for _ in range(15):
        winners = drawn_winners(chance, last := rounds[-1])
        rounds.append(this := move_up(names, at_table, rounds, winners))
        due, now = due_after(last, winners, at_table), places(this)
        assert all(now[name] == due[name] for name in now.keys() & due.keys())
        assert at_table != EUCHRE or set(paired([last, this]).values()) == {1}
    if at_table == DRIVE:
        assert_a_drive_is_seated(rounds, names)
    else:
        assert_everyone_has_one_place(rounds, names, at_table)
    assert_sit_outs_go_round(rounds, names)
    ahead = Counter()
    for table in (table for each in rounds for table in each.tables):
        ahead.update({name: (name == table[0]) - 1 / len(table) for name in table})
    assert max(map(abs, ahead.values())) <= 1.5


@pytest.mark.parametrize("at_table", [EUCHRE, DRIVE, CRIBBAGE])
@pytest.mark.parametrize("seed", range(12))
def test_as_people_come_and_go_few_break_the_rule_and_the_seated_stay(seed, at_table):
    chance = Random(seed)
    stayers = [*party(chance.randint(18, 40))]
    seated = chance.sample(stayers, seed % 3)
    names, rounds = stayers[:], [move_up(stayers, at_table, (), (), seated)]
    for number in range(10):
        if chance.random() < 0.5:
            names.append(f"New {number}")
        else:
            names.remove(chance.choice([name for name in names if name not in seated]))
        winners = drawn_winners(chance, last := rounds[-1])
        rounds.append(this := move_up(names, at_table, rounds, winners, seated))
        assert sorted(this.everyone) == sorted(names) and f"New {number}" not in this.out
        due, now = due_after(last, winners, at_table), places(this)
        broke = sum(now[name] != due[name] for name in now.keys() & due.keys())
        assert seated or broke <= (0 if len(this.tables) == len(last.tables) else 4) + (
            at_table == DRIVE
        )
    assert_sit_outs_go_round(rounds, [name for name in stayers if name in names])
    assert all(len(tables_of(name, rounds)) == 1 for name in seated)


@pytest.mark.parametrize("at_table", [EUCHRE, DRIVE, CRIBBAGE])
def test_when_everyone_asks_to_stay_seated_one_at_each_table_does(at_table):
    names, rounds = party(13), []
    for _ in range(8):
        winners = [0] * len(rounds[-1].tables) if rounds else []
        rounds.append(move_up(names, at_table, rounds, winners, names))
    kept = names[: can_stay_seated(13, at_table)]
    assert [tables_of(name, rounds) for name in kept] == [{at} for at in range(len(kept))]
    assert all(len(tables_of(name, move_along(names, 8, (), names))) == 1 for name in kept)


@pytest.mark.parametrize(
    ("winners", "reason"), [((0,), "needs 2 results, not 1"), ((0, 2), "Table 2 has no side 3")]
)
def test_results_that_do_not_fit_the_last_round_are_refused(winners, reason):
    with pytest.raises(Unreadable, match=reason):
        move_up("ABCDE", DRIVE, [written("ABC DE")], winners)
