"""Checks of the GPIO pins, the serial port and the reader on it."""

import sys
import threading
import time
from contextlib import chdir, closing, nullcontext, suppress
from importlib import import_module
from importlib.util import find_spec
from tempfile import TemporaryDirectory

from companion.base.errors import Unreadable
from hw.config import Config
from hw.gpio.pins import header_chip
from hw.readers import CAMERA, PROTOCOLS, ReaderConfig
from hw.readers.link import ANSWER_WITHIN, PI_5_DEBUG_SOCKET, Link, NoSuchPort, Unlisted, find_ports
from ui.cli.checks import Finding, Machine, absent, failed, ok
from ui.cli.checks.access import join
from ui.devices.hardware import SIMULATED_PORT

_FREE_UART = "Run `sudo deploy/install.sh --uart`, and restart"
_CHOOSE = "Settings > Card reader"


def check_gpio(machine: Machine, config: Config) -> Finding:
    if not machine.is_pi:
        return absent("Not a Raspberry Pi, so the buttons are simulated")
    if not (config.buttons.pins or config.lights.seats or config.buzzer.pin):
        return absent("No pins are configured")
    if not find_spec("lgpio"):
        return failed(
            "lgpio is missing",
            "Run `sudo apt install python3-lgpio`. A venv needs --system-site-packages to see it",
        )
    chips = machine.find("dev/gpiochip*")
    if chips and not any(map(machine.may_use, chips)):
        return failed("No permission to use the pins", join("gpio"))
    # Loading lgpio leaves a named pipe in the working folder. An app that has loaded it stays put.
    with (
        TemporaryDirectory() as scratch,
        nullcontext() if "lgpio" in sys.modules else chdir(scratch),
    ):
        try:
            # This claims no pin. gpiozero is left alone, because closing any one of its pin
            # factories closes the pins of the app that this may be running in.
            import_module("lgpio")
            header_chip(machine.root / "dev")
        except Exception:  # lgpio's errors have no narrower base.
            return failed(
                "The header's pins cannot be opened", "Run `sudo apt full-upgrade`, and restart"
            )
    return ok("The header opens. Settings > Hardware test tries each wire")


def check_port(machine: Machine, reader: ReaderConfig) -> Finding:
    if not (reader.protocol and reader.port) or reader.port == SIMULATED_PORT:
        return absent("No reader is chosen")
    if reader.protocol == CAMERA:
        return absent("A camera needs none")
    if not reader.port.startswith("/"):
        return ok(reader.port)  # A name such as COM3 can be checked only by opening it.
    port = machine.root / reader.port.lstrip("/")
    if not port.exists():
        if reader.port.startswith(("/dev/serial0", "/dev/ttyAMA", "/dev/ttyS")):
            return failed(f"{reader.port} is turned off", _FREE_UART)
        others = ""
        with suppress(Unlisted):
            others = ", ".join(find_ports(machine.root / "dev"))
        cure = "Plug the reader in" + (f", or choose {others} in {_CHOOSE}" if others else "")
        return failed(f"{reader.port} is not there", cure)
    device = port.resolve().name
    if device == PI_5_DEBUG_SOCKET:
        return failed(f"{reader.port} is a Pi 5's debug socket", f"Choose ttyAMA0 in {_CHOOSE}")
    if device in machine.read("sys/class/tty/console/active").split():
        return failed(f"{reader.port} has a login console on it", _FREE_UART)
    if not machine.may_use(port):
        return failed(f"No permission to use {reader.port}", join("dialout"))
    return ok(reader.port)


def check_reader(reader: ReaderConfig, *, app_running: bool) -> Finding:
    """Check that the reader answers. Call this only if its port has passed `check_port`."""
    protocol = PROTOCOLS.get(reader.protocol or "")
    if protocol is None:
        return failed(f"{reader.protocol} is not a kind of reader", f"Choose one in {_CHOOSE}")
    if app_running:
        return ok(f"{protocol.label}, held by the app: see Settings > Hardware test")

    settled = threading.Event()

    def hear(_: object) -> None:
        if not link.is_connecting:
            settled.set()

    with closing(link := Link(reader, time.monotonic, hear, blocking=True)):
        try:
            link.open()
        except Unreadable as error:
            missing = isinstance(error, NoSuchPort)
            cure = "Plug the reader in" if missing else "Close what else uses it"
            return failed(error.reason, f"{cure}, or choose another in {_CHOOSE}")
        link.start()
        settled.wait(10 * ANSWER_WITHIN)
        status = link.status
    if not status.ok:
        return failed(
            status.detail,
            "Check its power, that its TX goes to RX and its RX to TX, and that a PN532's"
            " switches are set to HSU",
        )
    if protocol.polled:
        return ok(status.detail)
    return ok(f"{protocol.label}, port open. It speaks only of cards: try `companion scan`")
