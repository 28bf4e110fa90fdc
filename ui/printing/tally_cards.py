"""A printed card for each player or team: where to be in each round, with boxes for the scores."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from companion.evening.nights.kitty import SidePrize
from companion.evening.nights.night import Movement
from companion.evening.nights.purse import side_prizes_of
from ui.paint.box import FILL, Box, Share
from ui.printing.chart import Chart, Entrant, Seat
from ui.printing.sheet import GREEN, LINE, QUIET, TINT, Sheet, Style, in_pages, width

_HEADING, _SMALL_LINE, _TITLES, _ROW, _TOTALS, _TOTAL_BOX = 12, 3.6, 6, 7.3, 11, 16
_BETWEEN_CARDS, _PAD, _LEADING, _RULE, _NUMBERED = 10, 1.5, 1.05, 5.5, 36
# A drive's games run across the card, each with its number, its table and a box to tick.
_GAMES_ACROSS, _STRIP, _BETWEEN_STRIPS, _STRIP_LABEL, _TICK = 10, (4.5, 8, 8.5), 1.5, 13, 6
_GAMES_WON = 37
_OWNER = Style(6.5, least=2.9, bold=True)
_NIGHT = Style(3.2, least=2.4, bold=True, colour=GREEN)
_NOTE = Style(3, least=2.4, colour=QUIET, align=1)
_TITLE = Style(2.8, bold=True, colour=GREEN)
_TOTAL = Style(3, least=2.4, bold=True, colour=GREEN, align=1)
_FIGURE = Style(4, align=0.5)
_NAME = Style(3.8, least=2.4)
_STACKED = Style(3.1, least=2.4)
_HOW = Style(3.4, least=2.6)


class _Layout(NamedTuple):
    """The printed columns of a card with their widths, its empty columns, and its totals."""

    printed: dict[str, float | Share]
    empty: tuple[str, ...]
    empty_width: float
    totals: tuple[str, ...]


def _layout(chart: Chart) -> _Layout:
    printed: dict[str, float | Share] = {"Round": 12, "Table": 11, "Deal": 11}
    if chart.changes_partners:
        printed["Partner"] = FILL
    printed["Opponents" if chart.night.format.at_table > 2 else "Opponent"] = FILL
    if chart.night.format.in_game_points:
        empty = ("Game points", "Total", "Spread +", "Spread −")
        return _Layout(printed, empty, 19.5, ("Game points", "Games won", "Net spread"))
    loners = ("Loners",) if SidePrize.MOST_LONERS in side_prizes_of(chart.night) else ()
    totals = ("Points", "Rounds played", "Rounds won", *loners)
    return _Layout(printed, ("Score", "Total"), 16, totals)


def draw_cards(sheet: Sheet, chart: Chart) -> None:
    """Draw the cards one under another, with as many to a page as will fit whole."""
    is_a_drive, moves_up = chart.night.format.is_a_drive, chart.night.movement is Movement.UP
    above = _HEADING + (_RULE if moves_up else 0)
    every = range(1, len(chart.night.rounds) + 1)
    # A drive's 64 games fit one card. Of other rounds, a whole night for 32 players does.
    most = len(every) if is_a_drive else (sheet.page.h - above - _TITLES - _TOTALS) // _ROW
    widest = max(width(one.called, _NAME.size, bold=True) for one in chart.entrants)
    top = sheet.page.bottom
    for one in chart.entrants:
        for rounds in in_pages(every, most):
            strips = ceil(len(rounds) / _GAMES_ACROSS) * (sum(_STRIP) + _BETWEEN_STRIPS)
            height = above + (strips if is_a_drive else _TITLES + len(rounds) * _ROW + _TOTALS)
            if top + _BETWEEN_CARDS + height > sheet.page.bottom:
                sheet.new_page()
                top = sheet.page.y
            else:
                sheet.cut_line(sheet.page._replace(y=top + _BETWEEN_CARDS / 2))
                top += _BETWEEN_CARDS
            card = sheet.page._replace(y=top, h=height)
            heading, rule, body = card.split_rows(_HEADING, above - _HEADING, FILL, gap=0)
            if is_a_drive:
                _drive_card(sheet, heading, body, chart, one, rounds)
            else:
                _card(sheet, heading, body, chart, one, rounds, widest)
            if moves_up:
                sheet.write(_how_to_move(chart, one), rule._replace(h=_SMALL_LINE + 1), _HOW)
            top += height


def _how_to_move(chart: Chart, one: Entrant) -> str:
    return f"You stay at table {one.home} all night, win or lose." if one.home else chart.rule


def _heading(sheet: Sheet, box: Box, chart: Chart, one: Entrant, advice: str) -> None:
    top, owner = box.split_rows(_SMALL_LINE, FILL, gap=0)
    night, note = top.split_columns(FILL, width(advice, _NOTE.size, bold=False) + _PAD, gap=0)
    sheet.write(chart.title, night, _NIGHT)
    sheet.write(advice, note, _NOTE)
    if one.lacks_a_name:
        room = min(owner.w / 2, max(_NUMBERED, width(one.called, _OWNER.size, bold=True)))
        owner, label, line = owner.split_columns(room, _STRIP_LABEL, FILL, gap=_PAD)
        sheet.write("Names" if chart.night.teaming else "Name", label, _TOTAL)
        sheet.rule(line.moved(y=line.h - _PAD), QUIET)
    sheet.write(one.called, owner, _OWNER)


def _card(
    sheet: Sheet,
    heading: Box,
    box: Box,
    chart: Chart,
    one: Entrant,
    rounds: Sequence[int],
    widest: float,
) -> None:
    layout = _layout(chart)
    widths = [*layout.printed.values(), *[layout.empty_width] * len(layout.empty)]
    titles, body, totals = box.split_rows(_TITLES, FILL, _TOTALS, gap=0)
    average = ". Sitting out earns your own average." if one.out else ""
    _heading(sheet, heading, chart, one, f"A name in bold deals first{average}")
    sheet.fill(titles, TINT)
    columns = titles.split_columns(*widths, gap=0)
    for words, cell, size in zip((*layout.printed, *layout.empty), columns, widths, strict=True):
        sheet.write(words, cell.inset(_PAD, 0), _TITLE._replace(align=0 if size == FILL else 0.5))
    for round, row in zip(rounds, body.rows(len(rounds), gap=0), strict=True):
        number, *cells = row.split_columns(*widths, gap=0)
        sheet.write(str(round), number, _FIGURE._replace(bold=True, colour=GREEN))
        printed, empty = cells[: -len(layout.empty)], cells[-len(layout.empty) :]
        framed = empty
        if seat := one.seats.get(round):
            _game(sheet, printed, seat, widest)
        elif round in one.out:
            sheet.fill(printed[0].joined(printed[-1]), TINT)
            sheet.write("Sitting out", printed[2].inset(_PAD, 0), _NAME._replace(colour=QUIET))
        elif round not in chart.drawn:
            sheet.write(str(one.home or ""), printed[0], _FIGURE)
            framed = cells
        else:  # They came late, or left early.
            sheet.fill(printed[0].joined(empty[-1]), TINT)
            framed = []
        for cell in framed:
            sheet.frame(cell)
        sheet.rule(row)
    sheet.frame(titles.joined(body), GREEN, LINE)
    if rounds[-1] == len(chart.night.rounds):
        _totals(sheet, totals.split_rows(FILL, _ROW + _PAD, gap=0)[1], layout.totals)
    else:
        sheet.write("Continued on the next card", totals, _NOTE)


def _game(sheet: Sheet, cells: Sequence[Box], seat: Seat, widest: float) -> None:
    table, deal, *people = cells
    sheet.write(str(seat.table), table, _FIGURE)
    if seat.deals:
        sheet.write("You", deal, _NAME._replace(bold=True, align=0.5))
    for cell, names in zip(people, filter(None, (seat.partners, seat.opponents)), strict=True):
        room = cell.inset(_PAD, 0)
        style, places = _NAME, room.columns(len(names), _PAD)
        if len(names) > 1 and places[0].w < widest:
            style = _STACKED
            places = room.middle(h=len(names) * style.size * _LEADING).rows(len(names), gap=0)
        for place, other in zip(places, names, strict=True):
            sheet.write(other, place, style._replace(bold=other == seat.dealer))


def _totals(sheet: Sheet, row: Box, totals: Sequence[str]) -> None:
    for words, part in zip((*totals, "Place"), row.columns(len(totals) + 1, gap=0), strict=True):
        _, label, blank = part.split_columns(_PAD / 2, FILL, _TOTAL_BOX, gap=_PAD)
        sheet.write(words, label, _TOTAL)
        sheet.frame(blank, GREEN, LINE)


def _drive_card(
    sheet: Sheet, heading: Box, box: Box, chart: Chart, one: Entrant, games: Sequence[int]
) -> None:
    words, total = heading.split_columns(FILL, _GAMES_WON, gap=0)
    _heading(sheet, words, chart, one, "")
    label, blank = total._replace(h=total.h - _PAD).split_columns(FILL, _TOTAL_BOX, gap=_PAD)
    sheet.write("Games won", label, _TOTAL)
    sheet.frame(blank, GREEN, LINE)
    across = in_pages(games, _GAMES_ACROSS)
    for some, row in zip(across, box.rows(len(across), gap=0), strict=True):
        strip = row._replace(h=sum(_STRIP))
        labels, *cells = strip.split_columns(_STRIP_LABEL, *[FILL] * _GAMES_ACROSS, gap=0)
        used = labels.joined(cells[len(some) - 1])
        sheet.fill(used._replace(h=_STRIP[0]), TINT)
        lines = labels.inset(_PAD, 0).split_rows(*_STRIP, gap=0)
        for line, title in zip(lines, ("Game", "Table", "Won"), strict=True):
            sheet.write(title, line, _TITLE)
        for game, cell in zip(some, cells, strict=False):
            _drive_game(sheet, cell, chart, one, game)
        sheet.frame(used, GREEN, LINE)


def _drive_game(sheet: Sheet, box: Box, chart: Chart, one: Entrant, game: int) -> None:
    number, table, won = box.split_rows(*_STRIP, gap=0)
    sheet.write(str(game), number, _TITLE._replace(size=_NOTE.size, align=0.5))
    seat = one.seats.get(game)
    if seat or game not in chart.drawn:
        figure, note = table.split_rows(FILL, _NOTE.least + 0.4, gap=0)
        words = str(seat.table if seat else one.home or "")
        sheet.write(words, figure if seat and seat.deals else table, _FIGURE._replace(size=4.6))
        if seat and seat.deals:
            sheet.write("you deal", note, Style(_NOTE.least, colour=QUIET, align=0.5))
        sheet.frame(won.middle(_TICK, _TICK), QUIET, LINE)
        sheet.frame(table)
    else:
        sheet.fill(table.joined(won), TINT)
        sheet.write("Sit out" if game in one.out else "", table, _NOTE._replace(align=0.5))
    sheet.frame(box)
