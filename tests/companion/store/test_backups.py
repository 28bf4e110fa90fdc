import os
import re
import shutil
from datetime import timedelta
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from companion.base.errors import StoreError
from companion.exchange.backup_files import backup_name, backups_in, write_backup
from companion.store import Store
from companion.store.db import formats
from companion.store.db.files import FILE_NAME, address_of, connect_to_read
from companion.store.safety import background, backups
from companion.store.safety.checks import is_whole
from companion.store.safety.restoring import contents_of
from companion.table.table import Table
from tests import stores
from tests.companion.helpers import FIXTURES, NIGHT, start
from tests.stores import everything, everything_in
from tests.tables import twenty_five


def numbers(path):
    return [int(copy.name.split("-")[1]) for copy in backups.copies(path)]


def test_the_five_newest_backups_are_kept(data):
    with Store.to_write(data) as store:
        for _ in range(8):
            backups.back_up(store.db.path)
    assert numbers(data / FILE_NAME) == [8, 7, 6, 5, 4]


def test_the_last_backup_of_each_of_seven_nights_is_kept_too(data):
    with Store.to_write(data) as store:
        for night in range(9):
            for hour in (0, 3, 6):  # The last is at two in the morning.
                when = (NIGHT + timedelta(days=7 * night, hours=hour)).timestamp()
                os.utime(backups.back_up(store.db.path), (when, when))
        backups.back_up(store.db.path)
    assert numbers(data / FILE_NAME) == [28, 27, 26, 25, 24, 21, 18, 15, 12]


def test_deleting_an_old_backup_spares_a_hard_link_to_it(data, tmp_path, monkeypatch):
    monkeypatch.setattr(backups, "_BYTES_FREED_AT_ONCE", 30_000)
    path = stores.stock(data)
    (kept := tmp_path / "kept").hardlink_to(backups.copies(path)[0])
    for _ in range(6):
        backups.back_up(path)
    assert (is_whole(kept), len(list((data / "backups").iterdir()))) == (True, 5)


def test_a_damaged_copy_never_displaces_a_good_one(data):
    stores.flip_in(path := stores.stock(data), "trick 1")
    for _ in range(6):
        with pytest.raises(StoreError, match="damaged"):
            backups.back_up(path)
    assert [is_whole(file) for file in (data / "backups").iterdir()] == [True]


def test_a_new_game_is_backed_up_before_any_entry(data):
    with Store.to_write(data) as store:
        start(Table(store), twenty_five())
        store.tend()
        store._caretaker._background.finish()
        assert contents_of(backups.copies(store.db.path)[0]).games == 1


def test_backups_that_keep_failing_are_said_once_a_game(data, monkeypatch):
    monkeypatch.setattr(background, "BACKUP_DELAY", 0)
    with Store.to_write(data) as store:
        (data / "backups").write_text("a file in the folder's place")
        told = []
        for brightness in (40, 60, 80):
            store.settings.change(brightness=brightness)
            store.back_up_soon()
            store.keep_safe(now=brightness == 80)
            store._caretaker._background.finish()
            told.append(store.tend())
    assert [news and news.title for news in told] == [
        "Backups are failing",
        None,
        "Backups are failing",
    ]
    assert re.search(r"exists \(.*backups\)", told[0].words)


def test_a_backup_file_carries_everything_to_another_device(data, tmp_path):
    stores.stock(data)
    file = tmp_path / backup_name(NIGHT)
    written = write_backup(data, file)
    assert written == contents_of(file)
    assert written.words == (
        "8 games up to Friday 6 March 2026, 5 players (Ann, Bo, Cy, Di and Siobhán), "
        "1 deck and the settings"
    )
    assert backups_in(tmp_path) == [file]
    with Store.to_write(tmp_path / "other") as store:
        store.restore(file)
        assert everything(store) == everything_in(data)
        assert store.tend().replaced


def test_a_restore_sets_aside_what_was_there_and_that_can_be_restored(data, tmp_path):
    stores.stock(data)
    truth = everything_in(data)
    with Store.to_write(data) as store:
        assert "kept in the folder before-restore-1" in store.restore(
            stores.version_1(data.with_name("old"))
        )
        assert store.contents().games == 9
        store.restore(data / "before-restore-1" / FILE_NAME)
        assert everything(store) == truth


def test_games_from_before_a_restore_are_never_used_to_mend(data):
    path = stores.stock(data)
    with Store.to_write(data) as store:
        store.restore(stores.version_1(data.with_name("old")))
        truth = everything(store)
    path.unlink()
    with Store.to_write(data) as store:
        assert everything(store) == truth


def test_a_restore_leaves_what_describes_this_device(data, tmp_path):
    stores.stock(tmp_path / "other")
    with Store.to_write(data) as store:
        store.settings.change(backup_folder="/here")
        store.restore(tmp_path / "other" / FILE_NAME)
        assert (store.settings.now.backup_folder, store.settings.now.brightness) == ("/here", 60)


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda file: stores.flip_in(file, "Siobhán"), "damaged"),
        (lambda file: file.write_bytes(file.read_bytes()[:-100]), "damaged"),
        (lambda file: file.write_bytes(b""), "not a backup"),
        (lambda file: file.write_text("game: 25\nplayers: Ann, Bo\n"), "not a backup"),
        (lambda file: stores.edit(file, "DROP TABLE games"), "not a backup"),
        (lambda file: stores.edit(file, f"PRAGMA user_version = {formats.VERSION + 1}"), "newer"),
        (lambda file: file.unlink(), "No such file"),
    ],
)
def test_a_bad_file_is_refused_and_nothing_is_touched(data, tmp_path, spoil, reason):
    stores.stock(data)
    write_backup(data, file := tmp_path / "backup.sqlite3")
    spoil(file)
    with Store.to_write(data) as store:
        truth = everything(store)
        with pytest.raises(StoreError, match=reason):
            store.restore(file)
        assert everything(store) == truth
        store.settings.change(muted=True)
    assert not list(data.glob("before-restore*"))


def test_a_backup_is_not_written_over_the_games(data):
    path = stores.stock(data)
    with pytest.raises(StoreError, match="Choose another"):
        write_backup(data, path)


def another_programs(data, file):
    stores.edit(file, "PRAGMA journal_mode = WAL; CREATE TABLE recipes (name)")


def another_devices(data, file):
    write_backup(stores.stock(data.with_name("other")).parent, file)


def a_later_one(data, file):
    with Store.to_write(shutil.copytree(data, data.with_name("copy"))) as store:
        stores.go_on(store)
    write_backup(data.with_name("copy"), file)


def one_that_has_parted(data, file):
    a_later_one(data, file)
    with Store.to_write(data) as store:
        for brightness in range(40):
            store.settings.change(brightness=brightness)


def a_newer_format(data, file):
    write_backup(data, file)
    stores.edit(file, f"PRAGMA user_version = {formats.VERSION + 1}")


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda data, file: file.write_text("precious"), "not a backup"),
        (another_programs, "not a backup"),
        (another_devices, "backup of other games"),
        (lambda data, file: shutil.copy(FIXTURES / "version-3.sqlite3", file), "other games"),
        (a_later_one, "newer than the games here"),
        (one_that_has_parted, "backup of other games"),
        (a_newer_format, "newer Table Companion"),
    ],
)
def test_a_backup_destroys_no_other_file(data, tmp_path, make, reason):
    stores.stock(data)
    (stick := tmp_path / "stick").mkdir()
    make(data, file := stick / "backup")
    before = file.read_bytes()
    for folder, why in ((data, reason), (tmp_path / "new computer", "there already")):
        with pytest.raises(StoreError, match=why):
            write_backup(folder, file)
    assert (list(stick.iterdir()), file.read_bytes()) == ([file], before)


def test_a_backup_replaces_an_earlier_one_however_long_ago_that_was(data, tmp_path):
    stores.stock(data)
    for _ in range(2):
        write_backup(data, file := tmp_path / "backup")
    for name in "ABCDEFG":
        with Store.to_write(data) as store:
            store.players.ensure(name)
    write_backup(data, file)
    assert "G" in contents_of(file).players


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_backup_replaces_the_one_that_an_earlier_release_made(data, tmp_path, version):
    file = shutil.copy(stores.old_format(data, version), tmp_path / "backup")
    for _ in range(2):
        write_backup(data, file)
    first = shutil.copy(data / FILE_NAME, tmp_path / "first")
    with Store.to_write(data) as store:
        store.players.ensure("Newcomer")
    for target in (file, first):
        write_backup(data, target)
        assert "Newcomer" in contents_of(target).players


def test_only_backups_of_these_games_are_rotated_away(data):
    path = stores.old_format(data, 3)
    newer, foreign = (data / "backups" / f"games-0000000{n}.sqlite3" for n in (2, 3))
    stores.edit(shutil.copy(path, newer), "PRAGMA user_version = 99")
    shutil.copy(FIXTURES / "version-2.sqlite3", foreign)
    with Store.to_write(data):
        stores.edit(upgraded := backups.back_up(path), "PRAGMA user_version = 6")
        for _ in range(6):
            backups.back_up(path)
    assert backups.copies(path)[5:] == [upgraded, foreign, newer]


def test_a_folder_on_a_windows_share_has_an_address_that_sqlite_takes():
    assert address_of(PureWindowsPath(r"\\nas\cards\a b.db")) == "file:////nas/cards/a%20b.db"
    assert address_of(PureWindowsPath(r"C:\cards.db")) == "file:///C:/cards.db"
    assert address_of(PureWindowsPath("C:/100% #1.db")) == "file:///C:/100%25%20%231.db"


@pytest.mark.skipif(os.name != "posix", reason="Windows would look for a real share")
def test_a_path_with_the_form_of_a_share_can_be_opened(data):
    path = shutil.copy(FIXTURES / "version-1.sqlite3", data.with_name("a #?.db"))
    assert address_of(PurePosixPath(f"/{path}")).startswith("file:////")
    db = connect_to_read(type(path)(f"/{path}"))
    assert db.execute("SELECT count(*) FROM games").fetchone() == (9,)
    db.close()
