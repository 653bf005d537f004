"""The ASGI application: the routes and the page, behind the guard."""

from __future__ import annotations

import mimetypes
from collections.abc import Collection
from pathlib import Path

from fastapi import FastAPI
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.types import ASGIApp

from cassino import __version__
from cassino.web import errors
from cassino.web.context import Services
from cassino.web.guard import Guard
from cassino.web.routes import company, events, keeping, learning, play, reference

STATIC = Path(__file__).with_name("static")


def create_app(services: Services, hosts: Collection[str] = ()) -> ASGIApp:
    """`hosts` are the names that the server answers to, besides localhost and IP addresses."""
    return Guard(routes_and_page(services), services.limits, hosts)


def routes_and_page(services: Services) -> FastAPI:
    mimetypes.add_type("text/javascript", ".js")  # some Windows machines say text/plain
    # FastAPI's own documentation pages load scripts from another host.
    app = FastAPI(title="Cassino", version=__version__, docs_url=None, redoc_url=None)
    app.state.services = services
    errors.install(app)
    for subject in (play, events, keeping, company, learning, reference):
        app.include_router(subject.router)
    app.mount("/static", StaticFiles(directory=STATIC))

    @app.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)
    async def page() -> FileResponse:
        return FileResponse(STATIC / "index.html")

    return app
