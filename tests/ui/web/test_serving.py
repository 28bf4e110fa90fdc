"""The server and the command, over loopback."""

import os
import re
import signal
import socket
from contextlib import ExitStack, suppress

import pytest
from click.testing import CliRunner

from companion.base.errors import Refused
from companion.record.replay import report
from companion.store import Store, board_keys
from companion.store.db.files import FILE_NAME
from tests.commands import run
from tests.ui.web import evenings
from tests.ui.web.boards import board, put_in_place, sections, serving
from tests.waiting import PATIENCE, wait_until
from ui.cli import board as command
from ui.web import connections
from ui.web.server import listen

FONT = "DejaVuSans.ttf"  # It is more than the system will hold for a viewer who does not read.


def stalled(served, request=""):
    """A connection that sends this much, and then neither sends nor reads."""
    client = socket.socket()
    client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    client.settimeout(PATIENCE)
    client.connect(("127.0.0.1", served.port))
    client.sendall(request.encode())
    return client


def asking(served, path):
    return stalled(served, f"GET {served.root}{path} HTTP/1.1\r\nHost: board\r\n\r\n")


def is_dropped(client):
    with suppress(ConnectionResetError):
        return client.recv(1) == b""
    return True


def test_without_the_key_every_answer_is_the_same(data):
    with serving(data) as served:
        key = served.root.strip("/")
        paths = ("/", "/board.js", "/state.json", f"/{key[:-1]}/", f"/{key}x/events", "/%ff%00/")
        answers = [served.get(path, method) for path in paths for method in ("GET", "POST")]
        assert {(a.status, a.body, tuple(sorted(a.headers))) for a in answers} == {
            (404, b"", tuple(sorted(answers[0].headers)))
        }
        assert served.get("../board-key").status == served.get("templates/page.html").status == 404


def test_the_key_can_be_typed_in_capitals_and_with_no_last_slash(data):
    with serving(data) as served:
        typed = served.root.upper()
        assert served.get(typed.rstrip("/")).headers["Location"] == served.root
        assert served.get(f"{typed}state.json").status == 200


def test_it_only_reads_and_keeps_to_itself(data):
    with serving(data) as served:
        for path in ("", "state.json", "events", "board.js", "Roboto-Bold.ttf"):
            head = served.get(path, "HEAD")
            assert (head.status, served.get(path, "POST").status) == (200, 405)
            assert head.headers["Content-Security-Policy"].startswith("default-src 'none'")
            names = "Referrer-Policy", "Cache-Control", "X-Content-Type-Options"
            assert [head.headers[name] for name in names] == ["no-referrer", "no-store", "nosniff"]


def test_a_renewed_key_cuts_off_the_old_viewers(data):
    with serving(data) as served, served.open("events") as stream:
        next(sections(stream))
        key = board_keys.renew_key(data)
        assert (served.get("").status, served.get(f"/{key}/").status) == (404, 200)
        stream.read()
        assert stream.isclosed()


def test_a_quiet_stream_has_a_heartbeat_and_an_end(data, monkeypatch):
    monkeypatch.setattr(connections, "HEARTBEAT_SECONDS", 0.01)
    with serving(data) as served:
        with served.open("events") as stream:
            assert [] in sections(stream)
        monkeypatch.setattr(connections, "STREAM_SECONDS", 0.05)
        assert served.get("events").status == 200


def test_a_viewer_too_many_is_told_so_until_one_leaves(data):
    with serving(data) as served, ExitStack() as viewers:
        streams = [viewers.enter_context(served.open("events")) for _ in range(128)]
        refusal = served.get("events")
        assert {stream.status for stream in streams} == {200}
        assert refusal.status == 503 and b"128 viewers" in refusal.body
        streams[0].close()
        wait_until(lambda: served.get("events", "HEAD").status == 200)


def test_connections_that_never_ask_do_not_keep_a_viewer_out(data, monkeypatch):
    monkeypatch.setattr(connections, "MOST_SILENT", 3)
    monkeypatch.setattr(connections, "MOST_CONNECTIONS", 6)
    monkeypatch.setattr(connections, "PATIENCE", 10 * PATIENCE)
    with serving(data) as served, ExitStack() as clients:
        silent = [clients.enter_context(stalled(served, "GET /")) for _ in range(9)]
        assert all(map(is_dropped, silent[:6]))
        wait_until(lambda: len(served.connections) == 3)
        assert served.state == report(None) | {"id": None, "step": None}


def test_a_stalled_connection_is_dropped(data, monkeypatch):
    with serving(data) as served, served.open("events") as viewer:
        monkeypatch.setattr(connections, "PATIENCE", 1)
        with stalled(served, "GET / HTTP/1.1\r\nHo") as silent, asking(served, FONT) as deaf:
            assert deaf.recv(12) == b"HTTP/1.1 200" and is_dropped(silent)
            wait_until(lambda: len(served.connections) == 1)
        put_in_place(evenings.cribbage, data)
        assert ["news", "Bo&#39;s hand is 16. The score is Ann 68, Bo 60"] in (
            [re.sub("<.*?>", "", str(part)) for part in section] for section in sections(viewer)
        )


@pytest.mark.skipif(os.name != "posix", reason="it ends the command with a signal")
def test_the_command_gives_what_play_gives_through_a_restore(data, tmp_path):
    with board(data) as served:
        assert served.address == f"http://127.0.0.1:{served.port}/{board_keys.read_key(data)}/"
        assert served.state == report(None) | {"id": None, "step": None}
        record = "game: 25\nplayers: Ann, Bo, Cy\ntrump clubs\nplay KD 4S 3D QD 2D\n"
        played = run("play", "--json", text=record).objects[-1]
        wait_until(lambda: played.items() <= served.state.items())
        put_in_place(evenings.auction, tmp_path)
        with Store.to_write(data) as store, served.open("events"), stalled(served):
            store.restore(tmp_path / FILE_NAME)
            wait_until(lambda: "auction" in str(served.state))
            served.process.send_signal(signal.SIGINT)
            assert served.process.communicate(timeout=PATIENCE) == ("", "")
            assert (served.process.returncode, store.recovered) == (0, "")


def test_while_on_ends_with_the_setting(data):
    assert CliRunner().invoke(command.board, ["--while-on"]).output.startswith("The board is off")
    data.mkdir()
    board_keys.switch(data, on=True)
    with board(data, "--host", "127.0.0.1", "--while-on") as served, served.open("events"):
        board_keys.switch(data, on=False)
        assert served.process.wait(PATIENCE) == 0


def test_a_port_that_is_taken_is_refused_in_one_line():
    with listen("127.0.0.1", 0) as other:
        done = run("board", "--port", other.getsockname()[1])
    assert (done.returncode, done.out) == (1, "")
    assert re.fullmatch(
        r"Cannot serve the board on .*, port \d+: Address already in use\n", done.err
    )


def test_an_empty_host_is_not_taken_for_every_address():
    assert isinstance(CliRunner().invoke(command.board, ["--host", ""]).exception, Refused)


def test_a_folder_that_cannot_be_written_gets_a_key_for_one_run(data, capsys):
    data.write_text("a file is in the way")
    assert len(command._key(data / "games")) == 14
    assert "only for this run" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("host", "found", "printed"),
    [
        ("0.0.0.0", ["192.168.1.20", "fd00::1"], "192.168.1.20"),
        ("0.0.0.0", ["fd00::1"], "127.0.0.1"),
        ("::", ["fd00::1"], "[fd00::1]"),
    ],
)
def test_every_address_is_printed_as_one_that_a_phone_can_use(monkeypatch, host, found, printed):
    monkeypatch.setattr("hw.system.network.addresses", lambda: found)
    assert command._reachable(host) == printed
