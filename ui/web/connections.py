"""The limits on connections, and dropping any that has stalled."""

import asyncio

from uvicorn.protocols.http.h11_impl import H11Protocol

MOST_VIEWERS = 128  # Everyone in a full hall may look for their seat at once.
MOST_CONNECTIONS = 512  # A page that is loading has several.
MOST_SILENT = 128  # This many may have yet to finish their request. A new one ousts the oldest.
PATIENCE = 10.0  # A connection has this many seconds to ask, and to take each thing it is sent.
# An idle game sends too little to show that nobody is reading, so every stream is ended after this
# many seconds. A page that is still there opens another at once.
STREAM_SECONDS = 120.0
HEARTBEAT_SECONDS = 4.0  # static/board.js gives up on a stream that has missed two of these.


class Connection(H11Protocol):
    """It serves one request. By itself, uvicorn would wait for ever on a stalled client."""

    _deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.began = self.loop.time()
        # With no allowance, `pause_writing` is called as soon as the system will take no more.
        transport.set_write_buffer_limits(0)
        self._start_waiting()
        silent = [c for c in self.connections if isinstance(c, Connection) and c.is_silent]
        if len(silent) > MOST_SILENT:
            min(silent, key=lambda connection: connection.began).transport.abort()

    @property
    def is_silent(self) -> bool:
        return self.cycle is None and not self.transport.is_closing()

    def data_received(self, data: bytes) -> None:
        was_silent = self.is_silent
        super().data_received(data)
        if was_silent and not self.is_silent:
            self._stop_waiting()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._start_waiting()

    def resume_writing(self) -> None:
        super().resume_writing()
        self._stop_waiting()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._stop_waiting()

    def shutdown(self) -> None:
        """A viewer's stream would never finish, so it is not waited for."""
        self.transport.abort()

    def _start_waiting(self) -> None:
        self._stop_waiting()
        self._deadline = self.loop.call_later(PATIENCE, self.transport.abort)

    def _stop_waiting(self) -> None:
        if self._deadline:
            self._deadline.cancel()
