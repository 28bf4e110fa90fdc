import shutil
import sqlite3
from contextlib import closing

import pytest

from companion import replay
from companion.base.cards import Card
from companion.base.errors import StoreError
from companion.store import Store, backups
from companion.store.archive import import_record
from companion.store.database import FILE_NAME, SUSPECT
from companion.table.table import Table
from tests.companion.helpers import FIXTURES, enter, start, wins
from tests.tables import SEEDS, sides, twenty_five


def test_a_reader_does_not_take_a_lost_database_for_an_empty_one(data):
    filled(data, 1).write_bytes(b"")
    (data / "writer.lock").write_text("not ours")
    with pytest.raises(StoreError, match="restore a backup"):
        Store.to_read(data)
    with Store.to_write(data) as store:
        assert len(store.games.history()) == 1


def filled(data, games=30):
    with Store.to_write(data) as store:
        record = (SEEDS / "euchre" / "by-cards.txt").read_text("utf-8")
        for n in range(games):
            import_record(store, f"id: {n}\n{record}")
    return data / FILE_NAME


def test_backups_rotate(data):
    path = filled(data, 1)
    for _ in range(7):
        backups.back_up(path)
    assert [copy.stem[-1] for copy in backups.copies(path)] == list("87654")


@pytest.mark.parametrize("keep", [0, 0.01, 0.3, 0.6, 0.99, None], ids=str)
def test_a_truncated_database_is_set_aside_and_the_newest_good_backup_restored(data, keep):
    path = filled(data)
    backups.back_up(path).write_bytes(b"a backup that went bad" * 100)
    whole = path.read_bytes()
    cut = b"not a database at all" * 999 if keep is None else whole[: int(len(whole) * keep)]
    path.write_bytes(cut)
    with Store.to_write(data) as store:
        assert "Restored 30 games from the backup" in store.recovered
        assert all(store.games.load(game).winners for game in store.games.history())
    assert (data / "damaged-1" / FILE_NAME).read_bytes() == cut
    with Store.to_write(data) as store:
        assert store.recovered == ""


def test_games_newer_than_the_backup_are_rescued_from_the_damaged_file(data):
    path = filled(data, 3)
    with Store.to_write(data) as store:
        start(table := Table(store), twenty_five())
        enter(table, "trick Bo")
        page = store.db.value("SELECT rootpage FROM sqlite_schema WHERE name = 'totals'")
    backups.copies(path)[0].unlink()
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    with pytest.raises(StoreError, match="damaged"):
        backups.back_up(path)
    assert (data / SUSPECT).exists()
    with Store.to_write(data) as store:
        assert "Restored 3 games" in store.recovered
        assert "Rescued 1 newer game" in store.recovered
        (table := Table(store)).resume()
        assert sides(table.game) == [0, 5, 0]


def test_a_database_from_a_newer_version_is_refused_untouched(data):
    path = filled(data, 1)
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    for opening in (Store.to_write, Store.to_read):
        with pytest.raises(StoreError, match="newer Table Companion"):
            opening(data)
    assert path.read_bytes() == before
    assert not (data / "damaged-1").exists()


def test_a_version_1_database_opens_whole(data):
    """The fixture is what the first release wrote. Never regenerate it. Add a new one instead."""
    data.mkdir()
    shutil.copy(FIXTURES / "version-1.sqlite3", data / FILE_NAME)
    with Store.to_write(data) as store:
        assert store.recovered == ""
        records = sorted((FIXTURES / "version-1").glob("*.txt"))
        stored = [store.games.load(store.games.summary(n)) for n in store.games.numbers()]
        assert [g.states for g in stored] == [replay(r.read_text("utf-8")).states for r in records]
        assert len(stored) == 9
        assert wins(store, "cribbage") == {"Ann": 2, "Bo": 0, "Zoë": 1}
        assert store.standings.chips("2026-03-06") == {"Zoë": 2, "Ann": -2}
        assert (store.tags.card("04A1B2C3"), store.tags.owner("0C000621A5")) == (
            Card.parse("5H"),
            "Bo",
        )
        assert (store.settings.now.four_colours, store.settings.now.reader) == (
            True,
            ["lines", "COM3"],
        )
        assert [player.name for player in store.players.all() if player.retired] == ["Di"]
        (table := Table(store)).resume()
        enter(table, "redo")
        assert table.game.scores == {"Ann": 0, "Bo": 5, "Cy": 10}
