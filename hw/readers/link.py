"""The serial connection to a reader. It does the I/O for every protocol, and reconnects itself."""

import errno
import logging
import threading
from contextlib import suppress
from enum import Enum
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from companion.base.errors import Unreadable
from hw.events import Clock, Emit, Part, StatusChanged
from hw.readers import PROTOCOLS, ReaderConfig
from hw.readers.driver import Driver
from hw.readers.presence import Presence

if TYPE_CHECKING:
    from serial import Serial

log = logging.getLogger(__name__)

PI_5_DEBUG_SOCKET = "ttyAMA10"

WAIT = 0.05
RETRY_EVERY = 0.5
ANSWER_WITHIN = 1.0
MOST_BYTES = 4096
MOST_EXCHANGES = 8


class NoSuchPort(Unreadable):
    """The reader is unplugged, or its port is wrongly named."""


class Unlisted(Unreadable):
    """There may be ports, and one that is named in the configuration can still be used."""


class _State(Enum):
    CONNECTING = "connecting"
    CONNECTED = "connected"
    UNPLUGGED = "unplugged"
    SILENT = "not answering"
    BUSY = "in use by another program"
    FORBIDDEN = "no permission to use the port"
    STUCK = "the port will not open"


_REFUSALS: dict[int | None, _State] = {
    errno.ENOENT: _State.UNPLUGGED,
    errno.EACCES: _State.FORBIDDEN,
    errno.EAGAIN: _State.BUSY,
    errno.EBUSY: _State.BUSY,
}
# On Windows, pyserial gives no errno and only quotes the error. A port in use denies access there.
_WINDOWS_REFUSALS = {"FileNotFoundError(": _State.UNPLUGGED, "PermissionError(": _State.BUSY}


def find_ports(devices: Path = Path("/dev")) -> list[str]:
    """List each port once, under its most stable name, with the likeliest for a reader first."""
    try:
        from serial.tools import list_ports
    # As it is imported, it looks for the system's libraries and the functions in them.
    except (ImportError, OSError, AttributeError) as error:
        log.warning("Cannot list the serial ports: %s", error)
        raise Unlisted("This computer cannot list its serial ports") from None

    by_id = sorted(map(str, (devices / "serial" / "by-id").glob("*")))
    # A PC lists many built-in ports that lead nowhere, and they have no hardware id.
    listed = sorted(port.device for port in list_ports.comports() if port.hwid != "n/a")
    names: dict[Path, str] = {}
    for name in (*by_id, *_header_uart(devices), *listed):
        names.setdefault(Path(name).resolve(), name)
    return [name for device, name in names.items() if device.name != PI_5_DEBUG_SOCKET]


def _header_uart(devices: Path) -> list[str]:
    """Find the header's serial port. It is `serial0`, unless that is a Pi 5's debug socket."""
    uart = devices / "serial0"
    if not uart.exists() or uart.resolve().name == PI_5_DEBUG_SOCKET:
        uart = devices / "ttyAMA0"
    return [str(uart)] if uart.exists() else []


def _refusal(error: Exception) -> _State:
    quoted = (state for name, state in _WINDOWS_REFUSALS.items() if name in str(error))
    return _REFUSALS.get(getattr(error, "errno", None)) or next(quoted, _State.STUCK)


class _Connection(NamedTuple):
    """An open port, the driver that is fed its bytes, and the time at which it was opened."""

    port: "Serial"
    driver: Driver
    opened: float


class Link:
    """Connects to a reader, and emits `Scan`, `Unread`, `Trouble` and `StatusChanged` events.

    Drive a `blocking` link with `run` or `start`. Drive any other by calling `catch_up` regularly.
    """

    name = "Reader"

    def __init__(self, config: ReaderConfig, clock: Clock, emit: Emit, *, blocking: bool) -> None:
        self._config = config
        self._clock = clock
        self._emit = emit
        self._wait = WAIT if blocking else 0
        self._protocol = PROTOCOLS[config.protocol or ""]
        self._presence = Presence(self._protocol, emit)
        self._connection: _Connection | None = None
        self._retry_at = -inf
        self._stop = threading.Event()
        self._thread: threading.Thread | None = None
        self._state = _State.CONNECTING

    @property
    def status(self) -> Part:
        state = self._state
        return Part(self.name, state is _State.CONNECTED, f"{self._protocol.label}, {state.value}")

    @property
    def is_connecting(self) -> bool:
        return self._state is _State.CONNECTING

    def open(self) -> None:
        """Connect now, and raise `Unreadable` on failure instead of trying again later."""
        refusal = self._connect(self._clock())
        if refusal is _State.UNPLUGGED:
            raise NoSuchPort(f"{self._config.port}: no such port")
        if refusal:
            raise Unreadable(f"{self._config.port}: {refusal.value}")

    def start(self) -> None:
        self._thread = threading.Thread(target=self.run, name="reader", daemon=True)
        self._thread.start()

    def run(self) -> None:
        """Read until closed."""
        try:
            while not self._stop.is_set():
                self._step()
                if self._connection is None:
                    self._stop.wait(RETRY_EVERY)
                    self._retry_at = -inf
        finally:
            self._hang_up()

    def catch_up(self) -> None:
        """Exchange data without waiting, for a limited number of rounds in case it never ends."""
        for _ in range(MOST_EXCHANGES):
            if not self._step():
                break

    def close(self) -> None:
        self._stop.set()
        if self._thread:
            # The thread closes its own port. One that hangs in a device driver is left behind.
            self._thread.join(timeout=1)
        else:
            self._hang_up()

    def _step(self) -> bool:
        """Send any request that is due, and read what has arrived. Return whether anything had."""
        now = self._clock()
        if self._connection is None and now >= self._retry_at and (refusal := self._connect(now)):
            self._become(refusal)
        if self._connection is None:
            return False
        port, driver, opened = self._connection
        request = driver.request(now)
        try:
            if request:
                port.write(request)
            data = port.read(min(port.in_waiting, MOST_BYTES) or 1)
        except OSError:
            self._hang_up()
            self._presence.interrupt()
            self._retry_at = now + RETRY_EVERY
            self._become(_State.UNPLUGGED)
            return False

        now = self._clock()
        looks = driver.receive(data, now)
        if driver.answering(now):
            self._become(_State.CONNECTED)
        elif now - opened >= ANSWER_WITHIN:
            self._become(_State.SILENT)
        for line in driver.unread:
            self._emit(line)
        for look in looks if looks or driver.polled else [()]:
            self._presence.look(look, now)
        return bool(data)

    def _connect(self, now: float) -> _State | None:
        """Open the port. Return None on success, or else the reason for the failure."""
        import serial

        try:
            port = serial.serial_for_url(
                self._config.port,
                baudrate=self._config.baud or self._protocol.baud,
                timeout=self._wait,
                write_timeout=self._wait * 10,
                exclusive=True,
            )
        # Any error is caught, because pyserial does not wrap termios and URL errors in its own.
        except Exception as error:
            log.debug("Cannot open %s: %s", self._config.port, error)
            self._retry_at = now + RETRY_EVERY
            return _refusal(error)
        self._connection = _Connection(port, self._protocol(), now)
        return None

    def _hang_up(self) -> None:
        if self._connection:
            with suppress(OSError):
                self._connection.port.close()
            self._connection = None

    def _become(self, state: _State) -> None:
        if state is not self._state:
            self._state = state
            self._emit(StatusChanged())
