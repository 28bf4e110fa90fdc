from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion import replay
from companion.base.money import Money
from companion.evening.charts import Round
from companion.evening.nights.comings_and_goings import joined_by, left_by, with_stand_in
from companion.evening.nights.night import CardNight
from companion.evening.nights.prizes import prizes, winnings
from companion.evening.nights.purse import SHARINGS
from companion.evening.nights.ranking import Ranked
from companion.exchange.importing import Importer
from companion.games import KINDS
from companion.store.tables.finding import Search
from tests.companion.helpers import chips, enter
from tests.nights import FRIDAY, end, hosting, play_round
from tests.tables import NAMES, refused


def ranked(store, game, *results):
    for round, players, result in results:
        hands = "hands: 8\n" if game == "euchre" else ""
        header = f"game: {game}\nplayers: {players}\n{hands}event: Friday\nround: {round}\n"
        Importer(store).take(f"{header}result {result}")
    ranking = store.card_nights.progress("friday").ranking
    return [(r.rank, r.player, *r.totals[:5]) for r in ranking]


def test_euchre_ranks_by_total_points_and_then_by_rounds_won(store):
    first, second = (1, "Ann, Bo, Cy, Di", "9 3"), (2, "Ann, Eve, Bo, Di", "6 6")
    rows = ranked(store, "euchre", first, second, (3, "Bo, Di, Fay, Gus", "7 6"))
    assert [row[:5] for row in rows] == [
        (1, "Bo", 16, 3, 1),
        (2, "Ann", 15, 2, 1),
        (3, "Di", 15, 3, 0),
        (4, "Cy", 9, 1, 1),
        (5, "Fay", 7, 1, 1),
        (6, "Eve", 6, 1, 0),
        (6, "Gus", 6, 1, 0),
    ]


def points(host):
    return {ranked.player: ranked.totals.points for ranked in host.progress(FRIDAY).ranking}


def test_a_round_sat_out_earns_the_own_average_and_one_that_was_missed_earns_nothing(store):
    host = hosting(store, players=5, rounds=5)
    play_round(host, (12, 3))
    assert points(host) == {"Ann": 12, "Cy": 12, "Bo": 3, "Di": 3}
    night = replace(host.progress(FRIDAY).night, here=("Bo", "Cy", "Di", "Eve", "Jo"))
    later = (
        Round((("Bo", "Di", "Eve", "Jo"),), ("Cy",)),
        Round((("Cy", "Di", "Eve", "Jo"),), ("Bo",)),
        Round((("Bo", "Cy", "Eve", "Jo"),), ("Di",)),  # It is never played.
    )
    host.change(replace(night, rounds=(night.rounds[0], *later)))
    play_round(host, (6, 4))
    play_round(host, (5, 7))
    end(host)
    # Ann left after the first round, Jo came for the second, and Eve sat out the first.
    assert points(host) == {"Cy": 25.5, "Eve": 16.5, "Di": 14, "Bo": 13.5, "Ann": 12, "Jo": 11}
    assert [*points(host)] == ["Cy", "Eve", "Di", "Bo", "Ann", "Jo"]


def test_a_bye_at_cribbage_earns_the_own_average_of_game_points(store):
    host = hosting(store, "cribbage", 5)
    play_round(host, (121, 80), (121, 100))
    play_round(host, (121, 100), (121, 100))
    earned = {r.player: (r.totals.scored, r.sat_out) for r in host.progress(FRIDAY).ranking}
    assert sorted(rounds for _, rounds in earned.values()) == [(), (), (), (1,), (2,)]
    assert any(scored and rounds for scored, rounds in earned.values())
    assert points(host) == {n: 2 * own if out else own for n, (own, out) in earned.items()}


def test_head_to_head_parts_those_who_are_level_on_all_else_at_cribbage(store):
    rows = ranked(
        store,
        "cribbage",
        *((1, "Ann, Bo", "111 121"), (1, "Cy, Di", "121 100")),
        *((2, "Ann, Di", "121 111"), (2, "Bo, Cy", "111 121")),
        *((1, "Eve, Fay", "121 120"), (1, "Gus, Hal", "121 120")),
    )
    assert rows[3][2:] == rows[4][2:]
    assert [row[:2] for row in rows[1:5]] == [(2, "Eve"), (2, "Gus"), (4, "Bo"), (5, "Ann")]


def test_cribbage_ranks_by_game_points_wins_spread_and_winning_margins(store):
    rows = ranked(
        store,
        "cribbage",
        *((1, "Ann, Bo", "121 90"), (1, "Cy, Di", "121 101"), (1, "Eve, Fay", "121 111")),
        *((2, "Ann, Di", "120 121"), (2, "Cy, Fay", "106 121"), (2, "Eve, Bo", "116 121")),
    )
    assert rows == [
        (1, "Ann", 3, 2, 1, 30, 31),
        (2, "Cy", 2, 2, 1, 5, 20),
        (3, "Fay", 2, 2, 1, 5, 15),
        (4, "Eve", 2, 2, 1, 5, 10),
        (5, "Di", 2, 2, 1, -19, 1),
        (6, "Bo", 2, 2, 1, -26, 5),
    ]


def with_ranks(ranks, entry, shares):
    names = NAMES[: len(ranks)]
    night = CardNight(name="", kind=KINDS["euchre"], options={}, entrants=names, ended=True)
    ranking = [Ranked(name, rank, None, ()) for name, rank in zip(names, ranks, strict=True)]
    return replace(night, entry=Money(entry), prizes=shares, paid_at_door=False), ranking


def test_players_who_are_level_share_the_prizes_of_their_places():
    night, ranking = with_ranks([1, 1, 3, 3, 5], 20, (50, 30, 20))
    assert prizes(night, ranking) == {"Ann": 40, "Bo": 40, "Cy": 10, "Di": 10}


def test_the_prize_of_someone_who_is_passed_over_goes_down_with_their_entry_in_it():
    night, ranking = with_ranks([1, 2, 3, 4], 25, (70, 30))
    assert prizes(night.passing_over("Ann"), ranking) == {"Bo": 70, "Cy": 30}
    assert winnings(night.passing_over("Ann"), ranking)["Ann"] == -25
    assert winnings(night.passing_over(*night.entrants), ranking) == {}


@given(
    st.lists(st.integers(1, 5), min_size=1, max_size=9),
    st.integers(1, 99),
    st.sampled_from(SHARINGS),
)
def test_the_prizes_are_the_entries_and_a_better_place_never_wins_less(ranks, entry, shares):
    won = winnings(*with_ranks(sorted(ranks), entry, shares))
    assert sum(won.values()) == 0
    assert list(won.values()) == sorted(won.values(), reverse=True)


def test_the_prizes_are_in_the_pot_once_the_night_has_ended(store):
    host = hosting(store, "cribbage", 4, entry=Money(200, "£"), prizes=(70, 30))
    play_round(host, (121, 80), (121, 100))
    (first, last), (second, third) = host.progress(FRIDAY).night.rounds[0].tables
    assert store.payments.pots("2026-03-06") == []
    end(host)
    assert chips(store, "2026-03-06") == {first: 360, second: 40, third: -200, last: -200}


def test_someone_who_never_played_owes_no_entry(store):
    host = hosting(store, "cribbage", 5, entry=Money(1))
    play_round(host, (121, 80), (121, 100))
    end(host)
    assert sorted(chips(store, "2026-03-06").values()) == [-1, -1, -1, 3]


def test_a_table_that_was_scored_live_and_imported_counts_once(store, table):
    header = "game: cribbage\nplayers: Ann, Bo\nevent: Friday\nround: 1\n"
    table.start(replay(header).setup)
    Importer(store).take(f"{header}result 121 100")
    enter(table, "adjust Ann +121")
    assert [r.totals.rounds for r in store.card_nights.progress(FRIDAY).ranking] == [1, 1]


def seated(round):
    return {name for table in round.tables for name in table}


def test_coming_and_going_leaves_the_rounds_that_were_played(store):
    host = hosting(store, players=8, rounds=5)
    play_round(host, (5, 6), (9, 2))
    before = host.progress(FRIDAY).night
    night = left_by(joined_by(before, ("Ivy",), 2), "Bo", 4)
    assert night.rounds[0] == before.rounds[0]
    assert "Ivy" in seated(night.rounds[1])
    assert [seated(each) for each in night.rounds[3:]] == [{*NAMES} - {"Bo"}] * 2
    assert night.entrants == NAMES


def test_a_stand_in_takes_over_the_chart_and_pays_nothing(store):
    host = hosting(store, players=8, rounds=7)
    play_round(host, (5, 6), (9, 2))
    before = host.progress(FRIDAY).night
    host.stand_in(FRIDAY, "Zoë", "Bo")
    night = host.progress(FRIDAY).night
    assert repr(night.rounds[1:]) == repr(before.rounds[1:]).replace("Bo", "Zoë")
    assert (night.rounds[0], night.entrants) == (before.rounds[0], before.entrants)


def test_someone_who_is_sitting_out_can_stand_in(store):
    night = hosting(store).progress(FRIDAY).night
    (out,), absent = night.rounds[0].out, night.rounds[0].tables[1][2]
    after = with_stand_in(night, out, absent, 1)
    assert (after.rounds[0].tables[1][2], after.rounds[0].out) == (out, ())
    assert not any(absent in (*seated(each), *each.out) for each in after.rounds)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda night: joined_by(night, ("ann",), 1), "already here"),
        (lambda night: joined_by(night, ("Zoë",), 4), "no round left"),
        (lambda night: left_by(night, "Ann", 1), "It takes 4 players"),
        (lambda night: with_stand_in(night, "Bo", "Ann", 1), "already has a seat"),
    ],
)
def test_a_change_that_cannot_be_made_is_refused(store, change, reason):
    with refused(reason):
        change(hosting(store, players=4).progress(FRIDAY).night)


def test_no_more_people_come_and_go_than_an_import_would_take(store):
    night = hosting(store).progress(FRIDAY).night
    night = replace(night, entrants=(*night.here, *(f"Gone {n}" for n in range(247))))
    assert "Gone 1" in joined_by(night, ("Gone 1",), 2).here
    with refused("At most 256 people"):
        joined_by(night, ("Zoë",), 2)
    with refused("At most 256 people"):
        with_stand_in(night, "Zoë", "Ann", 2)


def test_a_night_follows_a_new_name_and_never_merges_two_of_its_players(store):
    host = hosting(store)
    find = store.players.find
    store.players.rename(find("Ann"), "Annie")
    store.players.merge(find("Bo"), store.players.ensure("Bob"))
    assert host.progress(FRIDAY).night.here[:2] == ("Annie", "Bob")
    with refused("Both were at Friday"):
        store.players.merge(find("Cy"), find("Di"))


def test_a_nights_games_are_one_item_of_history_and_no_model_for_the_next_game(store, table):
    host = hosting(store)
    for _ in range(2):
        play_round(host, (5, 6), (9, 2))
    assert (len(store.games.history()), len(store.finder.rows(Search(), 9))) == (4, 1)
    setup = table.suggested(KINDS["euchre"])
    assert (setup.options["hands"], setup.info.event) == ("none", None)
