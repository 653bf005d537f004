"""Refusals as HTTP answers: always `{"code", "message"}`."""

from __future__ import annotations

from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.types import Scope

from cassino.rules.errors import CassinoError
from cassino.server.limits import TooMany
from cassino.words import Language, languages, say

_CODES = {
    401: "no_token bad_token",
    403: "not_your_seat no_helps bad_origin bad_host not_local not_host blocked",
    404: "no_table no_exercise bad_code",
    409: "stale not_your_turn not_started game_over table_full seat_taken nothing_to_undo "
    "not_away not_over no_round no_network damaged_game nothing_to_redo has_left started "
    "rated_table shared_table player_away no_rematch no_cloudflared",
    413: "too_big record_too_big",
    429: "too_many",
    503: "storage_unavailable",
}
_STATUS = {code: status for status, codes in _CODES.items() for code in codes.split()}


def status_of(error: CassinoError) -> int:
    return _STATUS.get(error.code, 422)


def language_of(scope: Scope) -> Language:
    header = next((value for name, value in scope["headers"] if name == b"accept-language"), b"")
    return languages.accepted(header.decode("latin-1"))


def response(error: CassinoError, scope: Scope) -> JSONResponse:
    status, headers = status_of(error), {}
    if status in (429, 503):
        headers["Retry-After"] = str(error.wait if isinstance(error, TooMany) else 2)
    if status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    return JSONResponse(
        {"code": error.code, "message": language_of(scope).put(error.words)}, status, headers
    )


async def _refused(request: Request, error: CassinoError) -> JSONResponse:
    return response(error, request.scope)


async def _misdirected(request: Request, error: HTTPException) -> JSONResponse:
    code, words = {
        404: ("not_found", say("There is no such route.")),
        405: ("bad_method", say("This route does not take that method.")),
    }.get(error.status_code, ("bad_request", say("This request cannot be read.")))
    body = {"code": code, "message": language_of(request.scope).put(words)}
    return JSONResponse(body, error.status_code, error.headers)


HANDLERS: dict[Any, Any] = {CassinoError: _refused, HTTPException: _misdirected}
