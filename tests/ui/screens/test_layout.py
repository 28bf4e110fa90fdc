"""Every screen keeps to the sizes and the contrast that make it readable across a table."""

from functools import cache
from itertools import combinations
from math import dist

import pytest

from companion.present.view import Key
from companion.present.words import ONE_TO_WIN, ROLE_WORDS
from companion.table import captions
from tests.tables import FULL
from tests.ui.drawn import ink
from tests.ui.gallery import LONG, SIZES, TOURS, VARIANTS
from tests.ui.harness import TWENTY_FIVE, App
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.shapes import Fill, Glow, Words
from ui.widgets.keys import draw_key

CONTRAST, HIGH_CONTRAST = 4.5, 7
# Every size is laid out in the same units, so the quick run leaves short names to the widest.
CHECKED = {
    f"{size}{label}": (size, names, large)
    for size in SIZES
    for label, names, large in VARIANTS
    if FULL or size == (SIZES[0] if names is LONG or large else SIZES[-1])
}


def overlap(one, other):
    return one.overlaps(other) and one.inset(0.3).overlaps(other.inset(0.3))


def luminance(colour):
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour[:3])
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


@cache
def contrast(one, other):
    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def is_solid(shape):
    return isinstance(shape, Glow) or (isinstance(shape, Fill) and not shape.stroke)


def colour_under(solids, place, spot):
    """The colour that the shapes before a place leave at a spot. The felt is at its lightest."""
    colour = theme.BLACK
    for at, shape in solids:
        if at < place and shape.box.holds(*spot):
            colour = theme.mixed(colour, shape.colour, shape.colour[3])
    return colour


def touch_faults(pen, screen):
    targets = [target for target in pen.reachable() if target.box != screen]
    for target in targets:
        if min(target.box.w, target.box.h) < theme.TARGET - 0.01:
            yield f"small target {target.label!r}: {target.box.w:.0f}×{target.box.h:.0f}"
    for one, other in combinations(targets, 2):
        if overlap(one.box, other.box):
            yield f"targets {one.label!r} and {other.label!r} overlap"


def text_faults(pen, unit, screen, least_contrast):
    from ui.render.lettering import fit

    on_top = [(n, s) for n, s in enumerate(pen.shapes) if n >= pen.covered and isinstance(s, Words)]
    solids, lines = [(n, s) for n, s in enumerate(pen.shapes) if is_solid(s)], []
    for place, words in on_top:
        if (fitted := fit(words, unit)).shortened:
            yield f"cut short: {words.text!r} in {words.box.w:.0f}×{words.box.h:.0f}"
        if fitted.size < round(14 * unit):
            yield f"too small: {words.text!r}"
        for box in ink(words, unit):
            lines.append((words.text, box))
            ratio = contrast(words.colour, colour_under(solids, place, box.centre))
            if ratio < least_contrast:
                yield f"faint: {words.text!r} at {ratio:.1f} to 1"
    for text, box in lines:
        if not (screen.holds(box.x, box.y) and screen.holds(box.right, box.bottom)):
            yield f"off the screen: {text!r}"
    for (text, box), (other_text, other) in combinations(lines, 2):
        if overlap(box, other):
            yield f"{text!r} overlaps {other_text!r}"


def card_faults(app):
    """At a table of tricks, no card lies on another, on trumps or on a seat."""
    if app.shell.stack.game_is_on_top and "Ranking" in app.keys:
        faces = [
            s.box
            for s in app.pen.shapes
            if isinstance(s, Fill) and not s.stroke and s.box.w < 90 and s.box.h > 60
        ]
        for one, other in combinations(faces, 2):
            if overlap(one.inset(4), other.inset(4)) and dist(one.centre, other.centre) > 4:
                yield f"cards overlap at {one.x:.0f}, {one.y:.0f}"


def game_faults(app):
    """On a game's own screen, whatever is needed to follow the game has a size of its own."""
    from ui.render.lettering import fit

    interpreter, unit = app.shell.interpreter, app.widget.frame.unit
    if not app.shell.stack.game_is_on_top or app.pen.covered:
        return
    drawn = [(s, fit(s, unit).size / unit + 0.5) for s in app.pen.shapes if isinstance(s, Words)]
    state = interpreter.game.state
    # A sheet has a column for each side, which many long scores have to fit.
    figures = len(state.scores) * max(len(str(score)) for score in state.scores)
    is_narrow = not (state.setup.kind.takes_cards or state.over) and figures > 10
    large = [words.text for words, size in drawn if size >= (18 if is_narrow else 56)]
    for score in state.known_scores:
        if str(score) not in large:
            yield f"the score {score} is not drawn at 56"
    view = None if interpreter.game.state.over else interpreter.view
    tags = (*ROLE_WORDS.values(), ONE_TO_WIN, *(side.note for side in view.sides)) if view else ()
    names = app.table.game.scores if view else ()  # A review's labels can be smaller.
    at_the_table = "Undo" in app.keys and view and not interpreter.ruling
    if at_the_table and not {"Dealer", "D", "Crib"} & set(app.texts):
        yield "nobody is marked as the dealer"
    for words, size in drawn:
        in_the_bar = words.box.bottom <= theme.BAR and words.align == "left"
        least = 24 if in_the_bar and words.box.y < theme.PAD else 18 if in_the_bar else 0
        needed = words.text in (captions.buttons(interpreter), *names, *tags)
        if size < max(least, 18 * needed) and not app.shell.stack.notice:
            yield f"{words.text!r} is only {size:.0f}"


def faults_of(app, least_contrast=CONTRAST):
    unit = app.widget.frame.unit
    screen = Box(0, 0, app.size[0] / unit, app.size[1] / unit)
    texts = text_faults(app.pen, unit, screen, least_contrast)
    return [*touch_faults(app.pen, screen), *texts, *card_faults(app), *game_faults(app)]


@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)
@pytest.mark.parametrize(("size", "names", "large"), CHECKED.values(), ids=CHECKED)
def test_every_screen_can_be_read_and_touched(tour, size, names, large):
    least = HIGH_CONTRAST if large else CONTRAST
    with App(size=size, buttons=True) as app:
        stops = tour(app.set(large_text=large), names)
        found = [f"{name}: {fault}" for name in stops for fault in faults_of(app, least)]
    assert not found, "\n".join(found)


def test_the_check_itself_finds_each_kind_of_fault(app):
    pen = app.load(TWENTY_FIVE + "trick Bo").pen
    pen.shapes[:] = [s for s in pen.shapes if not (isinstance(s, Words) and s.text == "5")]
    draw_key(pen, Box(0, 0, 40, 40), Key("A label that is far too long", print), print)
    pen.text(Box(30, 0, 200, 40), "Over the title", theme.NOTE, theme.KEY)
    pen.text(Box(700, 470, 200, 40), "Over the edge", theme.TITLE)
    found = " ".join(faults_of(app))
    kinds = ("small target", "cut short", "overlaps", "off the screen", "faint", "at 56", "only 16")
    assert [kind for kind in kinds if kind not in found] == []
