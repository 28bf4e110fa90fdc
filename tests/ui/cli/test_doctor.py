"""Tests of `companion doctor`, on folders that imitate a Pi's /dev, /proc and /sys."""

import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace

from click.testing import CliRunner

from companion.store import Store
from companion.store.db.files import FILE_NAME
from companion.store.safety import backups
from tests import stores
from ui.cli.checks import Machine, games
from ui.cli.doctor import doctor


def stored(folder):
    with Store.to_write(folder) as store:
        store.settings.change(muted=True)
    return folder / FILE_NAME


def contents(folder):
    """Read every file in a folder, except the scratch files that SQLite makes for any reader."""
    files = (p for p in folder.rglob("*") if p.is_file() and not p.name.endswith(("-shm", "-wal")))
    return {path: path.read_bytes() for path in files}


def test_a_new_table_with_no_reader_is_well_and_is_left_as_it_was(pi):
    assert pi.failures() == {}
    assert not pi.data.exists()


def test_a_database_that_is_closed_to_this_user(pi):
    stored(pi.data)
    pi.forbidden = {FILE_NAME}
    assert "chown -R companion:" in pi.failures()["Data folder"]


def test_a_full_disk(pi, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=games.MEGABYTE))
    assert pi.fails_only("Data folder", "only 1 MB")


def test_a_damaged_database_is_left_untouched_and_the_cure_works(pi):
    database = stored(pi.data)
    assert pi.findings()["Database"].detail == "0 games, 1 backup"
    database.write_bytes(database.read_bytes()[:-4096] + b"\xff" * 4096)
    before = contents(pi.data)
    assert pi.fails_only("Database", "stats --rebuild")
    assert contents(pi.data) == before

    Store.to_write(pi.data).close()
    assert pi.failures() == {}


def test_a_changed_value_is_seen(pi):
    stores.flip_in(stores.stock(pi.data), "Siobhán")
    assert pi.fails_only("Database", "Damaged, with 1 backup")


def test_a_damaged_backup_is_seen(pi):
    stores.flip_in(backups.copies(stores.stock(pi.data))[0], "Siobhán")
    assert "is damaged" in pi.failures()["Backup"]
    assert "Database" not in pi.failures()


def test_a_database_that_has_gone_from_beside_its_backups(pi):
    stored(pi.data).unlink()
    assert pi.fails_only("Database", "Missing, with 1 backup")


def test_a_newer_database(pi):
    with closing(sqlite3.connect(stored(pi.data))) as db:
        db.execute("PRAGMA user_version = 999")
    assert pi.fails_only("Database", "Upgrade Table Companion")


def test_a_file_where_the_folder_should_be(pi):
    pi.data.write_text("")
    assert pi.fails_only("Data folder", "is not a folder")


def test_the_command_exits_1_only_for_a_failure(tmp_path, monkeypatch):
    monkeypatch.setattr(Machine, "is_pi", False)
    monkeypatch.setenv("SDL_VIDEODRIVER", "offscreen")
    monkeypatch.setenv("COMPANION_CONFIG", str(tmp_path / "config.toml"))
    well = CliRunner().invoke(doctor)
    assert (well.exit_code, "Cure" in well.output) == (0, False)

    (tmp_path / "config.toml").write_text("[lihgts]")
    unwell = CliRunner().invoke(doctor)
    assert unwell.exit_code == 1
    failure, cure = unwell.output.splitlines()[:2]
    assert failure.startswith("FAIL  Configuration")
    assert cure.strip().startswith("Cure: Correct the file")
