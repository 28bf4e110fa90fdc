"""Phones and TV: turning the board on, and the address from which it can be watched."""

from companion.present.view import Key
from ui.paint import theme
from ui.paint.box import FILL, Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.settings.addresses import AddressScreen, Standing
from ui.shell.screen import Screen
from ui.widgets.badges import NEITHER, WELL
from ui.widgets.keys import even_row
from ui.widgets.lists import empty_state
from ui.widgets.setting import draw_switch
from ui.widgets.web_address import draw_address, draw_standing

_TITLE = "Phones and TV"
_WHO_CAN_LOOK = (
    "Anyone on this network who has the address can follow tonight's play, but not change anything."
)


class NoBoardScreen(Screen):
    def paint(self, pen: Pen, box: Box) -> None:
        words = "A demo keeps no games, so it has none to show."
        empty_state(pen, self.bar(pen, box, _TITLE), "Not in a demo", words)


class BoardScreen(AddressScreen):
    @property
    def is_on(self) -> bool:
        return self.board.is_on

    def read_secret(self) -> str:
        return self.board.key()

    def paint(self, pen: Pen, box: Box) -> None:
        address, is_on = self.address, self.is_on
        in_the_bar = [Key("Score by phone", routes.PlayersCode(), rare=True)]
        if address:
            in_the_bar.append(Key("Download the games", routes.Download(address.host), rare=True))
        body = self.bar(pen, box, _TITLE, "The scores, in any browser on this network", in_the_bar)
        side = draw_address(pen, body, address)
        keys_height = theme.TALL_KEY if is_on else 0
        switch, words, keys = side.split_rows(theme.TALL_KEY, FILL, keys_height)
        draw_switch(pen, switch, "Show the board", "", on=is_on, flip=self.flip_the_board)
        draw_standing(pen, words, *self._standing(), _WHO_CAN_LOOK)
        if is_on:
            note = "The old one stops working. Every phone and TV will need the new one."
            renew = self.renewing(self.board.renew_key, note)
            even_row(pen, keys, [renew, *self.network_keys()], self.nav.perform)

    def _standing(self) -> Standing:
        if not self.is_on:
            return NEITHER, "Off", "Turn it on, and a phone or a TV can follow the game."
        running = WELL, "Running", "Scan the code with a phone, or type the address into a TV."
        return self.hindrance() or running
