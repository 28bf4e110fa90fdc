"""The canvas: taps and bounces, and drawing only what has changed."""

from math import dist

import pytest

from tests.ui.drawn import key, texts_in, words_of
from tests.ui.gallery import SHORT
from tests.ui.harness import TWENTY_FIVE, App
from tests.ui.tours.cribbage import cribbage
from tests.ui.tours.euchre import euchre
from ui.paint.box import Box


def test_three_deliberate_taps_on_one_player_all_count(app):
    spot = key(app.load(TWENTY_FIVE), "Bo").centre
    for _ in range(3):
        app.wait(0.3)
        app.touch(*spot)
    assert (texts_in(app, key(app, "Bo"))[-1], app.says("ignored")) == ("15", False)


def test_a_bounce_is_ignored_and_says_so_beside_the_finger_for_a_moment(app):
    spot = key(app.load(TWENTY_FIVE), "Ann").centre
    app.tap("Ann").wait(0.05)
    app.touch(*spot)
    word = words_of(app, "Too quick: that tap was ignored")
    assert (app.scores, dist(word.box.centre, spot) < 100) == ([5, 0, 0], True)
    app.wait(2)
    assert not app.says("ignored")


def pixels(app):
    return app.widget.surface.pixels


@pytest.mark.parametrize(("tour", "size"), [(cribbage, (800, 480)), (euchre, (1280, 720))])
def test_a_picture_drawn_in_patches_is_the_picture_drawn_whole(tour, size):
    with App(size=size, buttons=True) as app:
        pixels(app)  # From here on, every patch is drawn.
        for name in tour(app.set(motion=True), SHORT):
            app.wait(0.2)
            patched = pixels(app)
            app.widget._painter = None
            app.widget.repaint()
            same = patched == pixels(app)
            assert same, name


def test_a_tap_draws_again_only_the_parts_that_it_changed(app, monkeypatch):
    app.load(TWENTY_FIVE + "trick Cy")
    app.widget.surface.begin_to_draw()
    patches = []
    monkeypatch.setattr(app.widget._painter, "_draw_patch", patches.append)
    app.tap("Cy")
    boxes = [
        Box(left, 480 - top, right - left, top - bottom) for left, bottom, right, top in patches
    ]
    assert [name for name in ("Ann", "Bo", "Cy") if any(map(key(app, name).overlaps, boxes))] == [
        "Cy"
    ]
