"""How soon a call is heard, by the samples that SDL's disk driver is given in real time."""

import os
import time
from array import array
from contextlib import closing
from random import Random
from statistics import median
from unittest import mock

from companion.store import Store
from companion.store.tables.settings import Sounds
from hw.sound import speaker
from hw.sound.player import write_tune
from hw.sound.speaker import SoundOutput
from tests.bench.folders import new_store, scratch
from tests.bench.processes import PATHS, window
from tests.bench.rows import ratio
from tests.bench.timing import medians, p99
from tests.hw.sound.capture import AUDIBLE, to_disk
from tests.ui.harness import CRIBBAGE, App
from tests.waiting import wait_until

FRAME = 1 / 60
PEGS = range(1, 5)
ROUNDS = 8  # The calls are new in the first round, and kept in the rest.


class Ear:
    def __init__(self, file):
        self._file, self._chance = file, Random(1)

    def time_to_sound(self, cause):
        """The milliseconds from a cause to the first audible sample. It then waits for quiet."""
        # SDL sends sound in blocks, and a steady pace would meet each at the same point.
        time.sleep(self._chance.uniform(0, 0.1))
        with self._file.open("rb", buffering=0) as capture:
            capture.seek(self._file.stat().st_size // 4 * 4)
            began = time.perf_counter()
            cause()
            while not _is_audible(capture.read()):
                assert time.perf_counter() - began < 60, "nothing was heard"
                time.sleep(0.001)
            heard = time.perf_counter()
            time.sleep(0.5)
            while _is_audible(capture.read()):
                time.sleep(0.5)
        return 1000 * (heard - began)


def _is_audible(data):
    return max(array("h", data[: len(data) // 2 * 2]), default=0) > AUDIBLE


def times(folder):
    """Give the voice's name, and the milliseconds to a bare tone, to new calls and to kept ones."""
    folder.mkdir()
    ear = Ear(capture := folder / "sound.raw")
    write_tune([(880, 0.05)], tone := folder / "tone.wav")
    with (
        mock.patch.dict(os.environ, to_disk(capture)),
        mock.patch.object(speaker, "cache_folder", lambda: folder / "cache"),
    ):
        with closing(SoundOutput()) as output:
            bare = [ear.time_to_sound(lambda: output.play(tone, 1)) for _ in range(15)]
        with App(folder / "data", size=None, new_speaker=speaker.Speaker) as app:
            sound = app.set(sounds=Sounds.EVERY_CALL, muted=True).devices.sound
            wait_until(lambda: "voice" in sound.status.detail)
            ear.time_to_sound(lambda: app.load(CRIBBAGE).content.poll())

            def peg(points):
                target = app.target((f"+{points}", points % 2))

                def tap():
                    app.content.act(target.action)
                    time.sleep(FRAME)  # The call is made after the frame that shows the tap.
                    app.content.poll()

                return ear.time_to_sound(tap)

            calls = [peg(points) for _ in range(ROUNDS) for points in PEGS]
            name = sound.status.detail.removeprefix("The voice is ")
    return name, bare, calls[: len(PEGS)], calls[len(PEGS) :]


def rows():
    voice, bare, new, kept = times(scratch() / "speech")
    for what, found, most in (("kept", kept, 150), (f"new, by {voice}", new, None)):
        measured = f"{median(found):.0f} ms, {max(found):.0f} ms"
        figure = f"{median(found) / median(bare):.1f}×"
        what = f"Tap to the first sound of a call that is {what}, median and worst"
        goal = f"{most} ms | {'yes' if max(found) <= most else 'NO'}" if most else " | "
        print(f"| {what} | {measured} | {median(bare):.0f} ms | {figure} | {goal} |")

    def touch_to_frame(sounds, pi):
        def measure():
            folder = new_store(0)
            with Store.to_write(folder) as store:
                store.settings.change(sounds=sounds)
            return p99(window("app", "touch", folder, pi=pi)["frame"])

        return measure

    for pi, where in PATHS:
        calling, silent = medians(
            touch_to_frame(Sounds.EVERY_CALL, pi), touch_to_frame(Sounds.OFF, pi), runs=3
        )
        ratio(
            f"Touch to frame{where} with every call, against none, p99", calling, silent, "ms", 1.1
        )
