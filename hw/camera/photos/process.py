"""The program that decodes photos and reads their cards. `PhotoReader` starts it."""

import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from queue import SimpleQueue
from typing import IO, TYPE_CHECKING

import msgspec

from companion.base.errors import Unreadable
from hw.camera.photos.link import Answer, Photo, receive, send

if TYPE_CHECKING:
    from hw.camera.reading.reader import CardReader


def read(data: bytes) -> Photo:
    # These are imported here, so that one that will not load is an answer like any other.
    from hw.camera.photos.decoding import as_photo, decode

    picture = decode(data)
    return as_photo(picture, _card_reader().read(picture))


@cache
def _card_reader() -> "CardReader":
    from hw.camera.reading.reader import CardReader

    return CardReader()


def serve(read: Callable[[bytes], Photo]) -> None:
    _give_way()
    asking, answering = _own(0, "rb"), _own(1, "wb")
    photos = SimpleQueue[bytes]()
    threading.Thread(target=_listen, args=(asking, photos), daemon=True).start()
    while True:
        send(answering, msgspec.msgpack.encode(_answer(read, photos.get())))


def _give_way() -> None:
    if sys.platform == "linux":
        with suppress(OSError):  # When memory runs out, this is the process to end.
            Path("/proc/self/oom_score_adj").write_text("1000")


def _own(number: int, mode: str) -> IO[bytes]:
    """Take a standard stream away from the libraries, which may print to it or wait on it."""
    pipe = os.fdopen(os.dup(number), mode)
    with Path(os.devnull).open(mode) as nothing:
        os.dup2(nothing.fileno(), number)
    return pipe


def _listen(asking: IO[bytes], photos: SimpleQueue[bytes]) -> None:
    """The pipe closes when the parent ends, however it ends, and even in the middle of a photo."""
    while data := receive(asking):
        photos.put(data)
        del data
    os._exit(0)


def _answer(read: Callable[[bytes], Photo], data: bytes) -> Answer:
    try:
        return Answer(read(data))
    except Unreadable as error:
        return Answer(trouble=error.reason, is_the_photos_fault=True)
    except MemoryError:
        return Answer(trouble="There is not enough memory to read that photo. Try a smaller one")
    except Exception as error:
        return Answer(trouble=f"Cards cannot be read: {type(error).__name__}: {error}")


if __name__ == "__main__":
    serve(read)
