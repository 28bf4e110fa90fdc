"""Noticing a change to the games, and working out once what every viewer is then sent."""

import asyncio
import json
import logging
import sys
import time
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from companion.base.dates import evening_of, stamp
from companion.base.errors import StoreError
from companion.record.replay import report
from companion.store.read_only import Follower, ReadOnlyStore
from ui.web.page import sections_of
from ui.web.scene import Scene, for_guests, read_scene

log = logging.getLogger(__name__)

SECONDS_BETWEEN_LOOKS = 0.1
_SECONDS_BEFORE_A_RETRY = 2


class Edition(NamedTuple):
    """The page at one moment."""

    sections: dict[str, str]  # This is the HTML inside each part of the page, by the part's id.
    events: tuple[bytes, ...]  # Each of those is also made ready as a server-sent event.
    state: str
    trouble: str  # If the games cannot be read, this says why, and the rest is as it last was.


class Watcher:
    def __init__(self, folder: Path, now: Callable[[], datetime] = datetime.now) -> None:
        self._stored, self._follower, self._now = ReadOnlyStore(folder), Follower(), now
        self._scene, self._state, self._seen = Scene(), _state_of(Scene()), self._version()
        self.edition = self._next_edition()
        self.changed = asyncio.Event()  # This is set, and replaced, whenever there is news.

    async def watch(self) -> None:
        waited = 0.0
        while True:
            await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
            waited += SECONDS_BETWEEN_LOOKS
            version = self._version()
            if version != self._seen or (self.edition.trouble and waited > _SECONDS_BEFORE_A_RETRY):
                self._seen, waited = version, 0
                self.edition = await asyncio.to_thread(self._next_edition)
                self.wake_viewers()

    def wake_viewers(self) -> None:
        self.changed.set()
        self.changed = asyncio.Event()

    def _version(self) -> tuple[object, str]:
        if sys.platform != "win32":
            time.tzset()  # Settings can change the zone, and a process keeps the one it began in.
        return self._stored.version(), evening_of(stamp(self._now()))

    def _next_edition(self) -> Edition:
        _, tonight = self._seen
        try:
            scene = self._stored.look(lambda store: read_scene(store, self._follower, tonight))
            shown, state = for_guests(scene, self._scene), _state_of(scene)
            edition, self._scene, self._state = _edition(shown, state), shown, state
        except StoreError as error:
            return _edition(self._scene, self._state, error.reason)
        except Exception:
            # One game that cannot be shown must not end the board for the rest of the evening.
            log.exception("The games could not be shown")
            return _edition(self._scene, self._state, "The games cannot be shown just now")
        return edition


def _state_of(scene: Scene) -> str:
    """Programs are promised the game that `companion play` would go on with, however old it is."""
    return json.dumps(report(scene.current.game if scene.current else None))


def _edition(scene: Scene, state: str, trouble: str = "") -> Edition:
    sections = sections_of(scene, trouble)
    # JSON has no line breaks, which would end an event.
    events = (f"data: {json.dumps(section)}\n\n".encode() for section in sections.items())
    return Edition(sections, tuple(events), state, trouble)
