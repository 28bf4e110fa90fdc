"""Typing a number for each side: a game's final scores, or the wins of an opening balance."""

from functools import partial
from math import ceil

from companion.base.errors import Refused
from companion.present.view import Key
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.shell.screen import Navigator, Screen
from ui.widgets.keys import draw_figures, draw_key

_KEYPAD_WIDTH = 280
_MOST_IN_A_COLUMN = 5
_TALLEST_FIELD = 120
_NUMBER_WIDTH, _NARROW_NUMBER_WIDTH = 170, 96
_MOST_DIGITS = 5


class SideNumbersScreen(Screen):
    takes_typing = is_menu = True

    def __init__(self, nav: Navigator, route: routes.SideNumbers) -> None:
        super().__init__(nav)
        self._route = route
        self._texts = ["" if number is None else str(number) for number in route.numbers]
        self._choose(self._texts.index("") if "" in self._texts else 0)

    def _choose(self, side: int) -> None:
        self._side, self._is_fresh = side, True  # The first figure typed replaces what is there.

    def paint(self, pen: Pen, box: Box) -> None:
        route, seating, perform = self._route, self._route.seating, self.nav.perform
        with pen.naming(seating.names):
            body = self.bar(pen, box, route.title, route.detail, route.keys)
            left, pad = body.split_columns(FILL, _KEYPAD_WIDTH)
            fields, go = left.split_rows(FILL, theme.TALL_KEY)
            columns = 1 if seating.sides <= _MOST_IN_A_COLUMN else 2
            rows = ceil(seating.sides / columns)
            fields = fields.middle(h=min(fields.h, rows * (_TALLEST_FIELD + theme.GAP)))
            for side, cell in enumerate(fields.grid(columns, rows)[: seating.sides]):
                self._field(pen, cell, side, _NARROW_NUMBER_WIDTH if columns > 1 else _NUMBER_WIDTH)
        label = route.label if self._next_empty is None else "Next"
        draw_key(pen, go, Key(label, partial(self.typed, "\n"), suggested=True), perform)
        minus = Key("−", partial(self.typed, "-"), rare=True) if route.goes_below_zero else None
        draw_figures(pen, pad, lambda character: partial(self.typed, character), minus, perform)
        pen.asked = pen.asked._replace(numbers=(), keypad=self.typed)

    def _field(self, pen: Pen, box: Box, side: int, width: float) -> None:
        team, is_chosen = self._route.seating.team(side), side == self._side
        pen.fill(box, theme.DEEP)
        pen.target(box, team, partial(self._choose, side))
        name, number = box.inset(theme.GAP).split_columns(FILL, width)
        style = theme.NAME if width == _NUMBER_WIDTH else theme.KEY_LABEL
        pen.text(name.inset(theme.TIGHT, 0), team, style, theme.SIDES[side], lines=2)
        pen.fill(number, theme.IVORY if is_chosen else theme.KEY, theme.KEY_RADIUS)
        colour = theme.INK if is_chosen else theme.IVORY
        figures = theme.BANNER.at(min(theme.BANNER.size, number.h * 2 / 3))
        pen.centred(number, self._texts[side] or "?", figures, colour)

    @property
    def _next_empty(self) -> int | None:
        empty = (side for side, text in enumerate(self._texts) if not text.strip("-"))
        return next((side for side in empty if side != self._side), None)

    def typed(self, text: str) -> None:
        old = self._texts[self._side]
        if text == "\n":
            self._go_on()
            return
        if text == "\b":
            new = old[:-1]
        elif text == "-" and self._route.goes_below_zero:
            new = old[1:] if old.startswith("-") else f"-{old}"
        elif text.isdecimal():
            start = "" if self._is_fresh else old
            new = "-0" if start == "-" and not int(text) else str(int(start + text))
        else:
            raise Refused("Type a whole number")
        if len(new.strip("-")) > _MOST_DIGITS:
            raise Refused(f"A number here has at most {_MOST_DIGITS} figures")
        self._texts[self._side], self._is_fresh = new, False

    def _go_on(self) -> None:
        if not self._texts[self._side].strip("-"):
            raise Refused(f"Type the number for {self._route.seating.team(self._side)}")
        if (side := self._next_empty) is not None:
            self._choose(side)
            return
        self._route.given(tuple(map(int, self._texts)))
        self.nav.leave(self)
