"""The keys in the addresses, without one of which nothing is served."""

import time
from contextlib import suppress
from pathlib import Path
from secrets import compare_digest

from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from companion.store import board_keys


class Key:
    """The guests' key. While the data folder has none to read, the last one known still holds."""

    def __init__(self, folder: Path, first: str) -> None:
        self._folder, self._last = folder, first

    def read(self) -> str:
        with suppress(OSError):
            self._last = board_keys.read_key(self._folder) or self._last
        return self._last


def offer_in(folder: Path) -> board_keys.Offer | None:
    """An offer that cannot be read is no offer."""
    with suppress(OSError):
        return board_keys.read_offer(folder)
    return None


class Gate:
    """The guests' key leads only to the site, and the owner's only to the download."""

    def __init__(self, folder: Path, key: Key, site: ASGIApp, download: ASGIApp) -> None:
        self._folder, self._key, self._site, self._download = folder, key, site, download

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        given, slash, rest = scope["path"].removeprefix("/").partition("/")
        key, offer = self._key.read(), offer_in(self._folder)
        answer: ASGIApp = Response(status_code=404)
        if _is_the_key(given, key):
            # The last slash is easily left off an address that is typed.
            answer = self._site if slash else RedirectResponse(f"/{key}/")
        elif offer and _is_the_key(given, offer.key) and offer.seconds_left(time.time()):
            key, answer = offer.key, self._download
        under_the_key = {"path": f"/{key}/{rest}", "root_path": f"/{key}", "key": key}
        await answer({**scope, **under_the_key}, receive, send)


def _is_the_key(given: str, key: str) -> bool:
    """A remote control or a phone's keyboard may give capitals."""
    return compare_digest(given.encode(errors="replace").lower(), key.encode())
