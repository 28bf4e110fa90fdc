"""A board in a process of its own, a viewer with no browser, and a browser."""

import json
import os
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from companion.store import Store, board_keys
from companion.store.db.files import FILE_NAME, copy
from tests.commands import COMMAND
from tests.waiting import PATIENCE, wait_until
from ui.web.server import BoardServer, listen
from ui.web.watcher import Watcher

PHONE, SMALL_PHONE, TV, SMALL_TV = (390, 844), (320, 568), (1920, 1080), (1280, 720)
SIDEWAYS, SMALL_SIDEWAYS, TABLET = (844, 390), (568, 320), (1024, 768)
SIZES = PHONE, SMALL_PHONE, SIDEWAYS, SMALL_SIDEWAYS, TABLET, SMALL_TV, TV
_OFF_THE_NETWORK = (
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"),
    *("--disable-component-update", "--disable-sync", "--no-proxy-server"),
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)


_HAS_SECTIONS = """sections => Object.entries(sections).every(([id, html]) => {
    const wanted = document.createElement("div");
    wanted.innerHTML = html;
    const has = document.getElementById(id).cloneNode(true);
    has.querySelectorAll(".cue").forEach(cue => cue.remove());
    return has.textContent === wanted.textContent;
})"""


class Served:
    """The board at an address."""

    def __init__(self, address):
        self.address, self.port = address, urlsplit(address).port
        self.root = urlsplit(address).path

    def open(self, path, method="GET"):
        """A path that has no slash in front is under the key."""
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        connection.request(method, path if path.startswith("/") else self.root + path)
        return connection.getresponse()

    def get(self, path, method="GET"):
        with self.open(path, method) as answer:
            answer.body = answer.read()
            return answer

    @property
    def state(self):
        answer = self.get("state.json")
        return json.loads(answer.body) if answer.status == 200 else answer.body.decode()


@contextmanager
def board(folder, *flags, port=0):
    with subprocess.Popen(
        [*COMMAND, "board", "--port", str(port), *flags],
        env=os.environ | {"COMPANION_DATA": str(folder)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            address = process.stdout.readline().strip()
            assert address, process.stderr.read()
            served = Served(address)
            served.process = process
            yield served
        finally:
            process.kill()


@contextmanager
def serving(folder):
    """A board on a thread, which starts sooner than a process and whose limits can be lowered."""
    folder.mkdir(exist_ok=True)
    key, stop = board_keys.renew_key(folder), threading.Event()
    with listen("127.0.0.1", 0) as listener:
        served = Served(f"http://127.0.0.1:{listener.getsockname()[1]}/{key}/")
        server = BoardServer(folder, key, lambda: None, lambda: not stop.is_set())
        served.connections = server.server_state.connections
        (thread := threading.Thread(target=server.run, args=([listener],))).start()
        try:
            yield served
        finally:
            stop.set()
            thread.join()


def sections(stream):
    """Each section that a stream brings, as its id and its HTML. A heartbeat is an empty list."""
    return (json.loads(line.removeprefix(b"data:")) for line in stream if line.strip())


@contextmanager
def chromium():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE * 1000)
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    if not program and sys.platform != "linux":
        pytest.skip("Chromium is installed only by `make test`, on Linux")
    assert program, "Chromium is not on the PATH"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=_OFF_THE_NETWORK)
        yield browser
        browser.close()


def put_in_place(evening, folder):
    """Replace the games in a folder that no app has open, as a restore would."""
    folder.mkdir(exist_ok=True)
    with Store.in_memory() as store:
        evening(store)
        copy(store.db.connection, folder / "next")
    (folder / "next").replace(folder / FILE_NAME)


def show(page, evening, folder):
    """Give the board another evening, and wait until the page has all of it."""
    put_in_place(evening, folder)
    wanted = Watcher(folder).edition.sections
    wait_until(lambda: page.evaluate(_HAS_SECTIONS, wanted))


def resize(page, size):
    """Wait also for the page to hear of it, since that is when it is fitted."""
    wanted = dict(zip(("width", "height"), size, strict=True))
    if page.viewport_size != wanted:
        page.evaluate("() => { window.resized = new Promise(done => onresize = () => done()) }")
        page.set_viewport_size(wanted)
        page.evaluate("resized")
    page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")


def turn_to_the_first_page(page):
    for cue in page.locator(".cue:visible").all():
        while not cue.text_content().startswith("1 of"):
            cue.dispatch_event("click")
