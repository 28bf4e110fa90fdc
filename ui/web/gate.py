"""The keys in the addresses, without one of which nothing is served."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from secrets import compare_digest

from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from companion.store import board_keys, phone_keys
from companion.store.board_keys import Offer, read_offer
from companion.store.db.files import state_of
from companion.store.phone_keys import Holder, Job
from ui.web.pdf import pdf_site


class Keys:
    """With `to_play`, the players' key works whether or not Settings has turned it on."""

    def __init__(self, folder: Path, first: str, *, to_play: bool = False) -> None:
        self._folder, self._to_play, self.guests = folder, to_play, first
        self._version: object = None
        self._holders: dict[str, Holder | None] = {}

    def look(self) -> object:
        """Read the keys again, and give something that changes whenever one does.

        While the data folder has no guests' key to read, the last one known still holds.
        """
        with suppress(OSError):
            self.guests = board_keys.read_key(self._folder) or self.guests
        version = self.guests, *map(state_of, phone_keys.files_in(self._folder))
        if version != self._version:
            self._version, self._holders = version, {}
        return version

    def holder_of(self, key: str) -> Holder | None:
        """Every open page asks at every change, so a key that is found is remembered."""
        if holder := self._holders.get(key) or phone_keys.holder_of(self._folder, key):
            is_off = holder.job is Job.PLAYERS and not (
                self._to_play or phone_keys.players_may_score(self._folder)
            )
            self._holders[key] = None if is_off else holder
        return self._holders.get(key)


def offer_in(folder: Path, read: Callable[[Path], Offer | None] = read_offer) -> Offer | None:
    """An offer that cannot be read is no offer."""
    with suppress(OSError):
        return read(folder)
    return None


@dataclass
class Gate:
    """Each key leads only to its own pages."""

    folder: Path
    keys: Keys
    site: ASGIApp
    phones: ASGIApp
    download: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        typed, slash, rest = scope["path"].removeprefix("/").partition("/")
        key = typed.lower()  # A remote control or a phone's keyboard may give capitals.
        self.keys.look()
        holder = self.keys.holder_of(key)
        answer: ASGIApp = Response(status_code=404)
        if holder or _is_the_key(key, self.keys.guests):
            pages = self.phones if holder else self.site
            # The last slash is easily left off an address that is typed.
            answer = pages if slash else RedirectResponse(f"/{key}/")
        elif _is_on_offer(key, offer_in(self.folder)):
            answer = self.download
        elif _is_on_offer(key, offer_in(self.folder, board_keys.read_pdf_offer)):
            answer = pdf_site(self.folder)
        under_the_key = {"path": f"/{key}/{rest}", "root_path": f"/{key}", "key": key}
        await answer({**scope, **under_the_key, "holder": holder}, receive, send)


def _is_on_offer(key: str, offer: Offer | None) -> bool:
    return bool(offer and _is_the_key(key, offer.key) and offer.seconds_left(time.time()))


def _is_the_key(given: str, key: str) -> bool:
    return compare_digest(given.encode(errors="replace"), key.encode())
