"""A question laid over the screen. A touch anywhere else puts it away."""

from math import ceil

from companion.present.view import Question
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.paint.shapes import Action
from ui.widgets.keys import Pager, Perform, draw_key

WIDTH = 720
_LINE = 24
_LINES_A_PAGE = 8


def _columns(question: Question) -> int:
    count, longest = len(question.keys), max((len(key.label) for key in question.keys), default=0)
    if longest <= 3 and count > 4:
        return ceil(count / ceil(count / 8))
    return max(1, count) if count <= 4 else 4 if count in (7, 8) or count > 9 else 3


def draw_sheet(
    pen: Pen, screen: Box, question: Question, perform: Perform, close: Action, pager: Pager
) -> None:
    columns = _columns(question)
    rows = ceil(len(question.keys) / columns)
    longest_note = max((len(key.note) for key in question.keys), default=0)
    key_height = 130 if longest_note > 30 and rows == 1 else 76 if rows <= 3 else 62
    listing = question.note.split("\n") if "\n" in question.note else []
    if listing:
        note_height = max(104, _LINE * min(len(listing), _LINES_A_PAGE))
    else:
        note_height = _LINE * ceil(len(question.note) / 80)
    height = 84 + note_height + theme.GAP * bool(note_height) + rows * (key_height + theme.GAP)
    sheet = screen.middle(WIDTH, height)

    pen.cover(screen, theme.SCRIM, "Elsewhere", close)
    pen.cover(sheet, theme.PANEL, "", None, radius=18)
    head, body = sheet.inset(16, 14).cut_top(48)
    cancel, title = head.cut_right(100)
    pen.text(title.inset(4, 0), question.title, 22, bold=True, lines=2)
    pen.key(cancel, "Close", close, size=16, tone=theme.Tone(theme.BAIZE, theme.SOFT, theme.SOFT))
    if note_height:
        note, body = body.cut_top(note_height)
        shown, note = pager.beside(pen, note, listing, _LINES_A_PAGE)
        for place, line in enumerate(shown):
            pen.text(
                Box(note.x + 4, note.y + place * _LINE, note.w - 8, _LINE), line, 16, theme.SOFT
            )
        if not listing:
            pen.text(note.inset(4, 0), question.note, 16, theme.SOFT, lines=note_height // _LINE)
    for cell, key in zip(body.grid(columns, rows), question.keys, strict=False):
        draw_key(pen, cell, key, perform, 24 if len(key.label) <= 3 else 18)
