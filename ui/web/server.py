"""Running the board: listening, and ending promptly when told to."""

import asyncio
import socket
from collections.abc import Callable
from pathlib import Path
from types import FrameType

import uvicorn
from starlette.routing import Route, Router

from ui.web import connections
from ui.web.download import Download
from ui.web.gate import Gate, Keys
from ui.web.phones.site import PhoneSite
from ui.web.site import HEADERS, shared_pages, site
from ui.web.uploads import Photos
from ui.web.watcher import Watcher

# The system holds this many bytes for each viewer. With more, a stall would take long to show.
_SEND_BUFFER = 65_536


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    listener = socket.create_server((host, port), family=family, dualstack_ipv6=both)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER)
    # Otherwise a short update could wait for the one before it to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class BoardServer(uvicorn.Server):
    """`run` serves until a signal comes or `is_wanted` says no. `ready` is called once it does."""

    def __init__(
        self,
        folder: Path,
        key: str,
        ready: Callable[[], object],
        is_wanted: Callable[[], bool],
        *,
        to_play: bool = False,
    ) -> None:
        self._watcher, self._keys = Watcher(folder), Keys(folder, key, to_play=to_play)
        self._ready, self._is_wanted, self._served_keys = ready, is_wanted, self._keys.look()
        download = Router([Route("/", Download(folder), methods=["GET"])], redirect_slashes=False)
        self._photos = Photos()
        shared = shared_pages(self._watcher, self._photos)
        phones = PhoneSite(folder, self._watcher, self._keys, self._photos, shared)
        config = uvicorn.Config(
            Gate(folder, self._keys, site(self._watcher, self._keys, shared), phones, download),
            http=connections.Connection,
            loop="asyncio",
            ws="none",
            lifespan="off",
            headers=HEADERS,
            server_header=False,
            proxy_headers=False,
            limit_concurrency=connections.MOST_CONNECTIONS,
            timeout_graceful_shutdown=1,
            access_log=False,  # It would hold the key.
            log_config=None,
            log_level="error",  # Anyone on the network could fill the log with warnings.
        )
        super().__init__(config)

    async def main_loop(self) -> None:
        self._ready()
        async with asyncio.TaskGroup() as tasks:
            watching = tasks.create_task(self._watcher.watch())
            await super().main_loop()
            watching.cancel()
        self._photos.close()

    async def on_tick(self, counter: int) -> bool:
        """uvicorn asks ten times a second whether to end."""
        if (keys := self._keys.look()) != self._served_keys:
            self._served_keys = keys
            await self._watcher.catch_up()
            self._watcher.wake_viewers()
        return await super().on_tick(counter) or not self._is_wanted()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """A signal is the usual way to end the board, so it is not raised again as a failure."""
        self.should_exit = True
