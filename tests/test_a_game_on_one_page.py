"""The manual's game is saved as the page says, and then played in every way that a game can be."""

import re
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from companion import games, replay
from tests.ui.drawn import key, texts_in
from tests.ui.harness import App
from tests.ui.screens.test_layout import faults_of
from ui.cli.demo import demo
from ui.web.page import sections_of
from ui.web.scene import Current, Scene

PAGE = Path(__file__).parents[1] / "docs/developers/a-game-on-one-page.md"
TEXT = PAGE.read_text("utf-8")
*_, LISTING, RECORD = re.findall(r"(?s)```\w*\n(.*?)```", TEXT)


@pytest.fixture(autouse=True)
def whist(tmp_path, monkeypatch):
    (tmp_path / "whist").mkdir()
    for name, code in re.findall(r"(?s)`companion/games/(\S+)`\n\n```python\n(.*?)```", TEXT):
        (tmp_path / name).write_text(code, "utf-8")
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(tmp_path)])
    monkeypatch.setitem(games.CATALOGUE, "whist", eval(f"{{{LISTING}}}", vars(games))["whist"])
    yield
    for module in ("companion.games.whist", "companion.games.whist.rules"):
        sys.modules.pop(module, None)


def test_its_record_is_replayed():
    game = replay(RECORD)
    assert (game.state.scores, game.winners) == ((9, 1), ("Ann", "Cy"))


def test_it_is_played_from_home_and_is_on_the_board_and_in_the_standings():
    with App() as app:
        app.tap("Whist", "Start", "8", "Score the hand")
        assert texts_in(app, key(app, "Hand 1: Player 1 & Player 3")) == ["2", "2", "took 8"]
        assert faults_of(app) == []
        scene = Scene(Current(app.table.game, None, app.table.match))
        assert "took 8" in sections_of(scene, "")["log"]
        assert app.type("13\n\n").says("Player 1 & Player 3 win the game")
        assert app.tap("Menu", "Standings").says("Slams")


def test_simulated_players_finish_it_with_the_buttons():
    assert "Won by" in CliRunner().invoke(demo, ["whist", "--fast", "--seed", "1"]).output
