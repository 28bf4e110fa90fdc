"""Running the board. The real one is only ever given a free port on loopback."""

import os
import socket
import subprocess
import sys
from http.client import HTTPConnection
from pathlib import Path

import pytest

from companion.store import board_keys
from tests.hw.fake_system import FakeSystem
from tests.waiting import wait_until
from ui.cli.checks import Verdict
from ui.cli.checks.extras import check_board
from ui.services import board as board_server
from ui.services.board import MOST_STARTS, UNIT_VARIABLE, BoardSwitch, ChildProcess, server_for

LOOPBACK = "127.0.0.1"


@pytest.fixture
def on(data, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[3]))
    data.mkdir()
    board_keys.switch(data, on=True)
    return data


def answer(port, folder):
    """The status of the board's page, or None if nothing is listening."""
    link = HTTPConnection(LOOPBACK, port, timeout=30)
    try:
        link.request("GET", f"/{board_keys.read_key(folder)}/")
        return link.getresponse().status
    except ConnectionError:
        return None
    finally:
        link.close()


def test_it_waits_out_a_taken_port_and_quick_flips_and_ends_with_the_app(on, monkeypatch):
    monkeypatch.setattr("ui.services.board._AFTER_START_UP", 0)
    monkeypatch.setattr(board_server, "_BETWEEN_STARTS", 0.3)
    taken = socket.create_server((LOOPBACK, 0))
    port = taken.getsockname()[1]
    with taken, BoardSwitch(on, server := ChildProcess(on, LOOPBACK, port)) as board:
        wait_until(lambda: server.status().trouble)
        assert server.status().trouble.startswith(f"Port {port} is in use by another program")
        taken.close()
        for board.is_on in (False, True) * 3:
            board.save()
        wait_until(lambda: server.status().is_running)
        assert answer(port, on) == 200
    wait_until(lambda: answer(port, on) is None)
    assert board_keys.is_on(on)


def test_an_app_that_is_killed_leaves_no_board_behind(on):
    with socket.create_server((LOOPBACK, 0)) as free:
        port = free.getsockname()[1]
    script = (
        "from ui.services.board import ChildProcess\n"
        f"ChildProcess({str(on)!r}, {LOOPBACK!r}, {port}).start()\n"
        "input()"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdin=subprocess.PIPE) as app:
        wait_until(lambda: answer(port, on) == 200)
        app.kill()
    wait_until(lambda: answer(port, on) is None)


def test_a_board_that_keeps_dying_is_given_up_and_its_words_are_logged(on, monkeypatch, caplog):
    monkeypatch.setattr(board_server, "_BOARD", (sys.executable, "-S", "-c", "1 / 0"))
    monkeypatch.setattr(board_server, "_BETWEEN_STARTS", 0)
    (server := ChildProcess(on, LOOPBACK, 0)).start()
    wait_until(lambda: "turn it off and on" in server.status().trouble)
    server.stop()
    assert caplog.text.count("ZeroDivisionError") == MOST_STARTS


def test_the_app_runs_its_own_only_where_no_unit_is_named(on, monkeypatch):
    assert isinstance(server_for(on), ChildProcess)
    assert check_board(on).verdict is Verdict.ABSENT
    monkeypatch.setenv(UNIT_VARIABLE, "board.service")
    assert server_for(on) == board_server.SystemdUnit("board.service")


@pytest.mark.skipif(os.name != "posix", reason="the stand-ins imitate Linux")
@pytest.mark.parametrize(
    ("unit", "switch", "listening", "verdict", "words"),
    [
        ("active success 0 61000", "active", {61000}, Verdict.OK, "Running"),
        ("active success 2 61000", "active", {61000}, Verdict.OK, "Running"),
        ("active success 0 61000", "active", set(), Verdict.OK, "Starting"),
        ("inactive success 0 none", "active", set(), Verdict.OK, "Starting"),
        ("active success 0 61000", "active", {1000}, Verdict.FAILED, "Port 8025 is in use"),
        ("activating signal 0 none", "active", set(), Verdict.FAILED, "It stopped"),
        ("active success 3 61000", "active", set(), Verdict.FAILED, "It stopped"),
        ("inactive success 0 none", "inactive", set(), Verdict.FAILED, "Its service is stopped"),
    ],
)
def test_how_the_appliances_unit_stands(
    on, tmp_path, monkeypatch, unit, switch, listening, verdict, words
):
    monkeypatch.setenv(UNIT_VARIABLE, "board.service")
    monkeypatch.setattr(board_server, "listeners", lambda _: listening)
    shown = "ActiveState={}\nResult={}\nNRestarts={}\nUID={}\nTriggeredBy=board.path\n"
    with FakeSystem(tmp_path / "system") as system:
        (system.root / "board.service").write_text(shown.format(*unit.split()))
        (system.root / "board.path").write_text(f"ActiveState={switch}\n")
        finding = check_board(on)
        assert (finding.verdict, finding.detail[: len(words)]) == (verdict, words)
        board_keys.switch(on, on=False)
        assert check_board(on).detail == "Turned off"
