"""Killing the writer and the board while entries are being posted to them."""

import os
import subprocess
import threading
import time
from http.client import HTTPException
from random import Random

import pytest

from companion.inbox.doors import addresses_in
from companion.store import Store
from tests.commands import COMMAND, run
from tests.tables import FULL
from tests.ui.web.boards import Served
from tests.ui.web.phones.halls import post
from tests.waiting import wait_until

KILLS = 200 if FULL else 6
PHONES = 3


class Processes:
    """With `make faults` the writer is the app. Otherwise it is `play`, which starts sooner."""

    def __init__(self, folder):
        self._folder, self._running, self.playing = folder, {}, None

    def _start(self, name, *words):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        environment = os.environ | {"SDL_VIDEODRIVER": "offscreen", "SDL_AUDIODRIVER": "dummy"}
        if name == "writer":
            pipes |= {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self._running[name] = subprocess.Popen([*COMMAND, *words], env=environment, **pipes)
        return self._running[name]

    def start(self, name):
        if name == "board":
            board = self._start(name, "board", "--play", "--port", "0")
            self.playing = Served([board.stdout.readline() for _ in "ab"][1].strip())
        else:
            old = addresses_in(self._folder)
            self._start(name, *(["--size", "800x480"] if FULL else ["play"]))
            wait_until(lambda: addresses_in(self._folder) not in (None, old))

    def kill(self, name):
        with self._running.pop(name) as process:
            process.kill()


def score(processes, phone, acknowledged, sent, is_over):
    """Each line is like no other, and is sent again with its old step if no answer came."""
    entry = None
    while not is_over.wait(0.02):
        try:
            if entry is None:
                state, number = processes.playing.state, PHONES * len(sent[phone]) + phone
                entry = {"id": state["id"], "step": state["step"], "line": f"score {number} 0"}
                sent[phone].append(number)
            status, _ = post(processes.playing, "entry", entry)
        except (OSError, HTTPException, ValueError, TypeError):
            continue
        if status == 200:
            acknowledged.append(sent[phone][-1])
        if status in (200, 409, 422):
            entry = None


@pytest.mark.long
def test_no_acknowledged_entry_is_lost_and_none_is_doubled(data):
    run("play", text="game: sheet\nplayers: Ann, Bo\n\nscore -1 0\n")
    processes, chance, is_over = Processes(data), Random(1), threading.Event()
    acknowledged, sent = [], [[] for _ in range(PHONES)]
    arguments = [(processes, n, acknowledged, sent, is_over) for n in range(PHONES)]
    phones = [threading.Thread(target=score, args=each) for each in arguments]
    for name in ("writer", "board"):
        processes.start(name)
    try:
        for phone in phones:
            phone.start()
        for kill in range(KILLS):
            enough = len(acknowledged) + 3
            wait_until(lambda enough=enough: len(acknowledged) >= enough)
            time.sleep(chance.uniform(0, 0.03))
            victims = [("writer",), ("board",), ("writer", "board")][kill % 3]
            for act in (processes.kill, processes.start):
                for name in victims:
                    act(name)
    finally:
        is_over.set()
        for phone in phones:
            phone.join()
        for name in ("writer", "board"):
            processes.kill(name)
    with Store.to_write(data) as store:
        stored = [entry.numbers[0] for entry in store.games.replayed(1).entries[1:]]
        assert not store.recovered
    assert len(set(stored)) == len(stored) and set(acknowledged) <= set(stored)
    assert len(set(acknowledged)) == len(acknowledged) > 2 * KILLS
