import shutil

import pytest

from companion.exchange.importing import Importer
from companion.games import KINDS
from companion.store import Store
from companion.store.db.failures import Damaged
from companion.store.db.files import FILE_NAME
from companion.store.safety.checks import is_whole
from companion.store.tables.careers import Careers
from companion.table.table import Table
from tests import stores
from tests.companion.helpers import FIXTURES, enter, figures, forget_records

OURS, THEIRS = "make Ann\nmarch\n", "make Bo\nmarch\n"
WIN, LOSS, DRAW = OURS * 5, THEIRS * 5, "hands: 4\n" + (OURS + THEIRS) * 2


def play(store, lines, date=None, players="Ann, Bo, Cy, Di"):
    header = f"game: euchre\nplayers: {players}\nid: game-{len(store.games.numbers())}\n"
    if date:
        header += f"date: {date}\n"
    Importer(store).take(header + lines)


def careers(store):
    return Careers(store.db, store.players, store.games, store.standings)


def career(store, name="Ann", kind="euchre"):
    return careers(store).of(name, KINDS[kind])


def records(store, name="Ann", kind="euchre"):
    """Each record that has been set, as its figure and the number of its game."""
    found = career(store, name, kind)
    bests = {record.key: best for record, best in found.records.items()} | {"run": found.run}
    return {key: (best.figure, best.game.number) for key, best in bests.items() if best}


def look_through(store, name="Ann", kind="euchre"):
    older = careers(store).older_games(career(store, name, kind))
    while older.left:
        older.step()


def test_form_goes_by_night_and_leaves_out_what_has_no_result_or_date(store):
    play(store, WIN, "2026-03-06 20:00")
    play(store, LOSS, "2026-03-07 01:00")
    play(store, DRAW, "2026-02-27")
    play(store, WIN)
    play(store, OURS, "2026-03-08")
    play(store, OURS + "abandon", "2026-03-09")
    found = career(store)
    assert found.form == [("2026-02-27", 0, 1, 0), ("2026-03-06", 1, 0, 1)]
    assert (found.undated, found.partners, found.unexamined) == (1, [("Cy", 2, 1, 1)], [])
    assert found.opponents == [("Bo", 2, 1, 0), ("Di", 2, 1, 0)]
    assert (career(store, "Eve"), career(store, kind="25")) == (None, None)


def test_form_is_of_the_last_twelve_nights_on_which_they_played(store):
    for day in range(1, 15):
        play(store, "result 10 0", f"2026-01-{day:02}")
    play(store, "result 10 0", "2026-01-20", "Eve, Bo, Cy, Di")
    assert [night.evening[-2:] for night in career(store).form] == [f"{d:02}" for d in range(3, 15)]


def test_a_run_goes_by_date_and_is_ended_by_a_draw(store):
    for day, lines in ((5, WIN), (6, WIN), (7, WIN), (1, WIN), (2, WIN), (3, DRAW), (4, LOSS)):
        play(store, lines, f"2026-03-0{day}")
    play(store, WIN)
    assert records(store)["run"] == (3, 3)
    assert "run" not in records(store, "Bo")


def test_the_earlier_game_keeps_a_record_until_it_is_deleted(store):
    play(store, THEIRS * 3 + WIN, "2026-03-06")
    play(store, THEIRS * 3 + WIN, "2026-03-01")
    play(store, THEIRS + WIN, "2026-03-02")
    assert records(store) == {
        "comeback": (6, 2),
        "margin": (8, 3),
        "marches": (5, 2),
        "run": (3, 1),
    }
    store.games.delete(2)
    assert records(store)["comeback"] == (6, 1)


def test_records_follow_a_correction_and_a_substitute(store):
    play(store, THEIRS * 3 + WIN, "2026-03-06")
    (table := Table(store)).resume(1)
    enter(table, "undo")
    assert career(store) is None
    enter(table, "euchred", "make Ann", "march")
    assert records(store) == {"comeback": (6, 1), "margin": (2, 1), "marches": (5, 1)}
    table.substitute(0, "Eve")
    assert (career(store), records(store, "Eve")["margin"]) == (None, (2, 1))
    assert career(store, "Cy").partners == [("Eve", 1, 0, 0)]


def test_a_career_follows_a_merge_and_a_rename(store):
    play(store, THEIRS + WIN, "2026-03-01")
    play(store, "result 10 1", "2026-03-02", "Anne, Bo, Cy, Di")
    store.players.merge(store.players.find("Anne"), store.players.find("Ann"))
    store.players.rename(store.players.find("Ann"), "Nan")
    assert records(store, "Nan") == {
        "comeback": (2, 1),
        "margin": (9, 2),
        "marches": (5, 1),
        "run": (2, 2),
    }
    assert career(store, "Cy").partners == [("Nan", 2, 0, 0)]


def test_each_of_three_teams_has_its_own_partners(store):
    Importer(store).take("game: 25\nplayers: A, B, C, D, E, F\nteams: 3\n" + "trick A\n" * 5)
    assert [career(store, name, "25").partners for name in "AB"] == [
        [("D", 1, 0, 0)],
        [("E", 0, 1, 0)],
    ]


def test_the_standings_hold_nothing_of_the_records(store):
    play(store, THEIRS + WIN)
    before = store.standings.of(KINDS["euchre"]), store.standings.of(KINDS["euchre"], "")
    forget_records(store)
    assert (store.standings.of(KINDS["euchre"]), store.standings.of(KINDS["euchre"], "")) == before


@pytest.mark.parametrize("version", [1, 2, 3])
def test_games_of_each_older_format_gain_their_records_and_nothing_else(data, version):
    data.mkdir()
    shutil.copy(FIXTURES / f"version-{version}.sqlite3", data / FILE_NAME)
    with Store.to_write(data) as store:
        standings = {kind: figures(store, kind) for kind in KINDS}
        pages = [(name, kind) for kind in KINDS for name in standings[kind]]
        assert all(career(store, *page).unexamined for page in pages)
        for page in pages:
            look_through(store, *page)
        assert {kind: figures(store, kind) for kind in KINDS} == standings
        filled = [(records(store, *page), career(store, *page).partners) for page in pages]
        assert any(found for found, _ in filled)
        assert not any(career(store, *page).unexamined for page in pages)
        store.games.rebuild_summaries()
        assert [(records(store, *page), career(store, *page).partners) for page in pages] == filled
    assert is_whole(data / FILE_NAME)


def test_an_older_game_that_todays_rules_refuse_counts_by_its_result(store):
    play(store, "pass\n" + THEIRS + WIN)
    store.db.write("""UPDATE games SET options = '{"stick-the-dealer": true}'""")
    forget_records(store)
    look_through(store)
    assert (records(store), career(store).partners) == ({"margin": (8, 1)}, [("Cy", 1, 0, 0)])


def test_older_games_may_change_while_they_are_looked_through(store, monkeypatch):
    monkeypatch.setattr("companion.store.tables.careers.ENTRIES_A_STEP", 1)
    for behind in (1, 2, 3, 4):
        play(store, THEIRS * behind + WIN)
    forget_records(store)
    older = careers(store).older_games(career(store))
    older.step()
    older.step()
    assert older.left == 2
    store.games.delete(4)
    store.games.delete(2)
    (table := Table(store)).resume(3)
    enter(table, "undo", "euchred", "make Ann", "march")
    older.step()
    assert (older.left, career(store).unexamined, career(store).partners) == (
        0,
        [],
        [("Cy", 2, 0, 0)],
    )
    assert records(store)["comeback"] == (6, 3)


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE tallies SET value = 1 WHERE name = 'record comeback' AND game = 1",
        "UPDATE tallies SET value = 'x' WHERE name = 'record comeback' AND game = 2",
        "UPDATE tallies SET name = 'winz' WHERE name = 'wins' AND game = 2",
        "UPDATE totals SET value = 9 WHERE name = 'won with'",
        "UPDATE games SET night = '2026-03-08' WHERE number = 2",
        "UPDATE games SET winner = -1 WHERE number = 3",
    ],
)
def test_damage_is_never_shown_as_a_record(data, change):
    with Store.to_write(data) as store:
        for lines in (THEIRS * 3 + WIN, THEIRS + WIN, LOSS):
            play(store, lines, "2026-03-06")
        stores.edit(data / FILE_NAME, change)
        with pytest.raises(Damaged):
            career(store)
