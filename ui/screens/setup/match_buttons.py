"""Matching the buttons to the people: "Ann, press your button"."""

from collections.abc import Callable, Mapping

from companion.base.errors import Refused
from companion.base.seating import Seating
from companion.present.view import Key
from hw.events import Control, Press
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.shell.screen import Navigator, Screen
from ui.widgets.sides import round_the_table


class MatchButtonsScreen(Screen):
    def __init__(
        self, nav: Navigator, seating: Seating, matched: Callable[[Mapping[str, int | None]], None]
    ) -> None:
        super().__init__(nav)
        self._seating, self._matched = seating, matched
        self._buttons: list[int | None] = []

    def paint(self, pen: Pen, box: Box) -> None:
        seating, asked = self._seating, len(self._buttons)
        detail = "Partners may share one" if seating.in_teams else ""
        skip = Key("No button", lambda: self._give(None))
        body = self.bar(pen, box, f"{seating[asked]}, press your button", detail, [skip])
        for seat, cell in enumerate(round_the_table(body, len(seating))):
            pen.fill(cell, theme.PANEL, 14)
            name, under = cell.inset(12, 0).middle(h=72).cut_top(44, 0)
            pen.title(name, seating[seat], 30, theme.SIDES[seating.side(seat)])
            if seat == asked:
                pen.outline(cell, theme.GOLD, 14)
            elif seat < asked:
                button = self._buttons[seat]
                words = "No button" if button is None else f"Button {button + 1}"
                pen.text(under, words, 18, theme.SOFT, align="centre")

    def pressed(self, press: Press) -> bool:
        if press.button is Control.UNDO:
            del self._buttons[-1:]
        else:
            self._give(press.button if isinstance(press.button, int) else None)
        return True

    def _give(self, button: int | None) -> None:
        seating, side = self._seating, self._seating.side(len(self._buttons))
        for seat, theirs in enumerate(self._buttons):
            if button is not None and theirs == button and seating.side(seat) != side:
                raise Refused(f"That is {seating[seat]}'s button, and only partners may share")
        buttons = [*self._buttons, button]
        if len(buttons) < len(seating):
            self._buttons = buttons
        else:
            self._matched(dict(zip(seating.names, buttons, strict=True)))
            self.nav.back()
