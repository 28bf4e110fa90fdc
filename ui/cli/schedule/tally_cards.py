"""A printed card for each player: where to be in each round, with boxes for the scores."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.evening.charts import Round
from ui.cli.schedule.chart import Chart
from ui.paint.box import FILL, Box, Share
from ui.printing.sheet import GREEN, LINE, QUIET, TINT, Sheet, Style, width

_HEADING, _TITLES, _ROW, _TOTALS, _TOTAL_BOX = 12, 6, 7.3, 11, 16
_BETWEEN_CARDS, _PAD, _LEADING = 10, 1.5, 1.05
_ROUNDS_A_CARD = 31  # This many rows fill the shorter paper, and are a whole night for 32 players.
_OWNER = Style(6.5, least=3.6, bold=True)
_NIGHT = Style(3.6, bold=True, colour=GREEN, align=1)
_NOTE = Style(3, colour=QUIET, align=1)
_TITLE = Style(2.8, bold=True, colour=GREEN)
_FIGURE = Style(4, align=0.5)
_NAME = Style(3.8, least=2.4)
_STACKED = Style(3.1, least=2.4)


class _Layout(NamedTuple):
    """The printed columns of a card with their widths, its empty columns, and its totals."""

    printed: dict[str, float | Share]
    empty: tuple[str, ...]
    empty_width: float
    totals: tuple[str, ...]


_WITH_PARTNERS = _Layout(
    {"Round": 12, "Table": 11, "Deal": 11, "Partner": FILL, "Opponents": FILL},
    ("Score", "Total"),
    16,
    ("Points", "Rounds played", "Rounds won"),
)
_CLUB = _Layout(
    {"Round": 12, "Table": 11, "Deal": 11, "Opponent": FILL},
    ("Game points", "Total", "Spread +", "Spread −"),
    19.5,
    ("Game points", "Games won", "Net spread"),
)


def draw_cards(sheet: Sheet, chart: Chart) -> None:
    """Draw the cards one under another, with as many to a page as will fit whole."""
    top = sheet.page.bottom
    for name in chart.names:
        for first in range(0, len(chart.rounds), _ROUNDS_A_CARD):
            rounds = range(first, min(first + _ROUNDS_A_CARD, len(chart.rounds)))
            height = _HEADING + _TITLES + len(rounds) * _ROW + _TOTALS
            if top + _BETWEEN_CARDS + height > sheet.page.bottom:
                sheet.new_page()
                top = sheet.page.y
            else:
                sheet.cut_line(sheet.page._replace(y=top + _BETWEEN_CARDS / 2))
                top += _BETWEEN_CARDS
            _card(sheet, sheet.page._replace(y=top, h=height), chart, name, rounds)
            top += height


def _card(sheet: Sheet, box: Box, chart: Chart, name: str, rounds: range) -> None:
    layout = _WITH_PARTNERS if chart.has_partners else _CLUB
    widths = [*layout.printed.values(), *[layout.empty_width] * len(layout.empty)]
    heading, titles, body, totals = box.split_rows(_HEADING, _TITLES, FILL, _TOTALS, gap=0)
    if any(name in each.out for each in chart.rounds):
        owner, night = heading.columns(2, gap=0)
        advice = "A name in bold deals first. Sitting out earns your own average."
    else:
        owner, night = heading.split_columns(Share(3), FILL, gap=0)
        advice = "A name in bold deals first"
    sheet.write(name, owner, _OWNER)
    title, note = night.inset(0, _PAD).rows(2, gap=0)
    sheet.write(chart.night.title, title, _NIGHT)
    sheet.write(advice, note, _NOTE)

    sheet.fill(titles, TINT)
    columns = titles.split_columns(*widths, gap=0)
    for words, cell, size in zip((*layout.printed, *layout.empty), columns, widths, strict=True):
        sheet.write(words, cell.inset(_PAD, 0), _TITLE._replace(align=0 if size == FILL else 0.5))
    widest = max(width(each, _NAME.size, bold=True) for each in chart.names)
    for index, row in zip(rounds, body.rows(len(rounds), gap=0), strict=True):
        number, *cells = row.split_columns(*widths, gap=0)
        sheet.write(str(index + 1), number, _FIGURE._replace(bold=True, colour=GREEN))
        printed, empty = cells[: -len(layout.empty)], cells[-len(layout.empty) :]
        each = chart.rounds[index]
        if any(name in table for table in each.tables):
            _game(sheet, printed, each, name, widest)
            framed = empty
        elif name in each.out:
            sheet.fill(printed[0].joined(printed[-1]), TINT)
            sheet.write("Sitting out", printed[2].inset(_PAD, 0), _NAME._replace(colour=QUIET))
            framed = empty
        else:  # They came late, or left early.
            sheet.fill(printed[0].joined(empty[-1]), TINT)
            framed = []
        for cell in framed:
            sheet.frame(cell)
        sheet.rule(row)
    sheet.frame(titles.joined(body), GREEN, LINE)
    if rounds.stop == len(chart.rounds):
        _totals(sheet, totals, layout.totals)
    else:
        sheet.write("Continued on the next card", totals, _NOTE)


def _game(sheet: Sheet, cells: Sequence[Box], each: Round, name: str, widest: float) -> None:
    table_cell, deal, *people = cells
    number, table = next((n, table) for n, table in enumerate(each.tables, 1) if name in table)
    sheet.write(str(number), table_cell, _FIGURE)
    if name == table[0]:
        sheet.write("You", deal, _NAME._replace(bold=True, align=0.5))
    seat = table.index(name)
    others = (*table[seat + 1 :], *table[:seat])
    partners, opponents = others[1::2], others[::2]
    for cell, names in zip(people, filter(None, (partners, opponents)), strict=True):
        room = cell.inset(_PAD, 0)
        style, places = _NAME, room.columns(len(names), _PAD)
        if len(names) > 1 and places[0].w < widest:
            style = _STACKED
            places = room.middle(h=len(names) * style.size * _LEADING).rows(len(names), gap=0)
        for place, other in zip(places, names, strict=True):
            sheet.write(other, place, style._replace(bold=other == table[0]))


def _totals(sheet: Sheet, box: Box, totals: Sequence[str]) -> None:
    _, row = box.split_rows(FILL, _ROW + _PAD, gap=0)
    for words, part in zip((*totals, "Place"), row.columns(len(totals) + 1, gap=0), strict=True):
        label, blank = part.split_columns(FILL, _TOTAL_BOX, gap=_PAD)
        sheet.write(words, label, _NIGHT._replace(size=_NOTE.size))
        sheet.frame(blank, GREEN, LINE)
