"""Past games: the history, records, and playing a deal again."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import PlainTextResponse

from cassino.rules import record
from cassino.rules.game import Game
from cassino.tables import openings
from cassino.tables.history import LATEST
from cassino.tables.scenes import Json
from cassino.web.context import Asker, SeatChoice
from cassino.web.routes.play import made

router = APIRouter(prefix="/api")


@router.get("/tables")
def my_tables(
    caller: Asker,
    before: Annotated[int, Query(ge=0, le=LATEST, description="The last page's `next`.")] = LATEST,
    limit: Annotated[int, Query(ge=1, le=100)] = 20,
) -> Json:
    with caller.services.limits.work(caller.address):
        tables, following = caller.services.history.page(caller.known(), before, limit)
    return {"tables": tables, "next": following}


@router.get("/tables/{table_id}/record")
def download_record(caller: Asker, table_id: str) -> PlainTextResponse:
    """The finished rounds, as a game record."""
    table = caller.room(table_id).table
    with caller.services.limits.work(caller.address), table.lock:
        text = record.write(table.game, finished_only=True)
    saving = f'attachment; filename="cassino-{table.id}.txt"'
    return PlainTextResponse(text, headers={"Content-Disposition": saving})


@router.post("/records", status_code=201)
async def open_record(caller: Asker, request: Request, seat: SeatChoice = None) -> Json:
    """Make a table from the record in the body. You take one seat, and bots the others."""

    def load(data: bytes) -> Json:
        with caller.services.limits.coach(caller.address):
            return made(caller, openings.from_record(Game.loads(data), caller.named(), seat))

    return await run_in_threadpool(load, await request.body())


@router.post("/tables/{table_id}/rounds/{number}/other-seat", status_code=201)
def other_seat(caller: Asker, table_id: str, number: int, seat: SeatChoice = None) -> Json:
    """A new game against bots that starts with this round's deal, with you one seat along."""
    room, mine = caller.seated(table_id, seat)
    return made(caller, openings.other_seat(room.table, mine, number))
