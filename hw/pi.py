"""Is this a Raspberry Pi, and where are its pins?"""

import logging
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gpiozero import Factory

log = logging.getLogger(__name__)


def is_pi(model: Path = Path("/proc/device-tree/model")) -> bool:
    try:
        return model.read_bytes().startswith(b"Raspberry Pi")
    except OSError:
        return False


def pi_pins(devices: Path = Path("/dev")) -> "Factory | None":
    """The header's pins through lgpio, the one library that drives every Pi. Logs why not."""
    try:
        chip = _header_chip(devices)
        from gpiozero.pins.lgpio import LGPIOFactory

        return LGPIOFactory(chip=chip)
    except Exception as error:  # Even importing lgpio fails, in a folder that it cannot write to.
        log.warning("No buttons, lights or buzzer: %s", error)
        return None


def _header_chip(devices: Path) -> int:
    """The chip's number has changed between kernels, but its label has not."""
    import lgpio

    refusals = []
    for device in sorted(devices.glob("gpiochip[0-9]*")):
        number = int(device.name.removeprefix("gpiochip"))
        try:
            handle = lgpio.gpiochip_open(number)
        except lgpio.error as error:
            refusals.append(f"{device}: {error}")
            continue
        try:
            *_, label = lgpio.gpio_get_chip_info(handle)
        finally:
            lgpio.gpiochip_close(handle)
        if label.startswith("pinctrl-"):
            return number
    raise LookupError("; ".join(["found no GPIO chip labelled pinctrl-…", *refusals]))
