"""Carrying an operation over HTTP. An argument may come in the path, the query or the body."""

from __future__ import annotations

import asyncio
from contextlib import ExitStack, suppress
from typing import Any

import msgspec
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from cassino.rules.errors import CassinoError
from cassino.server.client import Client, encode
from cassino.service.operation import Operation
from cassino.words import say

_BODY_SECONDS = 20


def route(operation: Operation) -> Route:
    async def endpoint(request: Request) -> Response:
        body = await _body(request, operation.most_bytes)
        return await asyncio.to_thread(_answer, operation, request, body)

    endpoint.__name__ = operation.function.__name__
    return Route(f"/api{operation.path}", endpoint, methods=[operation.method])


def _answer(operation: Operation, request: Request, body: bytes) -> Response:
    client = Client(request, enrols=operation.enrols)
    if client.player:
        client.parts.tables.hear_from(client.player)
    given = {"body": body} if "body" in operation.parameters else _decoded(body)
    texts = {**request.query_params, **request.path_params}
    texts.pop("body", None)
    arguments = operation.checked(given, texts)
    amount = operation.amount(client, arguments) if operation.amount else 1
    with ExitStack() as paid:
        for cost in operation.costs:
            paid.enter_context(client.parts.limits.paying(cost, client.address, amount))
            amount = 1
        answer: Any = operation.call(client, arguments)
        if operation.saved_as:
            saving = f'attachment; filename="{operation.saved_as.format(**arguments)}"'
            return PlainTextResponse(answer, headers={"Content-Disposition": saving})
        if operation.enrols:
            answer = {**answer, "token": client.token}
        headers = {"Set-Cookie": client.cookie} if client.cookie else None
        data = encode(answer, client.language)
        return Response(data, operation.status, headers, "application/json")


async def _body(request: Request, most: int) -> bytes:
    too_big = CassinoError("too_big", say("The body is over {size} kB.", size=most // 1024))
    declared, body = request.headers.get("content-length", ""), b""
    if declared.isdecimal() and int(declared[:20]) > most:
        raise too_big
    with suppress(TimeoutError, ClientDisconnect):
        async with asyncio.timeout(_BODY_SECONDS):
            async for piece in request.stream():
                if len(body := body + piece) > most:
                    raise too_big
        return body
    raise CassinoError("bad_request", say("The body did not all arrive."))


def _decoded(body: bytes) -> object:
    """As JSON, whatever a hurried `curl -d` calls it."""
    try:
        return msgspec.json.decode(body.decode("utf-8-sig") or "{}")
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise CassinoError("bad_request", say("The body is not valid JSON.")) from None
