"""What becomes a scan, on drawn video. The reader stands in, so only the watch is on trial."""

import math
import pickle
from dataclasses import replace
from itertools import cycle
from random import Random
from types import SimpleNamespace

import numpy as np
import pytest

from companion.base.cards import parse_cards
from hw.camera.following.watch import Watch
from hw.sim.drawing.table import Pose
from tests.faults.filmed.film import AREA, FRAME, Film, Lying, moved
from tests.faults.filmed.stage import Stage
from tests.faults.filmed.stand_in import StandIn

FIVE, QUEEN, EIGHT, THREE = parse_cards("5H QS 8C 3C")


class Table:
    def __init__(self, seed=1, size=(1280, 720)):
        self.film, self.clock, self.events = Film(Random(seed), size), SimpleNamespace(now=0.0), []
        self.reader = StandIn(self.film)
        self.watch = Watch(self.reader, AREA)
        self.stage = Stage(self.film, 4, self.clock, self.show, in_front=True)
        self.still(0.5)
        self.stage.wait(3)

    def show(self, frame):
        self.events += self.watch.look(frame, self.clock.now)
        return self.watch.is_busy

    def still(self, seconds=1.5, hands=(), light=None):
        """Every frame is drawn."""
        for _ in range(round(seconds / FRAME)):
            self.clock.now += FRAME
            frame = self.film.frame(self.clock.now, hands)
            self.show(light(frame) if light else frame)

    def pose(self, x=0.5, y=0.5):
        return Pose(x * self.film.size[0], y * self.film.size[1], self.film.height, 0.2)

    def lay(self, card, pose=None, *, seat=0, face_up=True):
        self.stage.bring(seat, [Lying(card, pose or self.pose(), face_up)])
        self.stage.wait(2)

    def misread(self, change):
        corners = self.reader.corners
        self.reader.corners = lambda *picture, **how: change(corners(*picture, **how))

    @property
    def laid(self):
        return [sighting for event in self.events for sighting in event.laid]

    @property
    def scans(self):
        return [sighting.card for sighting in self.laid if sighting.sure]


@pytest.fixture
def table():
    return Table()


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080), (854, 481)])
def test_a_card_is_a_scan_once_it_has_lain_still_for_a_few_frames(size):
    table = Table(size=size)
    table.film.put(Lying(FIVE, table.pose(0.7, 0.5)))
    table.still(2 * FRAME)
    assert table.events == []
    table.still(0.75)
    (scan,) = table.laid
    assert (scan.card, scan.sure, scan.came_from) == (FIVE, True, None)
    assert (scan.place.real > 1, abs(scan.place.imag) < 0.1) == (True, True)
    assert [seen.card for seen in table.watch.seen] == [FIVE]
    assert pickle.loads(pickle.dumps(table.events)) == table.events


def test_it_is_one_scan_however_it_is_nudged_covered_and_swept_up(table):
    table.lay(FIVE)
    table.stage.nudge(1, FIVE)
    table.stage.wait(4, [table.stage.hand(2, 620 + 340j)])
    table.stage.wait(2)
    table.lay(QUEEN, moved(table.film.cards[0].pose, 0j, 0.02)._replace(height=200))
    assert [seen.card for seen in table.watch.seen] == [QUEEN]
    assert table.events[-1].on_table == {FIVE, QUEEN}
    table.stage.take(3, [FIVE, QUEEN], heap=True)
    table.stage.wait(2)
    assert (table.scans, table.events[-1].on_table) == ([FIVE, QUEEN], set())


def test_a_card_that_a_back_has_covered_is_no_new_scan(table):
    table.lay(FIVE)
    table.lay(QUEEN, face_up=False)
    table.stage.take(0, [QUEEN])
    table.stage.wait(2)
    assert (table.scans, table.events[-1].on_table) == ([FIVE], {FIVE})


def test_a_card_that_is_pushed_across_the_table_is_moved_and_not_laid(table):
    table.lay(FIVE, table.pose(0.3))
    table.film.lift([FIVE])
    table.lay(FIVE, table.pose(0.7))
    assert (table.scans, [each.card for each in table.events[-1].moved]) == ([FIVE], [FIVE])


def test_a_card_that_has_left_is_a_scan_again_even_in_the_same_place(table):
    table.lay(FIVE)
    table.stage.take(0, [FIVE])
    table.stage.wait(1.5)
    table.lay(FIVE)
    assert table.scans == [FIVE, FIVE]


@pytest.mark.parametrize("tremor", [0, 0.5])
def test_a_card_that_is_held_over_the_area_is_not_played(table, tremor):
    table.stage.hover(0, FIVE, table.pose(), frames=32, tremor=tremor)
    table.stage.wait(2)
    assert table.events == []


@pytest.mark.parametrize("seed", [3, 5])
def test_nor_is_one_that_is_held_over_another_white_on_white(seed):
    table, (four, two) = Table(seed), parse_cards("4H 2H")
    table.lay(four)
    pose = moved(table.pose(), 12 + 8j, 0.1)
    table.stage.hover(1, two, pose, frames=24, tremor=0.2)
    table.stage.wait(2)
    assert table.scans == [four]
    table.lay(two, pose, seat=1)
    assert table.scans == [four, two]


@pytest.mark.parametrize("down", [0.66, 0.74])
def test_a_card_beside_a_trembling_fan_is_played_and_the_fan_is_not(table, down):
    table.film.hold(0, [QUEEN, EIGHT, THREE], 640 + 700j, math.pi / 2, seed=1)
    table.still(3)
    table.film.put(Lying(FIVE, table.pose(0.5, down)))
    table.still(3)
    assert table.scans == [FIVE]


def test_a_card_outside_the_area_is_not_played_until_it_is_moved_in(table):
    table.lay(FIVE, table.pose(0.11))
    assert (table.events, table.watch.seen) == ([], ())
    table.film.lift([FIVE])
    table.lay(FIVE)
    assert table.scans == [FIVE]


@pytest.mark.parametrize("thrown", [False, True])
def test_each_card_comes_from_the_side_of_whoever_brought_it(table, thrown):
    for seat, card in enumerate((FIVE, QUEEN, EIGHT, THREE)):
        table.stage.bring(seat, [Lying(card, table.pose(0.44 + seat / 25))], thrown=thrown)
        table.stage.wait(2.5)
    seats = [table.stage.toward(seat, 1) - table.stage.middle for seat in range(4)]
    bearings = [math.atan2(way.imag, way.real) for way in seats]
    off = [
        math.remainder(s.came_from - b, math.tau) for s, b in zip(table.laid, bearings, strict=True)
    ]
    assert max(map(abs, off)) < 0.35


def test_an_unsure_card_is_offered_once_and_is_a_scan_if_it_becomes_sure(table):
    table.reader.unsure = 1
    table.lay(FIVE)
    table.stage.nudge(0, FIVE)
    table.stage.wait(2)
    assert (table.scans, len(table.laid), table.events[-1].on_table) == ([], 1, set())
    table.reader.unsure = 0
    table.stage.nudge(0, FIVE)
    table.stage.wait(2)
    assert table.scans == [FIVE]


def test_a_card_whose_two_ends_disagree_is_only_offered(table):
    table.misread(lambda found: [*found[:1], *(replace(c, card=THREE) for c in found[-1:])])
    table.lay(EIGHT)
    assert (table.scans, bool(table.laid)) == ([], True)


def test_a_card_that_is_a_club_at_one_end_and_a_spade_at_the_other_is_offered_once(table):
    spade = EIGHT._replace(suit=QUEEN.suit)
    table.misread(lambda found: [replace(c, card=spade) if c.angle < 0 else c for c in found])
    table.lay(EIGHT)
    assert (table.scans, len(table.laid)) == ([], 1)


def test_a_courts_picture_that_looks_like_an_index_at_both_ends_is_no_card(table):
    def with_a_flourish(found):
        middle = complex(*table.pose()[:2])
        inside = ((c, middle + (c.at - middle) * 0.8) for c in found)
        return found + [replace(c, card=EIGHT, chance=0.95, x=p.real, y=p.imag) for c, p in inside]

    table.misread(with_a_flourish)
    table.lay(QUEEN)
    assert [(each.card, each.sure) for each in table.laid] == [(QUEEN, True)]


def test_a_corner_that_is_read_in_two_ways_is_only_offered(table):
    names = cycle([EIGHT, THREE])
    table.misread(lambda found: [replace(c, card=next(names)) for c in found[:1]])
    table.lay(EIGHT)
    assert (table.scans, len(table.laid)) == ([], 1)


@pytest.mark.parametrize(("chance", "offered"), [(0.95, []), (0.99, [THREE])])
def test_an_eight_that_is_half_covered_is_never_scored_as_a_three(table, chance, offered):
    table.lay(EIGHT)
    table.misread(
        lambda found: (
            [replace(c, card=THREE, chance=chance) if c.card == EIGHT else c for c in found[:1]]
            + [c for c in found if c.card == FIVE]
        )
    )
    table.lay(FIVE, moved(table.pose(), 45 + 10j))
    assert table.scans == [EIGHT, FIVE]
    assert [each.card for each in table.laid if not each.sure] == offered


def test_a_card_that_is_laid_askew_on_the_very_middle_of_another_is_a_scan(table):
    table.lay(FIVE)
    table.lay(QUEEN, moved(table.pose(), 0j, 0.5))
    assert (table.scans, len(table.watch.seen)) == ([FIVE, QUEEN], 2)


def test_noise_flicker_and_a_drifting_exposure_have_nothing_read(table):
    table.lay(FIVE)
    before, gains = table.reader.pixels_read, iter(np.linspace(1, 0.6, 24))
    table.still(3, light=lambda frame: (frame * np.float32(next(gains))).astype(np.uint8))
    assert (table.scans, table.reader.pixels_read) == ([FIVE], before)


def test_only_the_patch_that_has_changed_is_read(table):
    before = table.reader.pixels_read
    table.lay(FIVE)
    assert 0 < table.reader.pixels_read - before < 1280 * 720 / 6


def test_cards_are_still_followed_after_a_lamp_is_turned_on_at_one_side(table):
    table.lay(FIVE, table.pose(0.3))
    lamp = np.linspace(0.4, 1, 1280, dtype=np.float32)[None, :, None]
    table.still(2, light=lambda frame: (frame * lamp).astype(np.uint8))
    table.film.put(Lying(QUEEN, table.pose(0.7)))
    table.still(2.5, light=lambda frame: (frame * lamp).astype(np.uint8))
    assert table.scans == [FIVE, QUEEN]


def test_a_card_that_is_picked_up_from_beside_a_later_one_has_left(table):
    table.lay(FIVE)
    table.lay(QUEEN, moved(table.pose(), 0.8 * table.film.height + 0j))
    table.stage.take(0, [FIVE])
    table.stage.wait(2)
    assert table.events[-1].on_table == {QUEEN}
    table.lay(FIVE, table.pose(0.3))
    assert table.scans == [FIVE, QUEEN, FIVE]


@pytest.mark.parametrize("unsure", [0, 1])
def test_what_lies_there_when_the_camera_comes_on_is_no_scan_until_it_is_laid_again(table, unsure):
    table.film.put(Lying(FIVE, table.pose(0.3)))
    table.watch, table.reader.unsure = Watch(table.reader, AREA), unsure
    table.still(2)
    table.reader.unsure = 0
    table.lay(QUEEN, moved(table.pose(0.3), 0.7 * table.film.height + 0j))
    assert [each.card for each in table.laid] == [QUEEN]
    assert table.events[-1].on_table == {FIVE, QUEEN}
    table.stage.take(0, [FIVE])
    table.stage.wait(2)
    table.lay(FIVE, table.pose(0.7))
    assert table.scans == [QUEEN, FIVE]
