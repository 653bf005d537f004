"""The ASGI application: the routes and the page, behind the guard."""

from __future__ import annotations

import mimetypes
from collections.abc import Collection
from pathlib import Path

from fastapi import FastAPI, HTTPException
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp

from cassino import __version__
from cassino.tables.views.shapes import Refusal
from cassino.web import errors
from cassino.web.context import Parts
from cassino.web.guard import Guard
from cassino.web.routes import (
    being,
    company,
    events,
    finding,
    keeping,
    learning,
    play,
    reference,
    study,
)
from cassino.words import languages

STATIC = Path(__file__).with_name("static")
_REFUSAL = {"model": Refusal}


def create_app(parts: Parts, hosts: Collection[str] = ()) -> ASGIApp:
    """`hosts` are the names that the server answers to, besides localhost and IP addresses."""
    app = api()
    app.state.parts = parts
    return Guard(_zipping(app), parts.limits, hosts)


def _zipping(app: ASGIApp) -> ASGIApp:
    """Only what is fetched: the answers to changes are small."""
    zipped = GZipMiddleware(app, minimum_size=2000, compresslevel=5)
    return lambda scope, *ends: (zipped if scope.get("method") == "GET" else app)(scope, *ends)


def api() -> FastAPI:
    mimetypes.add_type("text/javascript", ".js")  # some Windows machines say text/plain
    # FastAPI's own documentation pages load scripts from another host.
    app = FastAPI(
        title="Cassino",
        version=__version__,
        docs_url=None,
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
    )
    errors.install(app)
    for subject in (play, events, keeping, company, finding, being, learning, study, reference):
        app.include_router(subject.router, responses={"4XX": _REFUSAL, "5XX": _REFUSAL})
    app.mount("/static", StaticFiles(directory=STATIC))

    @app.get("/languages/{code}.json", include_in_schema=False)
    async def translations(code: str) -> FileResponse:
        if code not in languages.available():
            raise HTTPException(404)
        return FileResponse(languages.available()[code].with_suffix(".json"))

    @app.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)
    async def page() -> FileResponse:
        return FileResponse(STATIC / "index.html")

    return app
