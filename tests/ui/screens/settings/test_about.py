"""About, with the doctor's findings."""

import os
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from tests import stores
from tests.ui.device_tours import LINKS, NO_ANSWER, SOUND, held_up
from tests.ui.drawn import plate, texts_in, top_bar
from tests.ui.harness import TWENTY_FIVE, App

CHECK_UP = "ui.screens.settings.about.check_up"


@pytest.fixture
def app(data, pi, monkeypatch):
    monkeypatch.setitem(os.environ, "PYTHONPATH", str(Path(__file__).parents[4]))
    with App(data, size=None, pi=pi) as app:
        yield app


def fact(app, name):
    return texts_in(app, plate(app, name))[1:]


def test_the_real_doctor_runs_beside_the_app_and_gives_its_cure(app, tmp_path):
    (tmp_path / "config.toml").write_text("this is not TOML")
    app.load(TWENTY_FIVE).tap("Bo", "Menu", "Settings", "About").settle()
    found, cure = app.texts[app.texts.index("Configuration") + 1 :][:2]
    assert ("config.toml" in found, cure.startswith("Cure: Correct the file")) == (True, True)
    while not app.says("Database"):
        app.tap("▼")
    assert app.texts[app.texts.index("Database") + 1].startswith("1 game")
    assert app.tap("Back", "Back", "Bo").scores == [0, 10, 0]


def test_damage_that_the_doctor_finds_is_mended_at_once(app, data):
    app.load(TWENTY_FIVE).tap("Bo").restart()
    stores.edit(data / "games.sqlite3", "UPDATE steps SET step = 'undo'")
    assert app.tap("Menu", "Settings", "About").settle().settle().says("The games are mended")


def test_the_facts(app, pi, monkeypatch):
    monkeypatch.setattr(CHECK_UP, lambda _: SOUND)
    app.tap("Settings", "About").settle()
    assert fact(app, "Version")[0] == version("table-companion")
    assert fact(app, "Network address")[0] == "No network"
    assert fact(app, "Free space")[0].endswith("B")
    assert fact(app, "Last backup") == ["None yet", "Spare copy: none"]
    assert top_bar(app) == ["About", "Nothing is wrong"]

    pi.set(links=LINKS)
    pi.plug_in()
    app.tap("Back", "Backups").settle().tap("Back up").settle().restart()
    app.tap("Settings", "About").settle()
    assert fact(app, "Network address")[0] == "198.51.100.123"
    made, spare = fact(app, "Last backup")
    assert (made[-3], spare) == (":", "Spare copy: 27 Feb 2026")


def test_faults_come_first_and_none_is_lost_between_pages(app, monkeypatch):
    faults = [NO_ANSWER._replace(check=f"Fault {n}") for n in range(5)]
    monkeypatch.setattr(CHECK_UP, lambda _: SOUND + faults)
    assert top_bar(app.tap("Settings", "About").settle())[1] == "5 things to put right"
    texts = app.texts
    while "▼" in app.keys:
        texts += app.tap("▼").texts
    names = [check.check for check in faults + SOUND]
    assert [text for text in texts if text in names] == names
    assert texts.count(f"Cure: {NO_ANSWER.cure}") == 5


def test_a_slow_doctor_holds_nothing_up(app):
    with held_up(CHECK_UP):
        assert app.tap("Settings", "About").says("Checking")
        assert app.tap("Back", "Back", "Euchre", "Start").says("Who made trumps?")


def test_a_doctor_that_breaks_is_not_taken_for_a_clean_bill(app, monkeypatch):
    monkeypatch.setattr("ui.services.doctor._DOCTOR", (sys.executable, "-c", "1 / 0"))
    assert app.tap("Settings", "About").settle().says("The checks could not be finished")
    assert top_bar(app) == ["About"]
