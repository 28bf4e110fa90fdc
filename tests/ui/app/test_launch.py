import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock, call

import pytest

from companion.base.errors import StoreError
from companion.store import Store, board_keys
from tests.ui.harness import OUT_OF_SIGHT, ruler
from ui.app import launch
from ui.paint.box import Box
from ui.services.board import Server


@pytest.fixture
def shown(monkeypatch):
    contents = []
    window = SimpleNamespace(
        run=lambda content, *_: contents.append(content.picture(Box(0, 0, *content.size), ruler()))
    )
    window.show_alone = lambda content, _: contents.append(
        content.picture(Box(0, 0, *content.size), ruler())
    )
    for name, value in OUT_OF_SIGHT.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(launch, "_window", lambda *_: window)
    return lambda: " ".join(shape.text for shape in contents[0].shapes if hasattr(shape, "text"))


def test_a_mistake_in_the_configuration_is_shown_and_stops_nothing(shown):
    Path(os.environ["COMPANION_CONFIG"]).write_text("[buzzer]\npin = 14\n")
    launch.launch(simulated=True)
    assert "buzzer.pin" in shown()
    assert "The defaults are in use" in shown()


def test_a_pi_that_cannot_open_its_games_says_so_on_its_screen(shown, monkeypatch, data):
    monkeypatch.setattr(launch, "is_pi", lambda: True)
    with Store.to_write(data), pytest.raises(StoreError):
        launch.launch(simulated=False)
    assert "already keeping score" in shown()


def test_a_pi_whose_pins_cannot_be_reached_shows_a_status_and_plays_on(shown, monkeypatch):
    monkeypatch.setattr(launch, "is_pi", lambda: True)
    monkeypatch.setattr("ui.devices.hardware.pi_pins", lambda: None)
    launch.launch(simulated=False)
    assert "Buttons: The pins cannot be reached" in shown()
    assert "Cribbage" in shown()


def test_a_pi_does_not_import_the_simulator():
    script = "import sys, ui.app.launch; print([m for m in sys.modules if '.sim' in m])"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


@pytest.mark.parametrize("on", [False, True])
def test_a_board_that_was_left_on_starts_after_the_app_and_stops_with_it(
    shown, monkeypatch, data, on
):
    server = Mock(Server)
    monkeypatch.setattr(launch, "server_for", lambda _: server)
    data.mkdir()
    board_keys.switch(data, on=on)
    launch.launch(simulated=True)
    assert server.mock_calls == ([call.start(3), call.stop()] if on else [call.stop()])
