"""The marks of a great moment: a gold plaque for a 28 or a 29, and sparks that fly apart."""

from itertools import cycle
from math import cos, sin, tau

from companion.base.cards import Suit
from companion.present.view import News
from ui.paint import theme
from ui.paint.box import FILL, Box, around, between
from ui.paint.pen import Pen

_SPARKS = 18
_SPARK_SIZE = 11
_PLAQUE_WIDTH, _PLAQUE_HEIGHT = 470, 124
_NARROW = 340  # A plaque that is narrower than this has its words under its figure.
_STAR = 20


def draw_sparks(pen: Pen, box: Box, done: float) -> None:
    """Suit signs fly out from the middle of the box, and fade."""
    field, (x, y) = box.inset(_SPARK_SIZE), box.centre
    for spark, suit in zip(range(_SPARKS), cycle(Suit), strict=False):
        angle = tau * spark / _SPARKS
        end = x + cos(angle) * field.w / 2, y + sin(angle * 2 + spark) * field.h / 2
        colour = theme.faded(theme.SIDES[spark % len(theme.SIDES)], 1 - done**4)
        pen.sign(around(*between((x, y), end, done), _SPARK_SIZE), suit.sign, colour)


def draw_fame(pen: Pen, box: Box, total: int, fame: News, moved: float | None) -> None:
    """A great hand's total, in the middle of the box. It has no key, and so costs no tap."""
    is_narrow = box.w < _NARROW
    plaque = box if is_narrow else box.middle(min(box.w, _PLAQUE_WIDTH), min(box.h, _PLAQUE_HEIGHT))
    pen.fill(plaque, theme.DEEP)
    pen.outline(plaque, theme.GOLD, width=theme.RING - 1)
    inside = plaque.inset(theme.PAD, theme.TIGHT)
    if is_narrow:
        figure, why, _ = inside.split_rows(FILL, theme.STRONG.line, theme.HAIR, gap=0)
        pen.centred(why, fame.why, theme.KEY_LABEL)
        left, figure, right = figure.split_columns(_STAR, FILL, _STAR, gap=0)
        for star in (left, right):
            pen.sign(star.middle(h=_STAR), "★", theme.GOLD)
    else:
        figure, words = inside.split_columns(min(inside.h * 1.3, inside.w / 3), FILL, gap=theme.PAD)
        both = words.middle(h=min(words.h, theme.TITLE.line + theme.BODY.line))
        what, why = both.split_rows(FILL, theme.BODY.line, gap=0)
        pen.text(what, fame.what, theme.TITLE, theme.GOLD)
        pen.text(why, fame.why, theme.BODY)
    pen.centred(figure, str(total), theme.SCORE, theme.GOLD)
    if moved is not None:
        draw_sparks(pen, box, moved)
