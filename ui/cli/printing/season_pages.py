"""A season's table on paper, with each player's nights beside their points."""

from collections.abc import Sequence
from datetime import date
from itertools import product

from companion.base.wording import plural
from companion.evening.nights.season import NightTotals, Placed, SeasonTable
from companion.present.night_format import points_in_words
from ui.paint.box import FILL, Box
from ui.printing.sheet import GREEN, LINE, QUIET, TINT, Sheet, Style, in_pages

_HEADING, _HEADS, _ROW, _FOOT = 18, 10, 7, 6
_RANK_WIDTH, _POINTS_WIDTH, _NIGHT_WIDTH = 8, 14, 9
_NIGHTS_ACROSS = 12
_TITLE = Style(8, 4, bold=True, colour=GREEN)
_NAME = Style(4, 2.4)
_NOTE = Style(3, 2, colour=QUIET)
_FIGURE = Style(3.4, 2, align=0.5)
_HEAD = _NOTE._replace(align=0.5)


def draw_season(sheet: Sheet, table: SeasonTable) -> None:
    """A long season goes on across further pages, each with the names and the points again."""
    heading, heads, body, foot = sheet.page.split_rows(_HEADING, _HEADS, FILL, _FOOT, gap=0)
    players = in_pages(table.ranking, body.h // _ROW)
    pages = [*product(in_pages(table.nights, _NIGHTS_ACROSS), players)]
    for page, (nights, ranking) in enumerate(pages, 1):
        sheet.new_page()
        title, note = heading.split_rows(FILL, _FOOT, gap=0)
        sheet.write(table.season.name, title, _TITLE)
        about = f"{table.kind.title}, {plural(len(table.nights), 'night')}. {table.season.rule}."
        sheet.write(about, note, _NOTE)
        _heads(sheet, heads, nights)
        for at, placed in enumerate(ranking):
            row = body._replace(h=_ROW).moved(y=at * _ROW)
            if at % 2:
                sheet.fill(row, TINT)
            _player(sheet, row, placed, nights)
        sheet.rule(body, GREEN, LINE)
        if not all(card.counts for placed in table.ranking for card in placed.cards):
            sheet.write("A night in brackets does not count.", foot, _NOTE)
        sheet.write(f"Page {page} of {len(pages)}", foot, _NOTE._replace(align=1))


def _cells(row: Box, nights: int) -> list[Box]:
    figures = _POINTS_WIDTH, _POINTS_WIDTH, *[_NIGHT_WIDTH] * nights
    return row.split_columns(_RANK_WIDTH, FILL, *figures, gap=0.6)


def _heads(sheet: Sheet, box: Box, nights: Sequence[NightTotals]) -> None:
    _, player, points, played, *cells = _cells(box, len(nights))
    sheet.write("Player", player, _NOTE)
    sheet.write("Points", points, _HEAD)
    sheet.write("Nights", played, _HEAD)
    for cell, night in zip(cells, nights, strict=True):
        day = date.fromisoformat(night.evening) if night.evening else None
        lines = (str(day.day), f"{day:%b}") if day else ("No", "date")
        for line, words in zip(cell.inset(0, 1).rows(2, 0), lines, strict=True):
            sheet.write(words, line, _HEAD)


def _player(sheet: Sheet, box: Box, placed: Placed, nights: Sequence[NightTotals]) -> None:
    rank, name, points, played, *cells = _cells(box, len(nights))
    sheet.write(str(placed.rank), rank, _FIGURE)
    sheet.write(placed.player, name, _NAME._replace(bold=placed.rank == 1))
    sheet.write(points_in_words(placed.points), points, _NAME._replace(bold=True, align=0.5))
    sheet.write(str(len(placed.cards)), played, _FIGURE)
    cards = {card.night: card for card in placed.cards}
    for cell, night in zip(cells, nights, strict=True):
        if card := cards.get(night.name):
            sheet.write(card.in_words, cell, _FIGURE if card.counts else _HEAD)
