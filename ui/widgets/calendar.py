"""A month of days to tap, with arrows to the months on either side."""

import calendar
from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from companion.present.view import Key, Question
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.widgets.keys import Perform, draw_key, sign_key

MONTH_WIDTH = 440
_DAYS, _WEEKS = 7, 6
_ARROW_WIDTH = 56
_MONTH = relativedelta(months=1)


class Calendar(NamedTuple):
    shown: date
    turn: Callable[[date], object]  # It is given the same day of another month.
    years: range  # A tap on the month's name offers these.
    key_for: Callable[[date], Key]

    def draw(self, pen: Pen, box: Box, perform: Perform) -> None:
        shown = self.shown
        pen.fill(box, theme.PANEL)
        head, names, days = box.inset(theme.GAP).split_rows(
            theme.KEY_HEIGHT, theme.NOTE.line, FILL, gap=theme.TIGHT
        )
        back, name, on = head.split_columns(_ARROW_WIDTH, FILL, _ARROW_WIDTH, gap=theme.TIGHT)
        sign_key(pen, back, "❮", partial(self.turn, shown - _MONTH), "Month before")
        draw_key(pen, name, Key(f"{shown:%B %Y}", self._which_year(), rare=True), perform)
        sign_key(pen, on, "❯", partial(self.turn, shown + _MONTH), "Month after")
        for cell, weekday in zip(names.columns(_DAYS, theme.HAIR), calendar.day_abbr, strict=True):
            pen.centred(cell, weekday, theme.NOTE, theme.SOFT)
        first, length = calendar.monthrange(shown.year, shown.month)
        cells = days.grid(_DAYS, _WEEKS, theme.HAIR + 1)[first : first + length]
        for number, cell in enumerate(cells, 1):
            draw_key(pen, cell, self.key_for(shown.replace(day=number)), perform, theme.KEY_LABEL)

    def _which_year(self) -> Question:
        shown = self.shown
        keys = (
            Key(str(y), partial(self.turn, shown + relativedelta(year=y)), on=y == shown.year)
            for y in self.years
        )
        return Question("Which year is it?", tuple(keys))
