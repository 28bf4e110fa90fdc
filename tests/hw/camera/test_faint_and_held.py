"""Corners that the watch must pass over, or look for again."""

from types import SimpleNamespace

import numpy as np
import pytest

from companion.base.cards import Card
from hw.camera.following.area import Area
from hw.camera.following.watch import Watch
from hw.camera.sight import Corner

KING = Card.parse("KD")


def laid_by(*, x=640, y=300, chance=0.99, angle=1.6):
    """A white patch comes to rest, and has this one corner."""
    corners, frame = [], np.full((720, 1280, 3), 60, np.uint8)
    watch = Watch(SimpleNamespace(corners=lambda *_, **__: corners), Area(0.13, 0.08, 0.87, 0.92))
    events = []
    for number in range(48):
        if number == 24:
            frame[y - 30 : y + 30, x - 30 : x + 30] = 240
            corners.append(Corner(KING, chance, x, y, 17, angle))
        events += watch.look(frame, number / 8)
    return [each.sure for event in events for each in event.laid]


@pytest.mark.parametrize(("chance", "wanted"), [(0.99, [True]), (0.94, [False]), (0.5, [])])
def test_one_corner_alone_is_sure_only_if_it_is_certain(chance, wanted):
    assert laid_by(chance=chance) == wanted


def test_the_right_hand_index_of_a_fan_at_the_edge_is_not_played():
    assert laid_by(x=260, y=82, angle=-2.28) == []
    assert laid_by(x=260, y=182, angle=-2.28) == [True]


def test_a_card_has_left_though_only_one_of_its_ends_was_seen_to_go():
    """The other end lay on a table of its own colour."""
    ends = [Corner(KING, 0.99, 600, 250, 17, 1.6), Corner(KING, 0.99, 680, 370, 17, -1.55)]
    corners, frame = [], np.full((720, 1280, 3), 60, np.uint8)
    watch = Watch(SimpleNamespace(corners=lambda *_, **__: corners), Area())
    events = []
    for number in range(90):
        if number == 24:
            frame[220:400, 570:710], corners[:] = 240, ends
        if number == 48:
            frame[220:300, 570:710], corners[:] = 60, []
        events += watch.look(frame, number / 8)
    assert [event.on_table for event in events] == [{KING}, set()]
