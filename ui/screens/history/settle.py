"""Settling up a night's stakes."""

from companion.base.nights import night_in_words
from companion.evening.pot import settle_up
from companion.store.standings import Standings
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.shell.screen import Navigator, Screen
from ui.widgets.empty import empty_state
from ui.widgets.pager import Pager

_ROWS, _LEAST_ROWS = 9, 6
_BALANCES_WIDTH = 280
_FIGURE_WIDTH = 72


class SettleScreen(Screen):
    def __init__(self, nav: Navigator, night: str, standings: Standings) -> None:
        super().__init__(nav)
        self._night, self._standings = night, standings
        self._pager = Pager()

    def paint(self, pen: Pen, box: Box) -> None:
        body = self.bar(pen, box, "Settle up", f"Every game of {night_in_words(self._night)}")
        chips = self._standings.chips(self._night)
        payments = settle_up(chips)
        if not payments:
            empty_state(
                pen,
                body,
                "Nobody owes anything",
                "To play for chips or coins, set a stake under Match and stake before a game.",
            )
            return
        names, body = self._pager.beside(pen, body, list(chips), _ROWS)
        balances, owing = body.split_columns(_BALANCES_WIDTH, FILL)
        rows = max(_LEAST_ROWS, len(names))
        for row, name in zip(_panel(pen, balances, "Up or down", rows), names, strict=False):
            words, figure = row.split_columns(FILL, _FIGURE_WIDTH)
            colour = theme.GOOD if chips[name] > 0 else theme.ALERT if chips[name] else theme.SOFT
            pen.text(words, name, theme.BODY)
            pen.text(
                figure,
                f"{chips[name]:+}" if chips[name] else "0",
                theme.STRONG,
                colour,
                align="right",
            )
        # There are always fewer payments than players, so the same pages hold them.
        shown = payments[self._pager.page * _ROWS :][:_ROWS]
        for row, payment in zip(_panel(pen, owing, "Who pays whom", rows), shown, strict=False):
            words, figure = row.split_columns(FILL, _FIGURE_WIDTH)
            pen.text(words, f"{payment.payer} pays {payment.payee}", theme.BODY.at(theme.NEWS_TEXT))
            pen.text(figure, str(payment.chips), theme.TITLE, align="right")


def _panel(pen: Pen, box: Box, title: str, rows: int) -> list[Box]:
    """Draw a titled panel, and give its rows."""
    pen.fill(box, theme.PANEL)
    heading, body = box.inset(theme.WIDE, theme.GAP).split_rows(
        theme.STRONG.line, FILL, gap=theme.HAIR
    )
    pen.text(heading, title, theme.LABEL, theme.SOFT)
    return body.rows(rows, 0)
