"""The last few things that crossed the wires."""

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
        """`>` is towards the reader, and `<` from it."""
        self.add(f"{direction} {data.hex(' ').upper()}")
