"""The handler for `sim://` ports. pyserial finds this module and its class by their names."""

import errno
from typing import TYPE_CHECKING

import serial

from hw.sim.readers import VirtualReader
from hw.sim.wire import Wire

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

WIRES: dict[str, Wire] = {}
"""This maps the URL of each virtual reader to its wire."""

serial.protocol_handler_packages.append("hw.sim")


class Serial(serial.SerialBase):
    _wire: Wire
    _reader: VirtualReader

    def open(self) -> None:
        wire = WIRES.get(self.port or "")
        if wire is None:
            raise serial.SerialException(errno.ENOENT, f"no virtual reader at {self.port}")
        self._wire, self._reader = wire, wire.connect()
        self.is_open = True

    def close(self) -> None:
        if self.is_open:
            self.is_open = False
            self._wire.disconnect(self._reader)

    @property
    def in_waiting(self) -> int:
        return self._wire.waiting(self._reader)

    def read(self, size: int = 1, /) -> bytes:
        return self._wire.read(self._reader, size, self.timeout)

    def write(self, data: "ReadableBuffer", /) -> int:
        written = bytes(data)
        self._wire.write(self._reader, written)
        return len(written)

    def _reconfigure_port(self) -> None:
        """pyserial calls this when a setting changes, but a virtual wire has no speed."""
