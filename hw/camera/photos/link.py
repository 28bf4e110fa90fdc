"""Reading photos in a process of their own, so that no picture can harm the one that keeps score.

A photo goes to that process and comes back by pipes. It is never on a disk, or in a log.
"""

import logging
import os
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

import msgspec

from companion.base import limits
from companion.base.errors import CompanionError, Unreadable
from companion.base.wording import in_bytes
from hw.camera import child
from hw.camera.child import Child, why_cards_cannot_be_read
from hw.camera.sight import SeenCard

log = logging.getLogger(__name__)

PATIENCE = 60.0  # This many seconds allow for a busy Pi 3, loading the nets for the largest HEIC.
IDLE_SECONDS = 300.0  # The process outlasts a deal, and then gives its memory back.
TOO_LARGE = f"That file is too large: a photo may be up to {in_bytes(limits.PHOTO_BYTES)}"

_PROGRAM = child.running("hw.camera.photos.process")
_LENGTH_BYTES = 4


class CannotRead(CompanionError):
    """The fault is this computer's, and not the photo's."""


@dataclass(frozen=True)
class Photo:
    """It is upright and at most 1280 pixels each way, and its cards' places are in those pixels."""

    cards: tuple[SeenCard, ...]
    width: int
    height: int
    jpeg: bytes


@dataclass(frozen=True)
class Answer:
    """What the process says of one photo."""

    photo: Photo | None = None
    trouble: str = ""
    is_the_photos_fault: bool = False


def check_size(count: int) -> None:
    if count > limits.PHOTO_BYTES:
        raise Unreadable(TOO_LARGE)


def bytes_of(file: Path) -> bytes:
    """What is in a photo's file. No more is read than a photo may be."""
    try:
        with file.open("rb") as opened:
            check_size(os.fstat(opened.fileno()).st_size)
            return opened.read(limits.PHOTO_BYTES + 1)  # A pipe does not say how long it is.
    except OSError as error:
        raise Unreadable(f"It cannot be opened: {error.strerror}") from None


def send(pipe: IO[bytes], message: bytes) -> None:
    pipe.write(len(message).to_bytes(_LENGTH_BYTES))
    pipe.write(message)
    pipe.flush()


def receive(pipe: IO[bytes]) -> bytes | None:
    """The next message, or None once the other end has gone."""
    head = pipe.read(_LENGTH_BYTES)
    length = int.from_bytes(head)
    if len(head) < _LENGTH_BYTES or length > limits.PHOTO_BYTES:
        return None
    message = pipe.read(length)
    return message if len(message) == length else None


class PhotoReader:
    """Any thread may use it. Its process is started when it is needed, as often as it is needed."""

    def __init__(self, program: Sequence[str] = _PROGRAM) -> None:
        self._program = program
        self._turn = threading.Lock()
        self._process: Child | None = None
        self._idle: threading.Timer | None = None

    def read(self, data: bytes) -> Photo:
        """Wait for the cards in a photo. It raises `Unreadable` or `CannotRead`."""
        check_size(len(data))
        if not data:
            raise Unreadable("That file is empty")
        with self._turn:
            answer = self._ask(self._running(), data)
            self._idle = _after(IDLE_SECONDS, self._rest)
        if answer.photo:
            return answer.photo
        raise (Unreadable if answer.is_the_photos_fault else CannotRead)(answer.trouble)

    def close(self) -> None:
        """End the process, and with it any other thread's wait for an answer."""
        if process := self._process:
            process.kill()
        with self._turn:
            self._end()

    def _running(self) -> Child:
        if self._idle:
            self._idle.cancel()
        if self._process and self._process.poll() is None:
            return self._process
        self._end()
        if why := why_cards_cannot_be_read():
            raise CannotRead(why)
        try:
            self._process = child.start(self._program)
        except OSError as error:
            raise CannotRead(f"Reading photos cannot be started: {error.strerror}") from None
        return self._process

    def _ask(self, process: Child, data: bytes) -> Answer:
        assert process.stdin and process.stdout
        is_late = threading.Event()

        def give_up() -> None:
            is_late.set()
            process.kill()

        watchdog = _after(PATIENCE, give_up)
        try:
            with suppress(OSError, msgspec.DecodeError):
                send(process.stdin, data)
                return msgspec.msgpack.decode(receive(process.stdout) or b"", type=Answer)
        finally:
            watchdog.cancel()
        self._end()
        log.warning("The process that reads photos ended, with the status %s", process.returncode)
        if is_late.is_set():
            raise CannotRead(f"That photo was still not read after {PATIENCE:g} seconds")
        raise CannotRead("Reading stopped on that photo, perhaps for want of memory. Try again")

    def _rest(self) -> None:
        with self._turn:
            # A photo may have come while this waited for its turn.
            if self._idle is threading.current_thread():
                self._end()

    def _end(self) -> None:
        if self._idle:
            self._idle.cancel()
        process, self._process, self._idle = self._process, None, None
        if process:
            child.end(process)


def _after(seconds: float, action: Callable[[], None]) -> threading.Timer:
    timer = threading.Timer(seconds, action)
    timer.daemon = True
    timer.start()
    return timer
