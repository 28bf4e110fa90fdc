"""Which keys a picture has, and which of them lies next in each direction."""

from collections.abc import Iterable
from math import dist

from companion.engine.log import LogEdit
from companion.present.view import Deferred
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.paint.shapes import Fill, Target
from ui.widgets.keys import is_a_number

Rows = list[list[Target]]

_LEVEL = theme.TARGET / 2  # Keys are in one row if their middles differ in height by less.
_SIDEWAYS = 3  # Going up or down, a key that is off to one side seems this many times as far.


def rows_of(pen: Pen, screen: Box) -> Rows:
    """Everything on the screen that a finger could tap, in the order of reading."""
    keys = [key for key in pen.reachable() if screen.holds(*key.box.centre)]
    # A target that fills the screen is only the space round the keys, unless there are none.
    keys = [key for key in keys if key.box.w < screen.w or key.box.h < screen.h] or keys
    rows: Rows = []
    for key in sorted(keys, key=lambda key: key.box.centre[1]):
        if not rows or key.box.centre[1] - rows[-1][0].box.centre[1] >= _LEVEL:
            rows.append([])
        rows[-1].append(key)
    return [sorted(row, key=lambda key: key.box.x) for row in rows]


def in_order(rows: Rows) -> list[Target]:
    return [key for row in rows for key in row]


def gold_key(pen: Pen, rows: Rows) -> Target | None:
    fills = (shape for shape in pen.shapes[pen.covered :] if isinstance(shape, Fill))
    gold = {fill.box for fill in fills if fill.colour == theme.GOLD and not fill.stroke}
    return next((key for key in in_order(rows) if key.box in gold), None)


def moving_on(keys: Iterable[Target]) -> Target | None:
    """The gold key, if it only leads on."""
    return next((t for t in keys if t.key and t.key.suggested and t.key.moves_on), None)


def likeliest(pen: Pen, rows: Rows) -> Target:
    """The gold key, or else the first one below the top bar."""
    return gold_key(pen, rows) or (rows[1] if len(rows) > 1 else rows[0])[0]


def may_score(target: Target, *, in_a_game: bool) -> bool:
    """In a game, whatever is not a key is a player or a card."""
    if (key := target.key) is None:
        return in_a_game
    is_put_off = in_a_game and isinstance(key.effect, Deferred)
    return isinstance(key.effect, LogEdit) or is_put_off or (is_a_number(key) and not key.on)


def safest(pen: Pen, rows: Rows, *, in_a_game: bool) -> Target:
    """The gold key, the chosen one, or the first below the top bar, but never one that scores."""
    below_the_bar = in_order(rows[1:] or rows)
    chosen = (key for key in below_the_bar if key.key and key.key.on)
    wanted = filter(None, (gold_key(pen, rows), *chosen, *below_the_bar))
    return next((key for key in wanted if not may_score(key, in_a_game=in_a_game)), rows[0][0])


def nearest(keys: list[Target], box: Box) -> Target:
    return min(keys, key=lambda key: dist(key.box.centre, box.centre))


# Each of these is a move. The first two go round every key, so that none can be out of reach.


def onward(rows: Rows, key: Target) -> Target:
    keys = in_order(rows)
    return keys[(keys.index(key) + 1) % len(keys)]


def backward(rows: Rows, key: Target) -> Target:
    keys = in_order(rows)
    return keys[keys.index(key) - 1]


def next_row(rows: Rows, key: Target) -> Target:
    return rows[(_row_of(rows, key) + 1) % len(rows)][0]


def upward(rows: Rows, key: Target) -> Target:
    return _straightest(rows[: _row_of(rows, key)], key)


def downward(rows: Rows, key: Target) -> Target:
    return _straightest(rows[_row_of(rows, key) + 1 :], key)


def _row_of(rows: Rows, key: Target) -> int:
    return next(number for number, row in enumerate(rows) if key in row)


def _straightest(rows: Rows, start: Target) -> Target:
    here = start.box

    def how_far(key: Target) -> tuple[float, float]:
        aside = max(0, key.box.x - here.centre[0], here.centre[0] - key.box.right)
        # Beside a wide key, anything that is under some part of it is straight ahead.
        if here.x <= key.box.centre[0] <= here.right:
            aside = 0
        away = abs(key.box.centre[1] - here.centre[1])
        return round(away + _SIDEWAYS * aside), abs(key.box.centre[0] - here.centre[0])

    return min(in_order(rows), key=how_far, default=start)
