"""Picking a saved name, or typing a new one on the screen's keyboard or a PC's."""

import re
import unicodedata
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from companion.base.errors import Refused, Unreadable
from companion.base.seating import clean_name, folded
from companion.base.wording import plural
from companion.present.view import Key
from companion.store.tables.players import Players
from ui.paint import theme
from ui.paint.box import FILL, Box, Share
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.shell.screen import Navigator, Screen
from ui.widgets.keys import draw_key, draw_keys
from ui.widgets.lists import Pager


class _Layout(NamedTuple):
    label: str
    rows: tuple[str, str, str]


_LETTERS = _Layout("abc", ("qwertyuiop", "asdfghjkl'", "zxcvbnm-"))
_LAYOUTS = (
    _LETTERS,
    _Layout("áéí", ("áéíóúàèìòù", "âêîôûäëïöü", "ãõñçåæøß")),
    _Layout("čłő", ("ąćęłńśźżýÿ", "čďěňřšťůžœ", "őűășțğşð")),
    _Layout("123", ("1234567890", "&+.,!?()/_", "#@:;*=[]")),
)
_NAME_GRID = (4, 2)  # Saved names lie in this many columns and rows.
_KEYS_ACROSS = 10
_COUNTER_WIDTH = 130


class NamingScreen(Screen):
    takes_typing = True

    def __init__(self, nav: Navigator, route: routes.Naming, players: Players) -> None:
        super().__init__(nav)
        self.text = route.text or ""
        self._route, self._seated, self.paste = route, route.seated, route.paste
        if route.offered is not None:
            self._saved = [*route.offered]
        else:
            self._saved = players.most_recent_first() if route.text is None else []
        self._layout, self._shifted, self._pager = _LETTERS, False, Pager()

    def paint(self, pen: Pen, box: Box) -> None:
        route = self._route
        if route.many:
            finished = Key("That's everyone", self._finish_the_list, on=True)
            paste = [Key("Paste", self.paste, rare=True)] if self.paste else []
            body = self.bar(pen, box, route.title, self._so_far(), [*paste, finished])
        else:
            body = self.bar(pen, box, route.title, keys=route.keys)
        saved_height = _NAME_GRID[1] * (theme.KEY_HEIGHT + theme.GAP) - theme.GAP
        entry, saved, key_area = body.split_rows(theme.KEY_HEIGHT, saved_height, FILL)
        pen.fill(entry, theme.IVORY, theme.KEY_RADIUS)
        text, limit = entry.inset(theme.PAD, 0).split_columns(FILL, _COUNTER_WIDTH)
        pen.text(text, f"{self.text}|", theme.NAME, theme.INK)
        counter = f"{len(self.text)} of {route.longest} letters"
        pen.text(limit, counter, theme.NOTE, theme.KEY, align="right")
        self._saved_names(pen, saved)
        self._keyboard(pen, key_area)

    def _so_far(self) -> str:
        here = self._route.here()
        return f"{plural(len(here), 'player')}. The last was {here[-1]}" if here else "Nobody yet"

    def _saved_names(self, pen: Pen, box: Box) -> None:
        if not self._saved and not self.text and self._route.text is None:
            pen.centred(box, "Type a name once, and pick it from then on.", theme.BODY, theme.SOFT)
        matching = [name for name in self._saved if folded(name).startswith(folded(self.text))]
        matching = [name for name in matching if name not in self._route.here()]
        names, box = self._pager.beside(pen, box, matching, _NAME_GRID[0] * _NAME_GRID[1])
        with pen.naming(self._saved):
            for cell, name in zip(box.grid(*_NAME_GRID), names, strict=False):
                seat = f"in seat {self._seated.index(name) + 1}" if name in self._seated else ""
                key = Key(name, partial(self._finish, name), seat, rare=bool(seat))
                draw_key(pen, cell, key, self.nav.perform, theme.KEY_LABEL)

    def _keyboard(self, pen: Pen, box: Box) -> None:
        # Names start with a capital, so Shift is needed only for the exceptions.
        capitals = self._shifted != (self.text[-1:] in ("", " ", "-") or self._follows_a_prefix)

        def letter_key(letter: str) -> Key:
            letter = letter.upper() if capitals and len(letter.upper()) == 1 else letter
            return Key(letter, partial(self.typed, letter))

        top, middle, bottom = ([*map(letter_key, row)] for row in self._layout.rows)
        shift = Key("⇧", self._shift, on=capitals, rare=True)
        bottom = [shift, *bottom, Key("⌫", partial(self.typed, "\b"), rare=True)]
        *rows, last_row = box.rows(4, theme.TIGHT)
        for row, keys in zip(rows, (top, middle, bottom), strict=True):
            draw_keys(pen, row.columns(_KEYS_ACROSS, theme.TIGHT), keys, self.nav.perform)
        others = [layout for layout in _LAYOUTS if layout is not self._layout]
        keys = [Key(it.label, partial(setattr, self, "_layout", it), rare=True) for it in others]
        done = partial(self.typed, "\n") if self.text.strip() else None
        label = "Add" if self._route.many else "Done"
        keys += [Key("space", partial(self.typed, " ")), Key(label, done, suggested=True)]
        cells = last_row.split_columns(*[FILL] * len(others), Share(4), Share(3), gap=theme.TIGHT)
        for cell, key in zip(cells, keys, strict=True):
            draw_key(pen, cell, key, self.nav.perform, theme.KEY_LABEL)

    @property
    def _follows_a_prefix(self) -> bool:
        """O'Brien and D'Arcy have a second capital, but Ann's has not."""
        return re.search(r"\b\w'$", self.text) is not None

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def typed(self, text: str) -> None:
        if text == "\n" and self._route.many and not self.text:
            self.nav.leave(self)
        elif text == "\n":
            name = clean_name(self.text)
            self._finish(next((old for old in self._saved if folded(old) == folded(name)), name))
        elif text == "\b":
            self.text = self.text[:-1]
        elif text.isprintable():
            longer = unicodedata.normalize("NFC", self.text + text).lstrip()
            if len(longer) > self._route.longest:
                raise Refused(f"A name has at most {self._route.longest} letters")
            self.text, self._shifted = longer, False
            if text.isalpha():
                self._layout = _LETTERS

    def _finish(self, name: str) -> None:
        self._route.named(name)
        if self._route.many:
            self.text = ""
        else:
            self.nav.leave(self)

    def corner(self) -> None:
        """On the way back from a list, a name that was typed is added if it can be."""
        if self._route.many and self.text:
            with suppress(Refused, Unreadable):
                self.typed("\n")
        self.nav.back()

    def _finish_the_list(self) -> None:
        """A name that has been typed but not yet added is not lost."""
        if self.text:
            self.typed("\n")
        self.nav.leave(self)
