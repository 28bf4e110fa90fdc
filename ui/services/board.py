"""The board for phones and TVs, as the app sees it: its switch, its keys and its server."""

import logging
import os
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Protocol

from companion.base.errors import Refused
from companion.store import board_keys, phone_keys
from companion.store.board_keys import PORT
from hw.system.network import listeners
from hw.system.programs import run

log = logging.getLogger(__name__)

UNIT_VARIABLE = "COMPANION_BOARD_UNIT"  # The appliance names the board's unit in this.
MOST_STARTS = 5
_BETWEEN_STARTS = 3  # seconds
# With -P, nothing is imported from whatever the working folder happens to be.
_BOARD = (sys.executable, "-P", "-m", "ui.cli.in_background", "board", "--while-on")
PORT_TAKEN = 98  # In the background, the board ends with this status if another has its port.

# At start-up the board waits this many seconds, so that it takes nothing from the first frame.
_AFTER_START_UP = 3


class PortTaken(Refused):
    """Another program is listening on the board's port."""


class Status(NamedTuple):
    is_running: bool = False
    trouble: str = ""  # A board that is not running, and has no trouble, is starting.


STARTING, RUNNING = Status(), Status(is_running=True)


class Server(Protocol):
    """`start` and `stop` return at once. `status` may be slow, so it belongs in a task."""

    def start(self, delay: float = 0) -> None: ...

    def stop(self) -> None: ...

    def status(self) -> Status: ...


def server_for(folder: Path) -> Server:
    unit = os.environ.get(UNIT_VARIABLE)
    return SystemdUnit(unit) if unit else ChildProcess(folder)


class SystemdUnit(NamedTuple):
    """systemd watches the setting's file, so there is nothing to do but to ask how it went."""

    name: str

    def start(self, delay: float = 0) -> None:
        pass

    def stop(self) -> None:
        pass

    def status(self) -> Status:
        asked = "--property=ActiveState,Result,NRestarts,UID,TriggeredBy"
        unit = _show(self.name, asked)
        users = listeners(PORT)
        if unit["ActiveState"] == "active" and unit["UID"] in map(str, users):
            return RUNNING
        if users:
            return Status(trouble=f"Port {PORT} is in use by another program")
        if unit["ActiveState"] == "inactive":
            switch = unit["TriggeredBy"]
            if switch and _show(switch, "--property=ActiveState")["ActiveState"] == "active":
                return STARTING
            return Status(trouble="Its service is stopped. Restart the device")
        if (unit["Result"], unit["NRestarts"]) == ("success", "0"):
            return STARTING
        return Status(trouble="It stopped, and is being started again. The reason has been logged")


def _show(unit: str, properties: str) -> dict[str, str]:
    answer = run("systemctl", "show", properties, unit, wish="look at the board")
    return dict(line.split("=", 1) for line in answer.splitlines())


class ChildProcess:
    def __init__(self, folder: Path, host: str = "0.0.0.0", port: int = PORT) -> None:
        self._folder = folder
        self._command = (*_BOARD, "--host", host, "--port", str(port))
        self._keeper: _Keeper | None = None

    def start(self, delay: float = 0) -> None:
        self.stop()
        self._keeper = _Keeper(self._command, self._folder, delay, after=self._keeper)
        self._keeper.start()

    def stop(self) -> None:
        if self._keeper:
            self._keeper.let_go()

    def status(self) -> Status:
        return self._keeper.status if self._keeper else STARTING


class _Keeper(threading.Thread):
    """Runs the board, and again if it dies, until it is let go or has died too often."""

    def __init__(
        self, command: tuple[str, ...], folder: Path, delay: float, after: threading.Thread | None
    ) -> None:
        super().__init__(name="board", daemon=True)
        self._command, self._folder, self._delay, self._after = command, folder, delay, after
        self._is_let_go = threading.Event()
        # The board ends when this pipe closes, which the system sees to even if the app is killed.
        self._far_end, self._near_end = os.pipe()
        self.status = STARTING

    def let_go(self) -> None:
        if not self._is_let_go.is_set():
            self._is_let_go.set()
            os.close(self._near_end)

    def run(self) -> None:
        if self._after:
            self._after.join()  # The last board holds the port until it has gone.
            self._after = None
        for pause in (self._delay, *[_BETWEEN_STARTS] * (MOST_STARTS - 1)):
            if self._is_let_go.wait(pause):
                break
            why = self._serve()
            self.status = Status(trouble=f"{why}. Trying again…")
        else:
            self.status = Status(trouble=f"{why}. To try again, turn it off and on")
        os.close(self._far_end)

    def _serve(self) -> str:
        """Run the board until it ends, and say why it did."""
        try:
            board = subprocess.Popen(
                self._command,
                env=os.environ | {"COMPANION_DATA": str(self._folder)},
                stdin=self._far_end,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                errors="replace",
            )
        except OSError as error:
            return f"It could not be started: {error.strerror}"
        with board:
            for line in board.stdout or ():
                if line.startswith("http://"):
                    self.status = RUNNING
                    continue
                log.warning("%s", line.rstrip())
        if board.returncode and not self._is_let_go.is_set():
            log.warning("The board ended with status %s", board.returncode)
        if board.returncode == PORT_TAKEN:
            return f"Port {self._command[-1]} is in use by another program"
        return "It stopped, and the reason has been logged"


class BoardSwitch:
    """`is_on` is what was last asked for. The methods may write, so they belong in tasks."""

    def __init__(self, folder: Path, server: Server) -> None:
        self.server, self._folder = server, folder
        self.is_on = self._is_serving = board_keys.is_on(folder)
        self.chosen_host = ""  # This is the network whose address is shown, if there are several.
        self._lock = threading.Lock()

    def __enter__(self) -> "BoardSwitch":
        # A Pi with no battery starts at the time when it stopped, which would revive an old offer.
        with suppress(OSError):
            self.withdraw_download()
        if self.is_on:
            try:
                self.server.start(_AFTER_START_UP)
            except OSError:  # Whatever is wrong with the board, the game must still open.
                log.exception("The board cannot be started")
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self.server.stop()

    @property
    def was_switched_elsewhere(self) -> bool:
        """Whether the setting's file has been made or removed by someone else, as over SSH."""
        is_saved = self.is_on == self._is_serving and not self._lock.locked()
        return is_saved and self.is_on != board_keys.is_on(self._folder)

    def save(self) -> None:
        """Make the setting and the server follow `is_on`, however quickly that has been flipped."""
        with self._lock:
            if (on := self.is_on) == self._is_serving:
                return
            try:
                if not on:  # It must not come back able to write, when it is next wanted to watch.
                    phone_keys.let_players_score(self._folder, on=False)
                    phone_keys.close_night(self._folder)
                board_keys.switch(self._folder, on=on)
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
            return board_keys.read_key(self._folder) or board_keys.renew_key(self._folder)

    def renew_key(self) -> None:
        """Guests who are to see nothing more must not be able to score either."""
        with self._lock:
            phone_keys.renew_playing_key(self._folder)
            board_keys.renew_key(self._folder)

    @property
    def players_may_score(self) -> bool:
        return phone_keys.players_may_score(self._folder)

    def let_players_score(self, on: bool) -> None:
        with self._lock:
            phone_keys.let_players_score(self._folder, on=on)

    def playing_key(self) -> str:
        with self._lock:
            return phone_keys.playing_key(self._folder) if self.players_may_score else ""

    def renew_playing_key(self) -> None:
        with self._lock:
            phone_keys.renew_playing_key(self._folder)

    def open_night(self, night: str, on: bool) -> None:
        with self._lock:
            if on:
                phone_keys.open_night(self._folder, night)
            else:
                phone_keys.close_night(self._folder)

    def night_secret(self) -> str:
        return keys.secret if (keys := phone_keys.night_keys(self._folder)) else ""

    def renew_night_keys(self, night: str) -> None:
        with self._lock:
            phone_keys.renew_night_keys(self._folder, night)

    def offer_download(self, now: float) -> board_keys.Offer:
        with self._lock:
            return board_keys.make_offer(self._folder, now)

    def offer_pdf(self, now: float, name: str, pages: bytes) -> board_keys.Offer:
        with self._lock:
            return board_keys.offer_pdf(self._folder, now, name, pages)

    def withdraw_pdf(self) -> None:
        with self._lock:
            board_keys.withdraw_pdf(self._folder)

    def withdraw_download(self) -> None:
        with self._lock:
            board_keys.withdraw_offer(self._folder)
