"""What is served under the guests' key: the page, its events, and its script, styles and fonts."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from time import monotonic

from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response, StreamingResponse
from starlette.routing import Route, Router
from starlette.types import Receive, Scope, Send

from ui.paint import theme
from ui.web import connections
from ui.web.art import css_colour
from ui.web.counting import Counting
from ui.web.gate import Keys
from ui.web.page import whole_page
from ui.web.uploads import Photos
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
_STATIC = Path(__file__).with_name("static")
_TYPES = {".css": "text/css", ".js": "text/javascript", ".ttf": "font/ttf", ".svg": "image/svg+xml"}
# These are the device's own fonts. The last has the suits and the court emblems.
_FONTS = ("Roboto-Regular.ttf", "Roboto-Bold.ttf", "DejaVuSans.ttf")
_COLOURS = (
    *("FELT", "FELT_EDGE", "DEEP", "PANEL", "KEY", "LINE", "IVORY", "SOFT", "DIM", "INK"),
    *("GOLD", "ALERT", "GOOD", "HIGHLIGHT", "BLACK"),
)


def shared_pages(watcher: Watcher, photos: Photos) -> list[Route]:
    """These are served under the phones' keys too."""

    async def state(_: Request) -> Response:
        await watcher.catch_up()
        if trouble := watcher.edition.trouble:
            return PlainTextResponse(trouble, 503)
        return Response(watcher.edition.state, media_type="application/json")

    pages: dict[str, Callable[..., object]] = {"state.json": state, **assets()}
    routes = [Route(f"/{path}", answer, methods=["GET"]) for path, answer in pages.items()]
    return [*routes, *Counting(lambda: watcher.scene, photos).routes]


def site(watcher: Watcher, keys: Keys, shared: Sequence[Route]) -> Router:
    async def page(_: Request) -> Response:
        return HTMLResponse(whole_page(watcher.edition.sections))

    own = (
        Route("/", page, methods=["GET"]),
        Route("/events", Viewers(watcher, keys), methods=["GET"]),
    )
    return Router([*own, *shared], redirect_slashes=False)


class Viewers:
    """Sends each viewer the sections of the page, and then each section again when it changes."""

    def __init__(self, watcher: Watcher, keys: Keys) -> None:
        self._watcher, self._keys = watcher, keys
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
        while self._keys.guests == key and monotonic() < ends:
            changed, events = self._watcher.changed, self._watcher.edition.events
            yield b"".join(event for event in events if event not in sent) or _HEARTBEAT
            sent = events
            with suppress(TimeoutError):
                async with asyncio.timeout(connections.HEARTBEAT_SECONDS):
                    await changed.wait()


def assets() -> dict[str, Response]:
    files = {file.name: file.read_bytes() for file in (*_STATIC.iterdir(), *_fonts())}
    files["theme.css"] = _theme().encode()
    kinds = {name: _TYPES.get(Path(name).suffix) for name in files}
    return {name: Response(files[name], media_type=kind) for name, kind in kinds.items() if kind}


def _fonts() -> list[Path]:
    """Kivy is found but not imported. If it lacks a font, the browser uses one of its own."""
    kivy = find_spec("kivy")
    folders = (kivy and kivy.submodule_search_locations) or ()
    fonts = (Path(folder, "data", "fonts", name) for folder in folders for name in _FONTS)
    return [font for font in fonts if font.is_file()]


def _theme() -> str:
    """The device's colours as CSS variables, so that the style sheets name none of their own."""
    named = (f"--{n.lower().replace('_', '-')}: {css_colour(getattr(theme, n))};" for n in _COLOURS)
    sides = (f".side-{n} {{ --side: {css_colour(c)}; }}" for n, c in enumerate(theme.SIDES))
    decks = ("", theme.TWO_COLOURS), (".four ", theme.FOUR_COLOURS)
    suits = (
        f"{deck}.suit-{suit} {{ --suit: {css_colour(colour)}; }}"
        for deck, colours in decks
        for suit, colour in colours.items()
    )
    return "\n".join((":root {", *named, "}", *sides, *suits, ""))
