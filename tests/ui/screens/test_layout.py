"""No target is under 48 units, and no text is cut short, off the screen or on top of other text."""

from itertools import combinations

import pytest

from tests.ui.gallery import LONG, SHORT, SIZES, TOURS
from tests.ui.harness import App
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.shapes import Words


def overlap(one, other):
    across = min(one.right, other.right) - max(one.x, other.x)
    return across > 0.6 and min(one.bottom, other.bottom) - max(one.y, other.y) > 0.6


def ink(words, unit):
    from ui.render.lettering import set_lines

    for _, box in set_lines(words, unit):
        upright = Box(*(n / unit for n in box))
        yield upright.turned_into(Box(*words.box.centre, 0, 0), words.quarters)


def faults(pen, unit, screen):
    from ui.render.lettering import fit

    targets = [target for target in pen.reachable() if target.box != screen]
    for target in targets:
        if min(target.box.w, target.box.h) < theme.TARGET - 0.01:
            yield f"small target {target.label!r}: {target.box.w:.0f}×{target.box.h:.0f}"
    for one, other in combinations(targets, 2):
        if overlap(one.box, other.box):
            yield f"targets {one.label!r} and {other.label!r} overlap"
    top = [s for s in pen.shapes[pen.covers[-1][0] if pen.covers else 0 :] if isinstance(s, Words)]
    lines = [(words.text, box) for words in top for box in ink(words, unit)]
    for words in top:
        if fit(words, unit).shortened:
            yield f"cut short: {words.text!r} in {words.box.w:.0f}×{words.box.h:.0f}"
        if fit(words, unit).size < round(theme.SMALLEST_TEXT * unit):
            yield f"too small: {words.text!r}"
    for text, box in lines:
        if not (screen.holds(box.x, box.y) and screen.holds(box.right, box.bottom)):
            yield f"off the screen: {text!r}"
    for (text, box), (other_text, other) in combinations(lines, 2):
        if overlap(box, other):
            yield f"{text!r} overlaps {other_text!r}"


def faults_of(app):
    unit = app.widget.frame.unit
    return list(faults(app.pen, unit, Box(0, 0, app.size[0] / unit, app.size[1] / unit)))


@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)
@pytest.mark.parametrize("names", [SHORT, LONG], ids=["short names", "long names"])
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_screen_can_be_read_and_touched(tour, names, size):
    with App(size=size, buttons=True) as app:
        found = [f"{name}: {fault}" for name in tour(app, names) for fault in faults_of(app)]
    assert not found, "\n".join(found)


def test_the_check_itself_finds_each_kind_of_fault():
    with App() as app:
        app.pen.key(Box(0, 0, 40, 40), "A label that is far too long", print)
        app.pen.text(Box(30, 20, 200, 40), "Over the title", 30)
        app.pen.text(Box(700, 470, 200, 40), "Over the edge", 30)
        found = " ".join(faults_of(app))
    assert all(
        kind in found for kind in ("small target", "cut short", "overlaps", "off the screen")
    )
