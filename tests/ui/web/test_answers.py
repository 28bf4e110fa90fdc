"""What the board's answers hold: their kinds, their headers and their words."""

import asyncio
import json
import re
import socket
import time
from datetime import date

import pytest

from companion.store.board_keys import KEY_FILE, OFFER_FILE, make_offer
from companion.store.db.files import FILE_NAME
from tests.ui.web import evenings
from tests.ui.web.boards import put_in_place, sections, serving
from tests.waiting import PATIENCE, wait_until
from ui.paint import theme
from ui.web import watcher
from ui.web.art import css_colour
from ui.web.gate import Keys, offer_in
from ui.web.scene import Scene
from ui.web.server import BoardServer
from ui.web.site import assets
from ui.web.watcher import Watcher

KINDS = {
    "": "text/html",
    "state.json": "application/json",
    "events": "text/event-stream",
    "board.js": "text/javascript",
    "phone.css": "text/css",
    "theme.css": "text/css",
    "icon.svg": "image/svg+xml",
    **dict.fromkeys(("Roboto-Regular.ttf", "Roboto-Bold.ttf", "DejaVuSans.ttf"), "font/ttf"),
}


def test_each_answer_says_its_kind_and_lets_the_page_load_nothing_from_elsewhere(data):
    with serving(data) as served:
        heads = {path: served.get(path, "HEAD").headers for path in KINDS}
        assert served.get("state.json/").status == 404
    assert {path: head.get_content_type() for path, head in heads.items()} == KINDS
    policy = dict(rule.split() for rule in heads[""]["Content-Security-Policy"].split("; "))
    ours = ("script-src", "style-src", "font-src", "img-src", "connect-src")
    barred = ("default-src", "base-uri", "form-action", "frame-ancestors")
    assert policy == dict.fromkeys(ours, "'self'") | dict.fromkeys(barred, "'none'")
    assert (heads[""]["Connection"], heads[""]["Server"]) == ("close", None)


def test_the_page_arrives_whole_and_a_viewer_is_then_sent_only_what_changes(data):
    put_in_place(evenings.twenty_five, data)
    first = Watcher(data).edition.sections
    with serving(data) as served, served.open("events") as stream:
        page, events = served.get("").body.decode(), filter(None, sections(stream))
        assert all(html in page for html in first.values())
        assert dict(next(events) for _ in first) == first
        assert next(events) == ["clock", None]
        (data / "junk").write_text("not a database" * 99)
        (data / "junk").replace(data / FILE_NAME)
        assert next(events)[0] == "trouble"
        assert served.get("state.json").status == 503


def test_the_download_is_named_for_today(data):
    began = date.today()
    with serving(data) as served:
        head = served.get(f"/{make_offer(data, time.time()).key}/", "HEAD").headers
    assert head.get_filename() in {f"table-companion-{day}.zip" for day in (began, date.today())}


def test_the_theme_has_every_colour_that_the_style_sheets_use():
    files = {name: answer.body.decode() for name, answer in assets().items() if ".css" in name}
    every, lines = "".join(files.values()), files["theme.css"].split("\n")
    used = set(re.findall(r"var\((--[\w-]+)\)", every))
    assert {"--felt-edge", "--side"} <= used & set(re.findall(r"(--[\w-]+):", every))
    assert lines[:2] == [":root {", f"--felt: {css_colour(theme.FELT)};"]
    sides = [f".side-{n} {{ --side: {css_colour(c)}; }}" for n, c in enumerate(theme.SIDES)]
    suits = [
        f"{deck}.suit-{suit} {{ --suit: {css_colour(colour)}; }}"
        for deck, colours in (("", theme.TWO_COLOURS), (".four ", theme.FOUR_COLOURS))
        for suit, colour in colours.items()
    ]
    assert lines[lines.index("}") + 1 :] == [*sides, *suits, ""]


def test_a_game_that_cannot_be_shown_is_logged_and_does_not_end_the_board(
    data, monkeypatch, caplog
):
    monkeypatch.setattr(watcher, "read_scene", lambda *_: 1 / 0)
    edition = Watcher(data).edition
    assert edition.trouble == "The games cannot be shown just now"
    assert json.loads(edition.state) == json.loads(Watcher(data / "empty").edition.state)
    assert caplog.record_tuples[0][::2] == ("ui.web.watcher", "The games could not be shown")


def test_after_trouble_the_games_are_read_again_every_two_seconds_until_it_is_over(
    data, monkeypatch
):
    async def no_wait(seconds):
        looks.append(seconds)
        if len(looks) > 100:
            raise TimeoutError

    def read_twice_in_vain(*_):
        read_after.append(round(sum(looks)))
        return Scene() if read_after[2:] else 1 / 0

    looks, read_after = [], []
    monkeypatch.setattr(watcher, "read_scene", read_twice_in_vain)
    monkeypatch.setattr(asyncio, "sleep", no_wait)
    with pytest.raises(TimeoutError):
        asyncio.run((board := Watcher(data)).watch())
    assert (read_after, board.edition.trouble) == ([0, 2, 4], "")


def test_a_viewer_who_reads_slowly_gets_the_whole_answer(data):
    with serving(data) as served, socket.socket() as client:
        client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        client.settimeout(PATIENCE)
        client.connect(("127.0.0.1", served.port))
        client.sendall(f"GET {served.root}DejaVuSans.ttf HTTP/1.1\r\nHost: board\r\n\r\n".encode())
        assert client.makefile("rb").read().endswith(assets()["DejaVuSans.ttf"].body)


def test_the_key_that_the_board_began_with_holds_if_its_file_is_gone(data, monkeypatch):
    monkeypatch.setattr("companion.store.board_keys.read_key", lambda _: None)
    with serving(data) as served:
        assert served.get("state.json").status == 200


def test_keys_that_cannot_be_read_leave_the_guests_key_as_it_was_and_offer_nothing(tmp_path):
    for name in (KEY_FILE, OFFER_FILE):
        (tmp_path / name).mkdir()
    (keys := Keys(tmp_path, "first")).look()
    assert (keys.guests, offer_in(tmp_path)) == ("first", None)


def test_a_connection_that_has_asked_is_no_longer_timed(data):
    with serving(data) as served, served.open("events"):
        (connection,) = served.connections
        assert not connection.is_silent
        # On Windows each write is timed too, for the moment that it takes.
        wait_until(lambda: connection._deadline.cancelled())


def test_the_server_logs_no_address_and_trusts_no_proxy(tmp_path):
    config = BoardServer(tmp_path, "key", lambda: None, lambda: True).config
    assert (config.access_log, config.proxy_headers, config.log_level) == (False, False, "error")
    assert (config.limit_concurrency, config.ws, config.lifespan) == (512, "none", "off")
