"""Taking what a page posts, within limits, and having its photos read."""

import asyncio
import io
import time
from collections import defaultdict
from typing import TypeVar

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response

from companion.base import limits
from companion.base.errors import Unreadable
from hw.camera.child import why_cards_cannot_be_read
from hw.camera.photos.link import TOO_LARGE, CannotRead, Photo, PhotoReader
from ui.web import connections

T = TypeVar("T")

MOST_BYTES = 4_096  # This is for any post but a photo.
# One key may send this many photos at once, and after that this many a second.
PHOTO_BURST, PHOTOS_A_SECOND = 20, 1
MOST_PHOTOS = 3  # This many are in memory at a time, arriving or waiting to be read.
PHOTO_SECONDS = 60.0  # A photo has this long to arrive.


class Allowance:
    def __init__(self, burst: int, a_second: int) -> None:
        self._burst, self._rate = burst, a_second
        self._left, self._since = float(burst), time.monotonic()

    def spend(self) -> None:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._since) * self._rate)
        self._since = now
        if self._left < 1:
            raise HTTPException(429, "Too much at once. Wait a moment", {"Retry-After": "1"})
        self._left -= 1


def refusal(error: HTTPException) -> Response:
    return JSONResponse({"reason": error.detail}, error.status_code, error.headers)


def check_origin(request: Request) -> None:
    """A browser says which page it is posting for. A program says nothing."""
    headers = request.headers
    own = f"http://{headers.get('host')}"
    if (
        headers.get("origin", own) != own
        or headers.get("sec-fetch-site", "same-origin") != "same-origin"
    ):
        raise HTTPException(403, "Only this address's own page, or a program, may post to it")


async def json_of(request: Request, shape: type[T]) -> T:
    too_large = f"Send at most {MOST_BYTES:,} bytes"
    body = await _body(request, MOST_BYTES, too_large, connections.PATIENCE)
    try:
        return msgspec.json.decode(body, type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise HTTPException(400, f"That is not the JSON that is wanted: {error}") from None


async def _body(request: Request, most: int, too_large: str, seconds: float) -> bytes:
    """It is gathered in memory. As a form, a large one would be spooled to the disk."""
    body = io.BytesIO()
    if int(request.headers.get("content-length", 0)) > most:
        raise HTTPException(413, too_large)
    try:
        async with asyncio.timeout(seconds):
            async for chunk in request.stream():
                if body.tell() + len(chunk) > most:
                    raise HTTPException(413, too_large)
                body.write(chunk)
    except (TimeoutError, ClientDisconnect):
        raise HTTPException(408, "It did not all arrive") from None
    return body.getvalue()


class Photos:
    """Each is the whole body of a post. It is kept only until its own answer has been sent."""

    def __init__(self) -> None:
        self._reader, self._turn, self._in_hand = PhotoReader(), asyncio.Lock(), 0
        self._allowances = defaultdict[str, Allowance](
            lambda: Allowance(PHOTO_BURST, PHOTOS_A_SECOND)
        )

    async def read(self, request: Request) -> Photo:
        check_origin(request)
        if why := why_cards_cannot_be_read():
            raise HTTPException(503, why)
        if self._in_hand >= MOST_PHOTOS:
            busy = "Other photos are being read. Try again in a moment"
            raise HTTPException(503, busy, {"Retry-After": "2"})
        self._allowances[request.scope["key"]].spend()
        self._in_hand += 1
        try:
            data = await _body(request, limits.PHOTO_BYTES, TOO_LARGE, PHOTO_SECONDS)
            async with self._turn:  # So photos take only one of the threads that taps need.
                return await asyncio.to_thread(self._reader.read, data)
        except Unreadable as error:
            raise HTTPException(422, error.reason) from None
        except CannotRead as error:
            raise HTTPException(503, error.reason) from None
        finally:
            self._in_hand -= 1

    def close(self) -> None:
        self._reader.close()


def with_the_picture(photo: Photo, name: str, **more: object) -> Response:
    """The answer to the post that brought the photo, and the only one that ever has it."""
    found = {"name": name, "jpeg": photo.jpeg, **more}
    return Response(msgspec.json.encode(found), media_type="application/json")
