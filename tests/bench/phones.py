"""Thirty tables scoring by phone at once: how soon each tap is everywhere, and what it costs."""

import asyncio
import json
import os
import re
import subprocess
import sys
import time
from dataclasses import replace
from itertools import count
from multiprocessing import get_context
from random import Random
from statistics import median

from companion.evening.charts import Round
from companion.evening.nights.night import CardNight
from companion.games import FORMATS, KINDS
from companion.inbox.doors import ADDRESS_FILE
from companion.store import Store, phone_keys
from companion.store.phone_keys import Job
from companion.table.host import Host
from companion.table.table import Table
from tests import tables
from tests.bench import processes
from tests.bench.folders import new_store
from tests.bench.rows import ratio, row
from tests.bench.timing import p99
from tests.ui.web.boards import board
from tests.waiting import wait_until

TABLES, ROUNDS, HANDS = 30, 7, 8
PAUSE = 2, 4  # Each table taps this many seconds after its last, as when every card is entered.
GOAL = 150
TURNS = 4  # The p99 of one turn's touches moves by a quarter from run to run.
NIGHT = "The big night"


def hall(games, *, with_a_side_game=False):
    """Beside this many old games, a night is in its last round."""
    folder, names = new_store(games), [f"Guest {n:03}" for n in range(4 * TABLES)]
    orders = (Random(n).sample(names, len(names)) for n in range(ROUNDS))
    rounds = [Round(tuple(zip(*[iter(order)] * 4, strict=True)), ()) for order in orders]
    options = FORMATS["euchre"].options
    with Store.to_write(folder) as store, store.transaction():
        host = Host(store, table := Table(store))
        night = CardNight(name=NIGHT, kind=KINDS["euchre"], options=options, date=table.now)
        host.change(replace(night, here=(*names,), rounds=(*rounds,), round=ROUNDS))
        for round in range(1, ROUNDS):
            for sitting in host.progress(NIGHT).sittings(round):
                host.report(sitting, (9 + sitting.table % 4, 3 + round % 3))
        store.settings.change(current_game=None)
        if with_a_side_game:
            table.start(tables.cribbage().setup)
    phone_keys.open_night(folder, NIGHT)
    return folder, rounds[-1].tables


class Page:
    """A page with no browser. It keeps the latest that it was sent."""

    names = count()

    def __init__(self, port, key):
        self.port, self.key, self.name = port, key, f"phone_{next(self.names):04}"
        self.html, self.epoch, self.taps, self.has_changed = "", "", 0, asyncio.Event()

    async def _ask(self, line, body=b""):
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port, limit=1 << 22)
        head = f"{line} HTTP/1.0\r\nHost: board\r\nContent-Length: {len(body)}\r\n\r\n"
        writer.write(head.encode() + body)
        assert b" 200 " in await reader.readuntil(b"\r\n\r\n")
        return reader, writer

    async def follow(self):
        reader, _writer = await self._ask(f"GET /{self.key}/events?phone={self.name}")
        while line := await reader.readline():
            if line.startswith(b'data: ["round"'):
                self._show({"html": json.loads(line[5:])[1], "epoch": ""})
            elif line.startswith(b"data: {"):
                self._show(json.loads(line[5:]))

    def _show(self, update):
        self.html, self.epoch = update["html"] or self.html, update["epoch"]
        self.has_changed.set()
        self.has_changed = asyncio.Event()

    async def until(self, has):
        while not has(self.html):
            await self.has_changed.wait()

    async def tap(self, label):
        self.taps += 1
        key = re.search(rf'data-key="([^"]*)"[^>]*>(?:<span[^/]*/span>)?<b>{label}<', self.html)[1]
        touch = {"phone": self.name, "epoch": self.epoch, "number": self.taps, "key": key}
        body = json.dumps(touch | {"at": time.monotonic()}).encode()
        reader, writer = await self._ask(f"POST /{self.key}/tap", body)
        self._show(json.loads(await reader.read()))
        writer.close()
        assert "notice amiss" not in self.html, self.html


async def play(phone, other, host, tv, names, times):
    """Seat 1 makes it in every hand. The host's phone and the TV show only the points."""
    chance, (maker, _, partner, _) = Random(names[0]), names
    on_tv = re.compile(rf'{partner}</bdi>.*?<span class="[^"]*">(\d+)<', re.S)

    def is_on_the_hosts_phone(html, points):
        """In a hall, a table that is in is only a number there."""
        if points == HANDS:
            return f"{partner}: {points - 1} " not in html
        return f"{partner}: {points} " in html

    await phone.tap("Score it here")
    for points in range(1, HANDS + 1):
        for label in (maker, "Hearts", "Made it"):
            await asyncio.sleep(chance.uniform(*PAUSE))
            began, before = time.monotonic(), other.html
            await phone.tap(label)
            answered = time.monotonic()
            await other.until(lambda html, before=before: html != before)
            if label == "Made it":
                await host.until(lambda html, n=points: is_on_the_hosts_phone(html, n))
                await tv.until(lambda html, n=points: on_tv.search(html)[1] == str(n))
            times.append((1000 * (answered - began), 1000 * (time.monotonic() - began)))


async def night(served, folder, seats, *, is_playing=True):
    keys, times = phone_keys.night_keys(folder), []
    pairs = [[Page(served.port, keys.key(Job.TABLE, n + 1)) for _ in "ab"] for n in range(TABLES)]
    host, tv = Page(served.port, keys.key(Job.HOST)), Page(served.port, served.root.strip("/"))
    pages = [host, tv, *(page for pair in pairs for page in pair)]
    following = [asyncio.create_task(page.follow()) for page in pages]
    await asyncio.gather(*(page.until(bool) for page in pages))
    playing = (
        play(*pair, host, tv, names, times) for pair, names in zip(pairs, seats, strict=True)
    )
    await asyncio.gather(*(playing if is_playing else following))
    return times


def taps_of_the_phones():
    folder, seats = hall(10_000)
    command = [sys.executable, "-m", "tests.bench.window", "app", "night"]
    environment = os.environ | processes.environment | {"COMPANION_DATA": str(folder)}
    with (
        subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as app,
        board(folder) as served,
    ):
        try:
            app.stdout.readline()
            return asyncio.run(night(served, folder, seats))
        finally:
            app.kill()


def touches_of_the_device(*, is_playing):
    """The same pages are open either way, and follow the device's game on the TV."""
    folder, seats = hall(0, with_a_side_game=True)

    def tables_at_play():
        os.nice(19)  # Real phones do their work on their own processors.
        wait_until((folder / ADDRESS_FILE).exists)
        asyncio.run(night(served, folder, seats, is_playing=is_playing))

    with board(folder) as served:
        (room := get_context("fork").Process(target=tables_at_play)).start()
        try:
            return processes.window("app", "touch", folder)["frame"]
        finally:
            room.kill()
            room.join()


def rows():
    answered, everywhere = zip(*taps_of_the_phones(), strict=True)
    quiet, busy, alone = [], [], []
    for _ in range(TURNS):
        quiet += touches_of_the_device(is_playing=False)
        busy += touches_of_the_device(is_playing=True)
        alone += processes.window("app", "touch", hall(0, with_a_side_game=True)[0])["frame"]
    for what, times in (("its answer", answered), ("every other page", everywhere)):
        figures = f"{median(times):.0f} ms, {p99(times):.0f} ms"
        title = f"A phone's tap to {what}, of {TABLES} tables, median and p99"
        row(title, figures, "", "", f"{GOAL} ms", p99(times) <= GOAL)
    for name, figure in (("median", median), ("p99", p99)):
        title = f"Touch to frame with {TABLES} tables scoring, {name}, against"
        ratio(f"{title} their pages at rest", figure(busy), figure(quiet), "ms", 1.1)
        ratio(f"{title} no board", figure(busy), figure(alone), "ms", 1.1)
