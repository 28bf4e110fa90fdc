"""Files from another history, or from another time in this one, turn up in the data folder."""

import os
import shutil

import pytest

from companion.base.errors import StoreError
from companion.store import Store
from companion.store.db.files import FILE_NAME, journal_of, log_of
from companion.store.safety import backups, opening
from companion.store.safety.caretaker import CALLS_BETWEEN_LOOKS
from companion.store.safety.restoring import contents_of, last_set_aside
from tests import stores
from tests.commands import run
from tests.companion.helpers import FIXTURES
from tests.stores import everything, everything_in


def a_stranger(data):
    return stores.stock_a_night(data.with_name("other")).parent


def a_twin(data):
    """It began as a copy of this folder, and has had more writes since."""
    other = shutil.copytree(data, data.with_name("other"))
    for name in "PQRSTU":
        with Store.to_write(other) as store:
            for brightness in range(5):
                store.settings.change(brightness=brightness)
            store.players.ensure(name)
    return other


def an_earlier_release(data):
    other = stores.old_format(data.with_name("other"), 3).parent
    (other / "backups/games-00000001.sqlite3").rename(other / "backups/games-99999999.sqlite3")
    return other


@pytest.fixture(params=[a_stranger, a_twin, an_earlier_release])
def other(request, data):
    stores.stock(data)
    return request.param(data)


def play_until_a_power_cut(data):
    running = data.rename(data.with_name("running"))
    with Store.to_write(running) as store:
        store.keep_safe = lambda now: None
        stores.go_on(store)
        stores.cut_the_power(running, data)
        return everything(store)


@pytest.mark.parametrize("harm", [lambda p: stores.flip_in(p, "Niamh"), lambda p: p.unlink()])
def test_backups_of_another_history_are_never_used_and_never_lost(data, other, harm):
    with Store.to_write(data) as store:
        stores.go_on(store)
        truth = everything(store)
    shutil.copytree(other / "backups", data / "backups", dirs_exist_ok=True)
    harm(data / FILE_NAME)
    with Store.to_write(data) as store:
        assert "Nothing was lost" in store.recovered
        assert everything(store) == truth
        for _ in range(6):
            backups.back_up(data / FILE_NAME)
    newest = backups.copies(other / FILE_NAME)[0]
    assert [file.read_bytes() for file in data.rglob(newest.name)] == [newest.read_bytes()]


def test_a_later_backup_from_a_copy_of_the_folder_is_not_taken_for_ours(data):
    path = stores.stock(data)
    truth = everything_in(data)
    shutil.copytree(a_twin(data) / "backups", data / "backups", dirs_exist_ok=True)
    path.unlink()
    with Store.to_write(data) as store:
        assert "other-games-1 now has 5 backups" in store.recovered
        assert everything(store) == truth


def test_another_journal_and_its_backups_do_not_win_over_a_damaged_database(data):
    path, other = stores.stock(data), a_stranger(data)
    truth = everything_in(data)
    shutil.copytree(other, data, dirs_exist_ok=True, ignore=shutil.ignore_patterns(FILE_NAME))
    stores.flip_in(path, "Siobhán")
    with Store.to_write(data) as store:
        assert everything(store) == truth


@pytest.mark.parametrize("small", [0, opening.SMALL])
@pytest.mark.parametrize("with_the_old_log", [False, True])
def test_a_database_that_is_copied_in_is_opened_and_can_be_taken_back(
    data, other, with_the_old_log, small, monkeypatch
):
    monkeypatch.setattr(opening, "SMALL", small)
    ours, theirs = play_until_a_power_cut(data), everything_in(other)
    if not with_the_old_log:
        log_of(data / FILE_NAME).unlink()
    shutil.copyfile(other / FILE_NAME, data / FILE_NAME)
    assert everything_in(data) == theirs
    with Store.to_write(data) as store:
        assert "kept in the folder before-restore-1" in store.recovered
        assert everything(store) == theirs
    (data / FILE_NAME).unlink()
    with Store.to_write(data) as store:
        assert everything(store) == theirs
        store.restore(last_set_aside(data))
        assert everything(store) == ours


@pytest.mark.parametrize("put", [shutil.copyfile, shutil.move])
@pytest.mark.parametrize("is_noticed", [False, True])
def test_a_database_that_is_copied_in_under_the_app_is_not_written_to(data, other, put, is_noticed):
    theirs = everything_in(other)
    with Store.to_write(data) as store:
        store.keep_safe = lambda now: None
        stores.go_on(store)
        ours = everything(store)
        put(other / FILE_NAME, data / FILE_NAME)
        if is_noticed:
            with pytest.raises(StoreError, match="Not saved"):
                store.settings.change(muted=False)
            assert "before-restore-1" in store.tend().words
            assert everything(store) == theirs
    assert everything_in(data) == theirs
    assert everything_in(data / "before-restore-1") == ours


def test_a_file_that_is_only_touched_is_not_taken_for_another(data):
    path = stores.stock(data)
    with Store.to_write(data) as store:
        path.touch()
        stores.go_on(store)
        assert [store.tend() for _ in range(CALLS_BETWEEN_LOOKS)] == [None] * CALLS_BETWEEN_LOOKS


def test_a_file_is_restored_although_a_stray_log_lies_beside_it(data, other):
    play_until_a_power_cut(data)
    shutil.copy(log_of(data / FILE_NAME), other)
    with_log = contents_of(other / FILE_NAME)
    log_of(other / FILE_NAME).unlink()
    assert with_log == contents_of(other / FILE_NAME)


def test_the_same_games_played_on_elsewhere_are_opened_with_no_fuss(data):
    path = stores.stock(data)
    other = a_twin(data)
    shutil.copyfile(other / FILE_NAME, path)
    with Store.to_write(data) as store:
        assert store.recovered == ""
    path.unlink()
    with Store.to_write(data) as store:
        assert "Nothing was lost" in store.recovered
        assert everything(store) == everything_in(other)


def test_an_earlier_state_is_brought_forward_even_from_before_the_journal_begins(data):
    earlier = (path := stores.stock(data)).read_bytes()
    for name in "PQRSTUV":
        with Store.to_write(data) as store:
            store.players.ensure(name)
    assert b"Siobh" not in journal_of(path).read_bytes()
    truth = everything_in(data)
    path.write_bytes(earlier)
    with Store.to_write(data) as store:
        assert everything(store) == truth


def test_the_database_from_before_an_upgrade_is_brought_forward(data):
    path = stores.old_format(data, 3)
    with Store.to_write(data) as store:
        store.players.ensure("Newcomer")
        truth = everything(store)
    shutil.copyfile(FIXTURES / "version-3.sqlite3", path)
    with Store.to_write(data) as store:
        assert everything(store) == truth


def test_an_older_folder_copied_back_over_this_one_keeps_the_later_games_aside(data):
    stores.stock(data)
    older = shutil.copytree(data, data.with_name("older"))
    with Store.to_write(data) as store:
        stores.go_on(store)
        later = everything(store)
    shutil.copytree(older, data, dirs_exist_ok=True)
    with Store.to_write(data) as store:
        assert "other-games-1" in store.recovered
        assert everything(store) == everything_in(older)
        store.restore(max((data / "other-games-1").iterdir()))
        assert everything(store) == later


def test_a_restore_mends_what_it_sets_aside(data, other):
    truth = play_until_a_power_cut(data)
    stores.flip(log_of(data / FILE_NAME), 100)
    assert run("restore", other / FILE_NAME).returncode == 0
    assert run("restore", data / "before-restore-1" / FILE_NAME).returncode == 0
    assert everything_in(data) == truth


def news_after_a_look(store):
    (news,) = filter(None, (store.tend() for _ in range(CALLS_BETWEEN_LOOKS)))
    return news.words


def test_an_older_folder_copied_back_under_the_app_is_called_what_it_is(data):
    stores.stock(data)
    older = shutil.copytree(data, data.with_name("older"))
    with Store.to_write(data) as store:
        store.keep_safe = lambda now: None
        store.players.ensure("Newcomer")
        store.db.checkpoint()
        shutil.copytree(older, data, dirs_exist_ok=True)
        assert "since that copy was made is not in it" in news_after_a_look(store)


@pytest.mark.skipif(os.name != "posix", reason="an open file cannot be deleted")
def test_a_folder_that_is_removed_under_the_app_is_put_back(data):
    stores.stock(data)
    with Store.to_write(data) as store:
        store.players.ensure("Newcomer")
        truth = everything(store)
        shutil.rmtree(data)
        assert "were missing" in news_after_a_look(store)
        assert everything(store) == truth
    assert everything_in(data) == truth


def test_a_strangers_backup_never_stands_in_for_a_lost_database(data):
    path = stores.stock(data)
    for name in "PQRSTUV":  # The journal now begins after the first write.
        with Store.to_write(data) as store:
            store.players.ensure(name)
    shutil.rmtree(data / "backups")
    shutil.copytree(a_stranger(data) / "backups", data / "backups")
    path.unlink()
    with Store.to_write(data) as store:
        assert ("Every game may be missing" in store.recovered, store.games.count()) == (True, 0)


def test_backups_that_were_deleted_are_made_again_with_no_entry_and_no_clean_end(data):
    stores.stock(data)
    shutil.rmtree(data / "backups")
    with Store.to_write(data) as store:
        store._caretaker._background.finish()
        assert backups.is_backed_up(store.db)
