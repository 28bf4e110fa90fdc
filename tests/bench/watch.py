"""The processor time that the watch takes for a frame, beside reading the whole of every frame."""

import time
from random import Random
from statistics import fmean
from types import SimpleNamespace

from companion.base.cards import DECK
from hw.camera.following.watch import Watch
from hw.camera.reading.reader import CardReader
from tests.bench.rows import row
from tests.faults.filmed.film import AREA, FRAME, Film
from tests.faults.filmed.stage import Stage

MOST_MS, MOST_OF_A_CORE = 40, 0.05
PLAYERS, RUNS = 6, 3


def milliseconds(work, *given):
    began = time.process_time()
    work(*given)
    return 1000 * (time.process_time() - began)


def a_deal(reader, size):
    """Six play five tricks, and leave them lying. Then the camera starts afresh on all of that."""
    film, clock, times = Film(Random(1), size), SimpleNamespace(now=0.0), []
    watch = Watch(reader, AREA)

    def show(frame):
        times.append(milliseconds(watch.look, frame, clock.now))
        return watch.is_busy

    def still(frames):
        for _ in range(frames):
            clock.now += FRAME
            show(film.frame(clock.now))

    stage, cards = Stage(film, PLAYERS, clock, show, in_front=True), Random(1).sample(DECK, 30)
    still(8)
    for n, card in enumerate(cards):
        stage.play(n % PLAYERS, card, [])
        stage.wait(2)
    watch = Watch(reader, AREA)
    still(24)
    playing = len(times)
    still(80)
    whole = milliseconds(reader.corners, film.frame(clock.now))
    return times[:playing], fmean(times[playing:]), whole


def rows():
    reader = CardReader()
    for size in ((1280, 720), (1920, 1080)):
        frames, stills, wholes = zip(*(a_deal(reader, size) for _ in range(RUNS)), strict=True)
        # The film is seeded, so each frame is taken at its quickest, without the machine's stalls.
        times = [min(each) for each in zip(*frames, strict=True)]
        what, whole = "{}×{}".format(*size), min(wholes)
        for name, ms in (("slowest", max(times)), ("mean", fmean(times))):
            figures = f"{ms:.1f} ms", f"{whole:.1f} ms", f"{ms / whole:.2f}×", f"{MOST_MS} ms"
            row(f"The {name} frame of a deal, {what}, against reading all", *figures, ms <= MOST_MS)
        ours, theirs = (ms / 1000 / FRAME for ms in (min(stills), whole))
        figures = f"{ours:.1%}", f"{theirs:.1%}", f"{ours / theirs:.2f}×", f"{MOST_OF_A_CORE:.0%}"
        row(f"A core at a still table, {what}, 8 frames a second", *figures, ours < MOST_OF_A_CORE)
