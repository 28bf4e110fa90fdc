"""A Pi's own network: the code that joins it, and the way on to the code for the board."""

from companion.present.view import Key, Question
from hw.system.wifi import Hotspot
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.settings.addresses import Standing
from ui.services.wifi import WifiService
from ui.shell.screen import Navigator, Screen
from ui.widgets.badges import AMISS, NEITHER, WELL
from ui.widgets.keys import even_row
from ui.widgets.setting import draw_switch
from ui.widgets.web_address import Address, draw_address, draw_standing, qr_code

_WHO_CAN_JOIN = "It has no internet of its own. If a phone asks, tell it to stay connected."


def _joining(hotspot: Hotspot) -> Address:
    from segno.helpers import make_wifi_data

    code = qr_code(make_wifi_data(hotspot.name, hotspot.password, "WPA"))
    return Address("", f"{hotspot.name} · Password: {hotspot.password}", code)


class HotspotScreen(Screen):
    def __init__(self, nav: Navigator, wifi: WifiService) -> None:
        super().__init__(nav)
        self._wifi = wifi

    def live(self) -> object:
        return self._wifi.follow()

    @property
    def _hotspot(self) -> Hotspot | None:
        state = self._wifi.state
        return state.hotspot if state and not self._wifi.doing else None

    def paint(self, pen: Pen, box: Box) -> None:
        wifi, hotspot = self._wifi, self._hotspot
        body = self.bar(pen, box, "Its own network", "For phones and a TV, in any hall")
        side = draw_address(
            pen, body, _joining(hotspot) if hotspot else None, "The name and password"
        )
        top, words, foot = side.split_rows(theme.TALL_KEY, FILL, theme.TALL_KEY if hotspot else 0)
        flip = wifi.stop_hotspot if hotspot else wifi.start_hotspot
        is_on = hotspot is not None or wifi.hotspot_is_starting
        draw_switch(pen, top, "Make its own network", "", on=is_on, flip=flip)
        draw_standing(pen, words, *self._standing(), _WHO_CAN_JOIN)
        if hotspot:
            answers = Key("Keep this one", lambda: None), Key("Change it", wifi.renew_hotspot)
            note = "Every phone and TV will have to join again."
            keys = [
                Key("New password", Question("Make a new password?", answers, note), rare=True),
                Key("Next: the board", routes.Board(turn_on=True), suggested=True),
            ]
            even_row(pen, foot, keys, self.nav.perform)

    def _standing(self) -> Standing:
        wifi, state = self._wifi, self._wifi.state
        if wifi.trouble:
            return AMISS, "Not known", wifi.trouble
        if wifi.doing or state is None:
            return NEITHER, wifi.doing or "One moment…", ""
        if state.hotspot:
            return WELL, "Join it first", "Scan the code, or type the password that is under it."
        leaves = f" The table is off {state.joined} meanwhile." if state.joined else ""
        return NEITHER, "Off", f"Turn it on, and phones can join it.{leaves}"
