"""One PDF for the host's phone. The app has made it already, so this only reads a file."""

import asyncio
from contextlib import suppress
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, Router

from companion.store.board_keys import read_pdf


def pdf_site(folder: Path) -> Router:
    async def pdf(request: Request) -> Response:
        with suppress(OSError):
            # The key is checked again, since another PDF may have been offered meanwhile.
            if found := await asyncio.to_thread(read_pdf, folder, request.scope["key"]):
                name, pages = found
                named = {"Content-Disposition": f'attachment; filename="{name}.pdf"'}
                return Response(pages, headers=named, media_type="application/pdf")
        return Response(status_code=404)

    return Router([Route("/", pdf, methods=["GET"])], redirect_slashes=False)
