"""A card to stand on each table, with the code that opens that table on a phone."""

from collections.abc import Sequence
from typing import NamedTuple

import segno

from ui.paint.box import FILL, Box
from ui.printing.papers import PAPERS
from ui.printing.sheet import GREEN, INK, QUIET, Sheet, Style

_PAD, _CODE = 7, 66
_NIGHT = Style(4.6, least=3, bold=True, colour=GREEN, align=0.5)
_TITLE = Style(15, least=8, bold=True, align=0.5)
_HOW = Style(3.8, least=3, align=0.5)
_ADDRESS = Style(3.2, least=2, colour=QUIET, align=0.5)


class TableCard(NamedTuple):
    title: str
    how: str
    address: str


def table_cards(night: str, cards: Sequence[TableCard]) -> bytes:
    sheet = Sheet(PAPERS["a4"], f"{night}: table cards")
    cells = sheet.page.grid(2, 2, 0)
    for place, card in enumerate(cards):
        if place % len(cells) == 0:
            sheet.new_page()
        _card(sheet, cells[place % len(cells)], night, card)
    return sheet.finished()


def _card(sheet: Sheet, box: Box, night: str, card: TableCard) -> None:
    sheet.frame(box)
    top, title, code, wifi, how, address = box.inset(_PAD).split_rows(7, 20, FILL, 6, 6, 8, gap=0)
    sheet.write(night, top, _NIGHT)
    sheet.write(card.title, title, _TITLE)
    _code(sheet, code.middle(_CODE, _CODE), card.address)
    sheet.write("Join the Wi-Fi, and scan this with a phone", wifi, _HOW)
    sheet.write(card.how, how, _HOW)
    sheet.write(card.address, address, _ADDRESS)


def _code(sheet: Sheet, box: Box, text: str) -> None:
    rows = segno.make_qr(text, error="m").matrix
    side = box.w / len(rows)
    for y, row in enumerate(rows):
        for x in (x for x, is_dark in enumerate(row) if is_dark):
            # Squares that only just touched would show a seam.
            sheet.fill(Box(box.x + x * side, box.y + y * side, side, side).inset(-0.02), INK)
