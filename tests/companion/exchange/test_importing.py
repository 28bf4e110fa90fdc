"""Import stores each game once, and never passes over a different one. Export spoils nothing."""

import errno
import os

import pytest

from companion.base.errors import Refused, StoreError
from companion.engine.log import add
from companion.exchange.export import is_sheet
from companion.exchange.export_folder import export
from companion.exchange.importing import Imported, Importer
from companion.record.replay import read_record, write_record
from companion.store import Store
from companion.table.table import Table

GAME = "game: 25\nplayers: Ann, Bo, Cy\ntrick Bo\n"


@pytest.fixture
def store():
    with Store.in_memory() as store:
        yield store


def played(store, record):
    """Enter a record at the table, and return its export."""
    game, table = read_record(record), Table(store)
    table.start(game.setup)
    for entry in game.entries:
        table.take(add(entry))
    return write_record(table.game.setup, table.game.entries)


OTHERS = {
    "players": GAME.replace("Cy", "Di"),
    "entries": GAME + "trick Cy",
    "dealer": "dealer: Cy\n" + GAME,
    "house rules": "target: 45\n" + GAME,
    "date": "date: 2020-01-01\n" + GAME,
    "stake": "stake: 2\n" + GAME,
    "match": "match: cup\n" + GAME,
}


@pytest.mark.parametrize("difference", OTHERS)
def test_a_different_game_under_a_stored_id_is_refused(store, difference):
    Importer(store).take("id: x\n" + GAME)
    with pytest.raises(Refused, match=f"differs in its {difference}\\."):
        Importer(store).take("id: x\n" + OTHERS[difference])


@pytest.mark.parametrize("more", ["", "id: x\n", "date: 2026-03-04\n", "stake: 2\nmatch: cup\n"])
def test_a_game_that_was_played_is_not_imported_again(store, more):
    exported = played(store, more + GAME)
    assert {Importer(store).take(text) for text in (more + GAME, exported)} == {Imported.KNOWN}
    assert len(store.games.numbers()) == 1


@pytest.mark.parametrize("other", [*OTHERS.values(), "id: x\n" + GAME])
def test_a_game_that_only_resembles_a_played_one_is_added(store, other):
    played(store, GAME)
    assert Importer(store).take(other) is Imported.ADDED


def test_numbered_ids_are_different_ids(store):
    outcomes = [Importer(store).take(f"id: Friday #{n}\n{GAME}") for n in (1, 2, 1)]
    assert outcomes == [Imported.ADDED, Imported.ADDED, Imported.KNOWN]


def test_an_export_is_known_after_a_rename_but_not_with_its_seats_changed(store):
    exported = played(store, GAME)
    store.players.rename(store.players.find("Cy"), "Cyril")
    assert Importer(store).take(exported) is Imported.RENAMED
    with pytest.raises(Refused, match="players"):
        Importer(store).take(
            exported.replace("Ann, Bo, Cy", "Cy, Bo, Ann").replace(": Ann", ": Cy")
        )


@pytest.mark.parametrize(
    ("record", "as_first_read"),
    [
        ("id: Friday #1\n" + GAME, "id: Friday\n" + GAME),
        ("match: Cup #1\n" + GAME, "match: Cup\n" + GAME),
        ("id: x\nmatch: Cup #1\n" + GAME, "id: x\nmatch: Cup\n" + GAME),
        ("id: x\n" + GAME.replace("Cy", "Cy."), "id: x\n" + GAME.replace("Cy", '"Cy."')),
        ("date: 12/25/2026 12:00:00 AM\n" + GAME, "date: 2026-12-25 00:00\n" + GAME),
        (GAME.replace("Cy", "Cy."), GAME.replace("Cy", '"Cy."')),
    ],
)
def test_a_record_that_the_first_release_misread_is_still_known(store, record, as_first_read):
    Importer(store).take(as_first_read)
    assert Importer(store).take(record) is Imported.KNOWN


def test_a_game_is_known_although_play_dropped_the_full_stop_of_its_last_name(store):
    record = "game: cribbage\nplayers: Ann, Geo.\npeg Geo. 2"
    played(store, record.replace(".", ""))
    assert Importer(store).take(record) is Imported.KNOWN


def test_one_import_reads_each_played_game_at_most_once(store, monkeypatch):
    for stake in range(5):
        played(store, f"stake: {stake}\n{GAME}")
    read, log, importer = [], store.games.log, Importer(store)
    monkeypatch.setattr(store.games, "log", lambda game: read.append(game.number) or log(game))
    outcomes = [importer.take(f"stake: {stake}\n{GAME}") for stake in range(10)]
    assert outcomes == [Imported.KNOWN] * 5 + [Imported.ADDED] * 5
    assert sorted(read) == [1, 2, 3, 4, 5]


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


@pytest.mark.parametrize("failing", [0, 2], ids=["the record", "the sheet"])
def test_a_full_disk_leaves_the_last_export_whole(store, tmp_path, monkeypatch, failing):
    played(store, GAME)
    export(store, tmp_path)
    before, synced = contents(tmp_path), []
    store.players.rename(store.players.find("Cy"), "Cyril")

    def fsync(handle):
        if len(synced) == failing:
            os.ftruncate(handle, 3)
            raise OSError(errno.ENOSPC, "No space left on device")
        synced.append(handle)

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(StoreError, match=r"No space left on device.*\.(txt|csv)"):
        export(store, tmp_path)
    after = contents(tmp_path)
    changed = [name for name in before if after[name] != before[name]]
    assert [after[name][-9:] for name in changed] == ([b"trick Bo\n"] if failing else [])


def test_a_game_that_cannot_be_read_keeps_its_row_in_the_last_sheet(store, tmp_path, monkeypatch):
    played(store, GAME)
    export(store, tmp_path)
    before = contents(tmp_path)

    def log(_):
        raise StoreError("It is damaged")

    monkeypatch.setattr(store.games, "log", log)
    _, troubles = export(store, tmp_path)
    assert (contents(tmp_path), "left as it was" in troubles[-1].reason) == (before, True)


@pytest.mark.skipif(os.name != "posix", reason="Only POSIX can sync a folder")
def test_an_export_syncs_every_file_and_folder_that_it_makes(store, tmp_path, monkeypatch):
    played(store, GAME)
    synced = set()
    monkeypatch.setattr(os, "fsync", lambda handle: synced.add(os.fstat(handle).st_ino))
    export(store, tmp_path / "new" / "games")
    assert synced == {path.stat().st_ino for path in (tmp_path, *tmp_path.rglob("*"))}


def test_a_record_called_games_csv_is_not_taken_for_the_sheet(store, tmp_path):
    export(store, tmp_path)
    assert is_sheet(tmp_path / "games.csv")
    (tmp_path / "games.csv").write_text(GAME)
    assert not is_sheet(tmp_path / "games.csv")
