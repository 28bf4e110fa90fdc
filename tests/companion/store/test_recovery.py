import errno
import os
import sqlite3
import time
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest

from companion.base.errors import StoreError
from companion.store import Store
from companion.store.db.failures import Damaged
from companion.store.db.files import FILE_NAME
from companion.store.safety import background, backups, swapping
from companion.store.safety.checks import is_whole, open_whole
from companion.table.table import Table
from tests import stores
from tests.companion.helpers import chips, enter, start
from tests.stores import everything, everything_in, flip_in
from tests.tables import twenty_five

EVES_NIGHT = {"Eve": 4, "Ann": 2, "Bo": -2, "Cy": -4}


@pytest.fixture
def large(monkeypatch):
    """Every database is then too large to be checked in full as it is opened."""
    monkeypatch.setattr("companion.store.safety.opening.SMALL", 0)
    monkeypatch.setattr(background, "CHECK_DELAY", 0)


def news_of(store):
    for _ in range(1000):
        if news := store.tend():
            return news
        time.sleep(0.01)
    pytest.fail("There was no news")


@pytest.mark.parametrize("keep", [0, 0.01, 0.3, 0.6, 0.75, 0.99, None], ids=str)
def test_a_truncated_database_is_set_aside_and_the_newest_good_backup_restored(data, keep):
    path = stores.stock(data)
    truth, whole = everything_in(data), path.read_bytes()
    backups.back_up(path).write_bytes(b"a backup that went bad" * 100)
    cut = b"not a database at all" * 999 if keep is None else whole[: int(len(whole) * keep)]
    path.write_bytes(cut)
    with Store.to_write(data) as store:
        assert "Nothing was lost" in store.recovered
        assert everything(store) == truth
    assert (data / "damaged-1" / FILE_NAME).read_bytes() == cut
    assert everything_in(data) == truth


@pytest.mark.parametrize(
    ("text", "bit"),
    [
        ("Cy", 7),
        ("Siobhán", 1),
        ("COM3", 0),
        ("trick 1", 1),
        ("04A1B2C3", 0),
        ("2026-02-27 20:00", 0),
    ],
)
def test_a_changed_value_is_mended_and_nothing_newer_is_lost(data, text, bit):
    path = stores.stock(data)
    with Store.to_write(data) as store:
        start(table := Table(store), twenty_five())
        enter(table, "trick Bo")
    backups.copies(path)[0].unlink()
    truth = everything_in(data)
    # Some builds of SQLite leave old copies in free space, so the live one may not come first.
    with closing(sqlite3.connect(path)) as database:
        database.execute("VACUUM")
    stores.flip(path, path.read_bytes().index(text.encode()) + len(text.encode()) - 1, bit)
    with Store.to_write(data) as store:
        assert "were damaged" in store.recovered
        assert "Nothing was lost" in store.recovered
        assert everything(store) == truth


@pytest.mark.parametrize(("at", "bit"), [(0, 0), (18, 2), (47, 0), (60, 7), (63, 1), (63, 4)])
def test_a_flip_in_the_header_is_mended(data, at, bit):
    path = stores.stock(data)
    truth = everything_in(data)
    stores.flip(path, at, bit)
    with Store.to_write(data) as store:
        assert everything(store) == truth
        store.settings.change(muted=True)


def test_a_rescue_keeps_substitutions_rematches_names_and_deletions(data):
    path = stores.stock_past_its_backup(data)
    truth = everything_in(data)
    stores.overwrite_table(path, "totals")
    with Store.to_write(data) as store:
        assert chips(store, "2026-03-06") == EVES_NIGHT
        assert everything(store) == truth


def test_an_old_step_of_a_game_that_went_on_is_mended_exactly(data):
    path = stores.stock_past_its_backup(data)
    truth = everything_in(data)
    stores.edit(path, "UPDATE steps SET step = 'undo' WHERE game = 8 AND sequence = 1")
    with Store.to_write(data) as store:
        assert "Nothing was lost" in store.recovered
        assert everything(store) == truth


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE steps SET step = 'nonsense' WHERE game = 9 AND sequence = 2",
        "UPDATE players SET name = 'Evd' WHERE name = 'Eve'",
        "DELETE FROM seats WHERE (game, seat) = (9, 1)",
        "UPDATE lineage SET count = count + 64",
        "DELETE FROM lineage",
    ],
)
def test_what_no_backup_holds_yet_is_mended_exactly(data, change):
    path = stores.stock_past_its_backup(data)
    truth = everything_in(data)
    stores.edit(path, change)
    with Store.to_write(data) as store:
        assert "Nothing was lost" in store.recovered
        assert everything(store) == truth


def test_writing_over_damage_does_not_hide_it(data, large):
    path = stores.stock(data)
    stores.edit(path, "UPDATE games SET scores = '[9, 9, 9]' WHERE number = 8")
    with Store.to_write(data) as store:
        store.db.write("UPDATE games SET entries = entries WHERE number = 8")
        assert not is_whole(path)


def test_a_reader_gives_the_right_answer_and_changes_no_game(data):
    path = stores.stock(data)
    truth = everything_in(data)
    flip_in(path, "Siobhán")
    before = path.read_bytes()
    with Store.to_read(data) as store:
        assert "Start the app to mend them" in store.recovered
        assert everything(store) == truth
    assert path.read_bytes() == before


def test_a_reader_does_not_take_a_lost_database_for_an_empty_one(data):
    stores.stock(data).write_bytes(b"")
    (data / "writer.lock").write_text("not ours")
    for opening in (Store.to_read, Store.to_write):
        with opening(data) as store:
            assert "missing" in store.recovered
            assert len(store.games.history()) == 8


def test_opening_a_large_database_reads_none_of_its_games(data, large):
    stores.overwrite_table(stores.stock(data), "steps")
    with Store.to_write(data) as store:
        assert store.recovered == ""


def test_damage_in_a_large_database_is_found_in_the_background(data, large):
    path = stores.stock(data)
    truth = everything_in(data)
    stores.edit(path, "DELETE FROM games WHERE number = 2")
    with Store.to_write(data) as store:
        news = news_of(store)
        assert (news.replaced, "Nothing was lost" in news.words) == (True, True)
        assert everything(store) == truth
        assert store.tend() is None


@pytest.mark.parametrize(
    "change",
    [
        "DELETE FROM steps WHERE game = 2 AND sequence > 3",
        "UPDATE games SET stake = 3 WHERE number = 7",
        "UPDATE games SET winner = 1 WHERE number = 7",
        "UPDATE seats SET player = 1 WHERE game = 7",
        "UPDATE tallies SET value = 40 WHERE name = 'chips'",
        "UPDATE totals SET value = 40",
        "UPDATE tags SET card = '4H' WHERE card = '5H'",
        "UPDATE players SET name = 'Anl' WHERE name = 'Ann'",
    ],
)
def test_damage_that_comes_while_the_app_runs_is_never_read_as_true(data, change):
    path = stores.stock(data)
    with Store.to_write(data) as store:
        truth = everything(store)
        stores.edit(path, change)
        with pytest.raises(Damaged):
            everything(store)
        assert store.tend().replaced
        assert everything(store) == truth


def test_damage_that_a_command_meets_is_mended_by_the_running_app(data):
    path = stores.stock(data)
    with Store.to_write(data) as store:
        stores.edit(path, "UPDATE games SET stake = 3 WHERE number = 2")
        Store.to_read(data).close()
        assert [news.replaced for _ in range(1000) if (news := store.tend())] == [True]


def test_the_last_backup_of_a_run_mends_what_it_finds(data, large):
    path = stores.stock(data)
    flip_in(path, "seed-1", at=0)
    with Store.to_write(data) as store:
        store.settings.change(muted=True)
    assert "Nothing was lost" in store.recovered
    assert all(map(is_whole, [path, *backups.copies(path)]))
    for told in (store.recovered, ""):
        with Store.to_write(data) as again:
            assert again.recovered == told


def test_a_mend_that_cannot_be_written_is_said_once_and_loses_nothing(data, monkeypatch):
    path = stores.stock(data)
    truth = everything_in(data)

    def disk_full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with Store.to_write(data) as store, monkeypatch.context() as patch:
        patch.setattr(swapping, "copy", disk_full)
        stores.edit(path, "UPDATE players SET name = 'Anl' WHERE name = 'Ann'")
        with pytest.raises(StoreError):
            store.players.all()
        assert store.tend().words.startswith("Cannot mend the games: No space")
        assert store.tend() is None
    assert not (data / "damaged-1").exists()
    with Store.to_write(data) as store:
        assert everything(store) == truth


class PowerCut(BaseException):
    pass


def failing_rename(patch, number, error):
    """Make one move of a file fail. The draft of the new database is not counted."""
    calls, rename = count(), Path.rename

    def maybe(self, target):
        if next(calls) == number:
            raise error
        return rename(self, target)

    patch.setattr(Path, "rename", maybe)


@pytest.mark.parametrize("move", range(2))
def test_a_mend_cut_off_by_a_power_cut_is_finished_at_the_next_start(data, monkeypatch, move):
    path = stores.stock_past_its_backup(data)
    truth = everything_in(data)
    stores.overwrite_table(path, "totals")
    with monkeypatch.context() as patch, pytest.raises(PowerCut):
        failing_rename(patch, move, PowerCut)
        Store.to_write(data)
    with pytest.raises(StoreError, match="cut short"):
        Store.to_read(data)
    with Store.to_write(data) as store:
        assert everything(store) == truth


@pytest.mark.parametrize("move", range(4))
def test_a_restore_that_fails_leaves_everything_as_it_was(data, tmp_path, monkeypatch, move):
    stores.stock(data)
    with Store.to_write(data) as store:
        with (
            monkeypatch.context() as patch,
            pytest.raises(StoreError, match="Nothing was restored"),
        ):
            failing_rename(patch, move, PermissionError(errno.EACCES, "It is in use"))
            store.restore(stores.version_1(tmp_path / "old"))
        stores.go_on(store)
        truth = everything(store)
    with Store.to_write(data) as store:
        assert (store.recovered, everything(store)) == ("", truth)
    assert not list(data.glob("before-restore*"))


def test_a_database_that_has_gone_back_in_time_is_brought_forward(data):
    earlier = (path := stores.stock(data)).read_bytes()
    with Store.to_write(data) as store:
        stores.go_on(store)
        truth = everything(store)
    path.write_bytes(earlier)
    with Store.to_write(data) as store:
        assert "gone back to an earlier state" in store.recovered
        assert everything(store) == truth


@pytest.mark.skipif(os.name != "posix", reason="an open file cannot be deleted")
def test_a_database_deleted_under_the_app_is_put_back_whole(data):
    path = stores.stock(data)
    with Store.to_write(data) as store:
        store.keep_safe = lambda now: None
        stores.go_on(store)
        truth = everything(store)
        path.unlink()
        with pytest.raises(StoreError, match="Not saved"):
            store.settings.change(muted=False)
        assert "Nothing was lost" in store.tend().words
    assert everything_in(data) == truth


def test_damaged_seals_bring_back_nothing_that_was_deleted(data):
    path = stores.stock_past_its_backup(data)
    truth = everything_in(data)
    stores.overwrite_table(path, "seals")
    with Store.to_write(data) as store:
        assert everything(store) == truth


def test_a_mend_does_not_free_the_number_of_a_deleted_game(data):
    path = stores.stock(data)
    with Store.to_write(data) as store:
        store.games.delete(8)
    flip_in(path, "Siobhán")
    with Store.to_write(data) as store:
        start(table := Table(store), twenty_five())
        assert table.number == 9


def test_a_damaged_schema_cannot_turn_a_name_into_a_players_number(data):
    path = stores.stock(data)
    newest, truth = backups.back_up(path), everything_in(data)
    for file in data.glob(f"{FILE_NAME}*"):
        file.unlink()
    # With another type for the id, SQLite takes the index of names for an index of ids.
    flip_in(newest, "players (\n    id INTEGE", bit=2)
    with Store.to_write(data) as store:
        assert everything(store) == truth


def test_mending_leaves_no_backup_open(data, monkeypatch):
    """On Windows, one that was left open could not be rotated away, and every backup would fail."""
    opened = []

    def watched(path):
        opened.append(found := open_whole(path))
        return found

    stores.stock(data).unlink()
    monkeypatch.setattr("companion.store.safety.recovery.open_whole", watched)
    with Store.to_write(data):
        (backup,) = opened
        with pytest.raises(sqlite3.ProgrammingError, match="closed"):
            backup.db.execute("SELECT 1")
