"""Standings by game, for tonight or for all time."""

from functools import partial

from companion.evening.summary import Summary
from companion.games import KINDS
from companion.present.tallies import figure_in_words
from companion.present.view import Key, Question
from companion.store.standings import Standing, Standings, columns
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.shell.screen import Navigator, Screen
from ui.widgets.keys import Pager, key_row

_ROWS = 5


class StandingsScreen(Screen):
    def __init__(
        self, nav: Navigator, standings: Standings, last: Summary | None, tonight: str
    ) -> None:
        super().__init__(nav)
        self._standings, self._night = standings, tonight
        self._kind = last.setup.kind if last else next(iter(KINDS.values()))
        self._tonight = bool(last and last.night == tonight)
        self._pager = Pager()

    def paint(self, pen: Pen, box: Box) -> None:
        when = [
            Key("Tonight", partial(setattr, self, "_tonight", True), on=self._tonight),
            Key("All time", partial(setattr, self, "_tonight", False), on=not self._tonight),
        ]
        tabs, body = self.bar(
            pen, box, "Standings", "Tap a player for head to head", when
        ).cut_bottom(48)
        games = [
            Key(k.title, partial(setattr, self, "_kind", k), on=k is self._kind)
            for k in KINDS.values()
        ]
        key_row(pen, tabs, games, self.nav.perform)
        standings = self._standings.of(self._kind, self._night if self._tonight else None)
        if not standings:
            pen.text(body, "No finished games yet.", 20, theme.SOFT, align="centre")
            return
        shown, body = self._pager.beside(pen, body, standings, _ROWS)
        head, body = body.cut_top(40, 2)
        figures = columns(self._kind)
        for cell, column in zip(self._cells(head, len(figures))[1:], figures, strict=True):
            pen.text(cell, column.title, 14, theme.SOFT, align="centre", lines=2)
        for row, standing in zip(body.rows(_ROWS, 5), shown, strict=False):
            pen.fill(row, theme.PANEL, 10)
            pen.target(row, standing.player, partial(self._head_to_head, standing), 10)
            name, *cells = self._cells(row, len(figures))
            colour = theme.GOLD if standing is standings[0] else theme.IVORY
            pen.text(name, standing.player, 18, colour, bold=True, lines=2)
            for cell, column in zip(cells, figures, strict=True):
                pen.text(cell, figure_in_words(column.figure(standing.tally)), 18, align="centre")

    def _cells(self, row: Box, figures: int) -> list[Box]:
        name, rest = row.inset(8, 0).cut_left(112 if figures > 7 else 180, 0)
        return [name, *rest.columns(figures, 0)]

    def _head_to_head(self, standing: Standing) -> None:
        lines = [
            f"Against {name}: won {won}, lost {lost}"
            for name, (won, lost) in standing.head_to_head.items()
        ]
        self.nav.ask(Question(f"{standing.player}, head to head", (), "\n".join(lines)))
