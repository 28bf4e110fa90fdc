"""A card night goes out and comes back whole, and other devices' games join it."""

import json
from dataclasses import replace

import pytest

from companion import Unreadable
from companion.base.money import Money
from companion.evening.nights.comings_and_goings import joined_by
from companion.exchange.export_folder import export
from companion.exchange.importing import Imported, Importer
from companion.store import Store
from companion.table.host import Host
from companion.table.table import Table
from tests.commands import run
from tests.nights import FRIDAY, end, hosting, play_round
from tests.tables import refused


def carried(store, folder, into):
    export(store, folder)
    files = sorted(path for path in folder.iterdir() if path.name[0] in "0c")
    return [Importer(into).take(path.read_text("utf-8")) for path in files]


def record(sitting, result, header=""):
    players = ", ".join(sitting.setup.seating.names)
    return f"game: euchre\nplayers: {players}\nhands: 8\n{header}result {result}\n"


def test_a_night_is_exported_and_imported_whole(store, data, tmp_path, monkeypatch):
    host = hosting(store, entry=Money(150, "€"), prizes=(70, 30))
    play_round(host, (5, 6), (9, 2))
    end(host)
    before = run("stats", "--event", "friday", "--json").objects
    assert run("export", tmp_path / "out").returncode == 0
    monkeypatch.setenv("COMPANION_DATA", str(tmp_path / "other"))
    files = sorted((tmp_path / "out").iterdir())
    assert run("import", tmp_path / "out").out.strip() == "Imported 2 games and 1 card night"
    assert run("import", *files).out.strip() == "Imported 0 games; 3 already stored"
    assert run("stats", "--event", "Friday", "--json").objects == before
    assert sorted(row["prize"] for row in before[0]["ranking"])[-2:] == [6, 6]
    with Store.to_read(tmp_path / "other") as other:
        assert other.card_nights.plan(FRIDAY) == replace(
            host.progress(FRIDAY).night, is_a_copy=True
        )
        assert other.payments.pots("2026-03-06") == store.payments.pots("2026-03-06")


def test_a_second_device_scores_a_table_and_never_changes_the_plan(store, tmp_path):
    host = hosting(store)
    with Store.in_memory() as second:
        assert carried(store, tmp_path / "there", second) == [Imported.PLAN]
        helper = Host(second, Table(second))
        play_round(helper, (5, 6), (9, 2))
        host.report(host.progress(FRIDAY).sittings(1)[0], (5, 6))
        back = carried(second, tmp_path / "back", store)
        assert back == [Imported.KNOWN, Imported.ADDED, Imported.KNOWN]
        progress = host.progress(FRIDAY)
        assert (progress.waiting_for(1), progress.night.round) == ([], 1)
        host.change(joined_by(progress.night, ("Zoë",), 2))
        carried(store, tmp_path / "there", second)
        assert "Zoë" in second.card_nights.plan(FRIDAY).here


def test_an_ordinary_game_of_the_same_sides_and_rules_takes_its_tables_place(store):
    host = hosting(store)
    first, second = host.progress(FRIDAY).sittings(1)
    text = record(second, "9 2", "date: 2026-03-06 21:00\nid: other\n")
    assert [Importer(store).take(text) for _ in "12"] == [Imported.ADDED, Imported.KNOWN]
    Importer(store).take(record(first, "9 2", "date: 2026-02-27 21:00\n"))
    assert host.progress(FRIDAY).waiting_for(1) == [first]


def test_a_table_that_was_imported_half_played_can_be_imported_finished(store):
    half = (
        "game: cribbage\nplayers: Ann, Bo\nid: far\nevent: Friday\nround: 1\ntable: 2\npeg Ann 2\n"
    )
    for text in (half, f"{half}adjust Bo +121"):
        assert Importer(store).take(text) is Imported.ADDED
    assert [game.winners for game in store.games.history()] == [("Bo",)]
    with refused("round 1, table 2 of Friday is stored as Bo 121 · Ann 2"):
        Importer(store).take(f"{half}adjust Ann +121")


def test_a_second_result_for_a_table_or_a_player_is_left_out(store):
    host = hosting(store)
    first, _ = host.progress(FRIDAY).sittings(1)
    host.report(first, (5, 6))
    for table in (1, 3):
        with refused("Round 1 of Friday already has a result"):
            Importer(store).take(record(first, "6 5", f"event: friday\nround: 1\ntable: {table}\n"))
    with refused("not a night of Cribbage"):
        Importer(store).take("game: cribbage\nplayers: Ann, Bo\nevent: Friday\nresult 121 3")
    assert store.games.count() == 1


@pytest.mark.parametrize(
    "wrong",
    [
        {"round": 9},
        {"here": "Ann"},
        {"here": [1, 2, 3, 4]},
        {"game": "snap"},
        {"options": {"hands": 99}},
        {"options": []},
        {"prizes": []},
        {"entry": 5},
        {"paid_at_door": "no"},
        {"date": "soon"},
        {"rounds": [{"tables": [["Ann", "Ann", "Bo", "Cy"]], "out": []}]},
    ],
    ids=str,
)
def test_a_plan_that_makes_no_sense_is_refused(store, tmp_path, wrong):
    hosting(store)
    export(store, tmp_path)
    text = next(tmp_path.glob("card-night-*.json")).read_text("utf-8")
    with Store.in_memory() as other:
        for bad in (json.dumps(json.loads(text) | wrong), text[:-40]):
            with pytest.raises(Unreadable, match="plan of this card night cannot be read"):
                Importer(other).take(bad)
        assert (other.card_nights.plan(FRIDAY), other.players.all()) == (None, [])


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"paid_at_door": "no"}, r"Expected `bool`, got `str` - at `\$.paid_at_door`"),
        ({"round": True}, r"Expected `int`, got `bool` - at `\$.round`"),
        ({"rounds": [{"tables": []}]}, "missing required field `out`"),
        ({"game": "snap"}, "'snap' is not a game here"),
    ],
)
def test_what_is_wrong_in_a_plan_is_named(store, tmp_path, wrong, cause):
    hosting(store)
    export(store, tmp_path)
    plan = json.loads(next(tmp_path.glob("card-night-*.json")).read_text("utf-8"))
    with Store.in_memory() as other, pytest.raises(Unreadable, match=cause):
        Importer(other).take(json.dumps(plan | wrong))


MANY = [f"P{number}" for number in range(257)]


@pytest.mark.parametrize(
    "huge",
    [
        {"entrants": [f"P{number}" for number in range(90_000)]},
        {"passed_over": ["Ann"] * 257},
        {
            "rounds": [
                {"tables": [], "out": MANY[first : first + 32]} for first in range(0, 257, 32)
            ]
        },
    ],
    ids=["entrants", "passed over", "rounds"],
)
def test_a_plan_that_names_too_many_people_is_refused(store, tmp_path, huge):
    hosting(store)
    export(store, tmp_path)
    plan = json.loads(next(tmp_path.glob("card-night-*.json")).read_text("utf-8"))
    with Store.in_memory() as other:
        with pytest.raises(Unreadable, match="It names more than 256 people"):
            Importer(other).take(json.dumps(plan | huge))
        assert other.players.all() == []


def test_a_plan_says_who_is_passed_over_and_need_not(store, tmp_path):
    host = hosting(store)
    host.change(host.progress(FRIDAY).night.passing_over("Bo"))
    export(store, tmp_path)
    plan = json.loads(next(tmp_path.glob("card-night-*.json")).read_text("utf-8"))
    without = {key: value for key, value in plan.items() if key != "passed_over"}
    for given, passed_over in ((plan, ("Bo",)), (without, ())):
        with Store.in_memory() as other:
            Importer(other).take(json.dumps(given))
            assert other.card_nights.plan(FRIDAY).passed_over == passed_over


def test_the_json_keeps_the_points_that_were_scored_apart_from_the_total(store):
    host = hosting(store, players=5)
    for scores in ((9, 2), (4, 4), (5, 5)):
        play_round(host, scores)
    (found,) = run("stats", "--event", FRIDAY, "--json").objects
    (eve,) = (row for row in found["ranking"] if row["player"] == "Eve")
    assert [eve[key] for key in ("points", "rounds", "sat_out", "total")] == [9, 2, 1, 13.5]


def test_an_unknown_night_is_an_error_that_names_the_known_ones(store):
    play_round(hosting(store), (5, 6), (9, 2))
    done = run("stats", "--event", "Saturday")
    assert done.returncode
    assert "No card night is called 'Saturday'. Try 'Friday'" in done.err
