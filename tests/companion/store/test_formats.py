"""Each fixture is what one format's code wrote. Never regenerate one. Add a new one instead."""

import shutil

import pytest

from companion import replay
from companion.base.cards import Card
from companion.base.errors import StoreError
from companion.games import KINDS
from companion.store import Store
from companion.store.db import formats
from companion.store.db.files import FILE_NAME
from companion.store.safety import damaged_file
from companion.store.safety.checks import is_whole
from companion.table.table import Table
from tests import stores
from tests.companion.helpers import FIXTURES, chips, enter, figures, wins


def test_a_version_1_database_opens_whole(data):
    data.mkdir()
    shutil.copy(FIXTURES / "version-1.sqlite3", data / FILE_NAME)
    with Store.to_write(data) as store:
        assert store.recovered == ""
        records = sorted((FIXTURES / "version-1").glob("*.txt"))
        stored = [store.games.load(store.games.summary(n)) for n in store.games.numbers()]
        assert [g.states for g in stored] == [replay(r.read_text("utf-8")).states for r in records]
        assert len(stored) == 9
        assert wins(store, "cribbage") == {"Ann": 2, "Bo": 0, "Zoë": 1}
        assert chips(store, "2026-03-06") == {"Zoë": 2, "Ann": -2}
        assert (store.tags.card("04A1B2C3"), store.tags.owner("0C000621A5")) == (
            Card.parse("5H"),
            "Bo",
        )
        assert (store.settings.now.four_colours, store.settings.now.reader) == (
            True,
            ["lines", "COM3"],
        )
        assert [player.name for player in store.players.all() if player.retired] == ["Di"]
        (table := Table(store)).resume()
        enter(table, "redo")
        assert table.game.scores == {"Ann": 0, "Bo": 5, "Cy": 10}
    assert is_whole(data / FILE_NAME)


def test_reading_a_version_1_database_leaves_it_as_it_is(data):
    before = (path := stores.version_1(data)).read_bytes()
    as_read = stores.everything_in(data)
    assert path.read_bytes() == before
    with Store.to_write(data) as store:
        assert store.db.value("PRAGMA user_version") == formats.VERSION
        assert stores.everything(store) == as_read


def test_a_version_2_database_opens_whole(data):
    data.mkdir()
    shutil.copy(FIXTURES / "version-2.sqlite3", data / FILE_NAME)
    with Store.to_write(data) as store:
        assert store.recovered == ""
        assert [store.games.load(game).winners for game in store.games.history(3)] == [
            (),
            ("Eve",),
            ("Ann",),
        ]
        assert len(store.games.history()) == 8
        assert chips(store, "2026-03-06") == {"Ann": 2, "Eve": 4, "Bo": -2, "Cy": -4}
        assert store.games.latest().rematch_of == 8
        assert store.tags.card("04FFB2C3") == Card.parse("JC")
        assert (store.settings.now.brightness, store.settings.now.muted) == (60, True)


def test_the_reported_games_of_version_3_are_known_for_what_they_are(data):
    data.mkdir()
    shutil.copy(FIXTURES / "version-3.sqlite3", data / FILE_NAME)
    sql = "SELECT game, player, value FROM tallies WHERE name = 'reported' ORDER BY 1, 2"
    with Store.to_write(data) as store:
        migrated = store.db.rows(sql)
        store.games.rebuild_summaries()
        assert (len(migrated), migrated) == (8, store.db.rows(sql))


def test_a_version_3_database_opens_whole(data):
    data.mkdir()
    shutil.copy(FIXTURES / "version-3.sqlite3", data / FILE_NAME)
    with Store.to_write(data) as store:
        assert store.recovered == ""
        progress, (pot,) = store.card_nights.progress("Friday"), store.payments.pots("2026-03-06")
        assert [ranked.totals.points for ranked in progress.ranking] == [3, 2, 0, 0]
        assert (len(progress.night.rounds), list(progress.prizes.values())) == (3, [560, 240])
        assert (pot.currency, pot.paid) == ("£", [("Bo", "Ann", 25)])
        assert store.games.latest().setup.info.stake == 50


def test_a_version_5_folder_opens_whole_and_its_journal_replays(data):
    for is_replayed in (False, True):
        shutil.copytree(FIXTURES / "version-5", data, dirs_exist_ok=True)
        if is_replayed:
            (data / FILE_NAME).unlink()
        with Store.to_write(data) as store:
            assert ("Nothing was lost" in store.recovered) if is_replayed else not store.recovered
            assert chips(store, "2026-03-06") == {"Ann": 2, "Eve": 4, "Bo": -2, "Cy": -4}
            assert "Niamh" in store.players.identities()
            assert store.openings.of(KINDS["cribbage"], (("Cy",), ("Ann",))) == (398, 412)
            assert store.card_nights.plan("Week 1").season == "Winter"
            (table := Table(store)).resume()
            assert table.game.setup.target == 45
            enter(table, "undo")
            assert (table.game.setup.target, store.games.count()) == (25, 8)
        shutil.rmtree(data)


@pytest.mark.parametrize("version", [1, 2, 3])
def test_the_first_fault_after_an_upgrade_loses_nothing(data, version):
    path = stores.old_format(data.with_name("running"), version)
    with Store.to_write(path.parent) as store:
        store.players.ensure("Newcomer")
        truth = stores.everything(store)
        stores.cut_the_power(path.parent, data).unlink()
    with Store.to_write(data) as store:
        assert ("Nothing was lost" in store.recovered, stores.everything(store)) == (True, truth)


def test_writes_that_an_earlier_release_noted_and_lost_are_owned_up_to(data):
    stores.old_format(data, 3)
    (data / "write-count").write_text("999 999")
    for told in (True, False):
        with Store.to_write(data) as store:
            assert ("The latest entries may be missing" in store.recovered) == told


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("is_damaged", [False, True])
def test_older_games_of_euchre_gain_their_points(data, version, is_damaged):
    path = stores.old_format(data, version)
    if is_damaged:
        stores.overwrite_table(path, "steps")
    with Store.to_write(data) as store:
        migrated = figures(store, "euchre")
        assert migrated["Ann"]["points"] > 0
        store.games.rebuild_summaries()
        assert figures(store, "euchre") == migrated


def test_damage_in_a_large_version_2_database_is_mended_and_not_sealed_in(data, monkeypatch):
    path = stores.old_format(data, 2)
    truth = stores.everything_in(data)
    monkeypatch.setattr("companion.store.safety.opening.SMALL", 0)
    stores.edit(path, "UPDATE games SET stake = 9 WHERE number = 7")
    with Store.to_write(data) as store:
        assert "damaged" in store.recovered
        assert stores.everything(store) == truth


@pytest.mark.parametrize("claimed", [1, 2, 4, 7, 13])
def test_a_flip_in_the_version_is_mended(data, claimed):
    path = stores.stock_a_night(data)
    truth = stores.everything_in(data)
    stores.edit(path, f"PRAGMA user_version = {claimed}")
    with Store.to_write(data) as store:
        assert "Nothing was lost" in store.recovered
        assert stores.everything(store) == truth


@pytest.mark.parametrize("table", ["details", "card_nights", "payments"])
def test_nights_and_money_are_mended_like_the_rest(data, table):
    path = stores.stock_a_night(data)
    truth = stores.everything_in(data)
    stores.overwrite_table(path, table)
    with Store.to_write(data) as store:
        assert stores.everything(store) == truth


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE players SET name = CAST(x'5a6f43ab' AS TEXT) WHERE name = 'Zoë'",
        "UPDATE players SET name = 'Anl' WHERE name = 'Ann'",
        "UPDATE settings SET value = 'tsue' WHERE name = 'four_colours'",
        "UPDATE steps SET step = replace(step, 'trick', 'trIbk') WHERE game = 6",
        "UPDATE steps SET step = replace(step, 'trick 1', 'trick 3') WHERE game = 6",
        "UPDATE games SET scores = '[1, 2]' WHERE number = 1",
        "UPDATE games SET kind = 'cribbagd' WHERE number = 1",
        "UPDATE totals SET value = value + 1",
        "UPDATE tags SET card = '5X' WHERE card = '5H'",
    ],
)
def test_damage_in_a_version_1_database_is_mended_and_not_sealed_in(data, change):
    path = stores.version_1(data)
    truth = stores.everything_in(data)
    stores.edit(path, change)
    with Store.to_write(data) as store:
        assert "damaged" in store.recovered
        assert stores.everything(store) == truth


def test_a_changed_id_in_a_version_1_database_is_mended(data):
    path = stores.version_1(data)
    truth = stores.everything_in(data)
    stores.flip(path, path.read_bytes().index(truth["games"][0].setup.info.id.encode()))
    with Store.to_write(data) as store:
        assert stores.everything(store) == truth


def test_a_replacement_character_in_a_version_1_database_is_not_damage(data):
    stores.edit(stores.version_1(data), "UPDATE games SET match = 'Se\ufffdn cup' WHERE number = 1")
    with Store.to_write(data) as store:
        assert (store.recovered, store.games.count()) == ("", 9)


def test_a_row_lost_from_a_corrupt_version_1_database_comes_back(data):
    path = stores.version_1(data)
    truth = stores.everything_in(data)
    stores.flip(path, path.read_bytes().rindex(b"four_colours"))
    with Store.to_write(data) as store:
        assert "Nothing was lost" not in store.recovered
        assert stores.everything(store) == truth


def test_version_1_games_too_many_to_replay_are_kept(data, monkeypatch):
    path = stores.version_1(data)
    truth = stores.everything_in(data)
    monkeypatch.setattr(damaged_file, "MOST_REPLAYED", 2)
    stores.overwrite_table(path, "totals")
    with Store.to_write(data) as store:
        assert stores.everything(store) == truth


@pytest.mark.parametrize("version", [formats.VERSION + 1, 99])
def test_a_database_from_a_newer_version_is_refused_untouched(data, version):
    stores.edit(path := stores.stock(data), f"PRAGMA user_version = {version}")
    before = path.read_bytes()
    for opening in (Store.to_write, Store.to_read):
        with pytest.raises(StoreError, match="newer Table Companion"):
            opening(data)
    assert path.read_bytes() == before
    assert not (data / "damaged-1").exists()
