"""Settling up a night's stakes."""

from companion.base.nights import night_in_words
from companion.evening.pot import settle_up
from companion.store.standings import Standings
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.shell.screen import Navigator, Screen
from ui.widgets.keys import Pager

_ROWS = 9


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
            pen.text(body, "Nobody owes anything.", 24, theme.SOFT, align="centre")
            return
        names, body = self._pager.beside(pen, body, list(chips), _ROWS)
        balances, owing = body.cut_left(260)
        pen.fill(balances, theme.BAIZE)
        pen.fill(owing, theme.PANEL)
        rows = max(6, len(names))
        for row, name in zip(balances.inset(16, 8).rows(rows, 0), names, strict=False):
            figure, words = row.cut_right(64)
            pen.text(words, name, 18)
            colour = theme.GOOD if chips[name] > 0 else theme.ALERT if chips[name] else theme.SOFT
            pen.text(
                figure,
                f"{chips[name]:+}" if chips[name] else "0",
                20,
                colour,
                bold=True,
                align="right",
            )
        first = self._pager.page * _ROWS  # there are always fewer payments than players
        for row, payment in zip(
            owing.inset(20, 8).rows(rows, 0), payments[first : first + _ROWS], strict=False
        ):
            figure, words = row.cut_right(80)
            pen.text(words, f"{payment.payer} pays {payment.payee}", 24)
            pen.text(figure, str(payment.chips), 34, theme.GOLD, bold=True, align="right")
