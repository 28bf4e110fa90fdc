"""The commands on a damaged store, and `backup` and `restore`."""

import os
import stat

import pytest

from companion.store import Store
from companion.store.safety import opening
from tests import stores
from tests.commands import run


@pytest.mark.parametrize("command", [("history", "--json"), ("stats", "--json")], ids=str)
def test_a_command_that_reads_gives_the_right_answer_and_says_that_it_is_damaged(data, command):
    path = stores.stock(data)
    right = run(*command).objects
    stores.flip_in(path, "Ann")
    done = run(*command)
    assert (done.returncode, done.objects) == (2, right)
    assert "damaged" in done.err


def test_an_export_from_a_damaged_store_is_whole(data, tmp_path):
    path = stores.stock(data)
    run("export", good := tmp_path / "good")
    stores.flip_in(path, "trick 1", bit=1)
    assert run("export", again := tmp_path / "again").returncode == 2
    assert {f.name: f.read_bytes() for f in again.iterdir()} == {
        f.name: f.read_bytes() for f in good.iterdir()
    }


def test_a_rebuild_mends_even_a_large_store_and_fails_once(data):
    path = stores.stock(data)
    stores.edit(path, f"CREATE TABLE padding AS SELECT zeroblob({opening.SMALL})")
    truth = stores.everything_in(data)
    stores.flip_in(path, "trick 1", bit=1)
    first, second = run("stats", "--rebuild"), run("stats", "--rebuild")
    assert (first.returncode, second.returncode, second.err) == (2, 0, "")
    assert "Nothing was lost" in first.err
    assert stores.everything_in(data) == truth


def test_a_backup_is_restored_on_another_device(data, tmp_path, monkeypatch):
    stores.stock(data)
    (stick := tmp_path / "stick").mkdir()
    assert run("backup", stick).out.startswith("Backed up 8 games")
    (file,) = stick.iterdir()
    monkeypatch.setenv("COMPANION_DATA", str(other := tmp_path / "other"))
    run("play", text="game: 25\nplayers: Xi, Yan, Zed\ntrick Xi\n")
    holds, replaces, restored = run("restore", file).out.splitlines()
    assert "holds 8 games" in holds
    assert "replaces 1 game" in replaces
    assert restored.endswith("kept in the folder before-restore-1.")
    assert stores.everything_in(other) == stores.everything_in(data)


def test_a_restore_replaces_even_a_store_that_cannot_be_opened(data, tmp_path):
    path = stores.stock(data)
    truth = stores.everything_in(data)
    run("backup", file := tmp_path / "backup")
    stores.edit(path, "PRAGMA user_version = 3")
    assert run("restore", file).returncode == 0
    assert stores.everything_in(data) == truth


def test_a_restore_is_refused_while_the_app_runs_and_a_backup_is_not(data, tmp_path):
    file = tmp_path / "backup"
    with Store.to_write(data):
        assert run("backup", file).returncode == 0
        done = run("restore", file)
    assert (done.returncode, "Close it first" in done.err) == (2, True)


@pytest.mark.skipif(os.name != "posix", reason="it needs a FIFO")
def test_a_backup_replaces_nothing_but_an_ordinary_file(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    for target, reason in (
        (pipe, "not an ordinary file"),
        (tmp_path / "a" / "b", "does not exist"),
    ):
        done = run("backup", target)
        assert (done.returncode, reason in done.err) == (2, True)
    assert stat.S_ISFIFO(pipe.stat().st_mode)
