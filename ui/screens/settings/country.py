"""Choosing a country: one of the likeliest, or any by its first letter."""

import re
import unicodedata
from functools import partial
from string import ascii_uppercase

from companion.present.view import Key
from hw.system.clock import Country, countries
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.shell.screen import Navigator, Screen
from ui.widgets.keys import draw_key
from ui.widgets.lists import Pager

_LIKELIEST = ("IE", "GB", "US", "CA", "AU", "NZ")  # These are where the games are played.
_LETTERS = (13, 2)  # Each of these is a number of columns and a number of rows.
_FEW, MANY = (3, 2), (4, 5)


def _initials(name: str) -> list[str]:
    """Britain (UK) is found under both B and U, and Åland under A."""
    return re.findall(r"\b[A-Z]", unicodedata.normalize("NFD", name))


class CountryScreen(Screen):
    title: str

    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        self.pager, self._countries, self._letter = Pager(), countries(), ""

    def is_chosen(self, country: Country) -> bool:
        raise NotImplementedError

    def choose(self, country: Country) -> None:
        raise NotImplementedError

    def key_meaning(self) -> object:
        return self._letter

    def paint(self, pen: Pen, box: Box) -> None:
        body = self.bar(pen, box, self.title, "Tap your country, or its first letter")
        letters, names = body.split_rows(2 * theme.KEY_HEIGHT + theme.TIGHT, FILL)
        used = {letter for country in self._countries for letter in _initials(country.name)}
        cells = letters.grid(*_LETTERS, theme.TIGHT)
        for cell, letter in zip(cells, ascii_uppercase, strict=True):
            choose = partial(self._choose_letter, letter) if letter in used else None
            key = Key(letter, choose, on=letter == self._letter, rare=True)
            draw_key(pen, cell, key, self.nav.perform, theme.KEY_LABEL)
        keys = [
            Key(country.name, partial(self.choose, country), on=self.is_chosen(country))
            for country in self._listed()
        ]
        self.draw_page(pen, names, keys, MANY if self._letter else _FEW)

    def draw_page(self, pen: Pen, box: Box, keys: list[Key], grid: tuple[int, int]) -> None:
        shown, box = self.pager.beside(pen, box, keys, grid[0] * grid[1])
        style = theme.NEWS if grid == _FEW else theme.KEY_LABEL
        for cell, key in zip(box.grid(*grid, theme.TIGHT + theme.HAIR), shown, strict=False):
            draw_key(pen, cell, key, self.nav.perform, style)

    def _listed(self) -> list[Country]:
        if not self._letter:
            return [c for code in _LIKELIEST for c in self._countries if c.code == code]
        found = (c for c in self._countries if self._letter in _initials(c.name))
        return sorted(found, key=lambda c: (_initials(c.name)[0] != self._letter, c.name))

    def _choose_letter(self, letter: str) -> None:
        self._letter, self.pager.page = "" if letter == self._letter else letter, 0
