"""Past games: the history, records, saving and restoring all of them, and playing a deal again."""

from __future__ import annotations

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import PlainTextResponse

from cassino.tables.service import keeping
from cassino.tables.service.keeping import LATEST
from cassino.tables.views.shapes.keeping import History, Restored, SavedGames
from cassino.web.context import Asker, Body, SeatChoice, Version
from cassino.web.routes.play import made
from cassino.web.shapes import Done, NewlyMade, Token

router = APIRouter(prefix="/api")

_A_FILE = {"requestBody": {"content": {"text/plain": {"schema": {"type": "string"}}}}}


class ToRestore(Body):
    game: dict[str, Any]


class NewlyRestored(Restored, Token):
    pass


@router.get("/tables", response_model=History)
def history(
    client: Asker,
    before: Annotated[int, Query(ge=0, le=LATEST, description="The last page's `next`.")] = LATEST,
    limit: Annotated[int, Query(ge=1, le=100)] = 20,
    unfinished: Annotated[bool, Query(description="Only these, the last played first.")] = False,
) -> Response:
    return client.working(lambda: keeping.history(client.caller, before, limit, unfinished))


@router.delete("/tables/{table_id}", response_model=Done)
def drop_table(client: Asker, table_id: str, version: Version = None) -> Response:
    """The host cancels a lobby. Anyone drops a finished or solo game from their own history."""
    return client.changing(lambda: keeping.drop_table(client.caller, table_id, version))


@router.get("/tables/{table_id}/record", response_class=PlainTextResponse)
def record(client: Asker, table_id: str) -> Response:
    """The finished rounds, as a game record."""
    with client.parts.limits.work(client.address):
        text = keeping.record(client.caller, table_id)
    saving = f'attachment; filename="cassino-{table_id}.txt"'  # the id is a real table's by now
    return PlainTextResponse(text, headers={"Content-Disposition": saving})


@router.post("/records", status_code=201, response_model=NewlyMade, openapi_extra=_A_FILE)
async def open_record(
    client: Asker,
    request: Request,
    seat: SeatChoice = None,
    number: Annotated[int, Query(ge=1, description="Which record, if there are many.")] = 1,
) -> Response:
    """Make a table from the record in the body. You take one seat, and bots the others."""

    def load(data: bytes) -> Response:
        with client.parts.limits.coach(client.address):
            return made(client, lambda caller: keeping.open_record(caller, data, seat, number))

    return await run_in_threadpool(load, await request.body())


@router.post(
    "/tables/{table_id}/rounds/{number}/other-seat", status_code=201, response_model=NewlyMade
)
def other_seat(client: Asker, table_id: str, number: int, seat: SeatChoice = None) -> Response:
    """A new game against bots that starts with this round's deal, with you one seat along."""
    return made(client, lambda _: keeping.other_seat(client.caller, table_id, number, seat))


@router.post("/saved-games", response_model=SavedGames)
def saved_games(client: Asker, before: Annotated[int, Query(ge=0, le=LATEST)] = LATEST) -> Response:
    """Some of your games, whole. That shows the deck of a solo game in play, and so assists it."""
    return client.working(lambda: keeping.saved_games(client.caller, before))


@router.post("/restored-games", response_model=NewlyRestored)
def restore_game(client: Asker, body: ToRestore) -> Response:
    """Add a saved game to your history, unless it is there."""
    caller, token = client.with_token()
    with client.parts.limits.restores.paying(client.address):
        return client.working(lambda: {**keeping.restore_game(caller, body.game), "token": token})
