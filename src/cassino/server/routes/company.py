"""Playing together: seats, invitations, codes, reactions, stand-ins and rematches."""

from __future__ import annotations

from typing import Literal

from fastapi import APIRouter, Request, Response
from pydantic import Field

from cassino.rules.errors import CassinoError
from cassino.tables.new_table import USUAL_OPPONENT
from cassino.tables.service import company, playing
from cassino.tables.views.shapes.table import Rematch, Seated
from cassino.web.context import Asker, Body, Client, SeatChoice, SeatNumber, Version
from cassino.web.local import Local
from cassino.web.routes.links import is_here, links
from cassino.web.shapes import Done, Invitation, Network, NewlySeated, Redeemed
from cassino.words import say

router = APIRouter(prefix="/api")

_ONCE = "Make it safe to repeat. Send a token from `POST /players`, too."


class Guest(Body):
    name: str | None = None
    seat: int | None = None
    once: bool = Field(default=False, description=_ONCE)
    bot: bool = Field(default=False, description="Tell the others that a program plays this seat.")


class NewSeat(Body):
    to: int


class Swap(Body):
    one: int
    other: int
    version: int


class NewBot(Body):
    bot: str = USUAL_OPPONENT


class Code(Body):
    code: str
    once: bool = Field(default=False, description=_ONCE)


class NewCode(Body):
    purpose: Literal["invite", "device"] = "invite"


class Reaction(Body):
    reaction: str


@router.post("/tables/{table_id}/seats", status_code=201, response_model=NewlySeated)
def sit_down(client: Asker, table_id: str, body: Guest | None = None) -> Response:
    guest, (caller, token) = body or Guest(), client.with_token()
    with client.parts.limits.changes.paying(client.address):
        seated = company.sit_down(caller, table_id, guest.name, guest.seat, guest.once, guest.bot)
    return client.answer(NewlySeated(**seated, token=token), 201)


@router.put("/tables/{table_id}/seat", response_model=Seated)
def change_seat(client: Asker, table_id: str, body: NewSeat, seat: SeatChoice = None) -> Response:
    """Move to an open seat before play starts, to choose a partner."""
    return client.changing(lambda: company.change_seat(client.caller, table_id, body.to, seat))


@router.post("/tables/{table_id}/swap", response_model=Done)
def swap_seats(client: Asker, table_id: str, body: Swap) -> Response:
    """Before play starts, the host has two seats change places."""
    return client.changing(
        lambda: company.swap_seats(client.caller, table_id, body.one, body.other, body.version)
    )


@router.delete("/tables/{table_id}/seats/{number}", response_model=Done)
def free_seat(
    client: Asker, table_id: str, number: SeatNumber, version: Version = None
) -> Response:
    """Before play starts: leave your seat, or as the host, free another."""
    return client.changing(lambda: company.free_seat(client.caller, table_id, number, version))


@router.put("/tables/{table_id}/seats/{number}", response_model=Done)
def seat_a_bot(client: Asker, table_id: str, number: SeatNumber, body: NewBot) -> Response:
    """The host gives an open seat to a bot."""
    return client.changing(lambda: company.seat_a_bot(client.caller, table_id, number, body.bot))


@router.post("/tables/{table_id}/seats/{absent}/code", status_code=201, response_model=Invitation)
def hand_back(client: Asker, request: Request, table_id: str, absent: SeatNumber) -> Response:
    """A code for the seat of a friend who is away, and has lost their token."""
    with client.parts.limits.tables.paying(client.address):
        made = company.hand_back(client.caller, table_id, absent)
    return client.answer(
        Invitation(**made, **links(client, request, f"#/code/{made['code']}")), 201
    )


@router.post("/tables/{table_id}/reclaim", response_model=Done)
def reclaim_seat(client: Asker, table_id: str) -> Response:
    """Take back a seat that the others handed to someone else."""
    return client.changing(lambda: company.reclaim_seat(client.caller, table_id))


@router.post("/tables/{table_id}/here", response_model=Done)
def stay(client: Asker, table_id: str) -> Response:
    """Say that you are not away, as any other request about the table does."""
    company.stay(client.caller, table_id)
    return client.answer(Done())


@router.delete("/tables/{table_id}/proposal", response_model=Done)
def refuse_proposal(client: Asker, table_id: str) -> Response:
    """Withdraw your proposal, or decline another's."""
    return client.changing(lambda: company.refuse_proposal(client.caller, table_id))


@router.post("/tables/{table_id}/codes", status_code=201, response_model=Invitation)
def new_code(
    client: Asker, request: Request, table_id: str, body: NewCode, seat: SeatChoice = None
) -> Response:
    """A short code, a link and its QR code: to invite a guest, or to move your seat."""
    with client.parts.limits.tables.paying(client.address):
        made = company.new_code(client.caller, table_id, body.purpose, seat)
    path = f"table/{table_id}" if body.purpose == "invite" else f"code/{made['code']}"
    return client.answer(Invitation(**made, **links(client, request, f"#/{path}")), 201)


@router.post("/codes", response_model=Redeemed)
def use_code(client: Asker, body: Code) -> Response:
    caller, token = client.with_token()
    found = client.guessing(lambda: company.use_code(caller, body.code, body.once))
    return client.answer(Redeemed(**found, token=token))


@router.post("/tables/{table_id}/reactions", response_model=Done)
def react(client: Asker, table_id: str, body: Reaction, seat: SeatChoice = None) -> Response:
    with client.parts.limits.reactions.paying(client.address):
        company.react(client.caller, table_id, body.reaction, seat)
    return client.answer(Done())


@router.post("/tables/{table_id}/seats/{absent}/bot", response_model=Done)
def let_a_bot_play(client: Asker, table_id: str, absent: SeatNumber) -> Response:
    """A bot plays a seat that has been away too long, until its owner returns."""
    return client.changing(lambda: company.let_a_bot_play(client.caller, table_id, absent))


@router.post("/tables/{table_id}/rematch", response_model=Rematch)
def rematch(client: Asker, table_id: str) -> Response:
    """Ask for a rematch. `id` is the new table's, once everyone has asked.

    Your request counts only while you are at the table.
    """
    with client.parts.limits.tables.paying(client.address):
        return client.answer(playing.rematch(client.caller, table_id))


@router.delete("/tables/{table_id}/rematch", response_model=Done)
def refuse_rematch(client: Asker, table_id: str) -> Response:
    """Withdraw your request for a rematch, or decline the others'."""
    return client.changing(lambda: company.refuse_rematch(client.caller, table_id))


@router.get("/network", response_model=Network)
def network(client: Asker, request: Request) -> Response:
    """Where other devices find this server, and whether you may open it to the home network."""
    local = client.parts.local
    is_local = local is not None and is_here(client)
    can_open = local is not None and is_local and not local.lan_urls
    return client.answer(
        Network(
            is_local=is_local,
            can_open=can_open,
            site=client.parts.site,
            **links(client, request, ""),
        )
    )


@router.post("/network", response_model=Network)
async def play_on_phones(client: Asker, request: Request) -> Response:
    await own_game(client).open_to_home()
    return network(client, request)


def own_game(client: Client) -> Local:
    if client.parts.local is None or not is_here(client):
        raise CassinoError("not_local", say("Only the person who started `cassino` can do this."))
    return client.parts.local
