"""The ASGI application: the operations, the sockets and the page, behind the guard."""

from __future__ import annotations

import html
import mimetypes
from collections.abc import Collection
from functools import cache
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from cassino.server import downloads, errors, openapi, own, sockets  # noqa: F401
from cassino.server.client import Parts, local_of, parts_of
from cassino.server.guard import Guard
from cassino.server.push import operations  # noqa: F401
from cassino.server.routes import route
from cassino.service.index import OPERATIONS
from cassino.service.operation import Operation
from cassino.tables.views.shapes.club import AllMine
from cassino.words import languages, say

PAGE = Path(__file__).parent.with_name("page")


def create_app(parts: Parts, hosts: Collection[str] = ()) -> ASGIApp:
    """`hosts` are the names that the server answers to, besides localhost and IP addresses."""
    mimetypes.add_type("text/javascript", ".js")  # some Windows machines say text/plain
    routes = [
        *map(route, OPERATIONS.values()),
        WebSocketRoute("/api/tables/{table_id}/events", sockets.table_events),
        WebSocketRoute("/api/lobby/events", sockets.lobby_events),
        Route("/api/me/records", downloads.all_mine),
        Route("/openapi.json", lambda _: JSONResponse(described())),
        Route("/languages/{code}.json", _translations),
        Route("/", _front_page),
        Route("/manifest.json", lambda _: FileResponse(PAGE / "manifest.json")),
        Route("/service-worker.js", lambda _: FileResponse(PAGE / "club/service-worker.js")),
        Mount("/static", StaticFiles(directory=PAGE)),
    ]
    app = Starlette(routes=routes, exception_handlers=errors.HANDLERS)
    app.state.parts = parts
    return Guard(_zipping(app), parts.limits, hosts)


@cache
def described() -> openapi.Schema:
    download = Operation(downloads.all_mine, "GET", "/me/records", ())
    download.hints, download.parameters = {"return": AllMine}, {}
    return openapi.document([*OPERATIONS.values(), download])


def _zipping(app: ASGIApp) -> ASGIApp:
    """Only what is fetched: the answers to changes are small."""
    zipped = GZipMiddleware(app, minimum_size=2000, compresslevel=5)
    return lambda scope, *ends: (zipped if scope.get("method") == "GET" else app)(scope, *ends)


def _front_page(request: Request) -> Response:
    """With what a chat shows of a link. A table's id and a code come after the #, so not here."""
    put, base = errors.language_of(request.scope).put, parts_of(request).public_url
    preview = {
        "title": put(say("Come and play Cassino")),
        "description": put(say("Capture, build and sweep.")),
        "image": f"{str(base or request.base_url).rstrip('/')}/static/art/app/preview.jpg",
    }
    tags = "".join(
        f'<meta property="og:{k}" content="{html.escape(v)}">' for k, v in preview.items()
    )
    page = (PAGE / "index.html").read_text(encoding="utf-8")
    if local_of(request):
        page = page.replace("<html ", "<html data-host ")
    wide = '<meta name="twitter:card" content="summary_large_image">'
    return HTMLResponse(page.replace("<title>", f"{tags}{wide}<title>"))


def _translations(request: Request) -> Response:
    if (file := languages.available().get(request.path_params["code"])) is None:
        raise HTTPException(404)
    return FileResponse(file.with_suffix(".json"))
