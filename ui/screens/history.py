"""Past and unfinished games, by night."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from companion.errors import StoreError
from companion.game import Game
from companion.record.dates import night_in_words
from companion.summary import Summary
from companion.view import Choice
from ui import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.screens.base import Screen
from ui.screens.log import LogScreen
from ui.screens.settle import SettleScreen
from ui.screens.standings import StandingsScreen
from ui.widgets.chart import draw_chart, draw_scores
from ui.widgets.keys import Pager, does, key_row

if TYPE_CHECKING:
    from ui.shell import Shell

_ROWS = 6


class HistoryScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._pager = Pager()

    def paint(self, pen: Pen, box: Box) -> None:
        shell, pager = self.shell, self._pager
        keys = [
            does("Settle up", partial(shell.visit, SettleScreen, shell.table.tonight)),
            does("Standings", partial(shell.visit, StandingsScreen)),
        ]
        body = self.bar(pen, box, "History", keys=keys)
        while (
            not (games := shell.store.games.history(_ROWS + 1, pager.page * _ROWS)) and pager.page
        ):
            pager.page -= 1  # its last game was deleted
        if not games:
            pen.text(body, "No games yet.", 20, theme.SOFT, align="centre")
        if pager.page or len(games) > _ROWS:
            arrows, body = body.cut_right(56)
            pager.draw(pen, arrows, more=len(games) > _ROWS)
        night = None
        for row, game in zip(body.rows(_ROWS, 6), games, strict=False):
            heading, row = row.cut_left(104)
            if game.night != night:
                night = game.night
                words = "Tonight" if night == shell.table.tonight else night_in_words(night)
                pen.text(heading, words, 16, theme.GOLD, bold=True, lines=3)
            self._row(pen, row, game)

    def _row(self, pen: Pen, box: Box, game: Summary) -> None:
        pen.fill(box, theme.PANEL, 10)
        pen.target(box, f"Game {game.number}", partial(self.shell.visit, PastGameScreen, game), 10)
        what, outcome = box.inset(12, 4).cut_left(104)
        title, time = what.rows(2, 0)
        pen.text(title, game.setup.kind.title, 16, bold=True)
        pen.text(time, (game.setup.occasion.date or "")[11:16], 14, theme.SOFT)
        top, scores = outcome.rows(2, 0)
        pen.text(
            top,
            game.outcome,
            18,
            theme.GOLD if game.status == "unfinished" else theme.IVORY,
            bold=True,
        )
        # The rest of a big table is one tap away.
        line = (
            game.score_line
            if len(game.score_line) < 66
            else game.score_line[:60].rpartition(" · ")[0] + " …"
        )
        pen.text(scores, line, 14, theme.SOFT)


class PastGameScreen(Screen):
    def __init__(self, shell: Shell, summary: Summary) -> None:
        super().__init__(shell)
        self._summary = summary
        self._game: Game | None = None
        try:
            self._game = shell.store.games.load(summary)
        except StoreError as error:
            self._trouble = f"{summary.score_line}\n{error.reason}\nIt can still be exported."

    def paint(self, pen: Pen, box: Box) -> None:
        shell, summary, game = self.shell, self._summary, self._game
        title = f"{summary.setup.kind.title}: {summary.outcome}"
        foot, body = self.bar(pen, box, title, night_in_words(summary.night)).cut_bottom(56)
        if game:
            scores, chart = body.cut_left(300, 16)
            draw_scores(pen, scores.inset(8, 0), game)
            draw_chart(pen, chart, game)
        else:
            pen.text(body, self._trouble, 18, theme.ALERT, align="centre", lines=8)
        unfinished = summary.status == "unfinished"
        keys = [
            does("Delete", self._ask),
            does("Settle up", partial(shell.visit, SettleScreen, summary.night), "that night"),
            does("Log", partial(shell.visit, LogScreen, game) if game else None),
            does(
                "Pick it up" if unfinished else "Reopen",
                self._open if game else None,
                gold=unfinished,
            ),
        ]
        key_row(pen, foot, keys, shell.make)

    def _open(self) -> None:
        self.shell.table.resume(self._summary.number)
        self.shell.to_game()

    def _ask(self) -> None:
        keys = (does("Keep it", lambda: None), does("Delete for good", self._delete))
        note = "It leaves the history, the standings and the pot. There is no undo for this."
        self.shell.choice = Choice("Delete this game?", keys, note)

    def _delete(self) -> None:
        self.shell.table.delete(self._summary.number)
        self.shell.back()
