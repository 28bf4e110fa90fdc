"""Home: pick a game, or go on with the last one."""

from functools import partial

from companion.engine.state import Kind
from companion.evening.summary import score_line
from companion.games import KINDS, plugin_of
from companion.table.table import Table
from hw.events import Control, Press
from ui.hardware.devices import Devices
from ui.paint import theme
from ui.paint.box import Box, around
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.shell.screen import Navigator, Screen
from ui.widgets.bar import headline

_TOOLS = {
    "Count a hand": routes.CountAHand(),
    "Review a discard": routes.ReviewADiscard(),
    "Which card wins?": routes.WhichCardWins(),
    "History": routes.History(),
    "Settings": routes.Settings(),
}


class HomeScreen(Screen):
    def __init__(self, nav: Navigator, table: Table, devices: Devices) -> None:
        super().__init__(nav)
        self._table, self._devices = table, devices

    def paint(self, pen: Pen, box: Box) -> None:
        head, body = box.inset(24, 14).cut_top(52, 10)
        status, title = head.cut_right(250)
        if self.nav.notice:
            headline(pen, title, "", "", self.nav.notice)
        else:
            pen.text(title, "Table Companion", 30, bold=True)
        self._status(pen, status)
        tools, body = body.cut_bottom(60, 14)
        if self._table.has_game:
            again, body = body.cut_bottom(68, 14)
            self._again(pen, again)
        for tile, kind in zip(body.columns(len(KINDS), 14), KINDS.values(), strict=True):
            self._tile(pen, tile, kind)
        for cell, (label, route) in zip(tools.columns(len(_TOOLS)), _TOOLS.items(), strict=True):
            pen.key(cell, label, partial(self.nav.open, route), size=16)

    def pressed(self, press: Press) -> bool:
        if press.button is Control.NEXT and self._table.has_game:
            self._go_on()
        return True

    def _status(self, pen: Pen, box: Box) -> None:
        faults = self._devices.faults
        if faults or self._devices.reader_works:
            words = faults[0] if faults else "Reader ready"
            dot, box = box.cut_right(12)
            pen.fill(around(*dot.centre, 6), theme.ALERT if faults else theme.GOOD, 6)
            pen.text(box, words, 16, theme.SOFT, align="right", lines=3)

    def _tile(self, pen: Pen, box: Box, kind: Kind) -> None:
        pen.fill(box, theme.PANEL, 16)
        pen.target(box, kind.title, partial(self.nav.open, routes.SetUp(kind)), 16)
        cards, words = box.middle(h=190).cut_top(102, 18)
        for place, cell in enumerate(cards.middle(w=196).columns(3, 6)):
            pen.card(
                cell._replace(y=cell.y + (0 if place == 1 else 14), h=88),
                plugin_of(kind).emblem[place],
            )
        title, blurb = words.cut_top(40, 0)
        pen.title(title, kind.title, 30)
        pen.text(blurb, plugin_of(kind).blurb, 16, theme.SOFT, align="centre")

    def _again(self, pen: Pen, box: Box) -> None:
        table = self._table
        state, seating = table.game.state, table.game.setup.seating
        label = "Play again" if state.over else "Continue"
        if state.over:
            words = table.match.words if table.night == table.tonight else ""
        else:
            words = score_line(seating, state.scores)
        pen.fill(box, theme.GOLD, 14)
        pen.target(box, label, self._go_on, 14)
        left, right = box.inset(22, 4).cut_left(130)
        pen.text(left, label, 24, theme.INK, bold=True)
        summary = ": ".join(filter(None, (state.setup.kind.title, words)))
        pen.text(right, summary, 20, theme.INK, align="right", lines=3)

    def _go_on(self) -> None:
        if self._table.game.state.over:
            self._table.rematch()
        self.nav.to_game()
