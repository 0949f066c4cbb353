"""What the web server does beside running pages: downloads, Safari, and a small first visit."""

import asyncio
import gzip
import mimetypes
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import quote

import streamlit
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mc.pages.downloads import download
from mc.parts.markup import render

MOST_KEPT = 1000  # files; Streamlit has fewer
APP_ROOT = b'<div id="root">'  # where Streamlit's page draws the app
STREAMLITS_SCRIPTS = Path(streamlit.__file__).parent / "static" / "static" / "js"
ADDED = render(
    "server.html", scripts=[js.name for js in STREAMLITS_SCRIPTS.glob("BidiComponent.*.js")]
)

# Python's threads share one core, so thirty files made at once would crowd out everyone's pages.
_one_at_a_time = ThreadPoolExecutor(max_workers=1)


async def _download(request: Request) -> Response:
    making = _one_at_a_time.submit(download, request.path_params["name"], request.query_params)
    try:
        name, text = await asyncio.wrap_future(making)
    except ValueError as why:
        return PlainTextResponse(f"No such file: {why}", status_code=404)
    disposition = {"Content-Disposition": f"attachment; filename*=utf-8''{quote(name)}"}
    return Response(text, headers=disposition, media_type=mimetypes.guess_type(name)[0])


ROUTES = [Route("/{base:path}download/{name}", _download)]


def _asks_for(scope: Scope, header: str, kind: str) -> bool:
    return scope.get("method") == "GET" and kind in Headers(scope=scope).get(header, "")


async def _whole_answer(
    app: ASGIApp, scope: Scope, receive: Receive
) -> tuple[int, MutableHeaders, bytes]:
    """Streamlit's status, headers and body, collected instead of sent."""
    messages: list[Message] = []

    async def collect(message: Message) -> None:
        messages.append(message)

    # Without the browser's own headers, the answer is the whole file and suits everyone.
    host = [header for header in scope["headers"] if header[0] == b"host"]
    await app({**scope, "headers": host}, receive, collect)
    start, *parts = messages
    body = b"".join(part["body"] for part in parts)
    return start["status"], MutableHeaders(raw=start["headers"]), body


class AddToPage:
    """Puts `server.html` into Streamlit's page, at whichever path a browser asks for it."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        handle = self.app
        if _asks_for(scope, "accept", "text/html") and "/download/" not in scope["path"]:
            _, _, body = await _whole_answer(self.app, scope, receive)
            if APP_ROOT in body:
                page = body.replace(APP_ROOT, ADDED.encode() + APP_ROOT)
                handle = HTMLResponse(page, headers={"Cache-Control": "no-cache"})
        await handle(scope, receive, send)


class CompressOnce:
    """Keeps Streamlit's scripts and styles in memory, compressed. It would send them whole.

    Browsers ask for nothing better than gzip over plain HTTP, which is how a class connects.
    """

    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self.kept: dict[str, Response] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "")
        is_asset = "/static/" in path and path.endswith((".js", ".css"))
        handle = self.app
        if is_asset and _asks_for(scope, "accept-encoding", "gzip"):
            handle = self.kept.get(path) or await self._fetch(scope, receive)
        await handle(scope, receive, send)

    async def _fetch(self, scope: Scope, receive: Receive) -> Response:
        status, headers, body = await _whole_answer(self.app, scope, receive)
        body = await run_in_threadpool(gzip.compress, body)
        headers.update({"content-encoding": "gzip", "content-length": str(len(body))})
        headers.add_vary_header("Accept-Encoding")
        response = Response(body, status, headers)
        if status == 200 and len(self.kept) < MOST_KEPT:
            self.kept[scope["path"]] = response
        return response


MIDDLEWARE = [Middleware(AddToPage), Middleware(CompressOnce)]
