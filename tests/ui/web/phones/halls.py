"""The app with its inbox and its board, and phones to use them: with a browser, or with none."""

import json
import threading
import time
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from http.client import HTTPConnection
from itertools import count
from math import dist

from bs4 import BeautifulSoup

from companion.evening.nights.night import CardNight
from companion.games import FORMATS, KINDS
from companion.store import phone_keys
from companion.store.phone_keys import Job
from tests.nights import FRIDAY
from tests.ui.harness import App
from tests.ui.web.boards import PHONE, Served, serving
from tests.ui.web.evenings import CROWD
from tests.waiting import PATIENCE, wait_until

_names = count()


def post(served, path, body, **headers):
    """The answer's status and its JSON."""
    connection = HTTPConnection("127.0.0.1", served.port, timeout=PATIENCE)
    data = body if isinstance(body, bytes) else json.dumps(body).encode()
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    connection.request("POST", served.root + path, data, named)
    with connection.getresponse() as answer:
        text = answer.read()
        return answer.status, json.loads(text) if text.startswith(b"{") else text.decode()


class Hall(ExitStack):
    """The app answers its letters on a thread, so a test uses it only inside `device`."""

    def __init__(self, folder):
        super().__init__()
        self.folder, self._turn, self._woken = folder, threading.RLock(), threading.Event()
        self.app = self.enter_context(App(folder, size=None))
        self.host, self.store = self.app.assembly._host, self.app.store
        self.guests = self.enter_context(serving(folder))
        self.app.devices.rig.on_input = self._woken.set
        self.app.assembly.phones.open()
        self.push(self.app.assembly.phones)
        self._is_open = True
        self._frames = threading.Thread(target=self._answer)
        self._frames.start()
        self.callback(self._stop)

    def _answer(self):
        while self._is_open and self._woken.wait():
            self._woken.clear()
            with self._turn:
                self.app.content.poll()
                self.app.shell.after_the_frame()

    def _stop(self):
        self._is_open = False
        self._woken.set()
        self._frames.join()

    @property
    @contextmanager
    def device(self):
        with self._turn:
            yield self.app

    def later(self):
        """Enough time passes that the next tap is not taken for the last one again."""
        self.app.clock.now += 5

    def at(self, key):
        return Served(f"http://127.0.0.1:{self.guests.port}/{key}/")

    @property
    def playing(self):
        phone_keys.let_players_score(self.folder, on=True)
        return self.at(phone_keys.playing_key(self.folder))

    def code(self, job, table=0):
        return self.at(phone_keys.night_keys(self.folder).key(job, table))

    def table(self, number):
        return self.code(Job.TABLE, number)

    def load(self, record):
        with self.device as app:
            app.load(record)
        return self

    def start_a_night(self, game="euchre", here=CROWD[:9], rounds=3, plan=None, **options):
        night = CardNight(name=FRIDAY, kind=KINDS[game], options=FORMATS[game].options, here=here)
        night = replace(night, **plan or {})
        with self.device as app:
            self.host.start(replace(night, options={**night.options, **options}), rounds)
            phone_keys.open_night(self.folder, FRIDAY)
            app.shell.act(app.shell.stack.to_home)
            app.tap(next(key for key in app.keys if "night" in key))
        return self

    @property
    def progress(self):
        with self._turn:
            return self.host.progress(FRIDAY)

    @property
    def scores(self):
        with self.device as app:
            return app.scores

    def thumb(self, served):
        return self.enter_context(Thumb(served))


class Thumb(ExitStack):
    """A phone with no browser. It shows what it was last sent, until it is told to `look`."""

    def __init__(self, served):
        super().__init__()
        self.served, self.name, self._taps = served, f"phone_{next(_names):04}", 0
        self._stream = self.enter_context(served.open(f"events?phone={self.name}"))
        assert self._stream.status == 200
        self.update = {"serial": -1}
        self._show(self._next())

    def _next(self):
        return json.loads(next(line for line in self._stream if line.strip())[len("data:") :])

    def _show(self, update):
        if update["html"] and (update["serial"] >= self.update["serial"] or update["has_ended"]):
            self.update, self.page = update, BeautifulSoup(update["html"], "html.parser")
            for unseen in self.page.select(".unseen, svg"):
                unseen.decompose()

    def look(self, words):
        """Follow the stream until the page has these words."""
        ends = time.monotonic() + PATIENCE / 6
        while words not in self.text:
            assert time.monotonic() < ends, f"{words!r} is not in {self.text!r}"
            self._show(self._next())
        return self

    @property
    def text(self):
        return " ".join(self.page.get_text(" ").split())

    @property
    def notice(self):
        return self.page.select_one(".notice").get_text()

    @property
    def keys(self):
        return [(button.b or button).get_text() for button in self.page.select("[data-key]")]

    def touch(self, label=None, **more):
        """`("+2", 1)` is the second of several keys."""
        self._taps += 1
        touch = {"phone": self.name, "epoch": self.update["epoch"], "number": self._taps}
        if label:
            label, which = (label, 0) if isinstance(label, str) else label
            keys = zip(self.keys, self.page.select("[data-key]"), strict=True)
            found = [button["data-key"] for name, button in keys if name == label]
            assert found, f"no key {label!r} among {self.keys}"
            touch["key"] = found[which]
        return touch | {"at": time.monotonic()} | more

    def send(self, touch):
        status, update = post(self.served, "tap", touch)
        assert status == 200, update
        self._show(update)
        return self

    def tap(self, *labels):
        for label in labels:
            self.send(self.touch(label))
        return self

    def type(self, text):
        return self.send(self.touch(text=text))


class Browsing:
    """A phone in a real browser, which is tapped where its keys are drawn."""

    def __init__(self, browser, served, complaints, size=PHONE):
        viewport = dict(zip(("width", "height"), size, strict=True))
        self.page = page = browser.new_page(viewport=viewport, has_touch=True, is_mobile=True)
        page.set_default_timeout(PATIENCE * 1000 / 6)
        page.on("pageerror", complaints.append)
        page.on("console", lambda said: "Policy" in said.text and complaints.append(said.text))
        self._last = -1, (0, 0)
        self.open(served)

    def open(self, served):
        self.page.goto(served.address)
        self.page.wait_for_selector("header", state="attached")
        return self

    @property
    def text(self):
        return " ".join(self.page.inner_text("body").split())

    def look(self, words):
        wait_until(lambda: words in self.text)
        return self

    def where(self, label):
        label, which = (label, 0) if isinstance(label, str) else label
        found = self.page.evaluate(_MIDDLE_OF, [label, which])
        assert found, f"no key {label!r} in {self.text!r}"
        return found

    def tap(self, *labels):
        for label in labels:
            spot, (when, last) = self.where(label), self._last
            if dist(spot, last) < 40:  # Any sooner, and it would be taken for a bounce.
                time.sleep(max(0, when + 0.37 - time.monotonic()))
            self.page.touchscreen.tap(*spot)
            self._last = time.monotonic(), spot
            self.page.evaluate(_ANSWERED)
        return self

    def follow(self, link):
        with self.page.expect_navigation():
            self.page.touchscreen.tap(*self.where(link))
        self.page.wait_for_selector("header", state="attached")
        return self

    def type(self, text):
        self.page.fill("#text", text)
        self.page.keyboard.press("Enter")
        self.page.evaluate(_ANSWERED)
        return self


_MIDDLE_OF = """([label, which]) => {
    const words = key => {
        const copy = (key.querySelector("b") ?? key).cloneNode(true);
        copy.querySelectorAll(".unseen").forEach(part => part.remove());
        return copy.textContent.replace(/[\\u2068\\u2069]/g, "");
    };
    const key = [...document.querySelectorAll("button, a")].filter(k => words(k) === label)[which];
    key?.scrollIntoView({block: "nearest"});
    const box = key?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""
_ANSWERED = """async () => {
    do await new Promise(done => setTimeout(done, 4)); while (document.querySelector(".busy"));
}"""
