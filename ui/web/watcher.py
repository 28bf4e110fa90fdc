"""Noticing a change to the games, and working out once what every viewer is then sent."""

import asyncio
import json
import logging
import sys
import time
from collections.abc import Callable
from datetime import datetime
from itertools import starmap
from pathlib import Path
from typing import NamedTuple

from companion.base.dates import evening_of, stamp
from companion.base.errors import StoreError
from companion.evening.nights.night import CardNight
from companion.inbox.scoring import state_of
from companion.store import Store
from companion.store.db.memo import Known
from companion.store.phone_keys import night_keys
from companion.store.read_only import Follower, ReadOnlyStore
from ui.web.page import sections_of
from ui.web.room import Room, RoomReader
from ui.web.scene import Scene, for_guests, read_scene

log = logging.getLogger(__name__)

SECONDS_BETWEEN_LOOKS = 0.1
_SECONDS_BEFORE_A_RETRY = 2


class Edition(NamedTuple):
    """The page at one moment."""

    sections: dict[str, str]  # This is the HTML inside each part of the page, by the part's id.
    ready: tuple[bytes, ...]  # Each of those is also made ready as a server-sent event.
    state: str
    room: Room
    trouble: str  # If the games cannot be read, this says why, and the rest is as it last was.
    night: CardNight | None
    now: Callable[[], datetime]

    @property
    def seconds_left(self) -> int | None:
        return self.night.seconds_left(int(self.now().timestamp())) if self.night else None

    @property
    def events(self) -> tuple[bytes, ...]:
        """The round's clock is read as they are sent, so that each heartbeat sets it right."""
        return *self.ready, _event("clock", self.seconds_left)


class Watcher:
    def __init__(self, folder: Path, now: Callable[[], datetime] = datetime.now) -> None:
        self._folder, self._stored, self._now = folder, ReadOnlyStore(folder), now
        self._follower, self._rooms = Follower(), RoomReader()
        self._drawn = Known()
        self.scene, self._state, self._room = Scene(), _state_of(Scene()), Room()
        self._seen, self._looked = self._version(), time.monotonic()
        self._looking = asyncio.Lock()
        self.edition = self._next_edition()
        self.changed = asyncio.Event()  # This is set, and replaced, whenever there is news.

    async def watch(self) -> None:
        waited = 0.0
        while True:
            await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
            waited += SECONDS_BETWEEN_LOOKS
            if is_a_retry := bool(self.edition.trouble) and waited > _SECONDS_BEFORE_A_RETRY:
                waited = 0
            await self.catch_up(regardless=is_a_retry)

    async def catch_up(self, *, regardless: bool = False) -> None:
        """The edition then has all that was on the disk when this was called."""
        asked = time.monotonic()
        async with self._looking:
            began = time.monotonic()
            if self._looked > asked:
                return  # One look serves everyone who was waiting for it.
            version = self._version()
            if version != self._seen or regardless:
                self._seen, self._looked = version, began
                self.edition = await asyncio.to_thread(self._next_edition)
                self.wake_viewers()

    def wake_viewers(self) -> None:
        self.changed.set()
        self.changed = asyncio.Event()

    def _version(self) -> tuple[object, str, str]:
        if sys.platform != "win32":
            time.tzset()  # Settings can change the zone, and a process keeps the one it began in.
        keys = night_keys(self._folder)
        return self._stored.version(), evening_of(stamp(self._now())), keys.night if keys else ""

    def _next_edition(self) -> Edition:
        _, tonight, night = self._seen

        def read(store: Store) -> tuple[Scene, Room]:
            scene = read_scene(store, self._follower, tonight)
            return scene, self._rooms.read(store, scene, night)

        try:
            scene, room = self._stored.look(read)
            shown, state = for_guests(scene, self.scene), _state_of(scene)
            edition = self._edition(shown, state, room)
        except StoreError as error:
            return self._edition(self.scene, self._state, self._room, error.reason)
        except Exception:
            # One game that cannot be shown must not end the board for the rest of the evening.
            log.exception("The games could not be shown")
            return self._edition(
                self.scene, self._state, self._room, "The games cannot be shown just now"
            )
        self.scene, self._state, self._room = shown, state, room
        return edition

    def _edition(self, scene: Scene, state: str, room: Room, trouble: str = "") -> Edition:
        sections = sections_of(scene, trouble, self._drawn)
        events = tuple(starmap(_event, sections.items()))
        night = scene.night.night if scene.night else None
        return Edition(sections, events, state, room, trouble, night, self._now)


def _event(name: str, value: object) -> bytes:
    """JSON has no line breaks, which would end an event."""
    return f"data: {json.dumps([name, value])}\n\n".encode()


def _state_of(scene: Scene) -> str:
    """Programs are promised the game that `companion play` would go on with, however old it is."""
    return json.dumps(state_of(scene.current.game if scene.current else None, scene.step))
