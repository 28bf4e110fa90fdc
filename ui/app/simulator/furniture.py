"""What stands still in the simulator: the table, the device's case, and what reads the cards."""

from math import ceil
from typing import NamedTuple

from companion.base.cards import Card
from hw.camera.live.messages import Sight
from ui.paint import theme
from ui.paint.box import FILL, Box, around
from ui.paint.pen import Pen
from ui.widgets.cards import SHAPE, draw_card
from ui.widgets.sight import draw_sight, ring_cards

CASE = 16  # The case is this wide, all round the screen.
_PLANK = 114
_GRAINS = (0.0, 0.16, 0.06, 0.22, 0.1)  # Each plank in turn is darker by this much.
_RINGS = (40, 28, 16)
_LAMP = 5
_TRACE_LINES = 4
# A long line of the trace keeps this many characters at each end.
_TRACE_START, _TRACE_END = 14, 23


def draw_table(pen: Pen, box: Box, screen: Box) -> None:
    """The planks are painted around the screen and not under it, which saves drawing it twice."""
    for number in range(ceil(box.h / _PLANK)):
        top = box.y + number * _PLANK
        wood = theme.mixed(theme.TABLE, theme.WOOD_DARK, _GRAINS[number % len(_GRAINS)])
        for strip in box.without(screen):
            _fill_between(pen, strip, top, top + _PLANK, wood)
            if number:
                _fill_between(pen, strip, top, top + theme.HAIR, theme.WOOD_DARK)
    case, radius = screen.inset(-CASE), CASE + theme.TIGHT
    pen.outline(case.moved(theme.HAIR, theme.TIGHT + 1), theme.SHADOW, radius, CASE)
    pen.outline(case, theme.CASING, radius, CASE + theme.HAIR)
    pen.outline(case, theme.CASING_EDGE, radius, 1)


def _fill_between(pen: Pen, strip: Box, top: float, bottom: float, colour: theme.Colour) -> None:
    top, bottom = max(top, strip.y), min(bottom, strip.bottom)
    if bottom > top:
        pen.fill(strip._replace(y=top, h=bottom - top), colour, 0)


def draw_casing(pen: Pen, box: Box) -> None:
    """A box of the same make as the device's."""
    pen.fill(box.moved(theme.HAIR, theme.TIGHT), theme.SHADOW)
    pen.fill(box, theme.CASING)
    pen.outline(box, theme.CASING_EDGE, width=1)


class Reader(NamedTuple):
    """All that is drawn. `trouble` is empty while it can read."""

    card: Card | None  # This was laid on it last.
    is_reading: bool
    trouble: str

    def draw(self, pen: Pen, box: Box) -> None:
        draw_casing(pen, box)
        inside = box.inset(theme.PAD, theme.GAP)
        pad, words = inside.split_columns(inside.h, FILL, gap=theme.PAD)
        for radius in _RINGS:
            ring = theme.GOOD if self.is_reading else theme.CASING_EDGE
            pen.outline(around(*pad.centre, radius), ring, radius)
        if self.card:
            draw_card(pen, pad.middle(2 * _RINGS[0] * SHAPE, 2 * _RINGS[0]), self.card)
        title, under = words.middle(h=theme.NEWS.line + 2 * theme.NOTE.line).split_rows(
            theme.NEWS.line, FILL, gap=0
        )
        title, lamp = title.split_columns(FILL, 2 * _LAMP)
        pen.text(title, "Card reader", theme.STRONG)
        pen.disc(around(*lamp.centre, _LAMP), theme.ALERT if self.trouble else theme.GOOD)
        hint = self.trouble or "Click a card below, to lay it on the reader"
        pen.text(under, hint, theme.NOTE, theme.ALERT if self.trouble else theme.SOFT, lines=2)


class Monitor(NamedTuple):
    """What the simulated camera sees. With no sight, `words` say why."""

    sight: Sight | None
    words: str

    def draw(self, pen: Pen, box: Box) -> None:
        draw_casing(pen, box)
        inside = box.inset(theme.GAP)
        if sight := self.sight:
            ring_cards(pen, draw_sight(pen, inside, sight), sight, sight.cards)
            return
        title, under = inside.middle(h=2 * theme.BAR).split_rows(theme.NEWS.line, FILL)
        pen.centred(title, "Camera", theme.STRONG)
        pen.centred(under.inset(theme.PAD, 0), self.words, theme.LABEL, theme.SOFT, lines=3)


def draw_trace(pen: Pen, box: Box, status: str, lines: tuple[str, ...]) -> None:
    """The reader with its lid off: its state, and the latest traffic on the wires."""
    draw_casing(pen, box)
    head, *rows = box.inset(theme.PAD, theme.GAP).rows(_TRACE_LINES + 1, 0)
    pen.text(head, status, theme.KEY_LABEL.at(theme.NOTE.size))
    for row, line in zip(rows, lines[-_TRACE_LINES:], strict=False):
        if not pen.fits(line, theme.NOTE, row.w):
            line = f"{line[:_TRACE_START]}… {line[-_TRACE_END:]}"
        pen.text(row, line, theme.NOTE.smallest, theme.GOOD)
