"""What is served under a key that can write, and the limits on that."""

import asyncio
import re
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar, cast

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import (
    HTMLResponse,
    JSONResponse,
    Response,
    StreamingResponse,
)
from starlette.routing import Route, Router
from starlette.types import ASGIApp, Receive, Scope, Send

from companion.base import limits
from companion.base.errors import Refused
from companion.inbox import messages
from companion.inbox.calling import NoAnswer, NoWriter, ask, calling
from companion.inbox.messages import Answer, FromAPhone, Outcome, PhoneRequest
from companion.store.phone_keys import Holder, Job
from ui.web import connections
from ui.web.gate import Keys
from ui.web.page import render
from ui.web.phones.phone import Phone, Touch, last_words
from ui.web.room import Room
from ui.web.uploads import Allowance, Photos, check_origin, json_of, refusal, with_the_picture
from ui.web.watcher import Watcher

T = TypeVar("T")

# One key has at most this many pages open, so that no table can crowd out another.
MOST_PAGES = {Job.PLAYERS: 16, Job.DOOR: limits.NIGHT_PLAYERS[-1], Job.TABLE: 8, Job.HOST: 4}
# One key may post this many at once, and after that this many a second.
BURST, A_SECOND = 300, 20
WRITER_SECONDS = 3.0  # The writer must begin within this time, and has as long again to answer.

_STATUS = {Outcome.STALE: 409, Outcome.REFUSED: 422, Outcome.FORBIDDEN: 403, Outcome.FAILED: 503}
_UNSURE = "The device stopped before it answered. Look at the score before you enter that again"


class Entry(msgspec.Struct):
    id: str
    step: int
    line: str


class PhoneSite:
    def __init__(
        self, folder: Path, watcher: Watcher, keys: Keys, photos: Photos, shared: Sequence[Route]
    ) -> None:
        """`shared` has what the guests are served too."""
        self._folder, self._watcher, self._keys, self._photos = folder, watcher, keys, photos
        self._phones = defaultdict[str, dict[str, Phone]](dict)
        self._allowances = defaultdict[str, Allowance](lambda: Allowance(BURST, A_SECOND))
        every = [
            Route("/", self._page, methods=["GET"]),
            Route("/events", self._events, methods=["GET"]),
            Route("/tap", self._tap, methods=["POST"]),
            Route("/photo", self._photo, methods=["POST"]),
            *shared,
        ]
        of_players = [*every, Route("/entry", self._entry, methods=["POST"])]
        of_a_night = [route for route in every if route.path != "/state.json"]
        self._players = Router(of_players, redirect_slashes=False)
        self._night = Router(of_a_night, redirect_slashes=False)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        holder: Holder = scope["holder"]
        # A tap need not wait for this, because the writer judges it by what is on the disk.
        if not (scope["path"].endswith("/tap") and self._watcher.edition.room.admits(holder)):
            await self._watcher.catch_up()
        answer: ASGIApp = self._players if holder.job is Job.PLAYERS else self._night
        if not self._watcher.edition.room.admits(holder):
            answer = HTMLResponse(render("phone/ended.html", {}), 404)
        try:
            await answer(scope, receive, send)
        except HTTPException as error:
            await refusal(error)(scope, receive, send)

    async def _page(self, _: Request) -> Response:
        return HTMLResponse(render("phone/page.html", {"script": "play.js", "content": ""}))

    # Following.

    async def _events(self, request: Request) -> Response:
        key, holder = request.scope["key"], request.scope["holder"]
        name = request.query_params.get("phone", "")
        phones, most = self._phones[key], MOST_PAGES[holder.job]
        if not re.fullmatch(r"\w{8,32}", name):
            raise HTTPException(400, "The page must give itself a name")
        if sum(phone.streams for phone in phones.values()) >= most:
            raise HTTPException(503, f"This code is open on {most} phones already")
        if request.method == "HEAD":
            return Response()
        # The latest is last. One that has gone away keeps its draft until its place is needed.
        phone = phones[name] = phones.pop(name) if name in phones else Phone(holder.job)
        for idle in [name for name, old in phones.items() if not old.streams][: -2 * most]:
            del phones[idle]
        return StreamingResponse(self._updates(key, phone), media_type="text/event-stream")

    async def _updates(self, key: str, phone: Phone) -> AsyncIterator[bytes]:
        phone.streams += 1
        try:
            async with phone.lock:
                phone.connect()
            serial, ends, next_beat = -1, time.monotonic() + connections.STREAM_SECONDS, 0.0
            while time.monotonic() < ends:
                async with phone.lock:
                    changed, edition = self._watcher.changed, self._watcher.edition
                    holder = self._keys.holder_of(key)
                    if not (holder and edition.room.admits(holder)):
                        yield _event(last_words(edition.room, holder))
                        return
                    phone.links = self._links(holder)
                    phone.follow(edition.room, holder)
                if phone.serial != serial or time.monotonic() >= next_beat:
                    update = phone.update
                    update.html = "" if phone.serial == serial else update.html
                    update.seconds_left = edition.seconds_left if holder.night else None
                    serial = phone.serial
                    next_beat = time.monotonic() + connections.HEARTBEAT_SECONDS
                    yield _event(update)
                with suppress(TimeoutError):
                    async with asyncio.timeout(next_beat - time.monotonic()):
                        await changed.wait()
        finally:
            phone.streams -= 1

    def _links(self, holder: Holder) -> list[tuple[str, str]]:
        """A page may lead to the guests' board only if its own key is the stronger."""
        links = [("Count a Cribbage hand", "count")]
        if holder.job in (Job.PLAYERS, Job.HOST):
            links.append(("The board", f"/{self._keys.guests}/"))
        return links

    # Writing.

    async def _tap(self, request: Request) -> Response:
        key, touch = request.scope["key"], await self._posted(request, Touch)
        if not (phone := self._phones[key].get(touch.phone)):
            raise HTTPException(409, "The board has started again, so nothing was entered")

        async def send(asked: messages.Request) -> tuple[Answer, Room, Holder]:
            answer = await self._send(key, touch.phone, asked)
            await self._watcher.catch_up()
            return answer, self._watcher.edition.room, self._keys.holder_of(key) or holder

        async with phone.lock:
            holder, room = request.scope["holder"], self._watcher.edition.room
            if room.admits(holder):
                phone.follow(room, holder)
                await phone.take(touch, room, send)
            return Response(msgspec.json.encode(phone.update), media_type="application/json")

    async def _photo(self, request: Request) -> Response:
        """Nothing is entered. The cards go on this phone's page, for its holder to check."""
        key, asked = request.scope["key"], request.query_params
        if not (phone := self._phones[key].get(asked.get("phone", ""))):
            raise HTTPException(409, "The board has started again. Take the photo again")
        photo = await self._photos.read(request)
        await self._watcher.catch_up()
        async with phone.lock:
            holder, room = self._keys.holder_of(key), self._watcher.edition.room
            if not (holder and room.admits(holder)):
                raise HTTPException(404, "This code has ended")
            phone.follow(room, holder)
            try:
                name = phone.take_photo(photo.cards, asked.get("for", ""), room)
            except Refused as error:
                raise HTTPException(409, error.reason) from None
            return with_the_picture(photo, name, update=phone.update)

    async def _entry(self, request: Request) -> Response:
        entry = await self._posted(request, Entry)
        line = messages.Line(entry.id, entry.step, entry.line)
        answer = await self._send(request.scope["key"], "a program", line)
        if answer.outcome is not Outcome.DONE:
            raise HTTPException(_STATUS[answer.outcome], answer.words)
        await self._watcher.catch_up()
        return JSONResponse(answer.found)

    async def _posted(self, request: Request, shape: type[T]) -> T:
        check_origin(request)
        self._allowances[request.scope["key"]].spend()
        return await json_of(request, shape)

    async def _send(self, key: str, phone: str, request: messages.Request) -> Answer:
        letter = FromAPhone(key, phone, time.time() + WRITER_SECONDS, cast(PhoneRequest, request))

        def call() -> Answer:
            with calling(self._folder, as_the_owner=False) as connection:
                return ask(connection, letter, 2 * WRITER_SECONDS)

        try:
            return await asyncio.to_thread(call)
        except NoWriter as error:
            return Answer(Outcome.FAILED, f"Not entered. {error.reason}")
        except NoAnswer:
            return Answer(Outcome.FAILED, _UNSURE)


def _event(update: msgspec.Struct) -> bytes:
    return b"data: %b\n\n" % msgspec.json.encode(update)
