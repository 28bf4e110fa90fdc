"""What the screen says when the stored games are damaged, or cannot be backed up."""

import time

from companion.store.db.files import FILE_NAME
from companion.store.safety import background
from tests import stores
from tests.ui.harness import App

TWENTY_FIVE = "game: 25\nplayers: Ann, Bo, Cy\n"


def test_a_flipped_bit_in_a_name_is_mended_at_the_start(data):
    with App(data) as app:
        app.load("game: 25\nplayers: Ann, Bo, Siobhan\n").tap("Bo").close()
        stores.flip_in(data / FILE_NAME, "Siobhan", bit=7)
        app.open()
        assert app.says("The stored games were damaged")
        assert app.says("Nothing was lost")
        assert app.tap("Close", "Siobhan").scores == [0, 5, 5]


def test_damage_met_in_the_middle_of_a_game_is_mended_and_the_game_goes_on(data):
    with App(data) as app:
        app.load(TWENTY_FIVE).tap("Bo").restart()
        app.tap("Cy")
        del app.shell.give_up_screen  # The harness would otherwise raise what stops a screen.
        stores.edit(data / FILE_NAME, "UPDATE players SET name = 'Anl' WHERE name = 'Ann'")
        app.tap("Menu", "Home", "History").wait(0.1)
        assert app.says("The games are mended")
        assert app.tap("Close", "Ann").scores == [5, 5, 5]


def test_backups_that_keep_failing_are_said(data, monkeypatch):
    monkeypatch.setattr(background, "BACKUP_DELAY", 0)
    with App(data) as app:
        (data / "backups").write_text("a file in the folder's place")
        app.load(TWENTY_FIVE).tap(*["Bo"] * 5)
        for _ in range(500):
            time.sleep(0.01)
            app.wait(0.1)
            if app.says("Backups are failing"):
                break
        assert app.says("Backups are failing")
        assert app.says("Each entry is still saved")
