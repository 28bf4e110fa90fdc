"""What every screen has: a top bar that says what happens next, and a way back."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from companion.cards import Card
from companion.view import Key
from hw.events import Press
from ui import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.widgets.keys import draw_key

if TYPE_CHECKING:
    from ui.shell import Shell


class Screen:
    takes_typing = False

    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    def paint(self, pen: Pen, box: Box) -> None:
        raise NotImplementedError

    # Each of these says whether the screen took the input. If not, it goes to the game.

    def pressed(self, press: Press) -> bool:
        return False

    def tagged(self, tag: str) -> bool:
        return False

    def scanned(self, card: Card) -> bool:
        return False

    def typed(self, text: str) -> None:
        """Text from a PC's keyboard, with `\\b` for Backspace and `\\n` for Enter."""

    def lights(self) -> Collection[int] | None:
        """Which seat lights are on, if that is not for the game to say."""
        return None

    def live(self) -> object:
        """Whatever the screen shows that can change with no input."""
        return None

    def bar(
        self, pen: Pen, box: Box, title: str, detail: str = "", keys: Sequence[Key] = ()
    ) -> Box:
        """Draw the usual top bar, and give the room below it."""
        words, body = self.bar_with(pen, box, "‹", "Back")
        for key in reversed(keys):
            cell, words = words.cut_right(max(72, 30 + 9 * len(key.label)), 6)
            draw_key(pen, cell.middle(h=theme.TARGET), key, self.shell.make, 16)
        self.headline(pen, words, title, detail)
        return body

    def bar_with(self, pen: Pen, box: Box, sign: str, name: str) -> tuple[Box, Box]:
        """The bar with only its corner key. Gives the room left in it, and the room below."""
        bar, body = box.cut_top(theme.BAR, 0)
        pen.fill(bar, theme.DEEP, 0)
        corner, words = bar.cut_left(theme.BAR, 2)
        pen.title(corner, sign, 40 if sign == "‹" else 24)
        pen.target(corner, name, self.corner)
        return words._replace(w=words.w - theme.GAP), body.inset(theme.MARGIN, theme.GAP)

    def corner(self) -> None:
        self.shell.back()

    def headline(self, pen: Pen, box: Box, title: str, detail: str = "") -> None:
        """A refusal takes the place of the title, and so blocks nothing."""
        if notice := self.shell.notice:
            pen.text(box.inset(0, 2), notice, 18, theme.ALERT, bold=True, lines=3)
        elif not detail:
            pen.text(box, title, 22, bold=True, lines=2)
        else:
            two_lines = len(detail) * 6.9 > box.w
            top, under = box.inset(0, 1 if two_lines else 6).cut_top(24 if two_lines else 28, 0)
            pen.text(top, title, 20 if two_lines else 22, bold=True)
            pen.text(under, detail, 15, theme.SOFT, lines=2)
