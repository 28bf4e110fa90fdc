"""What becomes of half-made files, damaged backups, and a change that fails part of the way."""

import errno
import os
import shutil
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest

from companion.base.errors import StoreError
from companion.base.files import DRAFTS
from companion.store import Store
from companion.store.db import journal, lineage
from companion.store.db.database import Database
from companion.store.db.failures import Damaged
from companion.store.db.files import FILE_NAME, connect_alone, journal_of, log_of, older_note_of
from companion.store.safety import backups, checks, opening, swapping
from tests import stores
from tests.tables import says, why_no_folder

DRAFT = DRAFTS.replace("*", "left")


@pytest.fixture
def path(data):
    with Store.to_write(data) as store:
        store.players.ensure("Ann")
    return data / FILE_NAME


def contents(folder):
    return {file: file.is_file() and file.read_bytes() for file in folder.rglob("*")}


def test_what_a_power_cut_left_half_made_is_cleared_away(data, path):
    for folder in (data, data / "damaged-1", data / "backups"):
        folder.mkdir(exist_ok=True)
        (folder / DRAFT).touch()
    with Store.to_write(data) as store:
        store.players.ensure("Bo")
    assert not [*data.rglob(DRAFT), *data.glob("damaged-*")]


def test_the_newest_backup_is_dated_by_its_file(data, path):
    when = datetime(2026, 3, 6, 20)
    os.utime(backups.copies(path)[0], (when.timestamp(),) * 2)
    assert (backups.last_made(data), backups.last_made(data / "nowhere")) == (when, None)


def test_a_damaged_backup_is_rotated_away_if_its_name_says_that_it_is_ours(path):
    ours = backups.copies(path)[0]
    theirs = ours.with_name(f"games-00000001-1-{'f' * 16}.sqlite3")
    for file in (ours, theirs):
        file.write_text("not a database" * 99)
    for _ in range(backups.NEWEST_KEPT):
        backups.back_up(path)
    assert (ours.exists(), theirs.exists()) == (False, True)


@pytest.mark.parametrize("harm", ["UPDATE lineage SET hash = 'x'", "UPDATE players SET name = 'x'"])
def test_a_damaged_database_is_not_backed_up(path, harm):
    stores.edit(path, harm)
    before = backups.copies(path)
    why = "the stored games are damaged. The app mends them from a backup"
    with says(f"No backup was made: {why}", Damaged):
        backups.back_up(path)
    assert backups.copies(path) == before


def test_a_backup_that_cannot_be_written_says_why(data, path):
    shutil.rmtree(folder := data / "backups")
    folder.touch()
    with says(f"No backup was made: {why_no_folder(folder)}", StoreError):
        backups.back_up(path)


def test_a_database_whose_last_write_does_not_match_its_seal_has_no_mark(path):
    stores.edit(path, "UPDATE lineage SET hash = 'x'")
    with closing(connect_alone(path)) as db:
        assert lineage.mark_of(db) is None
    assert not checks.passes(path, checks.start_is_whole)


def test_setting_a_history_aside_puts_everything_back_if_it_fails(data, path, monkeypatch):
    def rename(file, to):
        if file.name == "backups":
            raise OSError(errno.EACCES, "It is in use")
        return os.rename(file, to)  # noqa: PTH104

    log_of(path).write_text("a stray log")
    before = contents(data)
    swapping.keep_news(path, "Another file was put in place")
    monkeypatch.setattr(Path, "rename", rename)
    with closing(Database.temporary()) as old, pytest.raises(OSError, match="in use"):
        swapping.set_history_aside(path, old.connection, with_log=True)
    assert contents(data) == before


def test_play_goes_on_in_the_same_games_if_a_change_of_the_file_fails(data, path):
    with Store.to_write(data) as store, closing(sqlite3.connect(path)) as reader:
        reader.execute("SELECT * FROM players").fetchall()  # This keeps the log from being emptied.
        store.players.ensure("Bo")
        with pytest.raises(ZeroDivisionError), store.db.closed():
            raise ZeroDivisionError
        assert store.players.ensure("Cy") == 3


def test_a_database_that_was_read_only_when_it_was_opened_is_opened_again_to_write(
    path, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.setattr(os, "access", lambda *_: False)
        db = Database.to_write(path)
    with closing(db):
        connections = [db.connection]
        for name in ("Bo", "Cy"):
            Store(db).players.ensure(name)
            connections.append(db.connection)
        assert connections[0] is not connections[1] is connections[2]


def test_a_stray_log_is_set_aside_and_with_no_journal_nothing_is_promised(data, path):
    with Store.to_write(other := data.with_name("other")) as store:
        store.players.ensure("Bo")
        shutil.copy(log_of(other / FILE_NAME), log_of(path))
    journal_of(path).unlink()
    with Store.to_write(data) as store:
        assert store.recovered.startswith(
            "The stored games were damaged. The latest entries may be missing, so check the score."
        )
        assert [player.name for player in store.players.all()] == ["Ann"]


def test_nothing_is_lost_if_an_earlier_release_had_backed_up_its_last_write(data):
    path = stores.old_format(data, 3)
    with closing(connect_alone(path)) as db:
        older_note_of(path).write_text(f"{lineage.writes_before(db)} " * 2)
    path.unlink()
    with Store.to_write(data) as store:
        assert store.recovered.endswith("and have been mended. Nothing was lost.")
        assert not (data / "write-count").exists() and journal.ends_at(path, store.db.mark)


@pytest.mark.parametrize(("note", "count"), [("12 12", 12), ("12 13", 0), ("x", 0), ("", 0)])
def test_an_earlier_releases_count_of_writes_is_believed_only_if_its_halves_agree(
    path, note, count
):
    path.with_name("write-count").write_text(note)
    assert opening.older_count(path) == count


def test_a_start_checks_all_of_a_database_of_up_to_a_megabyte(tmp_path):
    (file := tmp_path / FILE_NAME).touch()
    for size, is_checked in ((1_000_000, True), (1_000_001, False)):
        os.truncate(file, size)
        assert opening.is_checked_in_full(file) == is_checked


@pytest.mark.parametrize("is_reached", [True, False])
def test_a_mend_keeps_the_journal_only_if_it_reached_its_end(data, path, is_reached):
    with closing(connect_alone(path)) as whole:
        mended = Database.temporary(whole)
    with closing(mended):
        if not is_reached:
            Store(mended).players.ensure("Bo")
        aside = swapping.replace_database(path, mended.connection, swapping.DAMAGED)
    assert (journal_of(path).exists(), (aside / "journal").exists()) == (is_reached, not is_reached)


def test_news_that_cannot_be_kept_or_read_is_no_failure(tmp_path):
    path = tmp_path / "gone" / FILE_NAME
    swapping.keep_news(path, "The games are mended")
    assert swapping.take_news(path) == ""


def test_an_earlier_state_is_brought_forward_with_no_backup_to_start_from(data, path):
    earlier = path.read_bytes()
    with Store.to_write(data) as store:
        store.players.ensure("Bo")
        store.players.ensure("Cy")
    path.write_bytes(earlier)
    shutil.rmtree(data / "backups")
    _, *since_the_first = journal.lines(path)
    journal_of(path).write_bytes(b"".join(line.text for line in since_the_first))
    with Store.to_write(data) as store:
        assert [player.name for player in store.players.all()] == ["Ann", "Bo", "Cy"]


@pytest.mark.parametrize("check", [checks.is_whole, checks.open_whole])
def test_a_file_that_cannot_be_checked_is_not_called_damaged(tmp_path, check):
    with pytest.raises(StoreError, match=r"^Cannot check the games: the file or its folder is"):
        check(tmp_path / "gone" / FILE_NAME)


@pytest.mark.parametrize(
    "later",
    ["UPDATE writes SET count = count + 1", "UPDATE games SET number = 999 WHERE number = 1"],
)
def test_a_copy_in_an_older_format_with_more_writes_or_more_games_is_not_an_earlier_one(
    tmp_path, later
):
    ours, theirs = (stores.old_format(tmp_path / name, 3) for name in ("ours", "theirs"))
    stores.edit(theirs, later)
    with closing(connect_alone(ours)) as db, closing(connect_alone(theirs)) as copy:
        assert lineage.is_earlier(db, db) and not lineage.is_earlier(copy, db)
