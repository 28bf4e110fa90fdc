"""Phones and TV: turning the board on, and the address from which it can be watched."""

from companion.present.view import Key
from ui.paint.box import Box
from ui.paint.pen import Pen
from ui.screens.common import routes
from ui.screens.settings.addresses import AddressScreen, Standing
from ui.shell.screen import Screen
from ui.widgets.badges import NEITHER, WELL
from ui.widgets.lists import empty_state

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
        address = self.address
        in_the_bar = [Key("Score by phone", routes.PlayersCode(), rare=True)]
        if address:
            in_the_bar.append(Key("Download the games", routes.Download(address.host), rare=True))
        body = self.bar(pen, box, _TITLE, "The scores, in any browser", in_the_bar)
        note = "The old one stops working. Every phone and TV will need the new one."
        keys = [self.renewing(self.board.renew_key, note), *self.network_keys()]
        flip = self.flip_the_board
        self.draw_code(pen, body, "Show the board", flip, self._standing(), _WHO_CAN_LOOK, keys)

    def _standing(self) -> Standing:
        if not self.is_on:
            return NEITHER, "Off", "Turn it on, and a phone or a TV can follow the game."
        running = WELL, "Running", "Scan the code with a phone, or type the address into a TV."
        return self.hindrance() or running
