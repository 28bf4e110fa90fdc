"""A Pi's Wi-Fi: the networks in reach, and the country that has to be chosen first."""

from functools import partial

from companion.base.errors import CompanionError
from companion.base.wording import dotted
from companion.present.view import Key, Question
from hw.system.clock import Country, countries
from hw.system.wifi import Lock, Network, WifiState, WrongPassword
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.settings.country import CountryScreen
from ui.services.wifi import WifiService
from ui.shell.screen import Navigator, Screen
from ui.widgets.keys import draw_key, even_row
from ui.widgets.lists import Pager, empty_state

_TITLE = "Wi-Fi"
_GRID = (2, 4)
_STRENGTHS = ((60, "strong"), (35, "fair"), (0, "weak"))
_CANNOT_JOIN = "That network needs a user name, or is too old to be safe"


class WifiScreen(Screen):
    def __init__(self, nav: Navigator, wifi: WifiService) -> None:
        super().__init__(nav)
        self._wifi, self._pager = wifi, Pager()
        self._is_open = True

    def closed(self) -> None:
        self._is_open = False

    def live(self) -> object:
        return self._wifi.follow()

    def paint(self, pen: Pen, box: Box) -> None:
        wifi, state = self._wifi, self._wifi.state
        if wifi.trouble:
            empty_state(pen, self.bar(pen, box, _TITLE), "No Wi-Fi here", wifi.trouble)
        elif wifi.doing or state is None:
            words = "You can go back to the game meanwhile."
            empty_state(pen, self.bar(pen, box, _TITLE), wifi.doing or "One moment…", words)
        elif not state.country:
            words = "Each country allows its own channels, so it has to know yours."
            key = Key("Choose the country", routes.WifiCountry(), suggested=True)
            self._over_a_key(pen, self.bar(pen, box, _TITLE), "Wi-Fi is off", words, key)
        elif state.hotspot:
            words = "It cannot join another network until that is turned off."
            key = Key("Its own network", routes.Hotspot(), suggested=True)
            title = f"{state.hotspot.name} is on"
            self._over_a_key(pen, self.bar(pen, box, _TITLE), title, words, key)
        else:
            self._draw_networks(pen, box, state)

    def _over_a_key(self, pen: Pen, body: Box, title: str, words: str, key: Key) -> None:
        room, foot = body.split_rows(FILL, theme.TALL_KEY)
        empty_state(pen, room, title, words)
        even_row(pen, foot, [key], self.nav.perform)

    def _draw_networks(self, pen: Pen, box: Box, state: WifiState) -> None:
        country = next((c.name for c in countries() if c.code == state.country), "")
        in_the_bar = [Key("Country", routes.WifiCountry(), country, rare=True)]
        detail = f"Joined to {state.joined}" if state.joined else "Not joined to any network"
        body = self.bar(pen, box, _TITLE, detail, in_the_bar)
        room, foot = body.split_rows(FILL, theme.TALL_KEY)
        networks = self._wifi.networks
        # A saved network that is hidden or out of reach is listed too, so that it can be forgotten.
        unseen = state.saved - {network.name for network in networks or ()}
        listed = [*(networks or ()), *(Network(name.encode()) for name in sorted(unseen))]
        if networks is None:
            listed = []
            empty_state(pen, room, "Looking for networks…", "")
        elif not listed:
            empty_state(pen, room, "No network is in reach", "It can make its own, for any hall.")
        shown, room = self._pager.beside(pen, room, listed, _GRID[0] * _GRID[1])
        for cell, network in zip(room.grid(*_GRID), shown, strict=False):
            draw_key(pen, cell, self._key(network, state), self.nav.perform, theme.KEY_LABEL)
        keys = [
            Key("A hidden network", routes.WifiPassword(None), rare=True),
            Key("Make its own", routes.Hotspot(), "for a hall with none", suggested=networks == []),
        ]
        even_row(pen, foot, keys, self.nav.perform)

    def _key(self, network: Network, state: WifiState) -> Key:
        name, join = network.name, partial(self._join, network)
        signal = network.signal
        strength = "" if signal is None else next(w for least, w in _STRENGTHS if signal >= least)
        forget = Key("Forget it", partial(self._wifi.forget, name), rare=True)
        if name == state.joined:
            asking = Question(f"Joined to {name}", (forget,), "The table joins it whenever it can.")
            return Key(name, asking, dotted("joined", strength), on=True)
        if name in state.saved:
            asking = Question(name, (Key("Join it", join, suggested=True), forget))
            return Key(name, asking, dotted("saved", strength or "not in sight"))
        if network.lock is Lock.OTHER:
            return Key(name, None, "cannot be joined here", why_not=_CANNOT_JOIN)
        if network.lock.has_a_password:
            return Key(name, routes.WifiPassword(network), f"password · {strength}")
        return Key(name, join, f"open to anyone · {strength}")

    def _join(self, network: Network) -> None:
        def ended(error: CompanionError | None) -> None:
            if isinstance(error, WrongPassword) and self._is_open:
                self.nav.open(routes.WifiPassword(network))
                self.nav.say("It has a new password")
            elif error:
                self.nav.say(error.reason)

        self._wifi.join(network, "", ended)


class WifiCountryScreen(CountryScreen):
    title = "Country for Wi-Fi"

    def __init__(self, nav: Navigator, wifi: WifiService) -> None:
        super().__init__(nav)
        self._wifi = wifi

    def is_chosen(self, country: Country) -> bool:
        return self._wifi.state is not None and self._wifi.state.country == country.code

    def choose(self, country: Country) -> None:
        self._wifi.set_country(country.code)
        self.nav.leave(self)
