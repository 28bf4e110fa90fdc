"""125 kHz readers: the RDM6300, which repeats a resting card, and the ID-12LA, which does not."""

import re
from functools import reduce
from operator import xor

from hw.events import Scan
from hw.readers.driver import Driver, Look

_FRAME = re.compile(rb"\x02([0-9A-Fa-f]{10})([0-9A-Fa-f]{2})(?:\r\n)?\x03")
_LONGEST_FRAME = 16


def checksum(tag: bytes) -> int:
    return reduce(xor, tag, 0)


class Rdm6300(Driver):
    label = "RDM6300"
    baud = 9600
    gone_after = 0.3
    confirm_within = 0.2
    start_up = 0.5

    def __init__(self) -> None:
        self._tail = b""

    def receive(self, data: bytes, now: float) -> list[Look]:
        stream = self._tail + data
        looks: list[Look] = []
        used = 0
        for frame in _FRAME.finditer(stream):
            used = frame.end()
            tag = frame[1].decode().upper()
            if checksum(bytes.fromhex(tag)) == int(frame[2], 16):
                looks.append((Scan(tag),))
        self._tail = stream[used:][-_LONGEST_FRAME:]
        return looks
