"""The inbox's two local sockets, or named pipes on Windows, and the letters that come by them.

Only the writer's own user can open the owner's. The board may run as another user, so it has a door
of its own, at which nothing is done without a phone's key. Nothing that crosses is pickled.
"""

import json
import logging
import os
import shutil
import sys
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from multiprocessing.connection import Client, Connection, Listener
from pathlib import Path
from queue import SimpleQueue
from typing import NamedTuple

from companion.store.board_keys import remove, save_private
from companion.store.db.folder import keep_private

ADDRESS_FILE = "board-inbox"
# The appliance names a folder in this, because its services share no temporary one.
PLACE_VARIABLE = "COMPANION_INBOX"
OWNERS_BYTES, BOARDS_BYTES = 32_000_000, 16_000
_PREFIX = "companion-inbox-"
_WAITING_TO_CONNECT = 64

log = logging.getLogger(__name__)


class Addresses(NamedTuple):
    folder: str  # A copy of the data folder has this file too, and must not reach this writer.
    owner: str
    board: str


def addresses_in(folder: Path) -> Addresses | None:
    with suppress(OSError, ValueError, TypeError):
        found = Addresses(*json.loads((folder / ADDRESS_FILE).read_bytes()))
        return found if folder.samefile(found.folder) else None
    return None


@dataclass(eq=False)
class Caller:
    is_the_owner: bool
    answers: SimpleQueue[bytes] = field(default_factory=SimpleQueue)


class Letter(NamedTuple):
    caller: Caller
    message: bytes | None  # None says that the caller has gone.


class Doors:
    """`deliver` is called on the caller's own thread, which then waits for an answer."""

    def __init__(self, folder: Path, deliver: Callable[[Letter], object]) -> None:
        self._folder, self._deliver = folder, deliver
        self._listeners: list[Listener] = []
        self._is_closed = False

    def open(self) -> None:
        """Whatever is wrong with the inbox, the table must still keep score."""
        try:
            self._clear_away()
            owner, board = self._listen()
            addresses = Addresses(str(self._folder.absolute()), owner, board)
            save_private(self._folder / ADDRESS_FILE, json.dumps(addresses))
        except OSError as error:
            log.warning("Phones and imports cannot reach this scorekeeper: %s", error)

    def _listen(self) -> list[str]:
        if sys.platform == "win32":
            # By default, only the user who made a pipe can write to it.
            self._listeners += Listener(), Listener()
        else:
            # A socket in the data folder would stop that from being copied.
            place = Path(tempfile.mkdtemp(prefix=_PREFIX, dir=os.environ.get(PLACE_VARIABLE)))
            for name, mode in (("owner", 0o600), ("board", 0o660)):
                self._listeners.append(Listener(str(place / name), backlog=_WAITING_TO_CONNECT))
                (place / name).chmod(mode)
            keep_private(place)
        for listener in self._listeners:
            _in_the_background(self._accept, listener, listener is self._listeners[0])
        return [str(listener.address) for listener in self._listeners]

    def _accept(self, listener: Listener, is_the_owner: bool) -> None:
        with suppress(OSError, AttributeError):  # A listener that was just closed raises either.
            while not self._is_closed:
                _in_the_background(self._serve, listener.accept(), Caller(is_the_owner))

    def _serve(self, connection: Connection, caller: Caller) -> None:
        most = OWNERS_BYTES if caller.is_the_owner else BOARDS_BYTES
        with suppress(OSError, EOFError), connection:
            while (message := connection.recv_bytes(most)) and not self._is_closed:
                self._deliver(Letter(caller, message))
                connection.send_bytes(caller.answers.get())
        if caller.is_the_owner and not self._is_closed:
            self._deliver(Letter(caller, None))

    def close(self) -> None:
        self._is_closed = True
        for listener in self._listeners:
            # One left open would look for its socket at exit, and complain that it has gone.
            with suppress(OSError), listener:
                Client(listener.address).close()  # Only a call ends the wait for a call.
        self._listeners.clear()
        with suppress(OSError):
            self._clear_away()

    def _clear_away(self) -> None:
        """Remove the sockets, which a writer that was killed leaves behind."""
        if (old := addresses_in(self._folder)) and Path(old.owner).parent.name.startswith(_PREFIX):
            shutil.rmtree(Path(old.owner).parent, ignore_errors=True)
        remove(self._folder / ADDRESS_FILE)


def _in_the_background(work: Callable[..., None], *arguments: object) -> None:
    threading.Thread(target=work, args=arguments, name="inbox", daemon=True).start()
