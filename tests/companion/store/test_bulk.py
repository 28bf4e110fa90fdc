"""A transaction of many games seals the totals once, and is no less safe for that."""

import sqlite3
from contextlib import closing

import pytest

from companion.exchange.importing import Importer
from companion.store import Store
from companion.store.db import seals
from companion.store.db.failures import Damaged
from companion.store.db.files import FILE_NAME
from tests.companion.helpers import wins


def add_a_win(store, day):
    Importer(store).take(f"game: 25\nplayers: Ann, Bo, Cy\ndate: 2026-03-{day}\nresult 25 5 10")


def test_the_totals_are_sealed_after_it_and_by_each_later_write(data):
    with Store.to_write(data) as store:
        with store.db.bulk_transaction():
            add_a_win(store, 10)
            add_a_win(store, 11)
        assert seals.is_intact(store.db.connection, seals.TOTALS)
        add_a_win(store, 12)
        assert seals.is_intact(store.db.connection, seals.TOTALS)
        assert wins(store) == {"Ann": 3, "Bo": 0, "Cy": 0}


def test_one_that_fails_leaves_later_writes_sealed(data):
    with Store.to_write(data) as store:
        with pytest.raises(KeyboardInterrupt), store.db.bulk_transaction():
            add_a_win(store, 10)
            raise KeyboardInterrupt
        add_a_win(store, 11)
        assert seals.is_intact(store.db.connection, seals.TOTALS)
        assert wins(store)["Ann"] == 1


def test_damaged_totals_are_not_given_a_new_seal(data):
    with Store.to_write(data) as store:
        add_a_win(store, 10)
        with closing(sqlite3.connect(data / FILE_NAME)) as other, other:
            other.execute("UPDATE totals SET value = 9 WHERE name = 'wins'")
        with pytest.raises(Damaged), store.db.bulk_transaction():
            add_a_win(store, 11)
    with Store.to_write(data) as store:
        assert wins(store)["Ann"] == 1
