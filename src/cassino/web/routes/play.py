"""Making a table, sitting down and moving."""

from __future__ import annotations

from itertools import islice
from typing import Annotated

from fastapi import APIRouter, Query, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import Field

from cassino.rules.cards import Card, parse_cards
from cassino.rules.options import Rules
from cassino.tables import changes, openings
from cassino.tables.choices import choices
from cassino.tables.room import Room
from cassino.tables.scenes import Json
from cassino.tables.table import Change, Table
from cassino.tables.turns import seconds_to_reply
from cassino.web.context import Asker, Body, Caller, SeatChoice

MOST_MOVES = 1000

router = APIRouter(prefix="/api/tables")

Since = Annotated[int | None, Query(ge=-1, description="Send the events after this ply.")]


class NewTable(Body):
    rules: str = "standard"
    name: str | None = None
    names: list[str] = Field(
        default=[], max_length=4, description="For several seats that are `me`."
    )
    seats: list[str] = Field(default=["me", "expert"], max_length=16)
    dealer: int | None = Field(default=None, description="Who deals first. By lot, if not given.")
    helps: bool | None = Field(
        default=None, description="Whether hints, tracker and undo are allowed."
    )


class Guest(Body):
    name: str | None = None
    seat: int | None = None


class NewSeat(Body):
    to: int


class AtPly(Body):
    ply: int


class MoveAtPly(AtPly):
    move: str


def made(caller: Caller, whole: Change) -> Json:
    caller.services.limits.tables.take(caller.address)
    table = caller.services.club.create(whole).table
    return {"id": table.id, "seat": table.seats_of(caller.named())[0], "token": caller.token}


@router.post("", status_code=201)
def create_table(caller: Asker, body: NewTable | None = None) -> Json:
    body = body or NewTable()
    rules, names = Rules.parse(body.rules), body.names or [body.name or ""]
    whole = openings.new_table(
        rules, body.seats, caller.named(), names, dealer=body.dealer, helps=body.helps
    )
    return made(caller, whole)


@router.post("/{table_id}/seats", status_code=201)
def sit_down(caller: Asker, table_id: str, body: Guest | None = None) -> Json:
    guest, player, taken = body or Guest(), caller.named(), []

    def sit(table: Table) -> Change:
        taken.append(changes.open_seat(table, guest.seat))
        return changes.sit(taken[-1], player, guest.name)

    room = caller.room(table_id)
    caller.services.club.change(room, sit)
    room.hear(taken[-1])
    return {"seat": taken[-1], "token": caller.token}


@router.put("/{table_id}/seat")
def change_seat(caller: Asker, table_id: str, body: NewSeat, seat: SeatChoice = None) -> Json:
    """Move to an open seat before play starts, to choose a partner."""
    room = caller.room(table_id)
    caller.services.club.change(
        room, lambda table: changes.change_seat(table, table.sitter(caller.player, seat), body.to)
    )
    return {"seat": body.to}


@router.get("/{table_id}")
def view(caller: Asker, table_id: str, since: Since = None, seat: SeatChoice = None) -> Response:
    room = caller.room(table_id)
    with caller.services.limits.work(caller.address):
        return caller.view(room, room.table.viewer(caller.player, seat), since)


@router.get("/{table_id}/moves")
async def legal_moves(caller: Asker, table_id: str, seat: SeatChoice = None) -> Response:
    def listed(room: Room, mine: int) -> Json:
        moves = list(map(str, islice(changes.legal_moves(room.table, mine), MOST_MOVES + 1)))
        return {"moves": moves[:MOST_MOVES], "complete": len(moves) <= MOST_MOVES}

    return await caller.about_turn(table_id, seat, listed)


@router.post("/{table_id}/moves")
async def play(caller: Asker, table_id: str, body: MoveAtPly, seat: SeatChoice = None) -> Response:
    club, bot_seconds = caller.services.club, caller.services.limits.bot_seconds

    def move(table: Table) -> Change | None:
        if seconds_to_reply(table):
            bot_seconds.take(caller.address, 0)  # only a move that is accepted is paid for
        return changes.move(table, table.sitter(caller.player, seat), body.ply, body.move)

    def answer(room: Room) -> Response:
        if seconds := seconds_to_reply(room.table):
            bot_seconds.charge(caller.address, seconds)
        return caller.view(room, room.table.sitter(caller.player, seat), body.ply)

    def patiently() -> Response:
        room, _ = caller.seated(table_id, seat, fresh=False)
        club.change(room, move)
        return answer(room)

    room = caller.quick_room(table_id)
    if room and body.ply == room.table.ply and club.change_at_once(room, move):
        return answer(room)
    return await run_in_threadpool(patiently)


@router.post("/{table_id}/undo")
def undo(caller: Asker, table_id: str, body: AtPly, seat: SeatChoice = None) -> Response:
    """Take back your last move in this round, and all since."""
    room, mine = caller.seated(table_id, seat)
    caller.services.club.change(room, lambda table: changes.undo(table, mine, body.ply))
    return caller.view(room, mine, body.ply)


@router.get("/{table_id}/selection")
async def selection(
    caller: Asker, table_id: str, card: str = "", cards: str = "", seat: SeatChoice = None
) -> Response:
    """What a hand card and some table cards can do, and which cards could join them."""

    def offered(room: Room, mine: int) -> Json:
        view = changes.view_to_move(room.table, mine)
        return choices(view, Card.parse(card) if card else None, parse_cards(cards)).as_json()

    return await caller.about_turn(table_id, seat, offered)
