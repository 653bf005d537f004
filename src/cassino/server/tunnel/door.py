"""The tunnel's own way in. All its guests arrive from loopback, and none is at this machine."""

from __future__ import annotations

from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from cassino.server.tunnel.keeper import Keeper


def door(app: ASGIApp, keeper: Keeper) -> ASGIApp:
    """It marks each request with `tunnel`, the host name that it may use."""

    async def enter(scope: Scope, receive: Receive, send: Send) -> None:
        # Cloudflare sets this header itself, but passes on a guest's own X-Forwarded-For.
        guest = Headers(scope=scope).get("cf-connecting-ip", "tunnel")
        marks = {
            "client": (guest, 0),
            "scheme": "wss" if scope["type"] == "websocket" else "https",
            "tunnel": urlsplit(keeper.now["address"] or "").netloc,
        }
        await app({**scope, **marks}, receive, send)

    return enter
