"""Typing a sum for a prize, or for the house."""

import re
from functools import partial

from companion.base import limits
from companion.base.errors import Refused
from companion.base.money import Money
from companion.present.view import Key
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.shell.screen import Navigator, Screen
from ui.widgets.keys import draw_figures, draw_key

_AMOUNT_HEIGHT = 110
_FIGURES = re.compile(rf"[0-9]{{0,{limits.NUMBER_DIGITS}}}(\.[0-9]{{0,2}})?")


class AmountScreen(Screen):
    """Prizes are mostly round, so 2, 0 is £20, and pence come after a point."""

    takes_typing = is_menu = True

    def __init__(self, nav: Navigator, route: routes.Amount) -> None:
        super().__init__(nav)
        self._route, self._figures = route, ""

    def paint(self, pen: Pen, box: Box) -> None:
        route, perform, now = self._route, self.nav.perform, self._route.now
        words, pad = self.bar(pen, box, route.title, route.detail).columns(2)
        shown, was, clear, done = words.split_rows(
            _AMOUNT_HEIGHT, FILL, theme.KEY_HEIGHT, theme.TALL_KEY
        )
        pen.fill(shown, theme.IVORY)
        pen.centred(shown, f"{now.currency}{self._figures}|", theme.BANNER, theme.INK)
        pen.centred(was, f"It is {now.in_words} now" if now.amount else "", theme.NEWS, lines=2)
        if route.unset:
            draw_key(pen, clear, Key(route.unset, partial(self._choose, 0), rare=True), perform)
        effect = self._done if self._figures.strip(".") else None
        draw_key(pen, done, Key("Done", effect, suggested=True, why_not="Type the amount"), perform)
        point = Key(".", partial(self.typed, ".")) if now.currency else None
        draw_figures(pen, pad, lambda character: partial(self.typed, character), point, perform)
        pen.asked = pen.asked._replace(numbers=(), keypad=self.typed)

    def typed(self, text: str) -> None:
        if text == "\n":
            self._done()
        elif text == "\b":
            self._figures = self._figures[:-1]
        elif not (text.isdecimal() or (text in (".", ",") and self._route.now.currency)):
            raise Refused("Type figures only")
        elif _FIGURES.fullmatch(figures := self._figures + text.replace(",", ".")):
            self._figures = figures
        else:
            raise Refused("There is no room for that in the amount")

    def _done(self) -> None:
        if not self._figures.strip("."):
            raise Refused("Type the amount")
        self._choose(Money.parse(self._route.now.currency + self._figures.rstrip(".")).amount)

    def _choose(self, amount: int) -> None:
        self._route.chosen(amount)
        self.nav.leave(self)
