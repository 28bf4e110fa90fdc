"""The sheet itself: a row a hand with its running totals, and the row that is being typed."""

from collections.abc import Sequence
from functools import partial

from companion.present.by_hand.keys import Cell
from companion.present.by_hand.presenter import HandView
from companion.present.view import SheetCell, SheetRow
from ui.paint import theme
from ui.paint.box import FILL, Box, Share
from ui.paint.pen import Pen
from ui.paint.shapes import Swipe
from ui.paint.theme import TextStyle
from ui.widgets.keys import Perform, performing, sign_key

MARGIN = 50  # The hands' numbers are in this, and the arrows above them.
PAST_ROWS = 4

_POINTS = TextStyle(28, theme.SMALLEST_TEXT, bold=True)
_TOTAL = theme.LABEL
_SMALL_HEIGHT = 18
_STRIPE = 7
_ROOM_BESIDE = 96  # In a narrower cell, the total goes under the points.
_ROOM_TO_CENTRE = 180


def draw_paper(pen: Pen, box: Box, arrows: Box, view: HandView, perform: Perform) -> None:
    sheet = view.sheet or ()
    most = max(0, len(sheet) - PAST_ROWS)
    scrolled = min(view.scrolled, most)
    rows = sheet[most - scrolled : most - scrolled + PAST_ROWS]
    lines = box.rows(PAST_ROWS + 1, 0)
    pen.fill(box, theme.IVORY, theme.GAP)
    for line in lines[1:]:
        pen.fill(line._replace(y=round(line.y), h=1), theme.RULED, 0)
    for column in _beside_the_margin(box).columns(len(view.sides), 0):
        pen.fill(column._replace(x=round(column.x), w=1), theme.RULED, 0)
    pen.fill(_beside_the_margin(box)._replace(w=1), theme.CARD_BACK, 0)
    for line, row in zip(lines, rows, strict=False):
        if row.at == view.mended:
            _open_row(pen, line, view, perform)
        else:
            _past_row(pen, line, row, view, perform)
    if view.mended is not None:
        return  # That row is the open one, and with no arrows it stays in sight.
    _open_row(pen, lines[len(rows)], view, perform)
    if 0 < len(rows) < PAST_ROWS:
        hint = _beside_the_margin(lines[-1]).inset(theme.GAP, 1).moved(y=1)
        pen.fill(hint, theme.IVORY, 0)
        pen.centred(hint, "Tap any score to correct it", theme.LABEL, theme.PENCIL)
    if most:
        _arrows(pen, arrows, box, view, scrolled, most, perform)


def _beside_the_margin(box: Box) -> Box:
    return box.split_columns(MARGIN, FILL, gap=0)[1]


def _arrows(
    pen: Pen, box: Box, paper: Box, view: HandView, scrolled: int, most: int, perform: Perform
) -> None:
    def turn(step: int) -> None:
        if (rows := max(0, min(most, scrolled - step * PAST_ROWS))) != scrolled:
            perform(view.scroll(rows))

    steps = [step for step, is_there in ((-1, scrolled < most), (1, scrolled)) if is_there]
    pen.swipes.append(Swipe(paper, turn, steps, paper))
    cells = box._replace(w=theme.TARGET).rows(2, theme.TIGHT)
    for cell, sign, step in zip(cells, "▲▼", (-1, 1), strict=True):
        sign_key(pen, cell, sign, partial(turn, step) if step in steps else None)


def _past_row(pen: Pen, box: Box, row: SheetRow, view: HandView, perform: Perform) -> None:
    pen.centred(box._replace(w=MARGIN), str(row.hand or "±"), theme.LABEL, theme.PENCIL)
    cells = _beside_the_margin(box).columns(len(row.cells), 0)
    name = f"Hand {row.hand}" if row.hand else "Adjustment"
    for cell, each, side in zip(cells, row.cells, view.sides, strict=True):
        if row.hand or each.points:
            _past_cell(pen, cell.inset(theme.HAIR, 1), each, row.cells)
        effect = view.mend(row, side.side)
        pen.target(cell, f"{name}: {side.name}", performing(perform, effect), theme.TIGHT)


def _past_cell(pen: Pen, box: Box, cell: SheetCell, row: Sequence[SheetCell]) -> None:
    if box.w < _ROOM_BESIDE:
        points, total = box.split_rows(FILL, _SMALL_HEIGHT, gap=0)
        pen.centred(points, str(cell.points), _POINTS.at(theme.NEWS_TEXT), theme.INK)
        pen.centred(total, str(cell.total), theme.NOTE, theme.PENCIL)
        return
    has_notes = any(each.note for each in row)
    figures, note = box.split_rows(FILL, _SMALL_HEIGHT if has_notes else 0, gap=0)
    figures = figures.inset(theme.TIGHT + 1, 0)
    if box.w < _ROOM_TO_CENTRE:
        points, total = figures.split_columns(Share(5), Share(4), gap=theme.TIGHT)
        pen.text(points, str(cell.points), _POINTS, theme.INK, align="right")
    else:
        _, points, total = figures.split_columns(Share(3), Share(4), Share(3), gap=0)
        pen.centred(points, str(cell.points), _POINTS, theme.INK)
    pen.text(total, str(cell.total), _TOTAL, theme.PENCIL, align="right")
    words = cell.note
    while words and not pen.fits(words, theme.NOTE, note.w):
        words = words.rpartition(" · ")[0]
    pen.centred(note, words, theme.NOTE, theme.PENCIL)


def _open_row(pen: Pen, box: Box, view: HandView, perform: Perform) -> None:
    pen.centred(box._replace(w=MARGIN), str(view.hand), theme.STRONG, theme.INK)
    room = _beside_the_margin(box).inset(0.5, 0.5).moved(x=0.5)
    pen.fill(room, theme.IVORY, theme.TIGHT)
    cells = _beside_the_margin(box).columns(len(view.cells), 0)
    for place, (cell, each) in enumerate(zip(cells, view.cells, strict=True), 1):
        _open_cell(pen, cell.inset(theme.HAIR), each, has_caption=view.has_captions)
        pen.target(cell, f"Box {place}", partial(perform, each.effect), theme.TIGHT)


def _open_cell(pen: Pen, box: Box, cell: Cell, *, has_caption: bool) -> None:
    pen.fill(box, theme.WHITE if cell.is_open else theme.COURT, theme.TIGHT + theme.HAIR)
    if cell.is_open:
        pen.outline(box, theme.INK, theme.TIGHT + theme.HAIR, theme.RING - 1)
    if has_caption and cell.side is not None:
        # Such a box may lie under another side's column.
        stripe = box._replace(w=_STRIPE).inset(0, theme.TIGHT + 1).moved(x=theme.TIGHT)
        pen.fill(stripe, pen.side(cell.side), theme.HAIR)
    caption, figure = box.inset(theme.PAD if has_caption else theme.HAIR, 1).split_rows(
        theme.TAG.line if has_caption else 0, FILL, gap=-theme.TIGHT if has_caption else 0
    )
    if has_caption:
        pen.centred(caption, cell.caption, theme.LABEL, theme.PENCIL)
    style = _POINTS._replace(bold=not cell.is_filled_in)
    pen.centred(figure, cell.text, style, theme.PENCIL if cell.is_filled_in else theme.INK)
