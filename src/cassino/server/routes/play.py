"""Making a table, and playing at it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import Field

from cassino.tables.bot_turn import seconds_to_reply
from cassino.tables.service import playing
from cassino.tables.service.caller import Caller
from cassino.tables.table import Proposal
from cassino.tables.views.shapes.board import Choices
from cassino.tables.views.shapes.table import Made, MoveList, View
from cassino.web.context import Asker, Body, Client, SeatChoice
from cassino.web.shapes import BotView, NewlyMade

router = APIRouter(prefix="/api/tables")

Since = Annotated[int | None, Query(ge=-1, description="Send the events after this ply.")]


class NewTable(Body):
    rules: str = "standard"
    title: str | None = Field(default=None, description="The name of your house rules.")
    name: str | None = None
    names: list[str] = Field(
        default=[], max_length=4, description="For several seats that are `me`."
    )
    seats: list[str] = Field(default=["me", "expert"], max_length=16)  # programs rely on it
    dealer: int | None = Field(default=None, description="Who deals first. By lot, if not given.")
    helps: bool | None = Field(
        default=None, description="Whether hints, tracker and undo are allowed."
    )

    listed: bool = Field(default=False, description="Whether the lobby shows it.")
    rated: bool = False
    clock: int | None = Field(default=None, description="Seconds a move, from 5 to three days.")


class AtPly(Body):
    ply: int


class MoveAtPly(AtPly):
    move: str


class Proposing(AtPly):
    kind: Proposal
    agreeing: bool = Field(default=False, description="Only answer: if nobody asks, do nothing.")


def made(client: Client, make: Callable[[Caller], Made]) -> Response:
    caller, token = client.with_token()
    with client.parts.limits.tables.paying(client.address):
        return client.answer(NewlyMade(**make(caller), token=token), 201)


@router.post("", status_code=201, response_model=NewlyMade)
def create_table(client: Asker, body: NewTable | None = None) -> Response:
    wanted = body or NewTable()
    names = wanted.names or [wanted.name or ""]
    return made(
        client,
        lambda caller: playing.create_table(
            caller,
            wanted.rules,
            wanted.seats,
            names,
            wanted.dealer,
            wanted.helps,
            title=wanted.title,
            listed=wanted.listed,
            rated=wanted.rated,
            clock=wanted.clock,
        ),
    )


@router.get("/{table_id}", response_model=View)
def view(client: Asker, table_id: str, since: Since = None, seat: SeatChoice = None) -> Response:
    return client.working(lambda: playing.view(client.caller, table_id, since, seat))


@router.get("/{table_id}/moves", response_model=MoveList)
def legal_moves(client: Asker, table_id: str, seat: SeatChoice = None) -> Response:
    listing = partial(playing.legal_moves, client.caller, table_id, seat)
    return client.working(listing)


@router.post("/{table_id}/moves", response_model=View)
def play(client: Asker, table_id: str, body: MoveAtPly, seat: SeatChoice = None) -> Response:
    seconds = seconds_to_reply(client.parts.tables.table(table_id))
    with client.parts.limits.bot_seconds.paying(client.address, seconds):
        return client.answer(playing.play(client.caller, table_id, body.ply, body.move, seat))


@router.post("/{table_id}/undo", response_model=View)
def undo(client: Asker, table_id: str, body: AtPly, seat: SeatChoice = None) -> Response:
    """Take back your last move in this round, and all since."""
    return client.changing(lambda: playing.undo(client.caller, table_id, body.ply, seat))


@router.post("/{table_id}/redo", response_model=View)
def redo(client: Asker, table_id: str, body: AtPly, seat: SeatChoice = None) -> Response:
    """Make again the move that you last took back, with the bots' replies."""
    return client.changing(lambda: playing.redo(client.caller, table_id, body.ply, seat))


@router.post("/{table_id}/resign", response_model=View)
def resign(client: Asker, table_id: str, seat: SeatChoice = None) -> Response:
    return client.changing(lambda: playing.resign(client.caller, table_id, seat))


@router.post("/{table_id}/proposal", response_model=View)
def propose(client: Asker, table_id: str, body: Proposing, seat: SeatChoice = None) -> Response:
    """Ask the other people to let you undo, or to abandon the game; or agree to that."""
    return client.changing(
        lambda: playing.propose(client.caller, table_id, body.kind, body.ply, body.agreeing, seat)
    )


@router.get("/{table_id}/bot-view", response_model=BotView)
def bot_view(client: Asker, table_id: str, seat: SeatChoice = None) -> Response:
    """Your seat's view as an engine is given it."""
    return client.working(lambda: playing.bot_view(client.caller, table_id, seat))


@router.get("/{table_id}/selection", response_model=Choices)
def selection(
    client: Asker, table_id: str, card: str = "", cards: str = "", seat: SeatChoice = None
) -> Response:
    """What a hand card and some table cards can do, and which cards could join them."""
    asking = partial(playing.selection, client.caller, table_id, card, cards, seat)
    return client.working(asking)
