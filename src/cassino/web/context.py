"""What a route is given: the server's parts, and who is asking."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from fastapi import Depends, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse
from pydantic import BaseModel, ConfigDict

from cassino.rules.errors import CassinoError
from cassino.tables import keys
from cassino.tables.club import Club
from cassino.tables.coaching import Coaching
from cassino.tables.history import History
from cassino.tables.outlook import outlook
from cassino.tables.room import Room
from cassino.tables.scenes import Json
from cassino.web.guard import address_of
from cassino.web.limits import Limits

if TYPE_CHECKING:
    from cassino.web.local import Local

_FEW_CARDS = 10


class Services:
    def __init__(
        self, club: Club, public_url: str | None = None, local: Local | None = None
    ) -> None:
        self.club, self.public_url, self.local = club, public_url, local
        self.limits, self.history, self.coaching = Limits(), History(club), Coaching(club)


@dataclass
class Caller:
    services: Services
    address: str
    token: str | None
    player: str | None

    def known(self) -> str:
        if self.player is None:
            raise CassinoError("no_token", "Send your token, as Authorization: Bearer TOKEN.")
        return self.player

    def named(self) -> str:
        """The player, who is given a token now if they came without one."""
        if self.token is None:
            self.token = keys.new_token()
        return keys.player_of(self.token)

    def room(self, table_id: str, *, fresh: bool = True) -> Room:
        club = self.services.club
        room = club.room(table_id, fresh=fresh)
        club.greet(room, self.player)
        return room

    def seated(self, table_id: str, seat: int | None, *, fresh: bool = True) -> tuple[Room, int]:
        """The room, and the caller's seat in it."""
        room = self.room(table_id, fresh=fresh)
        if not fresh and not room.table.seats_of(self.player):  # they may have sat down elsewhere
            room = self.room(table_id)
        return room, room.table.sitter(self.player, seat)

    def quick_room(self, table_id: str) -> Room | None:
        """The room, if the caller's turn there is light enough work for the event loop.

        These are the commonest requests, and handing one to a thread costs more than answering it.
        """
        room = self.services.club.awaiting(table_id, self.player)
        return room if room and len(room.table.game.round.loose) <= _FEW_CARDS else None

    async def about_turn(
        self, table_id: str, seat: int | None, answer: Callable[[Room, int], Json]
    ) -> Response:
        def respond(room: Room, mine: int) -> Response:
            with self.services.limits.work(self.address):
                return JSONResponse(answer(room, mine))

        if room := self.quick_room(table_id):
            return respond(room, room.table.sitter(self.player, seat))
        return await run_in_threadpool(lambda: respond(*self.seated(table_id, seat)))

    def view(self, room: Room, seat: int | None, since: int | None) -> Response:
        _, text = outlook(room, self.services.club.bots, seat, since)
        return Response(text, media_type="application/json")


async def _caller(request: Request) -> Caller:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme and scheme.lower() != "bearer":
        raise CassinoError("bad_token", "Send your token as Authorization: Bearer TOKEN.")
    player = keys.player_of(token.strip()) if scheme else None
    return Caller(
        request.app.state.services, address_of(request.scope), token.strip() or None, player
    )


Asker = Annotated[Caller, Depends(_caller)]
SeatChoice = Annotated[int | None, Query(ge=0, le=3, description="Which of your seats.")]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", str_max_length=1000)
