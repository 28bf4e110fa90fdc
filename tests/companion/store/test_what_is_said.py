"""What the user is told, in full, when the games are mended, replaced or restored."""

import os
import shutil
from unittest.mock import Mock

import pytest

from companion.base.errors import StoreError
from companion.base.wording import listed
from companion.exchange.importing import Importer
from companion.store import Store
from companion.store.db.failures import Damaged
from companion.store.db.files import FILE_NAME, is_suspect, journal_of
from companion.store.safety import background, backups, caretaker, swapping
from companion.store.safety.backups import Contents
from companion.store.safety.restoring import contents_of, last_set_aside
from tests import stores
from tests.nights import hosting
from tests.tables import says
from tests.waiting import wait_until

HOLDS = "2 games up to Friday 6 March 2026, 2 players (Ann and Bo), 0 decks and the settings"
FOUND = "The file as it was found is in the folder damaged-1."
MAY_BE_MISSING = "The latest entries may be missing, so check the score."
NO_BACKUP = "There was no good backup on this device."
ELSEWHERE = "If you have a backup elsewhere, restore it in Settings."


def imported(store, *dates):
    for date in dates:
        header = f"game: cribbage\nplayers: Ann, Bo\nid: {store.games.count()}\n"
        Importer(store).take(header + (f"date: {date}\n" if date else "") + "peg Ann 2")


def two_games(folder):
    with Store.to_write(folder) as store:
        imported(store, "2026-03-06 20:00", "2026-02-27")
    return folder / FILE_NAME


@pytest.fixture
def path(data):
    return two_games(data)


def on_opening(folder, how=Store.to_write):
    with how(folder) as store:
        return store.recovered


def next_news(store):
    return next(filter(None, (store.tend() for _ in range(caretaker.CALLS_BETWEEN_LOOKS))), None)


@pytest.mark.parametrize(
    ("contents", "words"),
    [
        (Contents(0, (), 0, ""), "0 games, 0 players, 0 decks"),
        (Contents(1, ("A",), 1, ""), "1 game, 1 player (A), 1 deck"),
        (Contents(0, (*"ABCDEF",), 0, ""), "0 games, 6 players (A, B, C, D, E and F), 0 decks"),
        (Contents(0, (*"ABCDEFG",), 0, ""), "0 games, 7 players, 0 decks"),
    ],
)
def test_a_backup_names_its_players_if_they_are_few(contents, words):
    assert contents.words == f"{words} and the settings"


def test_damage_is_read_around_by_a_command_and_mended_by_the_app(data, path):
    stores.edit(path, "UPDATE steps SET step = 'undo'")
    assert on_opening(data, Store.to_read) == (
        "The stored games were damaged, so a mended copy was read. Nothing was lost. "
        "Start the app to mend them for good."
    )
    assert is_suspect(path)
    mended = "The stored games were damaged, and have been mended. Nothing was lost."
    assert on_opening(data) == f"{mended} {FOUND}"
    assert (on_opening(data), is_suspect(path)) == ("", False)


def test_a_missing_database_is_called_missing(data, path):
    path.unlink()
    words = "The stored games were missing, and have been mended. Nothing was lost."
    assert on_opening(data) == words


def test_an_earlier_state_is_called_that(data, path):
    earlier = path.read_bytes()
    with Store.to_write(data) as store:
        imported(store, None, None)
    path.write_bytes(earlier)
    assert on_opening(data) == (
        "The stored games had gone back to an earlier state, and have been mended. "
        f"Nothing was lost. {FOUND}"
    )


def test_with_no_journal_it_says_what_the_backup_gave(data, path):
    path.unlink()
    journal_of(path).unlink()
    words = f"The stored games were missing. A backup gave {HOLDS}. {MAY_BE_MISSING}"
    assert on_opening(data) == words


@pytest.mark.parametrize(
    ("harm", "said"),
    [
        (
            lambda path: path.write_bytes(b"junk"),
            f"Every game may be missing. {ELSEWHERE}",
        ),
        (
            lambda path: stores.edit(path, "UPDATE steps SET step = 'x' WHERE game = 1"),
            f"Rescued 1 game, but others may be missing. {ELSEWHERE} "
            "1 game could not be read, and had no good copy.",
        ),
    ],
)
def test_with_no_backup_either_it_says_what_was_rescued(data, path, harm, said):
    journal_of(path).unlink()
    shutil.rmtree(data / "backups")
    harm(path)
    assert on_opening(data) == f"The stored games were damaged. {NO_BACKUP} {said} {FOUND}"


@pytest.mark.parametrize(("first", "more"), [(3, ""), (1, "2 earlier games")])
def test_the_three_latest_games_whose_scores_are_in_doubt_are_named(data, path, first, more):
    with Store.to_write(data) as store:
        imported(store, "2026-03-06 21:00", "2026-02-27", None)
        backups.back_up(path)
        for number in range(1, 6):
            store.db.write("INSERT INTO steps VALUES (?, 2, 'undo')", number)
        stores.cut_the_power(data, left := data.with_name("left"))
    journal_of(left / FILE_NAME).unlink()
    stores.edit(left / FILE_NAME, f"UPDATE steps SET step = 'x' WHERE game >= {first}")
    named = (
        "an undated Cribbage game",
        "the Cribbage game of Friday 27 February 2026",
        "the Cribbage game of Friday 6 March 2026 at 21:00",
    )
    assert on_opening(left) == (
        f"The stored games were damaged. Rescued 5 games. {MAY_BE_MISSING} The score may be wrong "
        f"in {listed([*named, more] if more else named)}. Please check the log. {FOUND}"
    )


@pytest.mark.parametrize(
    ("has_backups", "said"),
    [
        (
            True,
            "What was here before is kept in the folder before-restore-1. "
            "To go back, tap Undo the restore in Settings > Backups.",
        ),
        (
            False,
            "No backup of the games from before is here. Their journal is in before-restore-1.",
        ),
    ],
)
def test_another_database_says_what_it_holds_and_where_the_old_one_is(
    data, tmp_path, has_backups, said
):
    stores.version_1(data)
    on_opening(data)
    if not has_backups:
        shutil.rmtree(data / "backups")
    shutil.copyfile(two_games(tmp_path / "other"), data / FILE_NAME)
    assert on_opening(data) == f"Another file was put in place of the stored games: {HOLDS}. {said}"


def test_a_backup_of_other_games_is_moved_aside_and_described(data, tmp_path):
    newest = backups.copies(two_games(tmp_path / "other"))[0]
    shutil.copy(newest, two_games(data).with_name("backups"))
    assert on_opening(data) == (
        "The folder other-games-1 now has 1 backup with games that are not here, as happens when "
        f"an older folder is copied back. To have {HOLDS} instead, restore the last file in it."
    )


def test_a_restore_says_what_came_back_and_each_is_set_aside_under_a_new_number(data, tmp_path):
    backup = two_games(tmp_path / "other")
    assert (contents_of(backup).words, last_set_aside(data)) == (HOLDS, None)
    with Store.to_write(data) as store:
        for aside in ("before-restore-1", "before-restore-2"):
            words = f"Restored {HOLDS}. What was here before is kept in the folder {aside}."
            assert store.restore(backup) == words
            assert (store.tend(), store.tend()) == (("The backup is restored", words, True), None)
            assert last_set_aside(data) == data / aside / FILE_NAME


@pytest.mark.parametrize(
    ("harm", "words"),
    [
        (
            "PRAGMA user_version = 20",
            "That backup was made by a newer Table Companion. Upgrade this one to restore it",
        ),
        ("DELETE FROM steps", "That file is damaged, or is not a backup made by Table Companion"),
    ],
)
def test_a_backup_that_cannot_be_restored_says_why(path, harm, words):
    stores.edit(path, harm)
    with says(words, StoreError):
        contents_of(path)


def test_a_missing_backup_is_named_and_games_in_memory_take_none(tmp_path):
    file = tmp_path / "gone"
    with says(f"Cannot read the backup: No such file or directory ({file})", StoreError):
        contents_of(file)
    with says("These games are not kept on a disk, so nothing can be restored", StoreError):
        Store.in_memory().restore(file)


def test_a_command_does_not_read_a_folder_whose_restore_was_cut_short(data, path):
    (aside := data / "before-restore-1").mkdir()
    shutil.copy(path, aside / "replacement")
    with says("A restore or a mend was cut short. Start the app to finish it", StoreError):
        Store.to_read(data)


def test_news_that_a_power_cut_kept_from_the_user_is_told_once(data, path):
    swapping.keep_news(path, "Siobhán’s game is mended.")
    assert (data / "untold").exists()
    assert [on_opening(data), on_opening(data)] == ["Siobhán’s game is mended.", ""]


def test_damage_under_the_running_app_is_mended_and_told(data, path):
    with Store.to_write(data) as store:
        stores.edit(path, "UPDATE steps SET step = 'undo'")
        store.suspect()
        words = f"The stored games were damaged, and have been mended. Nothing was lost. {FOUND}"
        assert store.tend() == ("The games are mended", words, True)
    assert on_opening(data) == ""


def test_a_false_alarm_is_no_news(data, path):
    with Store.to_write(data) as store:
        store.suspect()
        assert (next_news(store), is_suspect(path), store.games.count()) == (None, False, 2)


@pytest.mark.skipif(os.name != "posix", reason="Windows lets nobody replace an open file")
def test_a_later_copy_that_is_put_under_the_running_app_is_called_that(data, path):
    with Store.to_write(later := shutil.copytree(data, data.with_name("later"))) as store:
        imported(store, None)
    with Store.to_write(data) as store:
        (later / FILE_NAME).replace(path)
        words = "A later copy of the stored games was put in their place, and is now open."
        assert next_news(store) == ("The stored games have changed", words, True)


@pytest.mark.skipif(os.name != "posix", reason="Windows lets nobody replace an open file")
def test_an_older_folder_that_is_copied_under_the_running_app_says_what_it_lacks(data, path):
    older = shutil.copytree(data, data.with_name("older"))
    with Store.to_write(data) as store:
        imported(store, None, None)
        store.db.checkpoint()
        for name in (FILE_NAME, "journal"):
            (older / name).replace(data / name)
        assert next_news(store).words.startswith(
            f"The data folder was copied over, and now has {HOLDS}. "
            "What was entered here since that copy was made is not in it. The folder other-games-1"
        )


@pytest.mark.parametrize(
    ("failure", "why"),
    [
        (StoreError("No backup was made: no room"), "no room"),
        (Damaged("No backup was made"), "the copy did not read back as it was written"),
    ],
)
def test_a_backup_is_tried_twice_before_its_failure_is_told(data, path, monkeypatch, failure, why):
    monkeypatch.setattr(background, "back_up", back_up := Mock(side_effect=failure))
    monkeypatch.setattr(background, "BACKUP_DELAY", 0)
    with Store.to_write(data) as store:
        store.back_up_soon()
        told = []
        wait_until(lambda: told.append(store.tend()) or told[-1])
        words = f"No backup was made: {why}. Each entry is still saved, but now in only one copy."
        assert (told[-1], back_up.call_count) == (("Backups are failing", words, False), 2)


def test_a_backup_is_made_after_fifty_writes_or_at_once_if_asked(data, path, monkeypatch):
    monkeypatch.setattr(background.BackgroundWork, "back_up", back_up := Mock(return_value=True))
    with Store.to_write(data) as store:
        made = []
        for volume in range(60):
            store.settings.change(volume=volume)
            store.keep_safe(now=False)
            made.append(back_up.call_count)
        store.keep_safe(now=True)
        store.keep_safe(now=True)
        assert (made, back_up.call_count) == ([0] * 49 + [1] * 11, 2)


def test_another_database_says_if_the_old_one_may_lack_its_latest_entries(data, path, tmp_path):
    with journal_of(path).open("ab") as journal:
        journal.write(b"\nhalf a line")
    shutil.copyfile(two_games(tmp_path / "other"), path)
    assert "before-restore-1. It may lack its latest entries. To go back" in on_opening(data)


def test_a_rescue_names_what_else_is_in_doubt(data, path):
    with Store.to_write(data) as store:
        hosting(store, "cribbage", 4)
        store.settings.change(volume=10)
        stores.cut_the_power(data, left := data.with_name("left"))
    journal_of(left / FILE_NAME).unlink()
    stores.edit(
        left / FILE_NAME, "UPDATE card_nights SET plan = 1; UPDATE settings SET value = 'x'"
    )
    doubt = "Please check the card nights and settings: a recent change may be lost."
    assert on_opening(left).endswith(f"{doubt} {FOUND}")


def test_games_that_have_been_mended_are_not_checked_again(data, path, monkeypatch):
    with Store.to_write(data) as store:
        stores.edit(path, "UPDATE steps SET step = 'undo'")
        store.suspect()
        assert store.tend().replaced
        monkeypatch.setattr(caretaker.opening, "needs_mending", needs_mending := Mock())
        assert (next_news(store), needs_mending.called) == (None, False)
