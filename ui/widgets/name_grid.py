"""A hall's worth of names, in order, with a thumb index like an address book's."""

import re
from collections.abc import Iterable, Sequence
from functools import partial
from math import ceil

from companion.base.seating import folded, in_name_order
from companion.present.view import Key
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.paint.shapes import Swipe
from ui.widgets.keys import Perform, draw_key
from ui.widgets.lists import Pager

_INDEX_WIDTH = 84
_FEWEST_ROWS = 4
_MOST_LETTERS = 3


class NameGrid:
    def __init__(self, perform: Perform, columns: int = 4) -> None:
        self._perform, self._columns, self._pager = perform, columns, Pager()
        self._wanted = ""

    def turn_to(self, name: str) -> None:
        self._wanted = name

    def cells(self, pen: Pen, box: Box, names: Iterable[str]) -> list[tuple[Box, str]]:
        """This page's names, down each column in turn. Any name is one tap away, on the index."""
        names = sorted(names, key=in_name_order)
        most_rows = int((box.h + theme.HAIR) // (theme.TARGET + theme.HAIR))
        each = self._columns * most_rows
        pages = [names[first : first + each] for first in range(0, len(names), each)]
        if self._wanted in names:
            self._pager.page, self._wanted = names.index(self._wanted) // each, ""
        if 1 < len(pages) <= most_rows:
            shown, box = self._beside_the_index(pen, box, pages)
        else:
            shown, box = self._pager.beside(pen, box, names, each)
        rows = min(most_rows, max(_FEWEST_ROWS, ceil(len(names) / self._columns)))
        gap = theme.HAIR if rows == most_rows else theme.TIGHT
        strips = box.columns(self._columns, theme.TIGHT)
        cells = (cell for strip in strips for cell in strip.rows(rows, gap))
        return list(zip(cells, shown, strict=False))

    def _beside_the_index(
        self, pen: Pen, box: Box, pages: Sequence[Sequence[str]]
    ) -> tuple[Sequence[str], Box]:
        now = self._pager.page = min(self._pager.page, len(pages) - 1)
        room, index = box.split_columns(FILL, _INDEX_WIDTH)
        turn_to = partial(setattr, self._pager, "page")
        for number, cell in enumerate(index.rows(len(pages), theme.HAIR)):
            before = pages[number - 1][-1] if number else ""
            after = pages[number + 1][0] if pages[number + 1 :] else ""
            ends = _guide(pages[number][0], before), _guide(pages[number][-1], after)
            key = Key("–".join(dict.fromkeys(ends)), partial(turn_to, number), on=number == now)
            draw_key(pen, cell, key, self._perform, theme.KEY_LABEL)
        steps = [step for step in (-1, 1) if 0 <= now + step < len(pages)]
        pen.swipes.append(Swipe(box, lambda step: turn_to(max(0, now + step)), steps, room))
        return pages[now], room


def _guide(name: str, neighbour: str) -> str:
    """As much of a name as tells it from the one on the next page, or its number if it has one."""
    if number := re.fullmatch(r"(?:Player|Team) (\d+)", name):
        return number[1]
    starts = (name[:letters].strip() for letters in range(1, _MOST_LETTERS + 1))
    apart = (start for start in starts if not folded(neighbour).startswith(folded(start)))
    return next(apart, name[:_MOST_LETTERS].strip())
