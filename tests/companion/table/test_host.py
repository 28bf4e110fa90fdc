"""Running a card night: starting it, taking results, and changing it as it goes."""

from dataclasses import replace
from datetime import timedelta

import pytest

from companion.base.errors import Unreadable
from companion.evening.nights.comings_and_goings import left_by, with_stand_in
from companion.games import KINDS
from companion.store import Store
from companion.table.host import Host
from companion.table.night_setup import NightSetup
from companion.table.table import Table
from tests.companion.helpers import NIGHT, enter, start
from tests.nights import FRIDAY, end, hosting
from tests.tables import says, twenty_five


@pytest.fixture
def store():
    with Store.in_memory() as store:
        yield store


@pytest.fixture
def host(store, table):
    """Ann plays Bo and Cy plays Di, while Eve sits out."""
    hosting(store, "cribbage", 5)
    return Host(store, table)


def night(host):
    return host.progress(FRIDAY).night


def sitting(host, table=1):
    return host.progress(FRIDAY).sittings(night(host).round)[table - 1]


def test_a_new_night_starts_afresh_from_the_plan_of_an_old_one(host, store, table):
    start(table, twenty_five())
    old = replace(night(host), round=3, ended=True, entrants=("Ann",), passed_over=("Bo",))
    host.keep(NightSetup(old))
    host.start(replace(old, name="Again", date=None), 2)
    new = host.under_way
    assert (new.name, new.date, new.round, new.ended) == ("Again", table.now, 1, False)
    assert (new.entrants, new.passed_over, len(new.rounds)) == (old.here, ("Bo",), 2)
    assert (host.setting_up, table.has_game, store.settings.now.current_game) == (None, False, None)


def test_two_nights_never_share_a_name(host):
    with says("There is already a card night called friday"):
        host.start(replace(night(host), name="friday"), 3)
    assert (host.unused_name("Monday"), host.unused_name(FRIDAY)) == ("Monday", "Friday (2)")


def test_a_night_that_is_being_set_up_follows_a_new_name_and_drops_whoever_is_deleted(host, store):
    store.players.ensure("Fay")
    host.keep(NightSetup(replace(night(host), here=("Bo", "Fay", "Ann")), 5))
    store.players.rename(store.players.find("Ann"), "Anne")
    store.players.delete(store.players.find("Fay"))
    assert (host.setting_up.night.here, host.setting_up.rounds) == (("Bo", "Anne"), 5)


def test_the_latest_night_can_be_asked_for_by_its_game(host):
    assert host.latest().name == host.latest(KINDS["cribbage"]).name == FRIDAY
    assert host.latest(KINDS["euchre"]) is None


def test_a_night_of_an_earlier_evening_is_not_under_way_once_a_later_one_has_been_held(host, store):
    later = Host(store, Table(store, lambda: NIGHT + timedelta(days=7)))
    later.start(replace(night(host), name="Later"), 1)
    later.change(replace(later.under_way, ended=True))
    assert host.under_way is None


def test_the_night_is_in_front_except_while_another_game_is_being_played(host, table):
    assert host.in_front.name == FRIDAY
    host.score_here(sitting(host))
    assert host.in_front.name == FRIDAY
    start(table, twenty_five())
    assert host.in_front is None
    enter(table, "adjust Bo +25")
    assert host.in_front.name == FRIDAY


def test_a_start_opens_the_last_game_unless_a_night_has_begun_since(store, table):
    start(table, twenty_five())
    enter(table, "trick Bo")
    hosting(store, "cribbage", 5)
    Host(store, fresh := Table(store)).resume()
    assert not fresh.has_game
    end(host := Host(store, fresh))
    host.resume()
    assert fresh.game.scores["Bo"] == 5


@pytest.mark.parametrize(("is_a_copy", "revision"), [(False, 2), (True, 1)])
def test_a_change_counts_only_where_the_night_is_run(host, is_a_copy, revision):
    host.change(replace(night(host), is_a_copy=is_a_copy))
    assert night(host).revision == revision


def test_a_plan_that_makes_no_sense_is_not_saved(host):
    before = night(host)
    with pytest.raises(Unreadable):
        host.change(replace(before, round=9))
    assert night(host) == before


CHANGES = {
    "another table": (lambda night: with_stand_in(night, "Fay", "Ann", 1), True),
    "a later round": (lambda night: with_stand_in(night, "Fay", "Cy", 2), True),
    "its players": (lambda night: with_stand_in(night, "Fay", "Cy", 1), False),
    "its rules": (lambda night: replace(night, options={"target": 61}), False),
    "the end": (lambda night: replace(night, ended=True), False),
}


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("has_begun", [False, True])
def test_a_game_with_no_entries_is_dropped_when_its_table_changes(host, table, change, has_begun):
    changed, is_untouched = CHANGES[change]
    host.score_here(sitting(host, 2))
    if has_begun:
        enter(table, "peg Cy 2")
    host.change(changed(night(host)))
    assert len(host.progress(FRIDAY).games) == (is_untouched or has_begun)


def test_a_stand_in_takes_over_a_game_that_is_being_scored(host, table):
    host.score_here(sitting(host))
    enter(table, "peg Bo 2")
    host.stand_in(FRIDAY, "Fay", "Bo")
    assert table.game.scores == {"Ann": 0, "Fay": 2}
    assert night(host).rounds[0].tables[0] == ("Ann", "Fay")


@pytest.mark.parametrize("is_finished", [False, True])
def test_a_stand_in_waits_for_the_next_round_if_asked_or_if_the_table_has_finished(
    host, table, is_finished
):
    host.score_here(sitting(host))
    enter(table, "result 121 100" if is_finished else "peg Ann 2")
    host.stand_in(FRIDAY, "Fay", "Ann", at_once=is_finished)
    assert sitting(host).setup.seating.names == night(host).rounds[0].tables[0] == ("Ann", "Bo")
    assert night(host).rounds[1].tables[1] == ("Di", "Fay")


def test_a_stand_in_for_someone_who_is_sitting_out_sits_out_too(host):
    host.stand_in(FRIDAY, "Fay", "Eve")
    assert host.progress(FRIDAY).sitting_out(1) == ["Fay"]


def test_someone_who_is_leaving_after_this_round_cannot_stand_in_during_it(host):
    host.change(left_by(night(host), "Ann", 2))
    with says("Ann already has a seat"):
        host.stand_in(FRIDAY, "Ann", "Cy")


def test_a_result_takes_the_place_of_a_live_game_and_undo_brings_that_back(host, table):
    host.score_here(sitting(host))
    enter(table, "peg Ann 2", "peg Bo 3")
    host.report(sitting(host), (121, 100))
    assert table.game.scores == {"Ann": 121, "Bo": 100}
    enter(table, "undo")
    assert table.game.scores == {"Ann": 2, "Bo": 3}


def test_a_result_that_ran_out_of_time_replaces_the_tables_game():
    host = hosting(Store.in_memory())
    for scores in ((9, 4), (3, 2)):
        host.report(sitting(host), scores)
    assert [game.scores for game in host.progress(FRIDAY).games] == [(3, 2)]
    host.withdraw(sitting(host))
    assert host.progress(FRIDAY).games == []


def test_a_table_goes_on_with_its_game_unless_that_was_abandoned(host, table):
    host.score_here(sitting(host))
    enter(table, "peg Ann 2")
    first = sitting(host)
    host.score_here(sitting(host, 2))
    host.score_here(first)
    assert table.game.scores == {"Ann": 2, "Bo": 0}
    enter(table, "abandon")
    host.score_here(sitting(host))
    info = table.game.setup.info
    assert table.game.scores == {"Ann": 0, "Bo": 0}
    assert (info.event, info.round, info.table) == (FRIDAY, 1, 1)


def test_deleting_a_night_takes_its_games_and_no_other(host, store, table):
    start(table, twenty_five())
    enter(table, "trick Bo")
    host.score_here(sitting(host))
    enter(table, "peg Ann 2")
    host.delete(FRIDAY)
    assert [game.setup.kind.name for game in store.games.history()] == ["25"]
    with says("That card night has been deleted"):
        host.progress(FRIDAY)
