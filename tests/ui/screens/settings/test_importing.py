"""Importing a spreadsheet on the screen."""

import pytest

from companion.base.errors import StoreError
from companion.store.tables.games import Games
from tests.book import tally_text
from tests.ui.drawn import gold_keys
from tests.ui.harness import CRIBBAGE, App


@pytest.fixture
def chosen(app, tmp_path):
    """A PC, on which a file of 250 games and one slip has been chosen."""
    (folder := tmp_path / "Documents" / "Cards").mkdir(parents=True)
    (folder / "tally.csv").write_text(tally_text(250) + "2026-03-06,121,121\n")
    (folder / "letter.doc").write_text("Dear Bo")
    app.set(backup_folder=str(folder.parent)).tap("History", "Add a result", "Import").settle()
    app.tap("Cards").settle()
    assert app.keys == ["Back", "Up", "tally.csv"]
    return app.tap("tally.csv").settle().tap("Cribbage").settle()


def test_what_was_understood_is_shown_before_anything_is_added(chosen):
    assert chosen.says("250 new games · 1 row cannot be read")
    assert chosen.says("New players: Ann and Bo") and chosen.says("Row 252: 121–121: A game ends")
    assert (gold_keys(chosen), chosen.store.games.count()) == ([], 0)
    assert "tally.csv" in chosen.tap("Add nothing").keys


def test_progress_is_shown_and_the_import_can_be_taken_back_after_a_restart(chosen):
    chosen.tap("Add 250 games").wait(0.1)
    assert chosen.says("100 of 250")
    chosen.wait(0.5)
    assert chosen.says("Added 250 games")
    chosen.restart()
    chosen.tap("Settings", "Backups", "Import", "Take back", "Take it back").wait(0.5)
    assert chosen.says("Took back 250 games")
    assert chosen.tap("Done").says("No games yet")
    assert "Play again" not in chosen.tap("Back").keys


@pytest.mark.parametrize("way", ["Stop", "Back"])
def test_stopping_half_way_adds_none(chosen, way):
    chosen.tap("Add 250 games").wait(0.1)
    chosen.tap(way).wait(0.5)
    assert (chosen.store.games.count(), chosen.store.players.all()) == (0, [])


def test_a_failed_save_adds_none_and_says_why(chosen, monkeypatch):
    def fail(*_):
        raise StoreError("Not saved: the disk is full")

    chosen.tap("Add 250 games").wait(0.1)
    monkeypatch.setattr(Games, "add_imported", fail)
    chosen.wait(0.3)
    assert chosen.says("Nothing was imported") and chosen.says("the disk is full")
    assert chosen.store.games.count() == 0


def test_a_stick_is_read_once_it_is_plugged_in_and_is_then_let_go(data, pi):
    with App(data, pi=pi) as app:
        app.load(CRIBBAGE).tap("Menu", "Settings", "Backups").settle()
        (pi.plug_in() / "tally.csv").write_text(tally_text(3))
        app.idle(3).tap("Import").settle().idle(1)
        assert app.says("Safe to pull the stick out")
        app.tap("tally.csv").settle().tap("Cribbage").settle().tap("Add 3 games").wait(0.3)
        assert app.store.games.count() == 4
