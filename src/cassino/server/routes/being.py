"""A player: their token, name, devices, progress and friends."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import Field

from cassino.tables import keys
from cassino.tables.service import being
from cassino.tables.views.shapes.club import AllMine, Linking, Me, Progress, RecoveryCode, Rivals
from cassino.web.context import Anyone, Asker, Body, encode
from cassino.web.routes.company import own_game
from cassino.web.routes.links import links
from cassino.web.shapes import Done, Invitation, KeptToken, Token

router = APIRouter(prefix="/api")

_COOKIE_LIFE = 400 * 24 * 3600  # the most that browsers allow


class Claim(Body):
    code: str


class Name(Body):
    name: str


class ThisDevice(Body):
    label: str | None = Field(default=None, description="What to call it in your list of devices.")


class Joining(ThisDevice):
    code: str = Field(description="From `POST /me/codes`, or a recovery code.")
    confirmed: bool = Field(default=False, description="Without this, nothing is changed.")


class Blocking(Body):
    table_id: str
    seat: int


class NewDeeds(Body):
    deeds: dict[str, dict[str, Any]]
    fresh_start: int = 0


@router.post("/players", status_code=201, response_model=Token)
async def new_player(client: Anyone) -> Response:
    """A token before any seat, so that a lost answer loses no seat. Nothing is stored."""
    return client.answer(Token(token=keys.new_token()), 201)


@router.get("/me", response_model=Me)
def me(client: Asker) -> Response:
    return client.working(lambda: being.me(client.caller))


@router.patch("/me", response_model=Me)
def rename(client: Asker, body: Name) -> Response:
    return client.changing(lambda: being.rename(client.caller, body.name))


@router.delete("/me", response_model=Done)
def forget_me(client: Asker) -> Response:
    """Resign your games in play, and be forgotten. Others' games lose your name."""
    return client.changing(lambda: being.forget_me(client.caller))


@router.get("/me/records", response_model=AllMine)
def all_mine(client: Asker) -> Response:
    """All your games as records, and all else that is kept of you."""
    rest, records = being.all_mine(client.caller)
    opening = encode(rest, client.language).removesuffix(b"]}")

    def pieces() -> Iterator[bytes]:
        """A line for each record, by which a reader can tell how far it has got."""
        with client.parts.limits.download(client.address):
            yield opening
            for number, record in enumerate(records):
                yield (b",\n" if number else b"\n") + encode(record, client.language)
            yield b"]}"

    first = next(body := pieces())  # so that a refusal comes before the answer has begun
    return StreamingResponse(chain([first], body), media_type="application/json")


@router.delete("/me/news/{table_id}", response_model=Done)
def clear_news(client: Asker, table_id: str) -> Response:
    return client.changing(lambda: being.clear_news(client.caller, table_id))


@router.get("/me/rivals", response_model=Rivals)
def rivals(client: Asker) -> Response:
    """Your wins and losses against each person."""
    return client.working(lambda: being.rivals(client.caller))


@router.post("/me/blocks", response_model=Me)
def block(client: Asker, body: Blocking) -> Response:
    """Block whoever has this seat."""
    return client.changing(lambda: being.block(client.caller, body.table_id, body.seat))


@router.delete("/me/blocks/{other}", response_model=Me)
def unblock(client: Asker, other: str) -> Response:
    return client.changing(lambda: being.unblock(client.caller, other))


@router.post("/me/codes", status_code=201, response_model=Invitation)
def new_link_code(client: Asker, request: Request, body: ThisDevice) -> Response:
    """A code, good once, by which another device becomes you."""
    with client.parts.limits.tables.paying(client.address):
        made = being.new_link_code(client.caller, body.label)
    return client.answer(Invitation(**made, **links(client, request, f"#/me/{made['code']}")), 201)


@router.post("/me/recovery-code", status_code=201, response_model=RecoveryCode)
def new_recovery_code(client: Asker, body: ThisDevice) -> Response:
    """A code to write down, which replaces the last. It is shown just this once."""
    with client.parts.limits.tables.paying(client.address):
        return client.answer(being.new_recovery_code(client.caller, body.label), 201)


@router.post("/me/devices", response_model=Linking)
def link_device(client: Asker, body: Joining) -> Response:
    """Become the player whose code this is. Your games and progress are joined to theirs."""
    client.caller.known()
    return client.changing(
        lambda: client.guessing(lambda: being.link_device(client.caller, **body.model_dump()))
    )


@router.delete("/me/devices/{device}", response_model=Me)
def sign_out(client: Asker, device: str) -> Response:
    return client.changing(lambda: being.sign_out(client.caller, device))


@router.get("/me/deeds", response_model=Progress)
def progress(client: Asker) -> Response:
    return client.working(lambda: being.progress(client.caller))


@router.post("/me/deeds", response_model=Done)
def add_progress(client: Asker, body: NewDeeds) -> Response:
    """Of two deeds under one key, the one with the earlier `at` stands."""
    with client.parts.limits.deeds.paying(client.address, len(body.deeds)):
        return client.changing(
            lambda: being.add_progress(client.caller, body.deeds, body.fresh_start)
        )


@router.post("/local-player", response_model=Token)
def become_local_player(client: Asker, body: Claim) -> Response:
    """Trade the one-time code from `cassino` for the local token. Your games come with you."""
    token = own_game(client).claim(body.code)
    being.hand_over(client.caller, keys.player_of(token))
    return client.answer(Token(token=token))


@router.post("/cookie/token", response_model=KeptToken)
def keep_token(client: Asker, request: Request) -> Response:
    """Keep your token in a cookie, or if you send none, have it back. No other route reads it."""
    name = f"cassino-{request.url.port or 0}"  # a host's ports all share their cookies
    token = client.token or request.cookies.get(name, "")
    response = client.answer(KeptToken(token=token if keys.is_token(token) else None))
    if keys.is_token(token):
        is_https = request.headers.get("origin", request.url.scheme).startswith("https")
        # With no path, it goes back to this route's folder alone, under any proxy's prefix.
        response.set_cookie(
            name, token, _COOKIE_LIFE, path=None, secure=is_https, httponly=True, samesite="strict"
        )
    return response
