"""What every request passes first: who it is addressed to, and where it is from."""

from __future__ import annotations

import ipaddress
import re
from collections.abc import Collection
from contextlib import ExitStack
from functools import lru_cache

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cassino.rules.errors import CassinoError
from cassino.server import errors, limits
from cassino.server.limits import Limits
from cassino.words import say

_POLICY = (
    "default-src 'none'; script-src 'self'; worker-src 'self'; style-src 'self'; "
    "img-src 'self' data:; connect-src 'self'; manifest-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
_HOST = re.compile(r"(\[[0-9a-f:.]+\]|[a-z0-9._-]+)(:[0-9]{1,5})?")


class Guard:
    def __init__(self, app: ASGIApp, limits: Limits, hosts: Collection[str]) -> None:
        self._app, self._limits, self._hosts = app, limits, {"localhost", *hosts}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        keeping = b"no-store" if scope["path"].startswith("/api/") else b"no-cache"

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS, (b"cache-control", keeping)]
            await send(message)

        address = address_of(scope)
        with ExitStack() as held:
            try:
                self._limits.requests.take(address)
                self._check_names(scope)
                if scope["type"] == "websocket":
                    held.enter_context(self._limits.socket(address))
            except CassinoError as error:
                return await errors.response(error, scope)(scope, receive, send_guarded)
            return await self._app(scope, receive, send_guarded)

    def _check_names(self, scope: Scope) -> None:
        """Another site can point its own name at this machine, but it cannot be an IP address."""
        headers = dict(scope["headers"])
        host = headers.get(b"host", b"").decode("latin-1").lower()
        parts = _HOST.fullmatch(host)
        if not parts or not (parts[1] in (*self._hosts, scope.get("tunnel")) or _is_ip(parts[1])):
            raise CassinoError(
                "bad_host", say("This server does not go by that name. Start it with --public-url.")
            )
        origin = headers.get(b"origin", b"").decode("latin-1").lower()
        if origin and origin.partition("://")[2] != host:
            raise CassinoError("bad_origin", say("Pages from other sites may not use this server."))


def address_of(scope: Scope) -> str:
    return limits.household(scope["client"][0]) if scope.get("client") else ""


@lru_cache(maxsize=64)
def _is_ip(name: str) -> bool:
    try:
        ipaddress.ip_address(name.strip("[]"))
    except ValueError:
        return False
    return True
