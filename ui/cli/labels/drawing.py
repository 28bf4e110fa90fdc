"""Drawing a deck's labels as a one-page PDF, a column to a suit and one for a joker.

Sizes are in millimetres.
"""

from collections.abc import Sequence
from io import BytesIO
from itertools import groupby

import segno
from reportlab.lib.colors import Color, black, gray
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from companion.base.cards import Card, Suit
from ui.printing.papers import Paper

_RED = Color(0.76, 0.1, 0.1)
_MODULE = 0.62  # This is the side of one of a code's little squares.
_QUIET_MODULES = 4  # A scanner needs a blank margin this many squares wide.
_INSET = 1  # This much more margin allows for a printer or a cut that is a little off.
_INDEX_SIZE, _NAME_SIZE, _ADVICE_SIZE = 7, 2.5, 3
_CUT_LINE, _CUT_OVERRUN = 0.1, 3
_ADVICE = "Print at actual size. Cut along the lines, and stick each label on its card's face."
_ADVICE_GAP = 8


def draw_labels(cards: Sequence[Card], paper: Paper) -> bytes:
    pdf = BytesIO()
    canvas = Canvas(pdf, pagesize=(paper.page[0] * mm, paper.page[1] * mm))
    canvas.setTitle("Table Companion card labels")
    # A viewer that shrinks the page to fit would miss ready-cut labels.
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.scale(mm, mm)
    suits = [list(suit) for _, suit in groupby(cards, lambda card: card.suit)]
    paper = paper._replace(columns=max(paper.columns, len(suits)))
    for column, suit in enumerate(suits):
        for row, card in enumerate(suit):
            canvas.saveState()
            canvas.translate(*paper.corner(column, row))
            _label(canvas, card, *paper.label)
            canvas.restoreState()
    if not paper.ready_cut:
        _cut_lines(canvas, paper, [len(suit) for suit in suits])
        _advice(canvas, paper)
    canvas.save()
    return pdf.getvalue()


def _label(canvas: Canvas, card: Card, width: float, height: float) -> None:
    # Many cheap scanners cannot read Micro QR, which `segno.make` would choose for so short a text.
    squares = segno.make_qr(str(card), error="H").matrix
    side, margin = len(squares) * _MODULE, _QUIET_MODULES * _MODULE
    left, top = _INSET + margin, (height + side) / 2
    # The squares are filled as one shape, so that no hairline shows between neighbours.
    code = canvas.beginPath()
    for down, row in enumerate(squares, 1):
        for across, dark in enumerate(row):
            if dark:
                code.rect(left + across * _MODULE, top - down * _MODULE, _MODULE, _MODULE)
    canvas.setFillColor(black)
    canvas.drawPath(code, stroke=0, fill=1)

    middle = (left + side + margin + width - _INSET) / 2
    canvas.setFont("Helvetica", _NAME_SIZE)
    canvas.drawCentredString(middle, top - side + _NAME_SIZE, card.rank_word)
    if card.suit:
        canvas.drawCentredString(middle, top - side, f"of {card.suit.word}")
        canvas.setFillColor(_RED if card.suit.red else black)
    canvas.setFont("Helvetica-Bold", _INDEX_SIZE)
    canvas.drawCentredString(middle, top - _INDEX_SIZE + _INSET, card.face)


def _cut_lines(canvas: Canvas, paper: Paper, columns: Sequence[int]) -> None:
    """`columns` has the number of labels in each."""
    canvas.setStrokeColor(gray)
    canvas.setLineWidth(_CUT_LINE)
    for column, rows in enumerate(columns):
        (left, top), (right, bottom) = paper.corner(column, -1), paper.corner(column + 1, rows - 1)
        for x in (left, right):
            canvas.line(x, bottom - _CUT_OVERRUN, x, top + _CUT_OVERRUN)
        start = left - _CUT_OVERRUN if column == 0 else left
        for row in range(-1, rows):
            _, y = paper.corner(column, row)
            canvas.line(start, y, right, y)


def _advice(canvas: Canvas, paper: Paper) -> None:
    """Write up the right of the suits, below any joker. A full deck leaves no other room."""
    right, top = paper.corner(len(Suit), 1)
    canvas.setFillColor(black)
    canvas.translate(right + _ADVICE_GAP, top)
    canvas.rotate(90)
    canvas.setFont("Helvetica", _ADVICE_SIZE)
    canvas.drawRightString(0, 0, _ADVICE)
