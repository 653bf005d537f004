"""Playing together: invitations, codes, reactions, stand-ins and rematches."""

from __future__ import annotations

from typing import Annotated, Literal

from fastapi import APIRouter, Path, Request

from cassino.rules.errors import CassinoError
from cassino.tables import changes, company, keys
from cassino.tables.room import REACTIONS
from cassino.tables.scenes import Json
from cassino.web.context import Asker, Body, Caller, SeatChoice
from cassino.web.local import Local

router = APIRouter(prefix="/api")


class Code(Body):
    code: str


class NewCode(Body):
    purpose: Literal["invite", "device"] = "invite"


class Reaction(Body):
    reaction: str


@router.post("/tables/{table_id}/codes", status_code=201)
def new_code(
    caller: Asker, request: Request, table_id: str, body: NewCode, seat: SeatChoice = None
) -> Json:
    """A short code, a link and its QR code: to invite a guest, or to move your seat."""
    room, mine = caller.seated(table_id, seat)
    caller.services.limits.tables.take(caller.address)
    inviting = body.purpose == "invite"
    code, life = company.new_code(caller.services.club, room.table.id, None if inviting else mine)
    path = f"table/{room.table.id}" if inviting else f"code/{code}"
    return {"code": code, "seconds": life, **_link(caller, request, f"#/{path}")}


@router.post("/codes")
def use_code(caller: Asker, body: Code) -> Json:
    guesses = caller.services.limits.guesses
    guesses.take(caller.address)
    table_id, seat = company.redeem(caller.services.club, body.code, caller.named())
    guesses.charge(caller.address, -1)  # only wrong ones count
    return {"id": table_id, "seat": seat, "token": caller.token}


@router.post("/tables/{table_id}/reactions")
def react(caller: Asker, table_id: str, body: Reaction, seat: SeatChoice = None) -> Json:
    room, mine = caller.seated(table_id, seat)
    if body.reaction not in REACTIONS:
        raise CassinoError("bad_reaction", f"A reaction is one of: {', '.join(REACTIONS)}.")
    caller.services.limits.reactions.take(caller.address)
    caller.services.club.react(room, mine, body.reaction)
    return {}


@router.post("/tables/{table_id}/seats/{absent}/bot")
def let_a_bot_play(caller: Asker, table_id: str, absent: Annotated[int, Path(ge=0, le=3)]) -> Json:
    """A bot plays a seat that has been away too long, until its owner returns."""
    room, _ = caller.seated(table_id, None)
    away = [seat for seat, (_, is_away) in enumerate(room.presence()) if is_away]
    caller.services.club.change(room, lambda table: changes.stand_in(table, absent, absent in away))
    return {}


@router.post("/tables/{table_id}/rematch")
def rematch(caller: Asker, table_id: str) -> Json:
    """Ask for a rematch. `id` is the new table's, once everyone has asked."""
    room, _ = caller.seated(table_id, None)
    caller.services.limits.tables.take(caller.address)
    company.ask_rematch(caller.services.club, room, caller.player)
    return {"id": room.table.terms.rematch}


@router.get("/network")
def network(caller: Asker, request: Request) -> Json:
    """Where other devices find this server, and whether you may open it to the home network."""
    local = caller.services.local
    is_local = local is not None and _is_here(caller)
    can_open = local is not None and is_local and local.lan_url is None
    return {"is_local": is_local, "can_open": can_open, **_link(caller, request, "")}


@router.post("/network")
async def play_on_phones(caller: Asker, request: Request) -> Json:
    await _local(caller).open_to_home()
    return network(caller, request)


@router.post("/local-player")
def become_local_player(caller: Asker, body: Code) -> Json:
    """Trade the one-time code from `cassino` for the local token. Your games come with you."""
    token = _local(caller).claim(body.code)
    company.hand_over(caller.services.club, caller.player, keys.player_of(token))
    return {"token": token}


def _is_here(caller: Caller) -> bool:
    return caller.address == "127.0.0.1"


def _local(caller: Caller) -> Local:
    if caller.services.local is None or not _is_here(caller):
        raise CassinoError("not_local", "Only the person who started `cassino` can do this.")
    return caller.services.local


def _link(caller: Caller, request: Request, fragment: str) -> Json:
    import segno  # few requests need it

    services = caller.services
    base = services.public_url or (services.local and services.local.lan_url) or request.base_url
    link = f"{str(base).rstrip('/')}/{fragment}"
    return {"link": link, "qr": ["".join(map(str, row)) for row in segno.make_qr(link).matrix]}
