"""Who is asking over HTTP, and the parts of the server that they reach."""

from __future__ import annotations

from dataclasses import dataclass, field

import msgspec
from starlette.requests import HTTPConnection, Request

from cassino.rules.errors import CassinoError
from cassino.server.errors import language_of
from cassino.server.guard import address_of
from cassino.server.limits import Limits
from cassino.server.live.tables import LiveTables
from cassino.server.local import Local
from cassino.service.caller import Caller
from cassino.tables import keys
from cassino.words import Language, say


@dataclass
class Parts:
    tables: LiveTables
    public_url: str | None = None
    local: Local | None = None
    site: str | None = None  # a public copy of the static site, for links that are shared
    limits: Limits = field(default_factory=Limits)


class Client(Caller):
    """It may ask the database whose the token is. With `enrols`, whoever has none is given one."""

    def __init__(self, request: Request, *, enrols: bool = False) -> None:
        self.request, self.parts = request, parts_of(request)
        self.address, self.language = address_of(request.scope), language_of(request.scope)
        self.local = local_of(request)
        self.token = _token_of(request) or (keys.new_token() if enrols else None)
        self.cookie: str | None = None  # to set
        device = None if self.token is None else keys.player_of(self.token)
        player = device and self.parts.tables.players.of(device)
        super().__init__(self.parts.tables, player, device, self.reached_at())

    def reached_at(self) -> list[str]:
        local, asked_at = self.parts.local, self.parts.public_url or str(self.request.base_url)
        if local is None or "tunnel" in self.request.scope:
            return [asked_at]
        anywhere = [address] if (address := local.tunnel.now["address"]) else []
        if asked_at in local.lan_urls:
            return [asked_at, *anywhere]  # a guest's address is known to work
        return [*local.lan_urls[: None if self.local else 1], *anywhere] or [asked_at]


def local_of(request: Request) -> Local | None:
    """Only for a request from the machine that `cassino` runs on, and not from a proxy there."""
    is_passed_on = "tunnel" in request.scope or "x-forwarded-for" in request.headers
    is_here = address_of(request.scope) == "127.0.0.1" and not is_passed_on
    return parts_of(request).local if is_here else None


def parts_of(connection: HTTPConnection) -> Parts:
    parts: Parts = connection.app.state.parts
    return parts


def encode(value: object, language: Language) -> bytes:
    """The edge, where words are put into a language."""
    return msgspec.json.encode(value, enc_hook=language.put)


def _token_of(request: Request) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme and (scheme.lower() != "bearer" or not token.strip()):
        raise CassinoError("bad_token", say("Send your token, as Authorization: Bearer TOKEN."))
    return token.strip() or None
