"""Picking a saved name, or typing a new one on the screen's keyboard or a PC's."""

import unicodedata
from functools import partial

from companion.base.errors import Refused
from companion.base.limits import TYPED_NAME_CHARACTERS
from companion.base.seating import clean_name, folded
from companion.engine.setup import is_placeholder
from companion.store.players import Players
from ui.paint import theme
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.shell.screen import Navigator, Screen
from ui.widgets.keys import Pager

_LAYOUTS = {
    "abc": ("qwertyuiop", "asdfghjkl'", "zxcvbnm-"),
    "áéí": ("áéíóúàèìòù", "âêîôûäëïöü", "ãõñçåæøß"),
    "čłő": ("ąćęłńśźżýÿ", "čďěňřšťůžœ", "őűășțğşð"),
    "123": ("1234567890", "&+.,!?()/_", "#@:;*=[]"),
}
_NAMES_A_PAGE = 8


class NamingScreen(Screen):
    takes_typing = True

    def __init__(self, nav: Navigator, route: routes.Naming, players: Players) -> None:
        super().__init__(nav)
        self.text = route.text or ""
        self._title, self._named, self._keys = route.title, route.named, route.keys
        saved = players.all() if route.text is None else []
        self._saved = [p.name for p in saved if not p.retired and not is_placeholder(p.name)]
        self._layout, self._shifted, self._pager = "abc", False, Pager()

    def paint(self, pen: Pen, box: Box) -> None:
        body = self.bar(pen, box, self._title, keys=self._keys)
        field, body = body.cut_top(52)
        saved, board = body.cut_top(104)
        pen.fill(field, theme.IVORY, 10)
        limit, text = field.inset(16, 2).cut_right(150)
        pen.text(text, f"{self.text}|", 26, theme.INK, bold=True)
        counter = f"{len(self.text)} of {TYPED_NAME_CHARACTERS} letters"
        pen.text(limit, counter, 14, theme.KEY, align="right")
        matching = [name for name in self._saved if folded(name).startswith(folded(self.text))]
        names, saved = self._pager.beside(pen, saved, matching, _NAMES_A_PAGE)
        for cell, name in zip(saved.grid(4, 2), names, strict=False):
            pen.key(
                cell,
                name,
                partial(self._finish, name),
                tone=theme.Tone(theme.PANEL, theme.GOLD, theme.SOFT),
            )
        if not self._saved and not self.text:
            pen.text(
                saved, "Type a name once, and pick it from then on.", 16, theme.SOFT, align="centre"
            )
        self._keyboard(pen, board)

    def _keyboard(self, pen: Pen, box: Box) -> None:
        cells = box.grid(10, 4, 6)
        top, middle, bottom = _LAYOUTS[self._layout]
        # Names start with a capital, so Shift is needed only for the exceptions.
        capitals = self._shifted != (self.text[-1:] in ("", " ", "-"))
        for cell, letter in zip(cells[:20] + cells[21:29], top + middle + bottom, strict=True):
            letter = letter.upper() if capitals and len(letter.upper()) == 1 else letter
            pen.key(cell, letter, partial(self.typed, letter), size=22)
        pen.key(
            cells[20], "⇧", self._shift, tone=theme.CHOSEN if capitals else theme.QUIET, size=24
        )
        pen.key(cells[29], "⌫", partial(self.typed, "\b"), tone=theme.QUIET, size=22)
        others = [name for name in _LAYOUTS if name != self._layout]
        for cell, name in zip(cells[30:33], others, strict=True):
            pen.key(cell, name, partial(setattr, self, "_layout", name), tone=theme.QUIET)
        pen.key(cells[33].joined(cells[37]), "space", partial(self.typed, " "))
        done = partial(self.typed, "\n") if self.text.strip() else None
        pen.key(cells[38].joined(cells[39]), "Done", done, tone=theme.NEXT)

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def typed(self, text: str) -> None:
        if text == "\n":
            name = clean_name(self.text)
            self._finish(next((old for old in self._saved if folded(old) == folded(name)), name))
        elif text == "\b":
            self.text = self.text[:-1]
        elif text.isprintable():
            longer = unicodedata.normalize("NFC", self.text + text).lstrip()
            if len(longer) > TYPED_NAME_CHARACTERS:
                raise Refused(f"A name has at most {TYPED_NAME_CHARACTERS} letters")
            self.text, self._shifted = longer, False
            if text.isalpha():
                self._layout = "abc"

    def _finish(self, name: str) -> None:
        self._named(name)
        self.nav.leave(self)
