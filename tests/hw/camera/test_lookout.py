"""What is done with each frame, and what is not, by a virtual clock."""

from dataclasses import replace

import numpy as np
import pytest

from companion.base.cards import parse_cards
from hw.camera.following.area import Area
from hw.camera.live import lookout
from hw.camera.live.frames import Jpeg
from hw.camera.live.lookout import Lookout, advise
from hw.camera.live.messages import Advice, NoPicture, State, Wish
from hw.config import Config
from hw.events import Part, Scan, StatusChanged
from hw.readers import ReaderConfig
from hw.rig import Rig
from tests.hw.fake_cameras import plain
from tests.hw.fake_lookout import seen_at
from ui.cli.demo import SimulatedClock

(FIVE,) = parse_cards("5H")


class Table:
    """It is the camera, its frames, the reader and the watch, and counts what is asked of it."""

    def __init__(self):
        self.pixels = np.full((72, 128, 3), 80, np.uint8)
        self.trouble, self.is_frozen, self.is_torn = None, False, False
        self.is_open, self.frames, self.decoded, self.watches = False, 0, 0, 0
        self.seen, self.news = (), []

    def open(self):
        self.is_open = True
        return self

    def close(self):
        self.is_open = False

    def newest(self, request):
        if self.trouble:
            raise NoPicture(self.trouble)
        self.frames += 0 if self.is_frozen else 1
        return Jpeg(np.frombuffer(b"\xff\xd8torn", np.uint8)) if self.is_torn else self

    def glance(self):
        return self.pixels[::8, ::8, 0] + self.frames % 3

    def picture(self):
        self.decoded += 1
        return self.pixels

    def read(self, picture):
        return self.seen

    def watch(self, reader, area):
        self.watches += 1
        return self

    def look(self, frame, now):
        news, self.news = self.news, []
        return news

    def lay(self):
        self.pixels[8:32, 8:32] ^= 0xFF
        self.seen, self.news = (seen_at(FIVE, 60, 60),), [Scan(None, FIVE)]


class Bench:
    def __init__(self):
        self.table, self.clock = Table(), SimulatedClock()
        config = Config(reader=ReaderConfig("camera", "pi"))
        self.rig = Rig(config, pins=None, clock=self.clock, lookout=lambda: Lookout(self.table))
        self.wish = Wish(self.table, Area())

    def wait(self, seconds):
        events = []
        for _ in range(round(seconds * 32)):
            self.clock.now += 1 / 32
            events += self.rig.poll()
        return events


@pytest.fixture
def bench(monkeypatch):
    bench = Bench()
    monkeypatch.setattr(lookout, "Watch", bench.table.watch)
    with bench.rig:
        bench.rig.use_camera(bench.wish)
        assert bench.wait(4) == [StatusChanged()]
        yield bench


def test_a_still_table_is_only_glanced_at_and_a_card_wakes_it_at_once(bench):
    table = bench.table
    table.frames = table.decoded = 0
    assert (bench.wait(10), table.frames, table.decoded) == ([], 80, 10)
    table.lay()
    assert bench.wait(1 / 8) == [Scan(None, FIVE)]
    table.decoded = 0
    bench.wait(2)
    assert table.decoded == 16


def test_turning_it_off_closes_the_camera_and_is_no_fault(bench):
    assert (bench.table.is_open, bench.rig.status) == (True, (Part("Camera", True, "on"),))
    bench.rig.use_camera(None)
    assert (bench.table.is_open, bench.rig.reader_status.ok) == (False, True)
    assert bench.rig.reader_status.detail.startswith("off until")


@pytest.mark.parametrize("trouble", [State.UNPLUGGED, State.BUSY])
def test_a_lost_camera_is_said_once_and_found_again_with_the_same_watch(bench, trouble):
    bench.table.trouble = trouble
    assert bench.wait(5) == [StatusChanged()]
    assert (bench.rig.status, bench.table.is_open) == (
        (Part("Camera", False, trouble.value),),
        False,
    )
    bench.table.trouble = None
    bench.table.lay()
    assert (bench.wait(1.2), bench.table.watches) == ([StatusChanged(), Scan(None, FIVE)], 1)


@pytest.mark.parametrize("fault", ["is_frozen", "is_torn"])
def test_one_bad_frame_is_passed_over_and_nothing_but_bad_ones_is_a_fault(bench, fault):
    setattr(bench.table, fault, True)
    assert bench.wait(1) == []
    assert (bench.wait(15), bench.rig.camera.state) == ([StatusChanged()], State.FROZEN)
    setattr(bench.table, fault, False)
    assert (bench.wait(1.2), bench.rig.camera.state) == ([StatusChanged()], State.ON)


@pytest.mark.parametrize("torn", [1, 3])
def test_a_camera_whose_first_frames_are_torn_is_found_again(bench, monkeypatch, torn):
    table, newest, since_opening = bench.table, bench.table.newest, []
    table.trouble = State.UNPLUGGED
    bench.wait(10)

    def torn_at_first(request):
        since_opening.append(request)
        table.is_torn = len(since_opening) <= torn
        return newest(request)

    monkeypatch.setattr(table, "newest", torn_at_first)
    monkeypatch.setattr(table, "close", since_opening.clear)
    table.trouble = None
    bench.wait(5)
    assert bench.rig.camera.state is State.ON


def test_a_camera_that_sends_only_torn_frames_is_opened_afresh(bench, monkeypatch):
    closings = []
    monkeypatch.setattr(bench.table, "close", lambda: closings.append(bench.clock.now))
    bench.table.is_torn = True
    bench.wait(20)
    assert len(closings) > 1


def test_no_picture_leaves_the_process_unless_a_screen_wants_one(bench):
    bench.table.lay()
    bench.wait(1)
    assert bench.rig.camera.sight is None


def test_a_second_count_never_begins_with_the_picture_of_the_first(bench):
    counting = replace(bench.wish, picture=64, shown=True)
    bench.rig.use_camera(counting)
    bench.wait(5)
    bench.rig.use_camera(bench.wish)
    bench.rig.use_camera(counting)
    assert bench.rig.camera.sight is None
    bench.wait(1 / 8)
    assert not bench.rig.camera.sight.is_steady


def test_cards_that_are_shown_are_named_and_never_played_even_afterwards(bench):
    bench.rig.use_camera(replace(bench.wish, picture=64, shown=True))
    bench.wait(1)
    bench.table.lay()
    assert bench.wait(1 / 8) == []
    first = bench.rig.camera.sight
    assert ([seen.card for seen in first.cards], first.is_steady) == ([FIVE], False)
    assert Jpeg(np.frombuffer(first.jpeg, np.uint8)).picture().shape == (36, 64, 3)
    bench.wait(0.5)
    steady = bench.rig.camera.sight
    bench.wait(5)
    assert steady.is_steady and bench.rig.camera.sight is steady
    bench.rig.use_camera(bench.wish)
    assert (bench.rig.camera.sight, bench.wait(2), bench.table.watches) == (None, [], 1)


@pytest.mark.parametrize(
    ("light", "card", "advice"),
    [
        (200, {}, Advice.READY),
        (200, {"size": 9, "sure": False}, Advice.CLOSER),
        (200, {"size": 11}, Advice.CLOSER),
        (70, {}, Advice.MORE_LIGHT),
        (200, {"sure": False}, Advice.UNSURE),
        (70, None, Advice.NO_CARDS),
        (20, None, Advice.MORE_LIGHT),
    ],
)
def test_the_advice_names_what_would_help_most(light, card, advice):
    cards = [] if card is None else [seen_at(FIVE, 50, 60, **card)]
    assert advise(plain(light), cards) is advice
