"""A hall's worth of names, in order, with a thumb index like an address book's."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from itertools import accumulate, pairwise, takewhile
from math import ceil

from companion.base.seating import folded, in_name_order, unaccented
from companion.present.view import Key
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.paint.shapes import KeyAsked, NameAsked, Swipe
from ui.widgets.keys import Perform, draw_key, key_face

_INDEX_WIDTH, _DOUBLE_INDEX_WIDTH = 92, 116
_FEWEST_ROWS = 4
_MOST_LETTERS = 3
_TICK = 16
_NUMBERED = re.compile(r"(?:Player|Team) (\d+)")

Page = Sequence[str]


class NameGrid:
    def __init__(self, perform: Perform, columns: int = 4, fewest_rows: int = _FEWEST_ROWS) -> None:
        self._perform, self._columns, self._page = perform, columns, 0
        self._fewest_rows, self._wanted = fewest_rows, ""

    def turn_to(self, name: str) -> None:
        self._wanted = name

    def cells(
        self, pen: Pen, box: Box, names: Iterable[str], typed: Callable[[str], object] | None = None
    ) -> list[tuple[Box, str]]:
        """This page's names, down each column in turn. Any of 120 is one tap away, on the index.

        A keyboard turns to a name by its first letters, and `typed` is then given that name.
        """
        names = sorted(names, key=in_name_order)
        most_rows = max(1, int((box.h + theme.HAIR) // (theme.TARGET + theme.HAIR)))
        pages = _pages(tuple(names), self._columns * most_rows, most_rows)
        self._page = next((n for n, page in enumerate(pages) if self._wanted in page), self._page)
        self._wanted = ""
        shown: Page = names
        if pages[1:]:
            shown, box = self._beside_the_index(pen, box, pages, most_rows)
        if pages[1:] or typed:
            self._ask_for_names(pen, names, typed)
        rows = min(most_rows, max(self._fewest_rows, ceil(len(names) / self._columns)))
        gap = theme.HAIR if rows == most_rows else theme.TIGHT
        strips = box.columns(self._columns, theme.TIGHT)
        cells = (cell for strip in strips for cell in strip.rows(rows, gap))
        return list(zip(cells, shown, strict=False))

    def _beside_the_index(
        self, pen: Pen, box: Box, pages: Sequence[Page], most_rows: int
    ) -> tuple[Page, Box]:
        """A long index has two columns. Past that, a tab has several pages, and turns them."""
        now = self._page = min(self._page, len(pages) - 1)
        across = 1 if len(pages) <= most_rows else 2
        room, index = box.split_columns(FILL, _INDEX_WIDTH if across == 1 else _DOUBLE_INDEX_WIDTH)
        each = ceil(len(pages) / (across * most_rows))
        tabs = [range(len(pages))[first : first + each] for first in range(0, len(pages), each)]
        strips, down = index.columns(across, theme.HAIR), ceil(len(tabs) / across)
        cells = (cell for strip in strips for cell in strip.rows(down, theme.HAIR))
        for cell, tab in zip(cells, tabs, strict=False):
            first, last = _guides(pages, tab[0])
            label = first if across > 1 or first == last else f"{first}–{last}"
            to = now + 1 if now in tab[:-1] else tab[0]
            note = f"{now - tab[0] + 1} of {len(tab)}" if now in tab and tab[1:] else ""
            key = Key(label, partial(self._turn, to), note, on=now in tab)
            draw_key(
                pen, cell, key, self._perform, theme.KEY_LABEL, name=f"From {pages[tab[0]][0]}"
            )
        steps = [step for step in (-1, 1) if 0 <= now + step < len(pages)]
        pen.swipes.append(Swipe(box, lambda step: self._turn(self._page + step), steps, room))
        return pages[now], room

    def _turn(self, page: int) -> None:
        self._page = max(0, page)

    def _ask_for_names(self, pen: Pen, names: Page, typed: Callable[[str], object] | None) -> None:
        def take(name: str) -> None:
            self.turn_to(name)
            if typed:
                typed(name)

        # A typed line would take the figures of "Player 7" for a number of points.
        names = [name for name in names if not name[-1].isdigit()]
        asked: list[NameAsked] = []
        for name in names:
            keys = (KeyAsked(name, partial(take, name), meaning=name),)
            asked += (NameAsked(each, keys) for each in {name, unaccented(name)})
        for start, name in _shared_starts(tuple(names)).items():
            key = KeyAsked(start, partial(self.turn_to, name), meaning=f"turn to {name}")
            asked.append(NameAsked(start, (key,)))
        pen.ask_for_names(*asked)
        pen.asked = pen.asked._replace(how=pen.asked.how or "Type a name's start, and then Enter")


def draw_tick(
    pen: Pen, box: Box, name: str, tap: Callable[[], object], note: str = "", *, is_ticked: bool
) -> None:
    """A name that a tap ticks, or unticks."""
    tone = theme.CHOSEN if is_ticked else theme.QUIET
    key_face(pen, box, tone)
    pen.target(box, name, tap, theme.KEY_RADIUS)
    tick, words = box.inset(theme.GAP, theme.HAIR).split_columns(_TICK, FILL, gap=theme.TIGHT + 2)
    pen.sign(tick.middle(h=_TICK), "✔" if is_ticked else "○", tone.note)
    if note:
        words = words.middle(h=min(words.h, theme.KEY_LABEL.line + theme.LABEL.line))
        words, under = words.split_rows(FILL, theme.NOTE.line, gap=0)
        pen.text(under, note, theme.NOTE, tone.note)
    pen.text(words, name, theme.KEY_LABEL, tone.label, lines=1 if note else 2)


@lru_cache(maxsize=4)
def _pages(names: tuple[str, ...], each: int, most_rows: int) -> list[Page]:
    """If the index has room, a page ends where a letter does, so no Mary has two to search."""
    ways = [_cut_up(names, each, letters) for letters in range(1, _MOST_LETTERS + 1)]
    full: list[Page] = [names[first : first + each] for first in range(0, len(names), each)]
    rooms = (min(tabs, 2 * len(full)) for tabs in (most_rows, 2 * most_rows))
    return next((pages for room in rooms for pages in ways if len(pages) <= room), full)


def _cut_up(names: Page, each: int, letters: int) -> list[Page]:
    """A page ends between two names that differ in this many letters, or as few more as can be."""

    def to_tell_apart(at: int) -> int:
        one, other = (in_name_order(name)[0] for name in names[at - 1 : at + 1])
        is_numbered = _NUMBERED.fullmatch(names[at])
        shared = 0 if is_numbered else len([*takewhile(other.startswith, accumulate(one))])
        return min(max(shared + 1, letters), _MOST_LETTERS + 1)

    if len(names) <= each:
        return [names]
    end = min(range(each, 0, -1), key=to_tell_apart)
    return [names[:end], *_cut_up(names[end:], each, letters)]


def _guides(pages: Sequence[Page], number: int) -> tuple[str, str]:
    before = pages[number - 1][-1] if number else ""
    after = pages[number + 1][0] if pages[number + 1 :] else ""
    return _guide(pages[number][0], before), _guide(pages[number][-1], after)


def _guide(name: str, neighbour: str) -> str:
    """As much of a name as tells it from the one on the next page, or its number if it has one."""
    if number := _NUMBERED.fullmatch(name):
        return number[1]
    name, neighbour = unaccented(name), folded(unaccented(neighbour))
    starts = (name[:letters].strip() for letters in range(1, _MOST_LETTERS + 1))
    apart = (start for start in starts if not neighbour.startswith(folded(start)))
    return next(apart, name[:_MOST_LETTERS].strip())


@lru_cache(maxsize=4)
def _shared_starts(names: tuple[str, ...]) -> dict[str, str]:
    """The first letters that several of these names have, each with the first such name."""
    spelt = {folded(unaccented(name)).replace(" ", ""): name for name in names}
    starts: dict[str, str] = {}
    for one, other in pairwise(spelt):
        for start in takewhile(other.startswith, accumulate(one)):
            starts.setdefault(start, spelt[one])
    return {start: name for start, name in starts.items() if start not in spelt}
