"""A night's results on paper: the ranking with its figures, and then the kitty's account."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from companion.base.wording import plural
from companion.evening.nights.prizes import Account, account, cut_in_words, owing
from companion.evening.nights.progress import Progress
from companion.evening.nights.purse import brought_forward
from companion.evening.nights.words import (
    heading,
    name_in_ranking,
    outcome_of,
    owed_at_the_end,
    ranking_rule,
)
from ui.paint.box import FILL, Box
from ui.printing.sheet import GREEN, LINE, QUIET, TINT, Sheet, Style, in_pages

_HEADING, _ROW, _FOOT = 19, 6.6, 6
_RANK_WIDTH, _FIGURE_WIDTH, _MONEY_WIDTH, _PRIZE_WIDTH, _GAP = 9, 15, 24, 52, 1
_TITLE = Style(8, 3.6, bold=True, colour=GREEN)
_SECTION = Style(5, 3.6, bold=True, colour=GREEN)
_NAME = Style(4, 2.4)
_NOTE = Style(3.2, 2.2, colour=QUIET)
_FIGURE = Style(3.8, 2.2, align=0.5)
_MONEY = Style(3.8, 2.2, bold=True, align=1)

Row = Callable[[Box], None]


def draw_results(sheet: Sheet, progress: Progress) -> None:
    night, whole = progress.night, account(progress.night, progress.ranking)
    top, body, foot = sheet.page.split_rows(_HEADING, FILL, _FOOT, gap=0)
    a_page = int(body.h // _ROW)
    titles, *ranking = _ranking(sheet, progress, whole)
    pages = [[titles, *rows] for rows in in_pages(ranking, a_page - 1)]
    if kitty := [*_kitty(sheet, whole)]:
        if len(pages[-1]) + 1 + len(kitty) <= a_page:
            pages[-1] += [lambda _: None, *kitty]
        else:
            pages += map(list, in_pages(kitty, a_page))
    stands = f"{outcome_of(progress)}. {owed_at_the_end(progress)}"
    for number, rows in enumerate(pages, 1):
        sheet.new_page()
        title, note, _ = top.split_rows(FILL, _FOOT, 2 * _GAP, gap=0)
        sheet.write(night.name, title, _TITLE)
        sheet.write(f"{'Results' if night.ended else 'Results so far'}. {stands}", note, _NAME)
        for place, row in enumerate(rows):
            row(body._replace(h=_ROW).moved(y=place * _ROW))
        rule, count = foot.split_columns(FILL, _MONEY_WIDTH, gap=0)
        sheet.write(f"{ranking_rule(progress)}.", rule, _NOTE)
        sheet.write(f"Page {number} of {len(pages)}", count, _NOTE._replace(align=1))


def _ranking(sheet: Sheet, progress: Progress, whole: Account) -> Iterator[Row]:
    night, figures, won = progress.night, progress.figures, whole.won
    widths = (*[_FIGURE_WIDTH] * len(figures), _MONEY_WIDTH if won else 0)

    def titles(box: Box) -> None:
        _, name, *cells, prize = box.split_columns(_RANK_WIDTH, FILL, *widths, gap=_GAP)
        sheet.write("Team" if night.teaming else "Player", name, _NOTE)
        for cell, figure in zip(cells, figures, strict=True):
            sheet.paragraph(heading(night.format, figure), cell, _NOTE._replace(align=0.5))
        if won:
            sheet.write("Prize" if night.ended else "Prize so far", prize, _NOTE._replace(align=1))
        sheet.rule(box.moved(y=box.h), GREEN, LINE)

    def line(place: int, box: Box) -> None:
        ranked = progress.ranking[place]
        if place % 2:
            sheet.fill(box, TINT)
        rank, name, *cells, prize = box.split_columns(_RANK_WIDTH, FILL, *widths, gap=_GAP)
        sheet.write(str(ranked.rank), rank, _FIGURE)
        is_first = ranked.player in progress.leaders
        sheet.write(name_in_ranking(night, ranked), name, _NAME._replace(bold=is_first))
        for cell, figure in zip(cells, figures, strict=True):
            style = _FIGURE._replace(bold=figure == night.format.ranked_by[0])
            sheet.write(ranked.in_words(figure), cell, style)
        if amount := won.get(ranked.player):
            sheet.write(whole.money(amount).in_words, prize, _MONEY)

    yield titles
    yield from (partial(line, place) for place in range(len(progress.ranking)))


def _kitty(sheet: Sheet, whole: Account) -> Iterator[Row]:
    if not whole.came_in:
        return

    def line(words: Sequence[str], box: Box, *, is_a_sum: bool = False) -> None:
        cells = box.split_columns(_PRIZE_WIDTH, FILL, _MONEY_WIDTH, gap=_GAP)
        styles = (_NAME._replace(bold=is_a_sum), _NAME, _MONEY._replace(bold=is_a_sum))
        for text, cell, style in zip(words, cells, styles, strict=True):
            sheet.write(text, cell, style)
        if is_a_sum:
            sheet.rule(box, GREEN, LINE)

    night = whole.night
    title = "The kitty" if night.paid_at_door else "The prizes"
    yield partial(sheet.write, title if night.ended else f"{title} so far", style=_SECTION)
    entries = f"{plural(len(whole.payers), 'player')} at {night.entry.in_words}"
    if earlier := brought_forward(night):
        entries += f", and {whole.money(earlier).in_words} brought forward"
    yield partial(line, ("Came in", entries, whole.money(whole.came_in).in_words), is_a_sum=True)
    yield from (partial(line, (each.title, each.who, each.amount.in_words)) for each in whole.lines)
    went = whole.money(whole.paid_out + whole.kept).in_words
    yield partial(line, ("Paid out and kept", "", went), is_a_sum=True)
    notes = [cut_in_words(whole.money(whole.short))] if whole.short else []
    # The sheet goes on the wall, so it names nobody who owes.
    if owed := night.entry.amount * len(owing(night, whole.payers)):
        notes.append(f"{whole.money(owed).in_words} of the entries has still to be collected")
    yield from (partial(sheet.write, f"{note}.", style=_NOTE) for note in notes + whole.remarks)
