"""Asking the writer for something, from another process."""

from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing.connection import Client, Connection
from pathlib import Path

import msgspec

from companion.base.errors import StoreError
from companion.inbox.doors import addresses_in
from companion.inbox.messages import Answer


class NoWriter(StoreError):
    """Nothing was sent."""


class NoAnswer(StoreError):
    """It was sent, and may or may not have been done."""


@contextmanager
def calling(folder: Path, *, as_the_owner: bool) -> Iterator[Connection]:
    addresses = addresses_in(folder)
    try:
        if not addresses:
            raise FileNotFoundError
        connection = Client(addresses.owner if as_the_owner else addresses.board)
    except OSError:
        raise NoWriter("Nothing is keeping score just now. Start the app on the device") from None
    with connection:
        yield connection


def ask(connection: Connection, request: msgspec.Struct, seconds: float | None = None) -> Answer:
    try:
        connection.send_bytes(msgspec.json.encode(request))
        if not connection.poll(seconds):
            raise TimeoutError
        return msgspec.json.decode(connection.recv_bytes(), type=Answer)
    except (OSError, EOFError):
        raise NoAnswer("The scorekeeper stopped before it had answered") from None
