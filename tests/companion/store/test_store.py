import json
from dataclasses import asdict
from datetime import timedelta

import pytest

from companion.base.errors import StoreError
from companion.engine.state import GameInfo
from companion.exchange.importing import Importer
from companion.store import Store
from companion.store.db.seals import SETTINGS
from companion.store.safety.damaged_file import Remains
from companion.store.tables.settings import Settings
from companion.table.table import Table
from tests.companion.helpers import NIGHT, chips, enter, start
from tests.tables import euchre, sides, twenty_five


def test_every_commit_is_synced(store):
    assert store.db.value("PRAGMA journal_mode") == "wal"
    assert store.db.value("PRAGMA synchronous") == 2
    assert store.db.value("PRAGMA fullfsync") == 1


def test_a_second_writer_is_refused_and_a_reader_is_not(table, data):
    start(table, twenty_five())
    enter(table, "trick Bo")
    with pytest.raises(StoreError, match="already keeping score"):
        Store.to_write(data)
    with Store.to_read(data) as reader:
        enter(table, "trick Bo")
        assert reader.games.latest().scores == (0, 5, 0)


def test_reading_creates_nothing(data):
    with Store.to_read(data) as reader:
        assert reader.games.history() == []
    assert not data.exists()


def test_undo_and_redo_survive_a_restart(data):
    with Store.to_write(data) as store:
        start(table := Table(store), twenty_five())
        enter(table, "trick Bo", "trick Cy", "undo")
    with Store.to_write(data) as store:
        (table := Table(store)).resume()
        enter(table, "redo")
        assert sides(table.game) == [0, 5, 5]
        enter(table, "undo", "undo")
        assert table.game.entries == ()


def test_a_failed_write_changes_nothing(table, store):
    start(table, twenty_five())
    store.db.rows("PRAGMA query_only = ON")
    with pytest.raises(StoreError, match="Not saved"):
        enter(table, "trick Bo")
    with pytest.raises(StoreError, match="Not saved"):
        start(table, euchre())
    store.db.rows("PRAGMA query_only = OFF")
    enter(table, "trick Cy")
    table.resume()
    assert sides(table.game) == [0, 0, 5]


def test_only_a_game_set_up_here_and_never_played_is_thrown_away(table, store):
    Importer(store).take("game: cribbage\nplayers: A, B\nid: planned")
    table.resume()
    start(table, euchre(), id="a slip")
    start(table, twenty_five(), id="meant")
    assert {game.setup.info.id for game in store.games.history()} == {"planned", "meant"}


def test_an_imported_game_does_not_replace_tonights_table(store):
    table = Table(store, lambda: NIGHT)
    start(table, twenty_five(), match="cup", first_to=3, stake=2)
    enter(table, "trick Bo")
    tonight = table.suggested(table.game.setup.kind)
    Importer(store).take("game: 25\nplayers: Xi, Yan, Zed\ndate: 2019-05-01\nstake: 9\ntrick Xi")
    assert table.suggested(table.game.setup.kind) == tonight
    assert store.players.most_recent_first() == ["Ann", "Bo", "Cy", "Xi", "Yan", "Zed"]


def test_with_only_imported_games_setup_follows_the_latest_night(store):
    for date, players in (("2024-05-01", "Ann, Bo, Cy"), ("2019-05-01", "Xi, Yan, Zed")):
        Importer(store).take(f"game: 25\nplayers: {players}\ndate: {date}")
    assert store.games.latest().setup.seating.names == ("Ann", "Bo", "Cy")


def test_a_game_can_be_moved_to_another_night(table, store):
    start(table, twenty_five(), stake=1)
    enter(table, *["trick Bo"] * 5)
    store.games.redate(table.number, GameInfo(date="2026-12-26 01:00"))
    assert chips(store, "2026-12-25")["Bo"] == 2


def test_a_clock_that_jumps_back_loses_no_order(store):
    times = (NIGHT - timedelta(days=4000 * n) for n in range(90))
    table = Table(store, lambda: next(times))
    for winner in ("Ann", "Bo", "Cy"):
        start(table, twenty_five(), match="cup")
        enter(table, f"trick {winner}")
    (resumed := Table(store)).resume()
    assert sides(resumed.game) == [0, 0, 5]
    assert len(store.games.history()) == 3


def test_every_setting_makes_sense_as_it_is_stored(store):
    stored = ((name, json.dumps(value)) for name, value in asdict(Settings()).items())
    file = Remains(store.db.connection)
    assert [row for row in stored if not file.makes_sense({SETTINGS: [row]})] == []
