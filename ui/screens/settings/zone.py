"""Choosing a time zone: by its country, and then by a city if the country has several."""

from functools import partial
from zoneinfo import ZoneInfo

from companion.present.view import Key
from hw.system.clock import Country, city_of, different_first
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.screens.settings.country import MANY, CountryScreen
from ui.services.clock import Timekeeper
from ui.shell.screen import Navigator


class ZoneScreen(CountryScreen):
    title = "Time zone"

    def __init__(self, nav: Navigator, timekeeper: Timekeeper) -> None:
        super().__init__(nav)
        self._keeper = timekeeper
        self._zone = timekeeper.state.zone if timekeeper.state else ""
        self._country: Country | None = None

    def is_chosen(self, country: Country) -> bool:
        return self._zone in country.zones

    def choose(self, country: Country) -> None:
        if len(country.zones) == 1:
            self._choose_zone(country.zones[0])
        else:
            self._country, self.pager.page = country, 0

    def key_meaning(self) -> object:
        return super().key_meaning(), self._country

    def corner(self) -> None:
        if self._country:
            self._country, self.pager.page = None, 0
        else:
            self.nav.back()

    def paint(self, pen: Pen, box: Box) -> None:
        if self._country:
            body = self.bar(pen, box, self._country.name, "Tap a city that keeps the same time")
            self.draw_page(pen, body, self._city_keys(self._country), MANY)
        else:
            super().paint(pen, box)

    def _city_keys(self, country: Country) -> list[Key]:
        now = self._keeper.now()
        return [
            Key(
                city_of(zone),
                partial(self._choose_zone, zone),
                f"{now.astimezone(ZoneInfo(zone)):%H:%M %Z}",
                on=zone == self._zone,
            )
            for zone in different_first(country.zones, now.year)
        ]

    def _choose_zone(self, zone: str) -> None:
        self._keeper.set_zone(zone)
        self.nav.leave(self)
