"""The board for phones and TVs, as the app sees it: on or off, and the keys in its addresses."""

import logging
import threading
from contextlib import suppress
from pathlib import Path

from companion.store import web_board
from ui.hardware.board_server import Server

# At start-up the board waits this many seconds, so that it takes nothing from the first frame.
_AFTER_START_UP = 3


class BoardSwitch:
    """`is_on` is what was last asked for. The methods may write, so they belong in errands."""

    def __init__(self, folder: Path, server: Server) -> None:
        self.server, self._folder = server, folder
        self.is_on = self._is_serving = web_board.is_on(folder)
        self._lock = threading.Lock()

    def __enter__(self) -> "BoardSwitch":
        # A Pi with no battery starts at the time when it stopped, which would revive an old offer.
        with suppress(OSError):
            self.withdraw_download()
        if self.is_on:
            try:
                self.server.start(_AFTER_START_UP)
            except OSError:  # Whatever is wrong with the board, the game must still open.
                logging.getLogger(__name__).exception("The board cannot be started")
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self.server.stop()

    @property
    def was_switched_elsewhere(self) -> bool:
        """Whether the setting's file has been made or removed by someone else, as over SSH."""
        is_saved = self.is_on == self._is_serving and not self._lock.locked()
        return is_saved and self.is_on != web_board.is_on(self._folder)

    def save(self) -> None:
        """Make the setting and the server follow `is_on`, however quickly that has been flipped."""
        with self._lock:
            if (on := self.is_on) == self._is_serving:
                return
            try:
                web_board.switch(self._folder, on=on)
            except OSError:
                self.is_on = self._is_serving
                raise
            self._is_serving = on
            if on:
                self.server.start()
            else:
                self.server.stop()

    def key(self) -> str:
        """A key that has been lost or damaged is replaced."""
        with self._lock:
            return web_board.read_key(self._folder) or web_board.renew_key(self._folder)

    def renew_key(self) -> None:
        with self._lock:
            web_board.renew_key(self._folder)

    def offer_download(self, now: float) -> web_board.Offer:
        with self._lock:
            return web_board.make_offer(self._folder, now)

    def withdraw_download(self) -> None:
        with self._lock:
            web_board.withdraw_offer(self._folder)
