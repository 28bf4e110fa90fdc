"""A short log of the latest traffic on the simulated pins and serial port."""

import threading

LINES = 5


class Trace:
    def __init__(self) -> None:
        self.lines: tuple[str, ...] = ()
        self._lock = threading.Lock()

    def add(self, line: str) -> None:
        with self._lock:
            self.lines = (*self.lines, line)[-LINES:]

    def add_bytes(self, direction: str, data: bytes) -> None:
        """Log bytes in hex. The direction is `>` for bytes to the reader, and `<` for its own."""
        self.add(f"{direction} {data.hex(' ').upper()}")
