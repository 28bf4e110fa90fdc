"""The GPIO pins: finding a Pi's, and using them so that a failure stops no game."""

import ctypes
import logging
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from hw.events import Emit, Part, StatusChanged

if TYPE_CHECKING:
    from gpiozero import Factory

log = logging.getLogger(__name__)

# These are Linux's GPIO_GET_CHIPINFO_IOCTL, the size of its answer, and the label's place in that.
_GET_CHIP_INFO, _CHIP_INFO_BYTES, _LABEL = 0x8044B401, 68, slice(32, 64)
_PR_SET_TIMERSLACK = 29
_DOZE_NANOSECONDS = 2_400_000  # Two such naps just cover the buttons' debounce time.


def is_pi(model: Path = Path("/proc/device-tree/model")) -> bool:
    try:
        return model.read_bytes().startswith(b"Raspberry Pi")
    except OSError:
        return False


def pi_pins(devices: Path = Path("/dev")) -> "Factory | None":
    """Open the header's pins, or log the reason and return None.

    This uses lgpio, because it is the one library that drives every model of Pi.
    """
    try:
        chip = header_chip(devices)
        from gpiozero.pins.lgpio import LGPIOFactory

        _let_the_buttons_thread_doze()
        return LGPIOFactory(chip=chip)
    # Any error is caught, because even importing lgpio fails if the working folder is read-only.
    except Exception as error:
        log.warning("No buttons, lights or buzzer: %s", error)
        return None


def header_chip(devices: Path) -> int:
    """Find the header's GPIO chip by its label, because its number differs between kernels."""
    refusals = []
    for device in sorted(devices.glob("gpiochip[0-9]*")):
        try:
            if _label_of(device).startswith(b"pinctrl-"):
                return int(device.name.removeprefix("gpiochip"))
        except OSError as error:
            refusals.append(f"{device}: {error.strerror}")
    raise LookupError("; ".join(["found no GPIO chip labelled pinctrl-*", *refusals]))


def _label_of(device: Path) -> bytes:
    """Linux is asked, because lgpio sleeps for a tenth of a second as it closes each chip."""
    assert sys.platform != "win32"
    import fcntl

    with device.open("rb", buffering=0) as chip:
        return fcntl.ioctl(chip, _GET_CHIP_INFO, bytes(_CHIP_INFO_BYTES))[_LABEL]


def _let_the_buttons_thread_doze() -> None:
    """Call this before any chip is opened, because that would start the thread.

    lgpio's thread for the buttons wakes every 0.5 ms, though an edge wakes it anyway. Linux lets a
    thread oversleep by the timer slack that it was started with. The buzzer's thread must keep
    time, so this one is started by itself. If lgpio has no such call, it only costs more.
    """
    with suppress(ImportError, AttributeError):
        import _lgpio  # type: ignore[import-not-found, unused-ignore]

        start, prctl = ctypes.CDLL(_lgpio.__file__).lgPthAlertStart, ctypes.CDLL(None).prctl
        prctl(_PR_SET_TIMERSLACK, ctypes.c_ulong(_DOZE_NANOSECONDS))
        start()
        prctl(_PR_SET_TIMERSLACK, ctypes.c_ulong(0))  # This brings back the usual slack.


class GpioPart:
    """A part made of gpiozero devices, which keeps track of any pins that have failed."""

    name: str

    def __init__(self, emit: Emit) -> None:
        self._emit = emit
        self._devices = ExitStack()
        self._failed: set[int] = set()

    @property
    def status(self) -> Part:
        faults = self._faults()
        return Part(self.name, not faults, "; ".join(faults) or "Ready")

    def close(self) -> None:
        self._devices.close()

    def _faults(self) -> list[str]:
        pins = ", ".join(map(str, sorted(self._failed)))
        return [f"GPIO {pins} cannot be used"] if pins else []

    def _keep(self, device: Any, pin: int) -> None:  # noqa: ANN401 (gpiozero has no types)
        """Keep a device until `close`, because gpiozero closes one that is garbage collected."""

        def release() -> None:
            with self._guard(pin):
                device.close()

        self._devices.callback(release)

    @contextmanager
    def _guard(self, pin: int) -> Iterator[None]:
        """Catch any error in the block, and report the pin as failed instead of raising."""
        try:
            yield
        except Exception as error:  # Each pin library has errors of its own, with no common base.
            if pin not in self._failed:
                log.warning("%s: GPIO %d cannot be used: %s", self.name, pin, error)
                self._failed.add(pin)
                self._emit(StatusChanged())
