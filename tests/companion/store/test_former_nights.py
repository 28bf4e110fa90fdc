"""Nights that format 3's code stored and exported. The ranks and prizes are those that it gave."""

import json
import shutil
from dataclasses import replace

import pytest

from companion.exchange.export_folder import export
from companion.exchange.importing import Importer
from companion.store import Store
from companion.store.db.files import FILE_NAME
from companion.table.host import Host
from companion.table.table import Table
from tests.companion.helpers import FIXTURES, chips

PLANS = sorted((FIXTURES / "version-3-plans").iterdir())
BY_AVERAGE, BY_TOTALS = ["Ann", "Cy", "Eve", "Bo", "Di"], ["Cy", "Eve", "Bo", "Ann", "Di"]


@pytest.fixture
def upgraded(data):
    data.mkdir()
    shutil.copy(FIXTURES / "version-3-nights.sqlite3", data / FILE_NAME)
    with Store.to_write(data) as store:
        yield store


@pytest.fixture(params=["upgraded", "old plans", "new plans"])
def former(request, upgraded, tmp_path):
    """The nights in the upgraded store, or in a new one that has imported them."""
    if request.param == "upgraded":
        yield upgraded
        return
    export(upgraded, folder := tmp_path / "out")
    plans = PLANS if request.param == "old plans" else folder.glob("card-night-*.json")
    with Store.in_memory() as other:
        for file in (*plans, *sorted(folder.glob("0*.txt"))):
            Importer(other).take(file.read_text("utf-8"))
        yield other


def order(store, name):
    return [ranked.player for ranked in store.card_nights.progress(name).ranking]


def won_by(winner):
    return dict.fromkeys(BY_AVERAGE, -200) | {winner: 800}


def test_a_night_that_had_ended_keeps_its_ranking_and_its_place_in_settle_up(former):
    assert (order(former, "Ended"), chips(former, "2026-03-06")) == (BY_AVERAGE, won_by("Ann"))
    club = former.card_nights.progress("Club").ranking
    points = [(ranked.player, ranked.totals.points) for ranked in club]
    assert points == [("Ann", 5), ("Eve", 2), ("Di", 2), ("Cy", 2), ("Bo", 2)]
    assert chips(former, "2026-03-13") == won_by("Ann")


def test_reopening_it_does_not_change_the_winner(former):
    host = Host(former, Table(former))
    for ended in (False, True):
        host.change(replace(host.progress("Ended").night, ended=ended))
        assert order(former, "Ended") == BY_AVERAGE


def test_a_night_that_was_going_on_ranks_by_totals_and_stays_in_settle_up(former):
    host = Host(former, Table(former))
    assert order(former, "Going on") == BY_TOTALS
    host.change(replace(host.progress("Going on").night, ended=True))
    assert (order(former, "Going on"), chips(former, "2026-03-20")) == (BY_TOTALS, won_by("Cy"))


def test_a_night_with_no_plan_keeps_its_ranking_until_it_gains_a_game(upgraded):
    assert order(upgraded, "No plan")[:2] == ["Ann", "Cy"]
    header = "game: euchre\nplayers: Eve, Bo, Cy, Di\nhands: 8\ndate: 2026-02-27 21:00\n"
    Importer(upgraded).take(f"{header}event: No plan\nround: 3\nresult 4 4")
    assert order(upgraded, "No plan")[:2] == ["Cy", "Ann"]


def test_every_night_keeps_its_chart(former):
    for plan in (json.loads(file.read_text("utf-8")) for file in PLANS):
        rounds = former.card_nights.plan(plan["card_night"]).rounds
        assert json.loads(json.dumps([each._asdict() for each in rounds])) == plan["rounds"]
