"""The serial ports that a reader might be on."""

from pathlib import Path

from serial.tools import list_ports

PI_5_DEBUG_SOCKET = "ttyAMA10"


def find_ports(devices: Path = Path("/dev")) -> list[str]:
    """List each port once, under its most stable name, with the likeliest for a reader first."""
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
