"""Choosing a time zone: by its country, and then by a city if the country has several."""

import re
import unicodedata
from functools import partial
from string import ascii_uppercase
from zoneinfo import ZoneInfo

from companion.present.view import Key
from hw.system.clock import Country, city_of, countries, different_first
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.services.clock import Timekeeper
from ui.shell.screen import Navigator, Screen
from ui.widgets.keys import draw_key
from ui.widgets.lists import Pager

_LIKELIEST = ("IE", "GB", "US", "CA", "AU", "NZ")  # These are where the games are played.
_LETTERS = (13, 2)  # Each of these is a number of columns and a number of rows.
_FEW, _MANY, _CITIES = (3, 2), (4, 5), (4, 5)


def _initials(name: str) -> list[str]:
    """Britain (UK) is found under both B and U, and Åland under A."""
    return re.findall(r"\b[A-Z]", unicodedata.normalize("NFD", name))


class ZoneScreen(Screen):
    def __init__(self, nav: Navigator, timekeeper: Timekeeper) -> None:
        super().__init__(nav)
        self._keeper, self._countries = timekeeper, countries()
        self._zone = timekeeper.state.zone if timekeeper.state else ""
        self._letter = ""
        self._country: Country | None = None
        self._pager = Pager()

    def key_meaning(self) -> object:
        return self._letter, self._country

    def corner(self) -> None:
        if self._country:
            self._country, self._pager.page = None, 0
        else:
            self.nav.back()

    def paint(self, pen: Pen, box: Box) -> None:
        if self._country:
            body = self.bar(pen, box, self._country.name, "Tap a city that keeps the same time")
            self._draw(pen, body, self._city_keys(self._country), _CITIES)
            return
        body = self.bar(pen, box, "Time zone", "Tap your country, or its first letter")
        letters, names = body.split_rows(2 * theme.KEY_HEIGHT + theme.TIGHT, FILL)
        used = {letter for country in self._countries for letter in _initials(country.name)}
        cells = letters.grid(*_LETTERS, theme.TIGHT)
        for cell, letter in zip(cells, ascii_uppercase, strict=True):
            choose = partial(self._choose_letter, letter) if letter in used else None
            key = Key(letter, choose, on=letter == self._letter, rare=True)
            draw_key(pen, cell, key, self.nav.perform, theme.KEY_LABEL)
        keys = [
            Key(
                country.name, partial(self._choose_country, country), on=self._zone in country.zones
            )
            for country in self._listed()
        ]
        self._draw(pen, names, keys, _MANY if self._letter else _FEW)

    def _listed(self) -> list[Country]:
        if not self._letter:
            return [c for code in _LIKELIEST for c in self._countries if c.code == code]
        found = (c for c in self._countries if self._letter in _initials(c.name))
        return sorted(found, key=lambda c: (_initials(c.name)[0] != self._letter, c.name))

    def _city_keys(self, country: Country) -> list[Key]:
        now = self._keeper.now()
        return [
            Key(
                city_of(zone),
                partial(self._choose, zone),
                f"{now.astimezone(ZoneInfo(zone)):%H:%M %Z}",
                on=zone == self._zone,
            )
            for zone in different_first(country.zones, now.year)
        ]

    def _draw(self, pen: Pen, box: Box, keys: list[Key], grid: tuple[int, int]) -> None:
        shown, box = self._pager.beside(pen, box, keys, grid[0] * grid[1])
        style = theme.NEWS if grid == _FEW else theme.KEY_LABEL
        for cell, key in zip(box.grid(*grid, theme.TIGHT + theme.HAIR), shown, strict=False):
            draw_key(pen, cell, key, self.nav.perform, style)

    def _choose_letter(self, letter: str) -> None:
        self._letter, self._pager.page = "" if letter == self._letter else letter, 0

    def _choose_country(self, country: Country) -> None:
        if len(country.zones) == 1:
            self._choose(country.zones[0])
        else:
            self._country, self._pager.page = country, 0

    def _choose(self, zone: str) -> None:
        self._keeper.set_zone(zone)
        self.nav.leave(self)
