"""Work is counted in SQLite's own instructions, which a busy machine cannot skew."""

import sqlite3

import pytest

from companion.store import Store
from companion.store.safety import opening
from companion.table.table import Table
from tests import stores
from tests.companion.helpers import enter


@pytest.fixture
def work_done(monkeypatch):
    counted, connect = [], sqlite3.connect

    class Counting(sqlite3.Connection):
        def set_progress_handler(self, *_):
            super().set_progress_handler(lambda: counted.append(1), 1)

    def counting(*arguments, **options):
        connection = connect(*arguments, **options, factory=Counting)
        connection.set_progress_handler()
        return connection

    def measure(folder):
        counted.clear()
        with monkeypatch.context() as patch:
            patch.setattr(sqlite3, "connect", counting)
            with Store.to_write(folder) as store:
                store.keep_safe = lambda now: None
                (table := Table(store)).resume()
                enter(table, *["trick Bo"] * 4, "undo")
                store.games.history(8)
                return len(counted)

    return measure


def test_a_start_and_a_tap_do_no_more_work_as_games_pile_up(tmp_path, monkeypatch, work_done):
    monkeypatch.setattr(opening, "SMALL", 0)
    for name, times in (("few", 2), ("many", 20)):
        stores.stock(tmp_path / name)
        stores.multiply(tmp_path / name, times)
    assert work_done(tmp_path / "many") < 1.05 * work_done(tmp_path / "few")
