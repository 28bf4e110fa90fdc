"""The printed chart, to pin up: a band for each round, and in a hall a line for each name too."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product
from math import ceil
from typing import NamedTuple

from companion.base.seating import in_name_order
from companion.base.wording import listed
from companion.engine.setup import is_placeholder
from companion.evening.charts import LARGEST_WHOLE
from companion.evening.nights.teams import Names
from companion.evening.nights.words import known_as
from ui.paint.box import FILL, Box
from ui.printing.chart import Chart, Entrant
from ui.printing.sheet import GREEN, LINE, QUIET, TINT, Sheet, Style, in_pages, width

_HEADING, _NUMBER_WIDTH, _TABLE_HEADING, _NAME_LINE = 19, 13, 4.2, 4.1
_GAP, _PAD, _BETWEEN_SIDES, _MOST_COLUMNS = 2, 1.6, 0.9, 5
_ROW, _ROUNDS_ACROSS, _ROUNDS_WIDTH, _WIDEST_ROUND = 5.8, 20, 126, 11
_TITLE = Style(7, least=3.6, bold=True, colour=GREEN)
_NOTE = Style(3.3, least=2.6, colour=QUIET)
_LABEL = Style(2.8, bold=True, colour=GREEN)
_NUMBER = Style(7, bold=True, colour=GREEN)
_NAME = Style(3.6, least=2.6)
_FIGURE = Style(3.8, least=2.6, align=0.5)
_EASY_TO_READ = 3  # Fewer tables go abreast if names would otherwise be smaller than this.
_SIZE_WIDTH, _PAGE_WIDTH = 42, 24


class _Page(NamedTuple):
    note: str
    draw: Callable[[], None]


def draw_chart(sheet: Sheet, chart: Chart) -> None:
    heading, rule, body = sheet.page.split_rows(
        _HEADING, _NAME_LINE + _GAP if chart.rule else 0, FILL, gap=0
    )
    is_a_hall = len(chart.names) > LARGEST_WHOLE
    pages = [*(_by_name(sheet, body, chart) if is_a_hall else ()), *_by_table(sheet, body, chart)]
    for number, page in enumerate(pages, 1):
        sheet.new_page()
        top, under, _ = heading.split_rows(FILL, _NAME_LINE, _GAP, gap=0)
        title, size = top.split_columns(FILL, _SIZE_WIDTH, gap=0)
        note, count = under.split_columns(FILL, _PAGE_WIDTH, gap=0)
        sheet.write(chart.title, title, _TITLE)
        sheet.write(chart.size, size, _NAME._replace(align=1))
        sheet.write(page.note, note, _NOTE)
        sheet.write(f"Page {number} of {len(pages)}", count, _NOTE._replace(align=1))
        if chart.rule:
            sheet.write(chart.rule, rule._replace(h=_NAME_LINE).moved(y=-_GAP / 2), _NOTE)
        page.draw()


# By name.


def _by_name(sheet: Sheet, body: Box, chart: Chart) -> Iterator[_Page]:
    lines = {line: one for one in chart.entrants for line in _listed_as(one)}
    in_order = sorted(lines.items(), key=lambda line: in_name_order(line[0]))
    note = f"Find your name, and read off your table for each {chart.round_word}. Bold deals first."
    across, down = in_pages([*chart.drawn], _ROUNDS_ACROSS), in_pages(in_order, body.h // _ROW - 1)
    for rounds, names in product(across, down):
        yield _Page(note, partial(_names, sheet, body, chart, rounds, names))


def _listed_as(one: Entrant) -> list[str]:
    """Each of a team's players has a line, so nobody need know whose name comes first."""
    named = (name for name in one.players if not is_placeholder(name))
    orders = ((name, *(other for other in one.players if other != name)) for name in named)
    return [listed(order, "&") for order in orders] or [one.called]


def _names(
    sheet: Sheet,
    body: Box,
    chart: Chart,
    rounds: Sequence[int],
    lines: Sequence[tuple[str, Entrant]],
) -> None:
    each = min(_WIDEST_ROUND, _ROUNDS_WIDTH / len(rounds))
    longest = max(width(name, _FIGURE.size, bold=False) for name, _ in lines) + 2 * _PAD
    room = min(body.w - each * len(rounds), max(longest, body.w / 4))
    head, *rows = body._replace(h=_ROW * (len(lines) + 1)).rows(len(lines) + 1, gap=0)
    label, *cells = head.split_columns(room, *[each] * len(rounds), gap=0)
    sheet.write(chart.round_word.capitalize(), label.inset(_PAD, 0), _LABEL._replace(align=1))
    for cell, round in zip(cells, rounds, strict=True):
        sheet.write(str(round), cell, _FIGURE._replace(bold=True, colour=GREEN))
    for place, (row, (name, one)) in enumerate(zip(rows, lines, strict=True)):
        if place % 2:
            sheet.fill(row, TINT)
        label, *cells = row.split_columns(room, *[each] * len(rounds), gap=0)
        sheet.write(name, label.inset(_PAD, 0), _FIGURE._replace(align=0))
        for cell, round in zip(cells, rounds, strict=True):
            if seat := one.seats.get(round):
                sheet.write(str(seat.table), cell, _FIGURE._replace(bold=seat.deals))
            elif round in one.out:
                sheet.write("out", cell, _NOTE._replace(align=0.5))
    sheet.rule(rows[0], GREEN, LINE)


# By table.


def _by_table(sheet: Sheet, body: Box, chart: Chart) -> Iterator[_Page]:
    tables = [table for each in chart.drawn.values() for table in each.tables]
    written = [[known_as(chart.night, side) for side in chart.sides(table)] for table in tables]
    lines = max(len(side) for table in written for side in table)
    sides = max(map(len, written))
    pitch = _TABLE_HEADING + sides * (lines * _NAME_LINE + _BETWEEN_SIDES) + _GAP
    columns, rows = _grid(chart, body.w - _NUMBER_WIDTH, int((body.h - _GAP) // pitch))
    height = rows * pitch + _GAP

    def draw(rounds: Sequence[int]) -> None:
        for place, round in enumerate(rounds):
            band = body._replace(h=height).moved(y=place * height)
            _band(sheet, band, chart, round, columns, rows)

    for rounds in in_pages([*chart.drawn], body.h // height):
        yield _Page(chart.how_to_sit, partial(draw, rounds))


def _grid(chart: Chart, room: float, most_rows: int) -> tuple[int, int]:
    """The columns and rows of a round's boxes: one for each table, and one for sitting out."""
    widest = max(width(name, _EASY_TO_READ, bold=True) for name in chart.names)
    fit = max(2, int((room + _GAP) // (widest + 2 * _PAD + _GAP)))
    boxes = max(len(each.tables) + bool(each.out) for each in chart.drawn.values())
    rows = min(most_rows, ceil(boxes / min(fit, _MOST_COLUMNS)))
    return ceil(boxes / rows), rows


def _band(sheet: Sheet, band: Box, chart: Chart, round: int, columns: int, rows: int) -> None:
    each = chart.drawn[round]
    sheet.rule(band, GREEN, LINE)
    margin, tables = band.inset(0, _GAP).split_columns(_NUMBER_WIDTH, FILL, gap=0)
    label, figure, _ = margin.split_rows(_TABLE_HEADING, _NUMBER.size, FILL, gap=0)
    sheet.write(chart.round_word.capitalize(), label, _LABEL)
    sheet.write(str(round), figure, _NUMBER)
    boxes = tables.grid(columns, rows, _GAP)
    for number, table in enumerate(each.tables):
        sides = [known_as(chart.night, side) for side in chart.sides(table)]
        _table(sheet, boxes[number], number + 1, sides)
    if each.out:
        names = [line for side in chart.sides_out(each) for line in known_as(chart.night, side)]
        _sitting_out(sheet, boxes[len(each.tables)], names)


def _table(sheet: Sheet, box: Box, number: int, sides: Sequence[Names]) -> None:
    heading, *parts = box.split_rows(_TABLE_HEADING, *[FILL] * len(sides), gap=0)
    sheet.fill(heading, TINT)
    sheet.frame(box)
    sheet.write(f"Table {number}", heading.inset(_PAD, 0), _LABEL)
    for part in parts[1:]:
        sheet.rule(part, QUIET)
    for part, side in zip(parts, sides, strict=True):
        lines = part.inset(_PAD, 0).middle(h=len(side) * _NAME_LINE).rows(len(side), gap=0)
        for line, name in zip(lines, side, strict=True):
            sheet.write(name, line, _NAME._replace(bold=name == sides[0][0]))


def _sitting_out(sheet: Sheet, box: Box, names: Sequence[str]) -> None:
    heading, *lines, _ = box.inset(_PAD, 0).split_rows(
        _TABLE_HEADING, *[_NAME_LINE] * len(names), FILL, gap=0
    )
    sheet.write("Sitting out", heading, _LABEL._replace(colour=QUIET))
    for line, name in zip(lines, names, strict=True):
        sheet.write(name, line.moved(y=_BETWEEN_SIDES / 2), _NAME)
