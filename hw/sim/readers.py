"""The base class of virtual readers, and the readers that send without being polled."""

from abc import ABC, abstractmethod
from math import inf
from typing import ClassVar

from hw.readers.rdm6300 import checksum
from hw.sim.pins import Trace

Tags = tuple[bytes, ...]


class VirtualReader(ABC):
    """A simulated reader, made anew at each power-up. It leaves repeats out of the trace."""

    id_sizes: ClassVar[tuple[int, ...]] = (4, 7, 10)

    def __init__(self, trace: Trace) -> None:
        self._trace = trace

    @abstractmethod
    def step(self, heard: bytes, tags: Tags, now: float) -> list[bytes]:
        """The frames to send, given what the host has written and the tags in range."""


class VirtualRdm6300(VirtualReader):
    """An RDM6300, which sends a resting tag over and over. With two tags, it alternates."""

    id_sizes = (5,)
    REPEAT = 0.065

    def __init__(self, trace: Trace) -> None:
        super().__init__(trace)
        self._due = -inf
        self._sent = 0
        self._traced: set[bytes] = set()

    def step(self, heard: bytes, tags: Tags, now: float) -> list[bytes]:
        self._traced.intersection_update(tags)
        if not tags or now < self._due:
            return []
        # Keep to the schedule if this step is a little late, but do not catch up after a long gap.
        self._due = (self._due if now - self._due < self.REPEAT else now) + self.REPEAT
        tag = tags[self._sent % len(tags)]
        self._sent = self._sent % len(tags) + 1
        frame = f"\x02{tag.hex().upper()}{checksum(tag):02X}\x03".encode()
        if tag not in self._traced:
            self._traced.add(tag)
            self._trace.add_bytes("<", frame)
        return [frame]


class VirtualLines(VirtualReader):
    """An Arduino with an MFRC522: a banner, then a line for each tag that comes into range."""

    def __init__(self, trace: Trace) -> None:
        super().__init__(trace)
        self._banner = ["Scan a card to see its UID"]
        self._in_range: Tags = ()

    def step(self, heard: bytes, tags: Tags, now: float) -> list[bytes]:
        new = [f"Card UID: {tag.hex(' ').upper()}" for tag in tags if tag not in self._in_range]
        lines = self._banner + new
        self._banner, self._in_range = [], tags
        for line in lines:
            self._trace.add(f"< {line}")
        return [f"{line}\r\n".encode() for line in lines]
