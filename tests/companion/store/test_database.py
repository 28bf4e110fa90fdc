"""The database, its files and its journal, each by itself."""

import errno
import hashlib
import os
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest

from companion.base.errors import StoreError
from companion.store import Store, data_folder
from companion.store.db import files, folder, formats, journal, lineage
from companion.store.db.database import Database
from companion.store.db.failures import Damaged, explained, lies_outside
from companion.store.db.files import FILE_NAME, journal_of
from companion.store.db.lineage import BLANK, Mark
from companion.store.read_only import ReadOnlyStore
from tests import stores
from tests.tables import says

DAMAGED = "the stored games are damaged. The app mends them from a backup"


@pytest.fixture
def path(tmp_path):
    return tmp_path / FILE_NAME


def failure(code):
    error = sqlite3.OperationalError("in SQLite's words")
    error.sqlite_errorcode = code
    return error


@pytest.mark.parametrize(
    ("error", "words", "is_outside"),
    [
        (failure(sqlite3.SQLITE_FULL), "the disk is full", True),
        (
            failure(sqlite3.SQLITE_READONLY_DIRECTORY),
            "the database or its folder is read-only",
            True,
        ),
        (
            failure(sqlite3.SQLITE_CANTOPEN),
            "the file or its folder is missing, read-only or closed to this user",
            True,
        ),
        (failure(sqlite3.SQLITE_IOERR_WRITE), "the disk is full or failing", True),
        (failure(sqlite3.SQLITE_BUSY), "another program is holding the database", True),
        (failure(sqlite3.SQLITE_INTERRUPT), "it was stopped", True),
        (failure(sqlite3.SQLITE_IOERR_READ), DAMAGED, False),
        (failure(sqlite3.SQLITE_CORRUPT_INDEX), DAMAGED, False),
        (failure(sqlite3.SQLITE_NOTADB), DAMAGED, False),
        (sqlite3.ProgrammingError("in Python's words"), "in Python's words", False),
        (OSError(errno.EIO, "It broke", "journal"), "It broke (journal)", False),
        (OSError(errno.EIO, "It broke"), "It broke", False),
    ],
)
def test_a_failure_is_put_in_plain_words(error, words, is_outside):
    with says(f"Not saved: {words}", StoreError), explained("Not saved"):
        raise error
    assert lies_outside(error) == is_outside


def test_the_data_folder_is_the_users_own_unless_another_is_named(monkeypatch):
    monkeypatch.setenv("COMPANION_DATA", "~/cards")
    assert data_folder() == Path.home() / "cards"
    monkeypatch.delenv("COMPANION_DATA")
    assert data_folder().name == "table-companion"


def test_the_files_keep_the_names_that_every_release_has_used(data):
    with Store.to_write(data) as store:
        store.players.ensure("Ann")
        files.mark_suspect(store.db.path)
        assert {"games.sqlite3", "journal", "writer.lock", "check-at-next-start"} <= {
            file.name for file in data.iterdir()
        }
    assert {file.name for file in files.companions_of(data / FILE_NAME)} == {
        f"games.sqlite3-{ending}" for ending in ("wal", "shm", "journal")
    }


def test_a_second_writer_is_told_to_close_the_first(data):
    assert not folder.has_a_writer(data)
    words = f"Another Table Companion is already keeping score in {data}. Close it first"
    with Store.to_write(data), says(words, StoreError):
        assert folder.has_a_writer(data)
        Store.to_write(data)
    assert not folder.has_a_writer(data)


def test_a_file_in_the_place_of_the_folder_is_named(data):
    data.touch()
    with pytest.raises(FileExistsError) as system:
        data.mkdir()
    with says(f"Cannot keep games in {data}: {system.value.strerror} ({data})", StoreError):
        Store.to_write(data)


OURS = (
    *("games.sqlite3-wal", "journal", "writer.lock", "untold", "check-at-next-start", "board-key"),
    *("backups/old", "damaged-1/old", "before-restore-2/backups/old", "other-games-3/old"),
)


@pytest.mark.parametrize(("readers", "mode"), [("", 0o700), ("group", 0o750)])
@pytest.mark.skipif(os.name != "posix", reason="Windows has no such permissions")
def test_all_of_our_files_are_kept_from_others_and_a_group_may_only_read(
    tmp_path, monkeypatch, readers, mode
):
    monkeypatch.setenv("COMPANION_READERS", readers)
    for file in (ours := [tmp_path / name for name in OURS]):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch()
        file.chmod(0o777)
    folder.keep_all_private(tmp_path)
    assert {stat.S_IMODE(file.stat().st_mode) for file in ours} == {mode}


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such permissions")
def test_a_folder_that_is_everybodys_is_left_so(tmp_path):
    tmp_path.chmod(0o1777)
    folder.keep_private(tmp_path)
    assert stat.S_IMODE(tmp_path.stat().st_mode) == 0o1777


def test_a_writer_syncs_wipes_what_it_deletes_and_waits_two_seconds_for_a_reader(path):
    with closing(Database.to_write(path)) as db:
        Store(db).players.ensure("Ann")
        wanted = {"synchronous": 2, "fullfsync": 1, "secure_delete": 1, "busy_timeout": 2000}
        for _ in range(2):
            assert {name: db.value(f"PRAGMA {name}") for name in wanted} == wanted
            db.checkpoint()
        assert (files.size_of(files.log_of(path)), db.commits) == (0, 1)


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EFBIG, errno.EIO])
def test_a_write_that_the_journal_cannot_take_is_not_saved(path, monkeypatch, code):
    def refuse(*_):
        raise OSError(code, "It broke")

    with closing(Database.to_write(path)) as db:
        (players := Store(db).players).ensure("Ann")
        before = journal_of(path).read_bytes()
        monkeypatch.setattr(journal.os, "fsync", refuse)
        why = "It broke" if code == errno.EIO else "the disk is full"
        with says(f"Not saved: {why}", StoreError):
            players.ensure("Bo")
        assert (players.find("Bo"), journal_of(path).read_bytes()) == (None, before)


@pytest.mark.skipif(os.name != "posix", reason="an open file cannot be deleted")
def test_a_database_that_is_deleted_under_its_writer_takes_no_more_writes(path):
    with closing(Database.to_write(path)) as db:
        players = Store(db).players
        path.unlink()
        with says(f"Not saved: {DAMAGED}", Damaged):
            players.ensure("Ann")
        assert db.shows_damage and files.is_suspect(path)
        with says("The stored games are missing. Start the app again", StoreError), db.closed():
            pass
        why = "the stored games could not be mended. Start the app again"
        with says(f"Cannot read the games: {why}", StoreError):
            players.find("Ann")


def test_a_reader_keeps_one_view_while_the_app_writes(data):
    with Store.to_write(data) as app:
        app.players.ensure("Ann")
        with Store.to_read(data) as reader:
            app.players.ensure("Bo")
            assert [player.name for player in reader.players.all()] == ["Ann"]
            assert (reader.folder, Store.in_memory().folder) == (data, None)


def test_a_look_gives_up_after_three_tries_if_the_games_keep_changing(data):
    path, tries = stores.version_1(data), []
    with says("Cannot read the games: they keep changing", StoreError):
        ReadOnlyStore(data).look(lambda _: tries.append(stores.edit(path, "VACUUM")))
    assert len(tries) == 3


def test_a_newer_format_says_which_it_is(path):
    stores.edit(path, "PRAGMA user_version = 20")
    words = (
        "These games were stored by a newer Table Companion (format 20; this one reads up to "
        f"{formats.VERSION}). They have not been touched: upgrade to open them"
    )
    with says(words, formats.NewerFormat):
        Database.to_read(path)


@pytest.mark.parametrize("opening", [Database.to_read, Database.to_write])
def test_a_database_that_cannot_be_opened_says_so(path, opening):
    with pytest.raises(StoreError, match=r"^Cannot open the games: the file or its folder is"):
        opening(path / "nowhere" / FILE_NAME)


def test_a_copy_of_a_file_that_is_no_database_says_that_it_is_damaged(path):
    path.write_text("not a database" * 99)
    with (
        closing(files.connect_alone(path)) as junk,
        says(f"Cannot open the games: {DAMAGED}", Damaged),
    ):
        Database.temporary(copy_of=junk)


@pytest.mark.parametrize("opening", [Store.to_read, Store.to_write])
def test_a_folder_in_the_place_of_the_database_cannot_be_opened(path, opening):
    path.mkdir()
    with pytest.raises(StoreError, match=r"^Cannot (open|check) the games: \w"):
        opening(path.parent)


def chain(count, run="0" * 16):
    lines, mark = [], BLANK
    for n in range(count):
        lines.append(journal.Line.after(mark, run, [("SELECT ?", [(n,)])]))
        mark = lines[-1].mark
    return lines


def written(path, *texts):
    journal_of(path).write_bytes(b"".join(b"\n" + text for text in texts))


def test_a_line_of_the_journal_keeps_its_stored_form():
    (line,) = chain(1)
    rest = b'- 1 0000000000000000 [["SELECT ?",[[0]]]]'
    assert line.text == hashlib.sha256(rest).hexdigest()[:24].encode() + b" " + rest
    assert journal.Line.read(line.text) == line
    assert journal.Line.read(line.text.replace(b"[0]", b"[1]")) is None


def test_the_last_whole_line_is_found_behind_any_length_of_junk(path):
    lines = chain(3)
    written(path, *(line.text for line in lines), b"x" * 10 * journal.TAIL_BYTES)
    assert journal.last(path) == lines[2] and journal.ends_at(path, lines[2].mark)
    assert [line and line.mark.writes for line in journal.lines(path)] == [1, 2, 3, None]


def test_a_replay_stops_at_a_gap(path):
    first, second, _, fourth = chain(4)
    written(path, first.text, second.text, fourth.text)
    assert [line.mark for line in journal.since(path, BLANK)] == [first.mark, second.mark]


@pytest.mark.parametrize(("before", "left"), [(0, [1, 2, 3]), (1, [2, 3]), (3, [1, 2, 3])])
def test_pruning_keeps_a_marks_own_line_and_drops_nothing_for_an_unknown_one(path, before, left):
    lines = chain(4)
    written(path, *(line.text for line in lines[:3]))
    journal.prune(path, lines[before].mark)
    assert [line.mark.writes for line in journal.lines(path)] == left


def test_a_history_has_passed_only_the_writes_of_its_own_runs():
    with closing(Database.temporary()) as db:
        for mark in (Mark(1, "a", "1"), Mark(2, "a", "2"), Mark(3, "b", "3")):
            lineage.move_on(db.connection, mark)
        asked = [(writes, run) for writes in range(1, 5) for run in "ab"]
        passed = [each for each in asked if lineage.has_passed(db.connection, *each)]
        assert passed == [(1, "a"), (2, "a"), (3, "b")]
        assert db.rows("SELECT count, run FROM lineage") == [(2, "a"), (3, "b")]
