"""How to print a night's own chart: the order in which its names were drawn, and the commands."""

import shlex
from functools import cached_property
from math import ceil

from companion.evening.charts import draw_up
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.night.base import NightScreen
from ui.widgets.lists import empty_state

_COLUMNS, _ROWS = 4, 8
_NUMBER_WIDTH = 28
_COMMAND_HEIGHT = 76


class OnPaperScreen(NightScreen):
    @cached_property
    def _order(self) -> tuple[str, ...]:
        """The names that give this chart. There are none once the chart has been changed."""
        rounds = self.night.rounds
        names = rounds[0].everyone
        return names if draw_up(names, self.night.format.at_table, len(rounds)) == rounds else ()

    def paint_night(self, pen: Pen, box: Box) -> None:
        night = self.night
        body = self.bar(
            pen, box, "On paper", "To print the chart, and a tally card for each player"
        )
        here, body = body.split_rows(_COMMAND_HEIGHT, FILL)
        _command(pen, here, "On this device", f"--event {_quoted(night.name)}")
        if not self._order:
            words = "To print it on another computer, export the games and import them there."
            empty_state(pen, body, "The chart has changed since the draw", words)
            return
        anywhere, names = body.split_rows(_COMMAND_HEIGHT, FILL)
        where = "On any computer, with the names in the order that they were drawn"
        _command(pen, anywhere, where, f"{night.kind.name} NAMES --rounds {len(night.rounds)}")
        self._names(pen, names)

    def _names(self, pen: Pen, box: Box) -> None:
        """They run down each column in turn."""
        rows = max(ceil(len(self._order) / _COLUMNS), _ROWS // 2)
        cells = (cell for column in box.columns(_COLUMNS) for cell in column.rows(rows, 0))
        for number, (cell, name) in enumerate(zip(cells, self._order, strict=False), 1):
            figure, words = cell.split_columns(_NUMBER_WIDTH, FILL)
            pen.text(figure, str(number), theme.LABEL, theme.SOFT, align="right")
            pen.text(words, name if name.isalnum() else _quoted(name), theme.KEY_LABEL)


def _quoted(name: str) -> str:
    """Double quotes suit every shell, unless it would act on something inside them."""
    return shlex.quote(name) if set(name) & set('"$`!\\') else f'"{name}"'


def _command(pen: Pen, box: Box, where: str, arguments: str) -> None:
    pen.fill(box, theme.PANEL)
    title, command = box.inset(theme.PAD, theme.TIGHT).split_rows(theme.NOTE.line, FILL, gap=0)
    pen.text(title, where, theme.NOTE, theme.SOFT)
    pen.text(command, f"companion schedule {arguments} --pdf night.pdf", theme.LABEL, lines=2)
