"""A question laid over the screen. A touch anywhere else puts it away."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from companion.present.view import Group, Key, Menu, Question
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.paint.shapes import Action
from ui.widgets.keys import Perform, draw_key, draw_keys, is_figure, key_width, typed_as
from ui.widgets.lists import Pager

_WIDTH = 740
_CLOSE_WIDTH = 96
_LINES_A_PAGE = 7
_KEY_HEIGHT = 76
_MOST_FIGURES_ACROSS = 8
_MOST_ACROSS = 4
_MENU_ROWS = 4
_STANDING_BACK = theme.PLAIN._replace(face=theme.mixed(theme.PANEL, theme.KEY, 0.4), edge=None)
_MENU_LABEL = theme.KEY_LABEL.at(theme.GAME_TEXT)  # The longest label fits, so all are alike.


def _columns(keys: Sequence[Key]) -> int:
    most = _MOST_FIGURES_ACROSS if all(map(is_figure, keys)) else _MOST_ACROSS
    return ceil(len(keys) / ceil(len(keys) / most)) if keys else 1


class Sheet(NamedTuple):
    question: Question
    notice: str  # This says why an input was not taken, and replaces the question's note.
    buttons: str
    perform: Perform
    close: Action
    pager: Pager

    def draw(self, pen: Pen, screen: Box) -> None:
        if isinstance(self.question, Menu):
            self._draw_menu(pen, screen, self.question)
            return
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

        self._lay(pen, screen, sheet)
        head, note, body, foot = sheet.inset(theme.WIDE, theme.PAD).split_rows(
            theme.KEY_HEIGHT, note_height, FILL if keys else 0, foot_height
        )
        self._head(pen, head)
        self._note(pen, note)
        draw_keys(pen, body.grid(columns, rows), keys, self.perform)
        self._ask_for_first_words(pen)
        pen.text(foot, self.buttons, theme.BODY, theme.SOFT)

    def _ask_for_first_words(self, pen: Pen) -> None:
        """Where an answer starts with a number, as "2 teams" does, a PC's keyboard can type it."""
        keys = self.question.keys
        if pen.asked.numbers or any(key.seats for key in keys):
            return
        numbers = tuple(
            typed_as(first, key, self.perform)
            for key in keys
            if (first := key.label.partition(" ")[0]).isdecimal()
        )
        if len({number.label for number in numbers}) == len(numbers):
            pen.asked = pen.asked._replace(numbers=numbers, seats_first=True)

    def _draw_menu(self, pen: Pen, screen: Box, menu: Menu) -> None:
        """It lies below the top bar, so that a second tap on Close cannot land on Undo."""
        _, sheet, _ = screen.inset(theme.GAP, 0).split_rows(
            theme.BAR, FILL, theme.TIGHT, gap=theme.TIGHT
        )
        self._lay(pen, screen, sheet)
        head, body, foot = sheet.inset(theme.PAD).split_rows(
            theme.KEY_HEIGHT, FILL, theme.BODY.line if self.buttons else 0, gap=theme.TIGHT
        )
        self._head(pen, head, menu.beside_the_title, self.notice)
        for column, group in zip(
            body.columns(len(menu.groups), theme.PAD), menu.groups, strict=True
        ):
            self._group(pen, column, group)
        pen.text(foot, self.buttons, theme.BODY, theme.SOFT)

    def _group(self, pen: Pen, box: Box, group: Group) -> None:
        heading, rule, places = box.split_rows(theme.STRONG.line + theme.GAP, 1, FILL, gap=0)
        pen.text(heading, group.title, theme.STRONG)
        pen.fill(rule, theme.LINE, 0)
        _, places = places.split_rows(theme.GAP, FILL, gap=0)
        cells = places.rows(max(_MENU_ROWS, len(group.places)), theme.TIGHT + theme.HAIR)
        for place, (cell, key) in enumerate(zip(cells, group.places, strict=False)):
            if key:
                # The first of each group is the one most wanted, and the others stand back.
                tone = _STANDING_BACK if place and key.effect else None
                draw_key(pen, cell, key, self.perform, _MENU_LABEL, tone=tone)

    def _lay(self, pen: Pen, screen: Box, sheet: Box) -> None:
        pen.cover(screen, theme.SCRIM, "Elsewhere", self.close)
        pen.cover(sheet, theme.PANEL, "", None, theme.WIDE)
        pen.outline(sheet, theme.LINE, theme.WIDE)

    def _head(self, pen: Pen, box: Box, keys: Sequence[Key] = (), notice: str = "") -> None:
        title, *cells = box.split_columns(FILL, *(key_width(pen, k) for k in keys), _CLOSE_WIDTH)
        if notice:
            pen.text(title, notice, theme.LABEL, theme.ALERT, lines=2)
        else:
            pen.text(title, self.question.title, theme.NEWS)
        draw_keys(pen, cells, [*keys, Key("Close", self.close, rare=True)], self.perform)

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
