"""The printed chart, to pin up: a band for each round, with a box for each table."""

from collections.abc import Sequence
from math import ceil

from ui.cli.schedule.chart import Chart, sides
from ui.paint.box import FILL, Box
from ui.printing.sheet import GREEN, LINE, QUIET, TINT, Sheet, Style, width

_HEADING, _NUMBER_WIDTH, _TABLE_HEADING, _NAME_LINE = 19, 13, 4.2, 4.1
_GAP, _PAD, _BETWEEN_SIDES, _MOST_COLUMNS = 2, 1.6, 0.9, 5
_TITLE = Style(7, bold=True, colour=GREEN)
_NOTE = Style(3.3, colour=QUIET)
_LABEL = Style(2.8, bold=True, colour=GREEN)
_NUMBER = Style(7, bold=True, colour=GREEN)
_NAME = Style(3.6, least=2.6)
_EASY_TO_READ = 3  # Fewer tables go abreast if names would otherwise be smaller than this.


def draw_chart(sheet: Sheet, chart: Chart) -> None:
    heading, body = sheet.page.split_rows(_HEADING, FILL, gap=0)
    columns, rows = _grid(chart, body.w - _NUMBER_WIDTH)
    box_height = _TABLE_HEADING + chart.night.at_table * _NAME_LINE + 2 * _BETWEEN_SIDES
    height = rows * (box_height + _GAP) + _GAP
    a_page = int(body.h // height)
    pages = ceil(len(chart.rounds) / a_page)
    for index, each in enumerate(chart.rounds):
        page, place = divmod(index, a_page)
        if not place:
            sheet.new_page()
            _heading(sheet, heading, chart, f"Page {page + 1} of {pages}")
        band = body._replace(h=height).moved(y=place * height)
        sheet.rule(band, GREEN, LINE)
        margin, tables = band.inset(0, _GAP).split_columns(_NUMBER_WIDTH, FILL, gap=0)
        label, figure, _ = margin.split_rows(_TABLE_HEADING, _NUMBER.size, FILL, gap=0)
        sheet.write("Round", label, _LABEL)
        sheet.write(str(index + 1), figure, _NUMBER)
        boxes = tables.grid(columns, rows, _GAP)
        for number, table in enumerate(each.tables):
            _table(sheet, boxes[number], number + 1, table)
        if each.out:
            _sitting_out(sheet, boxes[len(each.tables)], each.out)


def _grid(chart: Chart, room: float) -> tuple[int, int]:
    """The columns and rows of a round's boxes: one for each table, and one for sitting out."""
    widest = max(width(name, _EASY_TO_READ, bold=True) for name in chart.names)
    fit = max(2, int((room + _GAP) // (widest + 2 * _PAD + _GAP)))
    boxes = ceil(len(chart.names) / chart.night.at_table)
    rows = ceil(boxes / min(fit, _MOST_COLUMNS))
    return ceil(boxes / rows), rows


def _heading(sheet: Sheet, box: Box, chart: Chart, page: str) -> None:
    title, note, _ = box.split_rows(FILL, _NAME_LINE, _GAP, gap=0)
    sheet.write(chart.night.title, title, _TITLE)
    sheet.write(chart.size, title, _NAME._replace(align=1))
    sheet.write(chart.how_to_sit, note, _NOTE)
    sheet.write(page, note, _NOTE._replace(align=1))


def _table(sheet: Sheet, box: Box, number: int, table: Sequence[str]) -> None:
    heading, *halves = box.split_rows(_TABLE_HEADING, FILL, FILL, gap=0)
    sheet.fill(heading, TINT)
    sheet.frame(box)
    sheet.write(f"Table {number}", heading.inset(_PAD, 0), _LABEL)
    sheet.rule(halves[1], QUIET)
    for half, side in zip(halves, sides(table), strict=True):
        lines = half.inset(_PAD, _BETWEEN_SIDES / 2).rows(len(side), gap=0)
        for line, name in zip(lines, side, strict=True):
            sheet.write(name, line, _NAME._replace(bold=name == table[0]))


def _sitting_out(sheet: Sheet, box: Box, names: Sequence[str]) -> None:
    heading, *lines, _ = box.inset(_PAD, 0).split_rows(
        _TABLE_HEADING, *[_NAME_LINE] * len(names), FILL, gap=0
    )
    sheet.write("Sitting out", heading, _LABEL._replace(colour=QUIET))
    for line, name in zip(lines, names, strict=True):
        sheet.write(name, line.moved(y=_BETWEEN_SIDES / 2), _NAME)
