"""What each write leaves on the disk, and who can read it."""

import os
import shutil
import sqlite3
import stat
import subprocess
import sys
from datetime import timedelta

import pytest

from companion.base.errors import StoreError
from companion.store import Store, board_keys
from companion.store.db import journal
from companion.store.db.files import FILE_NAME, journal_of, log_of
from companion.store.read_only import ReadOnlyStore
from companion.store.safety import backups
from companion.store.safety.caretaker import CALLS_BETWEEN_LOOKS
from companion.store.safety.restoring import contents_of
from companion.table.table import Table
from tests import stores
from tests.commands import COMMAND
from tests.companion.helpers import NIGHT, enter, start
from tests.stores import everything, everything_in
from tests.tables import twenty_five
from tests.waiting import wait_until

# Another process copies, because closing the file here would release SQLite's locks on it.
COPY = "import shutil, sys; shutil.copy(*sys.argv[1:])"


class FailsToCommit:
    def __init__(self, connection):
        self._connection = connection

    def __getattr__(self, name):
        return getattr(self._connection, name)

    def execute(self, sql, *values):
        if sql == "COMMIT":
            raise sqlite3.OperationalError("no room")
        return self._connection.execute(sql, *values)


@pytest.mark.parametrize("can_be_taken_out", [True, False])
def test_a_write_that_was_refused_is_not_replayed(data, store, can_be_taken_out):
    path, real = data / FILE_NAME, store.db.connection
    store.players.ensure("Ann")
    before, store.db.connection = journal_of(path).read_bytes(), FailsToCommit(real)
    with pytest.raises(StoreError, match="Not saved"):
        store.players.ensure("Refused")
    assert journal_of(path).read_bytes() == before
    store.db.connection = real
    if not can_be_taken_out:
        left = journal.Line.after(store.db.mark, "0" * 16, [("DELETE FROM players", [()])])
        journal_of(path).write_bytes(before + b"\n" + left.text)
    store.players.ensure("Bo")
    stores.cut_the_power(data, left := data.with_name("left")).unlink()
    with Store.to_write(left) as mended:
        assert mended.contents().players == ("Ann", "Bo")


def test_a_write_cut_off_after_its_line_is_finished_with_no_fuss(data, store):
    store.players.ensure("Ann")
    cut = stores.cut_the_power(data, data.with_name("left"))
    store.players.ensure("Bo")
    shutil.copy(journal_of(data / FILE_NAME), cut.parent)
    assert everything_in(cut.parent) == everything(store)
    with Store.to_write(cut.parent) as started:
        assert (started.recovered, everything(started)) == ("", everything(store))
    assert not list(cut.parent.glob("damaged-*"))


def test_the_board_looks_again_until_a_write_in_the_journal_can_be_read(data, store):
    stored = ReadOnlyStore(data)
    store.players.ensure("Ann")
    for is_early in (False, True):
        seen = stored.version()
        stored.look(Store.contents)
        assert (stored.version() != seen) == is_early
        with journal.appending(data / FILE_NAME, journal.Line.after(store.db.mark, "0" * 16, [])):
            pass


def test_half_a_line_spoils_none_that_follow(data):
    path = stores.stock(data)
    with journal_of(path).open("ab") as file:
        file.write(b"\n0123 half a li")
    with Store.to_write(data) as store:
        store.keep_safe = lambda now: None
        stores.go_on(store)
        truth = everything(store)
        stores.cut_the_power(data, left := data.with_name("left")).unlink()
    with Store.to_write(left) as store:
        assert ("Nothing was lost" in store.recovered, everything(store)) == (True, truth)


def test_the_journal_reaches_back_to_the_oldest_backup_and_no_further(data):
    for name in "ABCDEFGH":
        with Store.to_write(data) as store:
            store.players.ensure(name)
            truth = everything(store)
    path = data / FILE_NAME
    assert [line.mark.writes for line in journal.lines(path)] == [4, 5, 6, 7, 8]
    for file in (path, *backups.copies(path)[:-1]):
        file.unlink()
    with Store.to_write(data) as store:
        assert everything(store) == truth


def test_a_copy_of_the_one_file_has_everything_once_the_table_is_idle(data, store, table):
    start(table, twenty_five())
    for _ in range(3):
        enter(table, "trick Bo")
        for _ in range(CALLS_BETWEEN_LOOKS):
            store.tend()
        assert log_of(data / FILE_NAME).stat().st_size
    store._caretaker._background.finish()  # A backup that is reading would put the checkpoint off.
    for _ in range(CALLS_BETWEEN_LOOKS):
        store.tend()
    (copy := data.with_name("copy")).mkdir()
    subprocess.run([sys.executable, "-c", COPY, data / FILE_NAME, copy], check=True)
    assert everything_in(copy) == everything(store)


def test_so_has_a_copy_made_while_play_waits_for_a_line(data, tmp_path):
    def games_in_a_copy():
        return contents_of(shutil.copy(data / FILE_NAME, tmp_path / "copy")).games

    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen([*COMMAND, "play"], **pipes) as play:
        play.stdin.write(b"game: 25\nplayers: Ann, Bo, Cy\n\n")
        play.stdout.readline()
        wait_until(lambda: not log_of(data / FILE_NAME).stat().st_size)
        assert games_in_a_copy() == 1


def files_that_hold(data, text):
    return [file for file in data.rglob("*") if file.is_file() and text in file.read_bytes()]


def test_what_is_deleted_leaves_every_file_within_seven_nights_of_play(data):
    path = stores.stock(data)
    for night in range(1 + backups.EVENINGS_KEPT):
        with Store.to_write(data) as store:
            store.settings.change(brightness=night)
            if night == 1:
                store.games.delete(store.games.number_of("seed-3"))
                store.players.make_anonymous(store.players.find("Di"))
                store.players.delete(store.players.find("Siobhán"))
        assert files_that_hold(data, b"seed-3") or night == backups.EVENINGS_KEPT
        for backup in backups.copies(path)[: 1 if night else None]:
            os.utime(backup, ((NIGHT + timedelta(weeks=night)).timestamp(),) * 2)
    with Store.to_write(data) as store:
        store.settings.change(muted=True)
    assert [files_that_hold(data, text) for text in (b"seed-3", b"Siobh", b"Didi")] == [[]] * 3


def test_no_mend_brings_a_deleted_game_back(data):
    path = stores.stock(data)
    with Store.to_write(data) as store:
        Table(store).delete(3)
    backups.copies(path)[0].unlink()
    path.unlink()
    with Store.to_write(data) as store:
        assert store.games.numbers() == [1, 2, 4, 5, 6, 7, 8]


def modes(folder):
    return {(f.is_dir(), stat.S_IMODE(f.stat().st_mode)) for f in (folder, *folder.rglob("*"))}


@pytest.mark.skipif(os.name != "posix", reason="Windows keeps a user's own folder private")
@pytest.mark.parametrize(("readers", "wanted"), [("", (0o700, 0o600)), ("group", (0o750, 0o640))])
@pytest.mark.parametrize("is_there_already", [False, True])
def test_the_folder_is_private(data, monkeypatch, readers, wanted, is_there_already):
    monkeypatch.setenv("COMPANION_READERS", readers)
    private = {(True, wanted[0]), (False, wanted[1])}
    if is_there_already:
        stores.old_format(data, 3)
        (data / board_keys.KEY_FILE).write_text("abcdefghjkmnpq")
        subprocess.run(["chmod", "-R", "u+w,go+rX", data], check=True)
    with Store.to_write(data) as store:
        store.players.ensure("Newcomer")
        board_keys.switch(data, on=True)
        assert modes(data) == private
        store.restore(stores.version_1(data.with_name("old")))
    stores.flip_in(data / FILE_NAME, "Zoë")
    with Store.to_write(data):
        assert modes(data) == private


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such permissions")
def test_what_else_is_in_the_folder_keeps_its_permissions(data):
    data.mkdir()
    data.chmod(0o1777)
    (letter := data / "letter.txt").touch()
    letter.chmod(0o644)
    stores.stock(data)
    found = [stat.S_IMODE(f.stat().st_mode) for f in (data, letter, data / FILE_NAME)]
    assert found == [0o1777, 0o644, 0o600]


def test_a_start_never_has_to_read_a_long_line(data, store):
    store.settings.change(backup_folder="x" * 100_000)
    assert len(journal.last(data / FILE_NAME).text) < 100
