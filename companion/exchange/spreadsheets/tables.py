"""Finding the tables of games in a tab, among its titles, totals, summaries and remarks."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import dropwhile, pairwise, takewhile

from companion.base.wording import plural, some_of
from companion.exchange.spreadsheets import cells
from companion.exchange.spreadsheets.columns import (
    OF_A_RESULT,
    ROWS_ABOVE_A_HEADER,
    Holds,
    Layout,
    is_a_head,
    layout_under,
)
from companion.exchange.spreadsheets.found import Found, Row

_SUMS_UP = re.compile(
    r"(?i)(?:\S+ )?(?:sub)?totals?(?: \S+)?|(?:sum|average|avg|mean|wins|won|skunks|max|min):?"
    r"|(?:games|high|highest|low|lowest|best|average) (?:won|played|score|game|hand):?|\S+ wins"
)
_DITTO = ('"', "''", "〃", "ditto")


def tables_in(rows: Sequence[Row]) -> Iterator[Layout]:
    """A tab may have one table under another, or beside it."""
    if (top := _header_in(rows)) is None:
        return
    heads = rows[top].cells
    starts = [
        at
        for at in range(top, len(rows))
        if _heads_again(rows[at], heads) or _heads_a_summary(rows[at])
    ]
    for start, end in pairwise([*starts, len(rows)]):
        if (below := rows[start + 1 : end]) and (start == top or not _heads_a_summary(rows[start])):
            yield from _side_by_side(rows[start].cells, below)


def _has_figures(row: Row) -> bool:
    """What lies beyond a gap may be a summary, so it is not looked at."""
    near = takewhile(bool, dropwhile(lambda cell: not cell, row.cells))
    return any(cells.is_a_number(cell) or cells.is_like_a_date(cell) for cell in near)


def _heads_a_summary(row: Row) -> bool:
    filled = [cell.lower() for cell in row.cells if cell]
    return filled[0] in ("player", "name") and any(map(_SUMS_UP.fullmatch, filled[1:2]))


def _header_in(rows: Sequence[Row]) -> int | None:
    """The header is the first row that heads some games. Whatever is above it is a title."""
    found = None
    for at, (row, below) in enumerate(pairwise(rows[:ROWS_ABOVE_A_HEADER])):
        heads = [cell for cell in row.cells if cell]
        is_a_title = sum(map(is_a_head, below.cells)) > sum(map(is_a_head, heads))
        if heads[1:] and not (_has_figures(row) or is_a_title):
            layout = layout_under(row.cells, rows[at + 1 :])
            if layout.has_games and layout.is_plain:
                return at
            found = at if layout.has_games else found
    return found


def _heads_again(row: Row, heads: Sequence[str]) -> bool:
    same = [head for head, cell in zip(heads, row.cells, strict=False) if head == cell != ""]
    is_whole = len(same) == sum(map(bool, heads))
    return is_whole or (any(map(is_a_head, same)) and not _has_figures(row))


def _side_by_side(heads: Sequence[str], rows: Sequence[Row], first: int = 0) -> Iterator[Layout]:
    """After an empty column, a repeated heading begins another table, and Wins a summary."""
    for gap in (at for at, head in enumerate(heads) if at > 1 and not head):
        left, right = heads[:gap], [head for head in heads[gap:] if head]
        is_apart = any(head in left or _SUMS_UP.fullmatch(head) for head in right)
        if is_apart and not any(any(row.cells[gap : gap + 1]) for row in rows):
            yield layout_under(left, _cut(rows, 0, gap, first))
            beside = _side_by_side(heads[gap + 1 :], _cut(rows, gap + 1, None, first), first + gap)
            yield from (layout for layout in beside if layout.places(Holds.DATE))
            return
    yield layout_under(heads, _cut(rows, 0, None, first))


def _cut(rows: Sequence[Row], start: int, end: int | None, column: int) -> list[Row]:
    parts = (Row(row.where._replace(column=column), row.cells[start:end]) for row in rows)
    return [row for row in parts if any(row.cells)]


def with_only_results(layout: Layout, found: Found) -> Layout:
    """Leave out totals, remarks and games that were never finished, and fill in any ditto."""
    kept, others, unfinished = list[Row](), list[str](), 0
    for row in layout.rows:
        if layout.cell(row, Holds.STATUS).lower() in ("unfinished", "abandoned"):
            unfinished += 1
        elif layout.is_ours or _has_a_result(layout, row):
            above = kept[-1].cells if kept else row.cells
            both = zip(row.cells, above, strict=True)
            kept.append(row._replace(cells=[a if c.lower() in _DITTO else c for c, a in both]))
        elif not all(cells.is_a_number(c) or cells.is_like_a_date(c) for c in row.cells if c):
            others.append(row.where.in_words)  # A date that waits for its game needs no word.
    if others:
        found.notes.append(f"Passed over, with no game: {some_of(others)}")
    if unfinished:
        found.notes.append(f"Left out, as never finished: {plural(unfinished, 'row')}")
    return replace(layout, rows=kept)


def _has_a_result(layout: Layout, row: Row) -> bool:
    filled, places = [cell for cell in row.cells if cell], layout.places(*OF_A_RESULT)
    labels = (row.cells[0], *(row.cells[at] for at in layout.places(Holds.DATE, Holds.NUMBER)))
    if any(map(_SUMS_UP.fullmatch, labels)):
        return False
    # Alone in its row, a cell is a remark, unless it is a mark or is in a bare list of winners.
    is_bare = places == layout.places(Holds.WINNER)
    if not (filled[1:] or is_bare or cells.is_a_mark(filled[0])):
        return False
    return any(row.cells[at] for at in places)
