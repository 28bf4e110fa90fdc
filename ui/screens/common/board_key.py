"""The key to the web board's QR code. Games and card nights offer it while the board is on."""

from companion.present.view import Key
from ui.screens.common import routes

BOARD_KEY = Key("Phones and TV", routes.WebBoard(), "the code to scan")
