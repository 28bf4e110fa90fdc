"""Which of a night's games count, and how each table stands."""

from dataclasses import replace

import pytest

from companion import new_game
from companion.base.money import Money
from companion.engine.game import Game
from companion.engine.log import add
from companion.engine.state import GameInfo
from companion.evening.nights.prizes import winnings
from companion.evening.nights.progress import Progress
from companion.games import FORMATS
from companion.present.night_format import Teaming
from companion.store import Store
from companion.table.table import Table
from tests.companion.helpers import NIGHT
from tests.nights import FRIDAY, end, hosting, play_round
from tests.tables import cribbage


@pytest.fixture
def store():
    with Store.in_memory() as store:
        yield store


def recorded(store, *entries, players=("Ann", "Bo"), **place):
    """A game that names the night, as a record from another device might."""
    setup = replace(new_game("cribbage", players).setup, info=GameInfo(event=FRIDAY, **place))
    game = Game.start(Table(store, lambda: NIGHT).stamped(setup)).enter(*entries)
    store.games.add(game, map(add, game.entries))


def test_of_two_results_for_one_table_the_last_counts(store):
    host = hosting(store, "cribbage", 4)
    recorded(store, "result 121 100", round=1, table=1)
    recorded(store, "result 110 121", round=1, table=1)
    progress = host.progress(FRIDAY)
    assert progress.sittings(1)[0].game.scores == (110, 121)
    ranking = [(each.player, each.totals.rounds, each.totals.spread) for each in progress.ranking]
    assert ranking == [("Bo", 1, 11), ("Ann", 1, -11)]


@pytest.mark.parametrize(
    ("later", "counted"),
    [
        ({"round": 1, "table": 1, "players": ("Cy", "Di")}, {"Cy": 1, "Di": 1}),
        ({"round": 1, "table": 2, "players": ("Cy", "Bo")}, {"Cy": 1, "Bo": 1}),
        ({"round": 2, "table": 1}, {"Ann": 2, "Bo": 2}),
        ({}, {"Ann": 2, "Bo": 2}),
    ],
    ids=["same table", "same player", "next round", "no round"],
)
def test_a_later_result_displaces_one_of_its_round_with_its_table_or_a_player(
    store, later, counted
):
    recorded(store, "result 121 100", round=1, table=1)
    recorded(store, "result 121 100", **later)
    ranking = store.card_nights.progress(FRIDAY).ranking
    assert {each.player: each.totals.rounds for each in ranking} == counted


def test_a_finished_game_takes_its_table_from_one_that_is_still_being_scored(store):
    recorded(store, "result 121 100", round=1, table=1)
    recorded(store, "peg Ann 2", round=1, table=1)
    recorded(store, "peg Cy 2", players=("Cy", "Di"), round=1, table=2)
    sittings = store.card_nights.progress(FRIDAY).sittings(1)
    assert [(each.is_finished, each.is_live) for each in sittings] == [(True, False), (False, True)]


def test_games_that_name_no_table_are_numbered_after_those_that_do(store):
    recorded(store, "result 121 100", round=1)
    recorded(store, "result 121 100", players=("Cy", "Di"), round=1, table=3)
    recorded(store, "result 121 100", players=("Eve", "Fay"), round=2)
    progress = store.card_nights.progress(FRIDAY)
    seated = [(s.round, s.table, s.setup.seating[0]) for n in (1, 2) for s in progress.sittings(n)]
    assert seated == [(1, 3, "Cy"), (1, 4, "Ann"), (2, 1, "Eve")]
    assert progress.sittings(3) == progress.sitting_out(3) == []


def test_a_night_that_is_known_only_by_its_games_has_ended_and_is_a_copy(store):
    recorded(store, "result 121 100", round=1)
    recorded(store, "result 121 100", players=("Cy", "Bo"), round=3)
    night = store.card_nights.progress("friday").night
    assert (night.name, night.evening, night.here) == (FRIDAY, "2026-03-06", ("Ann", "Bo", "Cy"))
    assert (night.round, night.ended, night.is_a_copy) == (3, True, True)
    assert (night.rounds, night.options) == ((((), ()),) * 3, cribbage().setup.options)


def test_players_who_are_level_are_listed_by_name_whatever_their_capitals(store):
    recorded(store, "result 121 100", players=("Cy", "Di"), round=1)
    recorded(store, "result 121 100", players=("bea", "Eve"), round=1)
    assert store.card_nights.progress(FRIDAY).leaders == ["bea", "Cy"]


def test_a_climb_is_counted_from_the_ranking_before_the_latest_round(store):
    host = hosting(store, "cribbage", 5)
    assert host.progress(FRIDAY).climbs == {}
    play_round(host, (121, 100), (121, 110))  # Ann beats Bo, and Cy beats Di.
    assert set(host.progress(FRIDAY).climbs.values()) == {0}
    play_round(host, (121, 120), (121, 60))  # Eve beats Cy, and Di skunks Ann.
    progress = host.progress(FRIDAY)
    assert [each.player for each in progress.ranking] == ["Eve", "Di", "Cy", "Ann", "Bo"]
    assert progress.climbs == {"Eve": 0, "Di": 1, "Cy": -1, "Ann": -3, "Bo": -1}
    assert [each.sat_out for each in progress.ranking] == [(1,), (), (), (), (2,)]


def test_a_figure_is_shown_only_once_someone_has_it(store):
    host = hosting(store, "cribbage", 5)
    assert host.progress(FRIDAY).figures == ["rounds", "points", "wins", "spread", "margins"]
    play_round(host, (121, 100), (121, 110))
    play_round(host, (121, 100), (121, 110))
    assert host.progress(FRIDAY).figures[:3] == ["rounds", "sat_out", "points"]


def test_a_night_that_was_ranked_by_averages_shows_the_points_behind_them(store):
    progress = hosting(store, "euchre", 4, by_totals=False).progress(FRIDAY)
    assert progress.figures == ["rounds", "points", "average", "wins"]


@pytest.mark.parametrize(("played", "last"), [(0, 1), (2, 2)])
def test_a_night_that_ends_early_shows_only_the_rounds_that_were_played(store, played, last):
    host = hosting(store, "cribbage", 4)
    for _ in range(played):
        play_round(host, (121, 100), (121, 110))
    assert host.progress(FRIDAY).last_round == 3
    end(host)
    assert host.progress(FRIDAY).last_round == last


def test_someone_who_has_gone_home_sat_out_only_the_earlier_rounds(store):
    night = hosting(store, "cribbage", 5).progress(FRIDAY).night
    assert [each.out for each in night.rounds] == [("Eve",), ("Bo",), ("Cy",)]
    progress = Progress(replace(night, round=2, here=("Ann", "Cy", "Di")), [])
    assert [progress.sitting_out(round) for round in (1, 2, 3)] == [["Eve"], [], ["Cy"]]


def test_each_round_of_a_players_card_has_their_partner_their_opponents_and_the_score(store):
    play_round(host := hosting(store, "euchre", 4), (9, 4))
    first, second, third, _ = host.progress(FRIDAY).ranking
    assert [(each.player, each.rank) for each in (first, second, third)] == [
        *(("Ann", 1), ("Cy", 1), ("Bo", 3))
    ]
    assert first.card == ((1, ("Cy",), ("Bo", "Di"), 9, 4, True, False, False, True),)
    assert third.card == ((1, ("Di",), ("Ann", "Cy"), 4, 9, False, False, False, True),)


def test_the_odd_chip_goes_to_whoever_rounding_cost_most(store):
    host = hosting(store, "cribbage", 4, entry=Money(1), prizes=(55, 45))
    play_round(host, (121, 100), (121, 110))
    progress = host.progress(FRIDAY)
    assert progress.prizes == {"Ann": 2, "Cy": 2}
    ended = replace(progress.night, ended=True)
    assert winnings(ended, progress.ranking) == {"Ann": 1, "Cy": 1, "Di": -1, "Bo": -1}
    for night in (progress.night, replace(ended, paid_at_door=True)):
        assert winnings(night, progress.ranking) == {}


def test_a_drawn_game_that_was_imported_into_a_drive_is_told_by_its_scores(store):
    host = hosting(store, "25", 4, teaming=Teaming(2, 2))
    setup = new_game("euchre", ("Ann", "Cy", "Bo", "Di"), **FORMATS["euchre"].options).setup
    setup = replace(setup, info=GameInfo(event=FRIDAY, round=1, table=1))
    game = Game.start(Table(store, lambda: NIGHT).stamped(setup)).enter("result 6 6")
    store.games.add(game, map(add, game.entries))
    assert host.progress(FRIDAY).sittings(1)[0].so_far == "Ann & Bo 6 · Cy & Di 6"
