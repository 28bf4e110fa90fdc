"""A short reference to a game, under the options in force."""

from functools import partial

from companion.engine.state import Setup
from companion.games import plugin_of
from ui.paint import theme
from ui.paint.box import Box, around
from ui.paint.pen import Pen
from ui.shell.screen import Navigator, Screen
from ui.widgets.cards import card_row


class RulesScreen(Screen):
    def __init__(self, nav: Navigator, setup: Setup) -> None:
        super().__init__(nav)
        self._title = setup.kind.title
        self._sections = plugin_of(setup.kind).reference(setup)
        self._page = 0

    def paint(self, pen: Pen, box: Box) -> None:
        shown = self._sections[self._page]
        tabs, body = self.bar(pen, box, f"{self._title} · {shown.tab}{shown.subtitle}").cut_bottom(
            52
        )
        for page, cell in enumerate(tabs.columns(len(self._sections))):
            label = self._sections[page].tab
            tone = theme.CHOSEN if page == self._page else theme.PLAIN
            pen.key(cell, label, partial(setattr, self, "_page", page), tone=tone)
        pen.fill(body, theme.PANEL)
        body = body.inset(18, 10)
        for row, line in zip(body.rows(len(shown.lines), 2), shown.lines, strict=True):
            dot, words = row.cut_left(8, 12)
            pen.fill(around(*dot.centre, 4), theme.GOLD, 4)
            pen.text(words, line, 20, lines=3)
        for row, (label, cards) in zip(body.rows(len(shown.rows)), shown.rows, strict=True):
            words, strip = row.middle(h=58).cut_left(96)
            pen.text(words, label, 18, theme.SOFT)
            card_row(pen, strip, cards)
