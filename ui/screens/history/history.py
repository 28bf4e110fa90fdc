"""Past and unfinished games, by night."""

from functools import partial

from companion.base.errors import StoreError
from companion.base.nights import night_in_words
from companion.engine.game import Game
from companion.evening.summary import Status, Summary
from companion.present.view import Key, Question
from companion.store.games import Games
from companion.table.table import Table
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.shell.screen import Navigator, Screen
from ui.widgets.chart import draw_chart, draw_scores
from ui.widgets.keys import Pager, key_row

_ROWS = 6


class HistoryScreen(Screen):
    def __init__(self, nav: Navigator, games: Games, tonight: str) -> None:
        super().__init__(nav)
        self._games, self._tonight = games, tonight
        self._pager = Pager()

    def paint(self, pen: Pen, box: Box) -> None:
        pager = self._pager
        keys = [
            Key("Settle up", routes.SettleUp(self._tonight)),
            Key("Standings", routes.Standings()),
        ]
        body = self.bar(pen, box, "History", keys=keys)
        while not (games := self._games.history(_ROWS + 1, pager.page * _ROWS)) and pager.page:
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
                words = "Tonight" if night == self._tonight else night_in_words(night)
                pen.text(heading, words, 16, theme.GOLD, bold=True, lines=3)
            self._row(pen, row, game)

    def _row(self, pen: Pen, box: Box, game: Summary) -> None:
        pen.fill(box, theme.PANEL, 10)
        pen.target(box, f"Game {game.number}", partial(self.nav.open, routes.PastGame(game)), 10)
        what, outcome = box.inset(12, 4).cut_left(104)
        title, time = what.rows(2, 0)
        pen.text(title, game.setup.kind.title, 16, bold=True)
        pen.text(time, (game.setup.info.date or "")[11:16], 14, theme.SOFT)
        top, scores = outcome.rows(2, 0)
        pen.text(
            top,
            game.outcome,
            18,
            theme.GOLD if game.status is Status.UNFINISHED else theme.IVORY,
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
    def __init__(self, nav: Navigator, summary: Summary, games: Games, table: Table) -> None:
        super().__init__(nav)
        self._summary, self._table = summary, table
        self._game: Game | None = None
        try:
            self._game = games.load(summary)
        except StoreError as error:
            self._trouble = f"{summary.score_line}\n{error.reason}\nIt can still be exported."

    def paint(self, pen: Pen, box: Box) -> None:
        summary, game = self._summary, self._game
        title = f"{summary.setup.kind.title}: {summary.outcome}"
        foot, body = self.bar(pen, box, title, night_in_words(summary.night)).cut_bottom(56)
        if game:
            scores, chart = body.cut_left(300, 16)
            draw_scores(pen, scores.inset(8, 0), game)
            draw_chart(pen, chart, game)
        else:
            pen.text(body, self._trouble, 18, theme.ALERT, align="centre", lines=8)
        unfinished = summary.status is Status.UNFINISHED
        keys = [
            Key("Delete", self._ask),
            Key("Settle up", routes.SettleUp(summary.night), "that night"),
            Key("Log", routes.Log(game) if game else None),
            Key(
                "Pick it up" if unfinished else "Reopen",
                self._open if game else None,
                suggested=unfinished,
            ),
        ]
        key_row(pen, foot, keys, self.nav.perform)

    def _open(self) -> None:
        self._table.resume(self._summary.number)
        self.nav.to_game()

    def _ask(self) -> None:
        keys = (Key("Keep it", lambda: None), Key("Delete for good", self._delete))
        note = "It leaves the history, the standings and the pot. There is no undo for this."
        self.nav.ask(Question("Delete this game?", keys, note))

    def _delete(self) -> None:
        self._table.delete(self._summary.number)
        self.nav.back()
