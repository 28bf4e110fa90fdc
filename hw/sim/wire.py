"""The simulated cable between a port and a virtual reader, with its cards and its faults."""

import errno
import random
import threading

from serial import SerialException

from hw.events import Clock
from hw.sim.pins import Trace
from hw.sim.readers import Tags, VirtualReader

FLICKER = 0.11
BUFFER = 4096


class Wire:
    """A virtual reader's connection. It is locked, as one thread lays cards while another reads."""

    def __init__(self, kind: type[VirtualReader], clock: Clock, trace: Trace) -> None:
        self.kind = kind
        self.noisy = False
        self.flicker = False
        self.tags: Tags = ()
        self.unplugged = False
        self._clock = clock
        self._trace = trace
        self._changed = threading.Condition()
        self._random = random.Random(0)
        self._laid_at = 0.0
        self._reader: VirtualReader | None = None
        self._unread = bytearray()

    def place(self, tags: Tags) -> None:
        with self._changed:
            self.tags, self._laid_at = tags, self._clock()
            self._step()
            self._changed.notify_all()

    def plug(self, plugged: bool) -> None:
        with self._changed:
            self.unplugged = not plugged
            if self.unplugged:
                self._reader = None
                self._changed.notify_all()

    def connect(self) -> VirtualReader:
        """Power up a new reader and return it.

        The caller passes it back with each read and write, which fail once it has been unplugged.
        """
        with self._changed:
            if self.unplugged:
                raise SerialException(errno.ENOENT, "the virtual reader is unplugged")
            if self._reader:
                raise SerialException(errno.EBUSY, "the virtual reader is in use")
            self._unread.clear()
            self._reader = self.kind(self._trace)
            return self._reader

    def disconnect(self, reader: VirtualReader) -> None:
        with self._changed:
            if reader is self._reader:
                self._reader = None

    def write(self, reader: VirtualReader, data: bytes) -> None:
        with self._changed:
            self._check(reader)
            self._step(data)
            self._changed.notify_all()

    def waiting(self, reader: VirtualReader) -> int:
        with self._changed:
            self._check(reader)
            self._step()
            return len(self._unread)

    def read(self, reader: VirtualReader, size: int, timeout: float | None) -> bytes:
        with self._changed:
            if not self.waiting(reader) and timeout != 0:
                self._changed.wait_for(lambda: self._unread or reader is not self._reader, timeout)
                self._check(reader)
            data = bytes(self._unread[:size])
            del self._unread[:size]
            return data

    def _check(self, reader: VirtualReader) -> None:
        if reader is not self._reader:
            raise SerialException(errno.EIO, "the virtual reader was unplugged")

    def _step(self, heard: bytes = b"") -> None:
        if self._reader is None:
            return
        now = self._clock()
        out_of_range = self.flicker and int((now - self._laid_at) / FLICKER) % 2
        for frame in self._reader.step(heard, () if out_of_range else self.tags, now):
            self._unread += self._noise(frame) + frame if self.noisy else frame
        del self._unread[BUFFER:]

    def _noise(self, frame: bytes) -> bytes:
        """Make random bytes and a damaged copy of the frame, to test that a driver rejects both."""
        rubbish = bytes(self._random.choices(range(0x80, 0x100), k=self._random.randint(1, 8)))
        damaged = bytearray(frame)
        damaged[-4] ^= 0x80
        return rubbish + damaged
