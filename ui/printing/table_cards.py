"""A card to fold and stand on each table: its number, how to move on, and any code for phones."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import segno

from companion.base import limits
from companion.evening.nights.night import Movement
from ui.paint.box import FILL, Box
from ui.printing.chart import Chart
from ui.printing.sheet import GREEN, INK, QUIET, Sheet, Style, in_pages

_PAD, _CODE, _A_PAGE, _BEFORE_THE_START = 6, 54, 2, 7
_NIGHT = Style(4.6, least=3, bold=True, colour=GREEN, align=0.5)
_WORD = Style(10, least=6, bold=True, align=0.5)
_NUMBER = Style(70, least=20, bold=True, align=0.5)
_TITLE = Style(15, least=8, bold=True, align=0.5)
_RULE = Style(6, least=3, align=0.5)
_HOW = Style(3.8, least=3, align=0.5)
_ADDRESS = Style(3.2, least=2, colour=QUIET, align=0.5)
_FOLD = Style(2.4, colour=QUIET, align=0.5)

# This gives the address of a table's page on a phone, and for table 0 that of the door's.
Addresses = Callable[[int], str]


class _Card(NamedTuple):
    table: int
    rule: str
    address: str


def tables_to_print(chart: Chart, *, has_codes: bool) -> Sequence[int]:
    """Table 0 is the door. Latecomers get a spare card, unless it would spoil the others' rule."""
    night = chart.night
    if night.rounds and night.movement is not Movement.CHART:
        return range(1, max(chart.tables, len(chart.sizes)) + 1)
    tables = chart.tables + 1 if night.rounds else max(len(chart.sizes) + 1, _BEFORE_THE_START)
    first = 0 if has_codes and not night.rounds else 1
    to_fill_the_page = (tables + 1 - first) % _A_PAGE
    return range(first, min(tables + to_fill_the_page, limits.NIGHT_TABLES) + 1)


def draw_table_cards(sheet: Sheet, chart: Chart, addresses: Addresses | None) -> None:
    for tables in in_pages(tables_to_print(chart, has_codes=bool(addresses)), _A_PAGE):
        sheet.new_page()
        for table, box in zip(tables, sheet.page.columns(_A_PAGE, gap=0), strict=False):
            rule = chart.rule_at(table) if table else ""
            card = _Card(table, rule, addresses(table) if addresses else "")
            back, front = box.rows(2, gap=0)
            sheet.frame(box)
            sheet.cut_line(front)
            sheet.write("Fold here", front._replace(h=_PAD), _FOLD)
            with sheet.upside_down(back):
                (_number if table else _with_a_code)(sheet, back, chart.title, card)
            (_with_a_code if addresses else _number)(sheet, front, chart.title, card)


def _number(sheet: Sheet, box: Box, night: str, card: _Card) -> None:
    top, word, number, rule = box.inset(_PAD).split_rows(12, 12, FILL, 34, gap=0)
    sheet.paragraph(night, top, _NIGHT)
    sheet.write("Table", word, _WORD)
    sheet.write(str(card.table), number, _NUMBER)
    sheet.paragraph(card.rule.replace(". ", ".\n"), rule, _RULE)


def _with_a_code(sheet: Sheet, box: Box, night: str, card: _Card) -> None:
    top, title, rule, code, wifi, how, address = box.inset(_PAD).split_rows(
        7, 16, FILL, _CODE + 10, 5, 5, 6, gap=0
    )
    sheet.write(night, top, _NIGHT)
    sheet.write(f"Table {card.table}" if card.table else "Add your name", title, _TITLE)
    sheet.paragraph(card.rule, rule, _RULE._replace(size=_NIGHT.size))
    _code(sheet, code.middle(_CODE, _CODE), card.address)
    sheet.write("Join the Wi-Fi, and scan this with a phone", wifi, _HOW)
    sheet.write("to send your result" if card.table else "to put your name down", how, _HOW)
    sheet.write(card.address, address, _ADDRESS)


def _code(sheet: Sheet, box: Box, text: str) -> None:
    rows = segno.make_qr(text, error="m").matrix
    side = box.w / len(rows)
    for y, row in enumerate(rows):
        for x in (x for x, is_dark in enumerate(row) if is_dark):
            # Squares that only just touched would show a seam.
            sheet.fill(Box(box.x + x * side, box.y + y * side, side, side).inset(-0.02), INK)
