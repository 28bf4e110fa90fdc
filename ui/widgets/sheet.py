"""A question laid over the screen. A touch anywhere else puts it away."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from companion.present.view import Key, Question
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.paint.shapes import Action
from ui.widgets.keys import Perform, draw_key, draw_keys, is_figure
from ui.widgets.lists import Pager

_WIDTH = 740
_CLOSE_WIDTH = 96
_LINES_A_PAGE = 7
_KEY_HEIGHT = 76
_MOST_FIGURES_ACROSS = 8
_MOST_ACROSS = 4


def _columns(keys: Sequence[Key]) -> int:
    if all(map(is_figure, keys)) and len(keys) > _MOST_ACROSS:
        return ceil(len(keys) / ceil(len(keys) / _MOST_FIGURES_ACROSS))
    return ceil(len(keys) / ceil(len(keys) / _MOST_ACROSS)) if keys else 1


class Sheet(NamedTuple):
    question: Question
    notice: str  # This says why an input was not taken, and replaces the question's note.
    buttons: str
    perform: Perform
    close: Action
    pager: Pager

    def draw(self, pen: Pen, screen: Box) -> None:
        keys, columns = self.question.keys, _columns(self.question.keys)
        rows = ceil(len(keys) / columns)
        room = _WIDTH - 2 * theme.WIDE
        note_height = self._note_height(pen, room)
        foot_height = theme.BODY.line if self.buttons else 0
        # A key with a long note, such as what a misdeal would cost, needs several lines for it.
        note_lines = max(
            (pen.measure(k.note, theme.LABEL) // (room / columns) for k in keys), default=0
        )
        keys_height = rows * (_KEY_HEIGHT + theme.GAP + theme.LABEL.line * note_lines)
        parts = (theme.KEY_HEIGHT, note_height, keys_height, foot_height)
        height = sum(part + theme.GAP for part in parts if part) + theme.WIDE
        sheet = screen.middle(_WIDTH, min(height, screen.h - 2 * theme.GAP))

        pen.cover(screen, theme.SCRIM, "Elsewhere", self.close)
        pen.cover(sheet, theme.PANEL, "", None, theme.WIDE)
        pen.outline(sheet, theme.LINE, theme.WIDE)
        head, note, body, foot = sheet.inset(theme.WIDE, theme.PAD).split_rows(
            theme.KEY_HEIGHT, note_height, FILL if keys else 0, foot_height
        )
        title, close = head.split_columns(FILL, _CLOSE_WIDTH)
        pen.text(title, self.question.title, theme.NEWS)
        draw_key(pen, close, Key("Close", self.close, rare=True), self.perform)
        self._note(pen, note)
        draw_keys(pen, body.grid(columns, rows), keys, self.perform)
        pen.text(foot, self.buttons, theme.BODY, theme.SOFT)

    @property
    def _listing(self) -> list[str]:
        """A note of several lines is a list, and is shown a page at a time."""
        note = self.question.note
        return note.split("\n") if "\n" in note and not self.notice else []

    def _note_height(self, pen: Pen, room: float) -> float:
        if self._listing:
            return theme.BODY.line * min(len(self._listing), _LINES_A_PAGE)
        words = self.notice or self.question.note
        return theme.BODY.line * ceil(pen.measure(words, theme.BODY) / room)

    def _note(self, pen: Pen, box: Box) -> None:
        if not self._listing:
            words, lines = self.notice or self.question.note, round(box.h / theme.BODY.line)
            pen.text(
                box, words, theme.BODY, theme.ALERT if self.notice else theme.SOFT, lines=lines
            )
            return
        shown, box = self.pager.beside(pen, box, self._listing, _LINES_A_PAGE)
        for row, line in zip(
            box.split_rows(*[theme.BODY.line] * len(shown), gap=0), shown, strict=True
        ):
            pen.text(row, line, theme.LABEL, theme.SOFT)
