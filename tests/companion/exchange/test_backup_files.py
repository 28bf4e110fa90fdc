"""Backup files that are taken away: their names, and what one may never be written over."""

import os
import shutil
from datetime import datetime

import pytest

from companion.base.errors import StoreError
from companion.exchange.backup_files import backup_name, backups_in, made_at, write_backup
from companion.store import Store
from companion.store.db.files import FILE_NAME, log_of
from tests import stores
from tests.tables import says


def with_player(folder, name):
    with Store.to_write(folder) as store:
        store.players.ensure(name)
    return folder / FILE_NAME


def test_a_backup_is_named_for_the_moment_that_it_was_made():
    name = backup_name(now := datetime(2026, 3, 6, 20, 5, 9))
    assert name == "table-companion-2026-03-06-200509.sqlite3"
    assert (made_at(name), made_at("mine.sqlite3")) == (now, None)


def test_backups_are_listed_newest_first_by_their_names_or_else_their_dates(tmp_path):
    newest, oldest = (backup_name(datetime(year, 1, 1)) for year in (2026, 2020))
    for name in (newest, "a.sqlite3", oldest, "._a.sqlite3", "a.txt"):
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (datetime(2023, 1, 1).timestamp(),) * 2)
    (tmp_path / "folder.sqlite3").mkdir()
    assert [file.name for file in backups_in(tmp_path)] == [newest, "a.sqlite3", oldest]
    gone = tmp_path / "gone"
    with pytest.raises(FileNotFoundError) as system:
        list(gone.iterdir())
    with says(f"Cannot look for backups: {system.value.strerror} ({gone})", StoreError):
        backups_in(gone)


def newer(data, target):
    shutil.copy(with_player(shutil.copytree(data, data.with_name("later")), "Bo"), target)


def another(data, target):
    shutil.copy(with_player(data.with_name("other"), "Bo"), target)


def in_use(data, target):
    shutil.copy(data / FILE_NAME, target)
    log_of(target).write_text("a log")


NOT_OURS = "is not a backup made by Table Companion, or is damaged"


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (lambda _, target: target.write_text("a letter" * 99), NOT_OURS),
        (lambda _, target: stores.edit(target, "CREATE TABLE recipes (name)"), NOT_OURS),
        (
            lambda _, target: stores.edit(target, "PRAGMA user_version = 20"),
            "was made by a newer Table Companion, or by another program",
        ),
        (in_use, "is a database that is in use"),
        (newer, "is a backup that is newer than the games here"),
        (another, "is a backup of other games: 0 games, 1 player (Bo), 0 decks and the settings"),
    ],
)
def test_a_file_that_is_in_the_way_is_described_and_kept(data, tmp_path, make, why):
    with_player(data, "Ann")
    make(data, target := tmp_path / "backup")
    before = target.read_bytes()
    words = f"That file is there already, and {why}. Choose another name, or delete it"
    with says(words, StoreError):
        write_backup(data, target)
    assert target.read_bytes() == before


@pytest.mark.parametrize("name", [FILE_NAME, f"{FILE_NAME}-wal", "journal"])
def test_a_backup_never_takes_the_place_of_a_live_file(data, name):
    with_player(data, "Ann")
    with says("That is the file in which the games are kept. Choose another", StoreError):
        write_backup(data, data / name)


def test_a_backup_fills_an_empty_file_but_makes_no_folder(data, tmp_path):
    with_player(data, "Ann")
    (target := tmp_path / "backup").touch()
    assert write_backup(data, target).players == ("Ann",)
    lost = tmp_path / "gone" / "backup"
    with says(f"No backup was made: Its folder does not exist ({lost})", StoreError):
        write_backup(data, lost)
