"""Which card night, round and table an imported game or plan is taken to belong to."""

import json
from dataclasses import replace

import pytest

from companion.base.errors import Unreadable
from companion.exchange.importing import Imported, Importer
from companion.store import Store
from companion.store.tables.night_plans import write_plan
from tests.nights import FRIDAY, end, hosting, play_round
from tests.tables import says


@pytest.fixture
def store():
    with Store.in_memory() as store:
        yield store


@pytest.fixture
def host(store):
    """Ann plays Bo and Cy plays Di. In the next round, Eve plays Cy and Di plays Ann."""
    return hosting(store, "cribbage", 5)


def record(players, header="", date="2026-03-06 21:00", result="121 100"):
    return f"game: cribbage\nplayers: {players}\ndate: {date}\n{header}\nresult {result}"


def place(importer, store, text):
    assert importer.take(text) is Imported.ADDED
    info = store.games.summary(store.games.highest_number()).setup.info
    return info.event, info.round, info.table


NO_PLACE = (None, 0, 0)


def test_an_ordinary_game_takes_a_table_that_is_waiting_and_only_once(store, host):
    importer = Importer(store)
    assert place(importer, store, record("Di, Cy")) == (FRIDAY, 1, 2)
    assert importer.remark == "Taken as round 1, table 2 of Friday"
    assert place(importer, store, record("Di, Cy", result="121 90")) == NO_PLACE
    assert place(importer, store, record("Ann, Bo")) == (FRIDAY, 1, 1)


@pytest.mark.parametrize(
    "text",
    [
        record("Eve, Cy"),
        record("Ann, Bo", "muggins: no"),
        record("Ann, Bo", date="2026-03-07 20:00"),
    ],
    ids=["a round to come", "other rules", "another evening"],
)
def test_a_game_that_fits_no_table_stays_an_ordinary_game(store, host, text):
    assert place(Importer(store), store, text) == NO_PLACE


def test_a_night_that_has_ended_takes_no_more_games(store, host):
    end(host)
    assert place(Importer(store), store, record("Ann, Bo")) == NO_PLACE


@pytest.mark.parametrize(
    ("players", "table", "date", "event"),
    [
        ("Gus, Hal", 3, "2026-03-07", FRIDAY),
        ("Gus, Hal", 3, "2026-03-08", "Friday 2026-03-08"),
        ("Gus, Hal", 2, "2026-03-04", "Friday 2026-03-04"),
        ("Cy, Di", 3, "2026-03-13", "Friday 2026-03-13"),
        ("Cy, Di", 2, "2026-03-13", FRIDAY),
    ],
)
def test_a_result_from_days_away_is_another_night_unless_the_chart_has_its_table(
    store, host, players, table, date, event
):
    host.report(host.progress(FRIDAY).sittings(1)[0], (121, 100))
    importer, text = (
        Importer(store),
        record(players, f"event: Friday\nround: 1\ntable: {table}", date),
    )
    assert place(importer, store, text) == (event, 1, table)
    remark = "" if event == FRIDAY else f"Friday is stored with another date. This is {event}"
    assert importer.remark == remark


def test_a_round_may_be_played_a_week_after_the_one_before(store):
    importer = Importer(store)
    importer.take(record("Ann, Bo", "event: League\nround: 1"))
    later = record("Ann, Bo", "event: League\nround: 2", "2026-03-13")
    assert place(importer, store, later) == ("League", 2, 0)


def test_the_longest_name_makes_room_for_its_date(store):
    importer, header = Importer(store), f"event: {'x' * 60}\nround: 1"
    importer.take(record("Ann, Bo", header))
    later = record("Ann, Bo", header, "2026-03-13")
    assert place(importer, store, later)[0] == f"{'x' * 49} 2026-03-13"


def test_a_plan_is_taken_only_if_it_is_later_than_the_stored_one(store, host):
    night = host.under_way
    taken = [
        Importer(store).take(write_plan(replace(night, round=2, revision=revision), str))
        for revision in (night.revision, night.revision + 1)
    ]
    assert taken == [Imported.KNOWN, Imported.PLAN]
    assert (host.under_way.round, host.under_way.is_a_copy) == (2, True)
    with says("Left out: another card night is called Friday"):
        Importer(store).take(write_plan(replace(night, name="friday", date="2026-03-13"), str))


def test_a_name_that_has_changed_in_a_played_round_of_a_later_plan_is_the_same_player(store, host):
    play_round(host, (121, 100), (121, 90))
    later = replace(host.under_way, revision=9)
    (importer := Importer(store)).take(write_plan(later, lambda name: name.replace("Di", "Diana")))
    assert importer.names.differences == {"Diana": "Di"}
    assert host.under_way.here == later.here


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"card_night": ""}, "A night's name cannot be empty"),
        ({"date": "soon"}, "'soon' is not a date: write one as 2026-12-25"),
        ({"game": "snap"}, "'snap' is not a game here"),
        ({"passed_over": [f"P{n}" for n in range(252)]}, "It names more than 256 people"),
    ],
)
def test_a_plan_that_cannot_be_read_says_why(store, host, change, why):
    plan = json.loads(write_plan(host.under_way, str)) | change
    with says(f"The plan of this card night cannot be read. {why}", Unreadable):
        Importer(store).take(json.dumps(plan))
