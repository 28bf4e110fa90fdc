"""What is served under the guests' key."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from time import monotonic

from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response, StreamingResponse
from starlette.routing import Route, Router
from starlette.types import Receive, Scope, Send

from ui.web import connections
from ui.web.assets import assets
from ui.web.gate import Key
from ui.web.page import whole_page
from ui.web.watcher import Watcher

# Every answer has these, even a refusal.
HEADERS = [
    (
        "Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("Referrer-Policy", "no-referrer"),
    ("Cache-Control", "no-store"),
    ("X-Content-Type-Options", "nosniff"),
    ("Connection", "close"),
]
_HEARTBEAT = b"data: []\n\n"


def site(watcher: Watcher, key: Key) -> Router:
    async def page(_: Request) -> Response:
        return HTMLResponse(whole_page(watcher.edition.sections))

    async def state(_: Request) -> Response:
        if trouble := watcher.edition.trouble:
            return PlainTextResponse(trouble, 503)
        return Response(watcher.edition.state, media_type="application/json")

    routes: dict[str, Callable[..., object]] = {
        "": page,
        "state.json": state,
        "events": Viewers(watcher, key),
        **assets(),
    }
    return Router(
        [Route(f"/{path}", answer, methods=["GET"]) for path, answer in routes.items()],
        redirect_slashes=False,
    )


class Viewers:
    """Sends each viewer the sections of the page, and then each section again when it changes."""

    def __init__(self, watcher: Watcher, key: Key) -> None:
        self._watcher, self._key = watcher, key
        self._count = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer: Response
        if self._count >= connections.MOST_VIEWERS:
            words = f"The board is full: it takes {connections.MOST_VIEWERS} viewers at a time"
            answer = PlainTextResponse(words, 503)
        else:
            events = self._events(scope["key"]) if scope["method"] == "GET" else ()
            answer = StreamingResponse(events, media_type="text/event-stream")
        self._count += 1
        try:
            await answer(scope, receive, send)
        finally:
            self._count -= 1

    async def _events(self, key: str) -> AsyncIterator[bytes]:
        """Nothing is queued. A viewer who falls behind skips to the latest edition."""
        sent: tuple[bytes, ...] = ()
        ends = monotonic() + connections.STREAM_SECONDS
        while self._key.read() == key and monotonic() < ends:
            changed, events = self._watcher.changed, self._watcher.edition.events
            yield b"".join(event for event in events if event not in sent) or _HEARTBEAT
            sent = events
            with suppress(TimeoutError):
                async with asyncio.timeout(connections.HEARTBEAT_SECONDS):
                    await changed.wait()
