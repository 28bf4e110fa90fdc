"""The process that reads photos, but each "photo" is an order, or the names of its cards."""

import os
import signal
import time

from companion.base.errors import Unreadable
from hw.camera.photos.link import Photo
from hw.camera.photos.process import serve
from tests.sights import laid_out


def read(data):
    print("A library's chatter", flush=True)
    match data.decode().split(" ", 1):
        case ["die"]:
            os.kill(os.getpid(), signal.SIGKILL)
        case ["hang", sign]:
            os.mkdir(sign)  # noqa: PTH102
            time.sleep(600)
        case ["bad"]:
            raise Unreadable("That is not a photo")
        case ["fail"]:
            raise ImportError("libfoo is missing")
    return Photo(laid_out(data.decode()), 1280, 720, str(os.getpid()).encode())


if __name__ == "__main__":
    serve(read)
