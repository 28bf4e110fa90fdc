"""With the journal gone too, what a seal vouches for is kept, and the rest is owned up to."""

import shutil

import pytest

from companion.store import Store
from companion.store.db.files import journal_of
from companion.table.table import Table
from tests import stores
from tests.companion.helpers import chips
from tests.stores import everything, everything_in
from tests.tables import sides


@pytest.fixture
def path(data):
    path = stores.stock_past_its_backup(data)
    journal_of(path).unlink()
    return path


@pytest.mark.parametrize("table", ["totals", "seals", "tallies", "lineage"])
def test_substitutions_rematches_names_and_deletions_are_kept(data, path, table):
    truth = everything_in(data)
    stores.overwrite_table(path, table)
    with Store.to_write(data) as store:
        assert "Nothing was lost" not in store.recovered
        assert everything(store) == truth
    assert everything_in(data) == truth


def test_a_game_that_went_on_goes_back_to_its_backup_and_is_named(data, path):
    stores.edit(path, "UPDATE steps SET step = 'nonsense' WHERE game = 8 AND sequence = 5")
    with Store.to_write(data) as store:
        assert "wrong in the Twenty-Five game of Friday 6 March 2026 at 20:00" in store.recovered
        (table := Table(store)).resume(8)
        assert (sides(table.game), store.games.count()) == ([0, 5, 0], 8)


@pytest.mark.parametrize(
    "change",
    [
        "DELETE FROM seats WHERE (game, seat) = (9, 1)",
        "UPDATE seats SET player = 'x' WHERE (game, seat) = (9, 0)",
        "UPDATE steps SET step = 'nonsense' WHERE game = 9 AND sequence = 2",
    ],
)
def test_a_game_with_no_good_copy_is_counted(data, path, change):
    stores.edit(path, change)
    with Store.to_write(data) as store:
        assert "1 game could not be read" in store.recovered
        assert store.games.numbers() == [2, 3, 4, 5, 6, 7, 8]


def test_a_name_with_no_good_copy_keeps_its_games(data, path):
    stores.flip_in(path, "Eveeve", 7, at=1)
    with Store.to_write(data) as store:
        assert "check the players" in store.recovered
        assert chips(store, "2026-03-06")["Unknown 6"] == 4


def test_with_no_backup_every_game_whose_seal_holds_is_rescued(data, path):
    games = everything_in(data)["games"]
    shutil.rmtree(data / "backups")
    stores.edit(path, "UPDATE steps SET step = 'nonsense' WHERE game = 3 AND sequence = 1")
    with Store.to_write(data) as store:
        assert "no good backup on this device. Rescued 7 games" in store.recovered
        assert store.games.history() == [game for game in games if game.number != 3]


def test_a_total_loss_is_called_one(data, path):
    path.write_bytes(b"junk")
    shutil.rmtree(data / "backups")
    with Store.to_write(data) as store:
        assert "no good backup on this device. Every game may be missing" in store.recovered


def test_a_lost_database_with_no_journal_is_not_called_whole(data, path):
    path.unlink()
    with Store.to_write(data) as store:
        assert "The latest entries may be missing" in store.recovered
        assert store.games.count() == 8


@pytest.mark.parametrize(("line", "said"), [(-3, "last 3 changes"), (-1, "may be missing")])
def test_a_lost_database_with_a_gap_in_its_journal_says_what_is_lost(data, line, said):
    path = stores.stock_past_its_backup(data)
    lines = journal_of(path).read_bytes().split(b"\n")
    lines[line] = lines[line][:-9]
    journal_of(path).write_bytes(b"\n".join(lines))
    path.unlink()
    with Store.to_write(data) as store:
        assert said in store.recovered
        assert (store.games.numbers()[-1], store.settings.now.muted) == (9, False)
