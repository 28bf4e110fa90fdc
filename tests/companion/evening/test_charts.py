"""Card night charts, judged by counting who meets whom, who sits out and who deals."""

import subprocess
import sys
from collections import Counter
from functools import cache
from hashlib import sha256
from itertools import combinations, pairwise
from math import ceil, comb
from random import Random

import pytest

from companion.base.errors import Unreadable
from companion.evening.charts import Round, draw_up, whole_night

EUCHRE, CRIBBAGE = 4, 2
PARTIES = range(4, 33)
every_party = pytest.mark.parametrize("players", PARTIES)
both_games = pytest.mark.parametrize("at_table", [EUCHRE, CRIBBAGE], ids=["euchre", "cribbage"])


def party(players):
    return tuple(f"P{number}" for number in range(players))


@cache
def chart(players, at_table, rounds=None):
    return draw_up(party(players), at_table, rounds or whole_night(players, at_table))


def tables(rounds):
    return [table for each in rounds for table in each.tables]


def paired(rounds):
    """Partners at Euchre, and opponents at Cribbage."""
    return Counter(
        frozenset(pair)
        for table in tables(rounds)
        for pair in ([table] if len(table) == CRIBBAGE else [table[::2], table[1::2]])
    )


def opposed(rounds):
    return Counter(frozenset((a, b)) for t in tables(rounds) for a in t[::2] for b in t[1::2])


def for_each_two(counts, names):
    return [counts[frozenset(two)] for two in combinations(names, 2)]


def spread(counts, names):
    return max(counts[name] for name in names) - min(counts[name] for name in names)


def pairs_a_round(players, at_table):
    return players // at_table * at_table // 2


def assert_everyone_has_one_place(rounds, names, at_table):
    for each in rounds:
        assert [len(table) for table in each.tables] == [at_table] * (len(names) // at_table)
        assert sorted(sum(each.tables, each.out)) == sorted(names)


def assert_turns_are_taken(rounds, names, at_table, deals_astray=0):
    """After every round, sit-outs are level and each has dealt a share of their own games."""
    out, games, deals = Counter(), Counter(), Counter()
    for each in rounds:
        out.update(each.out)
        games.update(sum(each.tables, ()))
        deals.update(table[0] for table in each.tables)
        assert spread(out, names) <= 1
        assert all(abs(deals[n] - games[n] / at_table) < 1 + deals_astray for n in games)
        assert deals_astray or spread(deals, names) <= 1
    assert not any(set(one.out) & set(other.out) for one, other in pairwise(rounds))


@both_games
@every_party
def test_sit_outs_and_first_deals_are_level_whenever_the_night_stops(players, at_table):
    assert_everyone_has_one_place(chart(players, at_table), party(players), at_table)
    assert_turns_are_taken(chart(players, at_table), party(players), at_table)


@pytest.mark.parametrize("players", [players for players in PARTIES if players % 4 < 2])
def test_everyone_partners_everyone_once_and_opposes_everyone_twice(players):
    rounds = chart(players, EUCHRE)
    assert len(rounds) == comb(players, 2) / pairs_a_round(players, EUCHRE)
    assert for_each_two(paired(rounds), party(players)) == [1] * comb(players, 2)
    assert for_each_two(opposed(rounds), party(players)) == [2] * comb(players, 2)


@pytest.mark.parametrize("players", [players for players in PARTIES if players % 4 >= 2])
def test_with_two_or_three_out_no_partners_repeat_and_opponents_are_spread(players):
    rounds, names = chart(players, EUCHRE), party(players)
    assert Counter(name for each in rounds for name in each.out) == dict.fromkeys(
        names, players % 4
    )
    assert set(paired(rounds).values()) == {1}
    # The average is between one meeting and two, so one or two for everyone is the best there is.
    uneven = [times for times in for_each_two(opposed(rounds), names) if times not in (1, 2)]
    if players == 7:
        assert len(uneven) <= 4
        assert set(uneven) <= {0, 3}
    else:
        assert uneven == [3] * len(uneven)
        assert len(uneven) <= (4 if players in (6, 14, 22, 30) else 0)


@every_party
def test_at_cribbage_everyone_plays_everyone_once(players):
    rounds = chart(players, CRIBBAGE)
    assert for_each_two(paired(rounds), party(players)) == [1] * comb(players, 2)


@both_games
@every_party
def test_in_the_longest_night_no_pair_meets_again_before_one_must(players, at_table):
    rounds, met = chart(players, at_table, 64), Counter()
    assert_everyone_has_one_place(rounds, party(players), at_table)
    assert_turns_are_taken(rounds, party(players), at_table)
    for number, each in enumerate(rounds, 1):
        met += paired([each])
        least = ceil(number * pairs_a_round(players, at_table) / comb(players, 2))
        assert max(met.values()) == least, number


@pytest.mark.parametrize("players", [4, 6, 7, 9, 11, 16, 19])
def test_a_shorter_night_of_cribbage_is_the_start_of_the_whole_one(players):
    assert chart(players, CRIBBAGE, 2) == chart(players, CRIBBAGE)[:2]


@both_games
@pytest.mark.parametrize("players", [12, 15, 17, 22, 32])
def test_people_move_about_the_room(players, at_table):
    rounds = chart(players, at_table)
    stays = sum(
        len(set(table) & set(following))
        for one, other in pairwise(rounds)
        for table, following in zip(one.tables, other.tables, strict=True)
    )
    assert stays < (len(rounds) - 1) * at_table  # Chance alone would give this many.
    places = Counter((n, p) for each in rounds for p, t in enumerate(each.tables) for n in t)
    assert max(places.values()) <= 2 * len(rounds) / 3


def test_the_charts_that_people_have_printed_never_change():
    whole = [(n, at_table) for at_table in (EUCHRE, CRIBBAGE) for n in PARTIES]
    charts = [each for size in whole for each in (chart(*size), chart(*size, 64))]
    charts += [chart(players, EUCHRE, rounds) for players, rounds in ((14, 7), (20, 9), (30, 7))]
    text = repr([[tuple(each) for each in rounds] for rounds in charts])
    assert sha256(text.encode()).hexdigest()[:16] == "7389d640b7db419d"


def test_the_first_round_seats_the_names_as_they_were_given():
    (first,) = draw_up(list("ABCDEFGHI"), EUCHRE, 1)
    assert first == Round((tuple("ABCD"), tuple("EFGH")), ("I",))


@both_games
@pytest.mark.parametrize("players", [8, 9, 10, 13])
def test_the_same_people_go_on_with_the_same_chart_in_whatever_order_they_are_named(
    players, at_table
):
    whole = chart(players, at_table)
    assert draw_up(party(players)[::-1], at_table, len(whole) - 3, whole[:3]) == whole[3:]


def test_a_chart_stays_perfect_though_others_dealt_and_at_other_tables():
    played = [
        Round(tuple(t[1:] + t[:1] for t in each.tables[::-1]), each.out)
        for each in chart(13, EUCHRE)[:4]
    ]
    rounds = [*played, *draw_up(party(13), EUCHRE, 9, played)]
    assert for_each_two(paired(rounds), party(13)) == [1] * comb(13, 2)
    assert for_each_two(opposed(rounds), party(13)) == [2] * comb(13, 2)


def test_someone_who_comes_as_another_leaves_takes_over_a_perfect_chart():
    played, now = chart(12, EUCHRE)[:4], ("New", *party(12)[1:])
    rounds = played + draw_up(now, EUCHRE, 7, played)
    assert_everyone_has_one_place(rounds[4:], now, EUCHRE)
    assert set(paired(rounds).values()) == {1}
    assert set(for_each_two(opposed(rounds), now[1:])) == {2}


@pytest.mark.parametrize("players", [6, 12, 30])
def test_when_one_leaves_an_even_club_the_rest_still_play_each_other_once(players):
    played, now = chart(players, CRIBBAGE)[:3], party(players)[1:]
    rounds = played + draw_up(now, CRIBBAGE, players - 4, played)
    assert_everyone_has_one_place(rounds[3:], now, CRIBBAGE)
    assert set(for_each_two(paired(rounds), now)) == {1}


@both_games
@pytest.mark.parametrize("seed", range(18))
def test_a_redraw_is_fair_counting_what_was_played(seed, at_table):
    chance = Random(seed)
    players = chance.randint(6, 14 if seed % 2 else 30)
    leaving, coming = [(0, 1), (1, 0), (1, 1), (2, 1), (0, 2), (2, 0)][seed // 3]
    whole = chart(players, at_table)
    played = whole[: chance.randint(1, len(whole) // 2)]
    stayers, new = chance.sample(party(players), players - leaving), ["New", "Newer"][:coming]
    now = stayers + new
    more = draw_up(now, at_table, len(whole) - len(played), played)

    assert len(played + more) == len(whole)
    assert_everyone_has_one_place(more, now, at_table)
    assert_turns_are_taken(played + more, stayers, at_table, deals_astray=1)
    assert not set(new) & set(more[0].out)
    # A newcomer can meet only one person a round, however many are still to be met.
    unmet = for_each_two(paired(played), stayers).count(0)
    a_round = pairs_a_round(len(now), at_table)
    possible = min((unmet + coming * len(stayers)) // a_round, unmet // max(a_round - coming, 1))
    # That sum ignores whose turn it is to sit out, which can cost the last round.
    assert set(paired(played + more[: max(possible - 1, 0)]).values()) == {1}
    assert max(opposed(played + more).values()) <= 4


@pytest.mark.parametrize(("at_table", "players"), [(EUCHRE, 5), (EUCHRE, 6), (CRIBBAGE, 6)])
def test_a_latecomer_does_not_catch_up_on_sit_outs(at_table, players):
    played, now = chart(players, at_table, 64)[:21], (*party(players), "New")
    more = draw_up(now, at_table, 14, played)
    out = Counter(name for each in more for name in each.out)
    assert "New" not in more[0].out
    assert 0 < out["New"] <= ceil(14 * len(more[0].out) / len(now))


@pytest.mark.parametrize("players", (4, 8, 12))
def test_a_latecomer_sits_out_only_after_everyone_else_has(players):
    more = draw_up((*party(players), "New"), EUCHRE, players, chart(players, EUCHRE)[:1])
    assert sorted(name for each in more for name in each.out) == sorted(party(players))


def test_someone_who_comes_back_plays_at_once_and_keeps_their_partners_counted():
    names = party(10)
    played = chart(10, EUCHRE)[:2]
    played += draw_up(names[1:], EUCHRE, 3, played)
    more = draw_up(names, EUCHRE, 4, played)
    assert names[0] not in more[0].out
    assert set(paired(played + more).values()) == {1}


def test_a_redraw_is_the_same_in_every_process_and_the_search_loads_only_when_asked():
    script = (
        "import sys; from companion.evening.charts import draw_up;"
        "assert 'companion.evening.charts.searching' not in sys.modules;"
        "print(draw_up('ABCDEFGHIJ', 4, 6, draw_up('ABCDEFGHK', 4, 3)))"
    )
    there = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert there == f"{draw_up('ABCDEFGHIJ', 4, 6, draw_up('ABCDEFGHK', 4, 3))}\n"


@pytest.mark.parametrize(
    ("names", "rounds", "played", "reason"),
    [
        (party(3), 1, 0, "A card night takes 4 to 120 players, not 3"),
        (party(121), 1, 0, "A card night takes 4 to 120 players, not 121"),
        (party(4), 65, 0, "A card night has 1 to 64 rounds, not 65"),
        (party(4), 62, 3, "A card night has 1 to 64 rounds, not 65"),
        (party(4), -1, 0, "A card night has 1 to 64 rounds, not -1"),
        (("Zoë", "Bo", "Cy", "ZOË"), 1, 0, "Two players are called 'ZOË'"),
    ],
)
def test_a_night_outside_the_limits_is_refused(names, rounds, played, reason):
    with pytest.raises(Unreadable, match=reason):
        draw_up(names, EUCHRE, rounds, chart(4, EUCHRE)[:played])


def test_a_night_that_is_over_has_no_further_rounds():
    assert draw_up(party(5), EUCHRE, 0, chart(4, EUCHRE)) == ()
