"""What the web server does beside running pages: downloads, and a small first visit."""

import asyncio
import gzip
import mimetypes
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mc.pages.downloads import download

MOST_KEPT = 1000  # files; Streamlit has fewer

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


def _takes_gzip(scope: Scope) -> bool:
    return "gzip" in Headers(scope=scope).get("accept-encoding", "")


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
        if is_asset and scope.get("method") == "GET" and _takes_gzip(scope):
            handle = self.kept.get(path) or await self._fetch(scope, receive)
        await handle(scope, receive, send)

    async def _fetch(self, scope: Scope, receive: Receive) -> Response:
        messages: list[Message] = []

        async def collect(message: Message) -> None:
            messages.append(message)

        # Without the browser's own headers, the answer is the whole file and suits everyone.
        host = [header for header in scope["headers"] if header[0] == b"host"]
        await self.app({**scope, "headers": host}, receive, collect)
        start, *parts = messages
        body = await run_in_threadpool(gzip.compress, b"".join(part["body"] for part in parts))
        headers = MutableHeaders(raw=start["headers"])
        headers.update({"content-encoding": "gzip", "content-length": str(len(body))})
        headers.add_vary_header("Accept-Encoding")
        response = Response(body, start["status"], headers)
        if start["status"] == 200 and len(self.kept) < MOST_KEPT:
            self.kept[scope["path"]] = response
        return response


MIDDLEWARE = [Middleware(CompressOnce)]
