"""What a route is given: the server's parts, and who is asking."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated, TypeVar

import msgspec
from fastapi import Depends, Path, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, ConfigDict

from cassino.rules.errors import CassinoError
from cassino.tables import keys
from cassino.tables.live.tables import LiveTables
from cassino.tables.service.caller import Caller
from cassino.web.errors import language_of
from cassino.web.guard import address_of
from cassino.web.limits import Limits
from cassino.web.local import Local
from cassino.words import Language, say

T = TypeVar("T")


@dataclass
class Parts:
    tables: LiveTables
    public_url: str | None = None
    local: Local | None = None
    site: str | None = None  # a public copy of the static site, for links that are shared
    limits: Limits = field(default_factory=Limits)


def encode(value: object, language: Language) -> bytes:
    """The edge, where words are put into a language."""
    return msgspec.json.encode(value, enc_hook=language.put)


@dataclass
class Client:
    parts: Parts
    address: str
    language: Language
    token: str | None
    caller: Caller

    def with_token(self) -> tuple[Caller, str]:
        """For whoever is taking a seat: one who came without a token is given a new one."""
        if self.token:
            return self.caller, self.token
        device = keys.player_of(token := keys.new_token())
        return Caller(self.parts.tables, device, device), token

    def answer(self, value: object, status: int = 200) -> Response:
        return Response(encode(value, self.language), status, media_type="application/json")

    def working(self, call: Callable[[], object]) -> Response:
        """Answer, and charge the address for the time."""
        with self.parts.limits.work(self.address):
            return self.answer(call())

    def changing(self, call: Callable[[], object]) -> Response:
        """Answer a request that stores something. A call that gives nothing answers `{}`."""
        with self.parts.limits.changes.paying(self.address):
            return self.answer(call() or {})

    def guessing(self, call: Callable[[], T]) -> T:
        """For a request with a code in it. Only wrong ones count."""
        self.parts.limits.guesses.take(self.address)
        found = call()
        self.parts.limits.guesses.charge(self.address, -1)
        return found


async def _anyone(request: Request) -> Client:
    parts, scope = request.app.state.parts, request.scope
    return Client(parts, address_of(scope), language_of(scope), None, Caller(parts.tables, None))


async def client_of(request: Request) -> Client:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme and scheme.lower() != "bearer":
        raise CassinoError("bad_token", say("Send your token, as Authorization: Bearer TOKEN."))
    client = await _anyone(request)
    if scheme:
        client.token = token.strip()
        client.caller = await caller_of(client.parts.tables, client.token)
    return client


async def caller_of(tables: LiveTables, token: str | None) -> Caller:
    if token is None:
        return Caller(tables, None)
    device, players = keys.player_of(token), tables.players
    player = players.known.get(device) or await run_in_threadpool(players.of, device)
    return Caller(tables, player, device)


Asker = Annotated[Client, Depends(client_of)]
Anyone = Annotated[Client, Depends(_anyone)]  # for what is the same to all
SeatNumber = Annotated[int, Path(ge=0, le=3)]
Version = Annotated[int | None, Query(description="Of the view that you saw. If stale: 409.")]
SeatChoice = Annotated[int | None, Query(ge=0, le=3, description="Which of your seats.")]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", str_max_length=1000)
