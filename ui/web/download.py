"""The export as one download, for the owner.

Zipping thousands of games takes seconds of Python, which on a thread would slow every update. So
this file is also a program, which writes the zip to its standard output as fast as that is read.
"""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import suppress
from datetime import date
from pathlib import Path
from subprocess import DEVNULL, PIPE
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZipFile

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response, StreamingResponse
from starlette.types import Receive, Scope, Send

from companion.base.errors import CompanionError, StoreError
from companion.exchange import export
from companion.store.read_only import ReadOnlyStore
from ui.web.gate import offer_in

LEFT_OUT = "NOT-EXPORTED.log"  # `companion import` passes over a file with this ending.
_CHUNK = 32_768


class Download:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._busy = asyncio.Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] == "HEAD":
            await _as_a_file(())(scope, receive, send)
            return
        # A second tap waits its turn. A browser hangs up on the first, which then needs no zip.
        async with self._busy:
            if not self._is_offered(scope["key"]):
                await Response(status_code=404)(scope, receive, send)
            elif not await Request(scope, receive).is_disconnected():
                await self._send(scope, receive, send)

    def _is_offered(self, key: str) -> bool:
        """A download that was asked for in time may finish, unless the offer is withdrawn."""
        offer = offer_in(self._folder)
        return offer is not None and offer.key == key

    async def _send(self, scope: Scope, receive: Receive, send: Send) -> None:
        # In a group of its own it is not sent the terminal's Ctrl-C. It is ended below.
        # A new session would undo its low priority, since Linux shares time out by session.
        zipper = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", __name__, self._folder),
            stdin=DEVNULL,
            stdout=PIPE,
            stderr=PIPE,
            process_group=0,
        )
        try:
            assert zipper.stdout and zipper.stderr
            if first := await zipper.stdout.read(_CHUNK):
                answer = _as_a_file(self._chunks(first, zipper, scope["key"]))
            else:
                *_, why = b"The export failed", *(await zipper.stderr.read()).splitlines()
                answer = PlainTextResponse(why, 503)
            await answer(scope, receive, send)
        finally:
            with suppress(ProcessLookupError):
                zipper.kill()
            await zipper.communicate()

    async def _chunks(
        self, chunk: bytes, zipper: asyncio.subprocess.Process, key: str
    ) -> AsyncIterator[bytes]:
        assert zipper.stdout
        while chunk and self._is_offered(key):
            yield chunk
            chunk = await zipper.stdout.read(_CHUNK)
        if chunk or await zipper.wait():
            # This breaks the connection, so that the browser does not keep half a file as whole.
            raise StoreError("A download was cut short")


def _as_a_file(chunks: AsyncIterator[bytes] | tuple[()]) -> Response:
    named = {"Content-Disposition": f'attachment; filename="table-companion-{date.today()}.zip"'}
    return StreamingResponse(chunks, headers=named, media_type="application/zip")


def write_zip(folder: Path, output: BinaryIO) -> None:
    troubles = list[CompanionError]()
    with ReadOnlyStore(folder).copy() as store, ZipFile(output, "w", ZIP_DEFLATED) as zipped:
        for name, data in export.files(store, troubles):
            zipped.writestr(name, data)
        if troubles:
            zipped.writestr(LEFT_OUT, "".join(f"{trouble.reason}\n" for trouble in troubles))


if __name__ == "__main__":
    try:
        write_zip(Path(sys.argv[1]), sys.stdout.buffer)
    except StoreError as error:
        sys.exit(error.reason)
