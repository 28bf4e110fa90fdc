"""The keys that name trumps: the four suits, and no trumps in a game that allows that."""

from collections.abc import Sequence

from companion.base.cards import Suit
from companion.present.view import Key
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.widgets.cards import NO_TRUMPS_SIGN
from ui.widgets.keys import Perform, ask_for_a_name, draw_key, draw_keys

_LARGEST_KEY = (71, 62)
_SQUARE_HEIGHT = 2 * theme.TARGET + theme.GAP


def trump_keys_width(keys: Sequence[Key]) -> float:
    """The width of the keys at their largest, with the suits in a square."""
    return _length(len(keys) - 2, _LARGEST_KEY[0], theme.GAP)


def fits_trump_keys(box: Box, keys: Sequence[Key]) -> bool:
    if box.h >= _SQUARE_HEIGHT:
        return box.w >= _length(len(keys) - 2, theme.TARGET, theme.GAP)
    return box.w >= _length(len(keys), theme.TARGET, theme.TIGHT)


def draw_trump_keys(pen: Pen, box: Box, keys: Sequence[Key], perform: Perform) -> None:
    """The suits lie in a square, or in a row if there is no height for that. No trumps follows."""
    suits, others = keys[: len(Suit)], keys[len(Suit) :]
    if box.h >= _SQUARE_HEIGHT:
        height = min(box.h, _length(2, _LARGEST_KEY[1], theme.GAP))
        left, right, *rest = box.middle(min(box.w, trump_keys_width(keys)), height).columns(
            len(keys) - 2
        )
        cells = [*left.joined(right).grid(2, 2), *rest]
    else:
        width = min(box.w, _length(len(keys), _LARGEST_KEY[0], theme.TIGHT))
        cells = box.middle(width, min(box.h, theme.TALL_KEY)).columns(len(keys), theme.TIGHT)
    draw_keys(pen, cells, suits, perform)
    for cell, key in zip(cells[len(Suit) :], others, strict=True):
        _no_trumps_key(pen, cell, key, perform)


def _no_trumps_key(pen: Pen, box: Box, key: Key, perform: Perform) -> None:
    """It looks like a suit's key, and bears the sign that the disc of trumps will."""
    tone = theme.CHOSEN if key.effect else theme.IDLE
    sign = key._replace(label=NO_TRUMPS_SIGN)
    draw_key(pen, box, sign, perform, theme.FIGURE, name=key.label, tone=tone)
    ask_for_a_name(pen, key.label, key, perform)
    if key.on:
        pen.outline(box.inset(-theme.HAIR), theme.GOLD, theme.RADIUS, theme.RING + theme.HAIR)


def _length(count: int, each: float, gap: float) -> float:
    return count * (each + gap) - gap
