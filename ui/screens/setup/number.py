"""Typing a number for a house rule, when it is none of the usual ones."""

from companion.base.errors import Refused
from companion.present.view import Key
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.shell.screen import Navigator, Screen
from ui.widgets.keys import draw_key, draw_keypad

_NUMBER_HEIGHT = 110


class NumberScreen(Screen):
    takes_typing = is_menu = True

    def __init__(self, nav: Navigator, route: routes.AnyNumber) -> None:
        super().__init__(nav)
        self._route, self._figures = route, ""

    def paint(self, pen: Pen, box: Box) -> None:
        option = self._route.option
        words, pad = self.bar(pen, box, option.label, option.help).columns(2)
        shown, limits, done = words.split_rows(_NUMBER_HEIGHT, FILL, theme.TALL_KEY)
        pen.fill(shown, theme.IVORY)
        pen.centred(shown, f"{self._figures}|", theme.BANNER, theme.INK)
        pen.centred(limits, self._limits, theme.NEWS, lines=2)
        key = Key(
            "Done", self._done if self._figures else None, suggested=True, why_not=self._limits
        )
        draw_key(pen, done, key, self.nav.perform)
        draw_keypad(pen, pad, self.typed, self.nav.perform)

    @property
    def _limits(self) -> str:
        allowed = self._route.option.any_of
        return f"Type a number from {allowed[0]} to {allowed[-1]:,}"

    def typed(self, text: str) -> None:
        if text == "\n":
            self._done()
        elif text == "\b":
            self._figures = self._figures[:-1]
        elif text.isdecimal() and int(self._figures + text) <= self._route.option.any_of[-1]:
            self._figures = str(int(self._figures + text))
        else:
            raise Refused(self._limits)

    def _done(self) -> None:
        if not self._figures or int(self._figures) not in self._route.option.any_of:
            raise Refused(self._limits)
        self._route.chosen(int(self._figures))
        self.nav.leave(self)
