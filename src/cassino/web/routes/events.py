"""The WebSocket: a seat's view, at once and on every change."""

from __future__ import annotations

import asyncio
import threading
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from fastapi.concurrency import run_in_threadpool
from pydantic import Field, ValidationError

from cassino.rules.errors import CassinoError
from cassino.tables import keys
from cassino.tables.live.presence import LiveTable, Watcher
from cassino.tables.views.table_view import table_view
from cassino.web import errors
from cassino.web.context import Body, Parts, encode
from cassino.web.guard import address_of
from cassino.words import Language, languages, say

HELLO_SECONDS = 10
SEND_SECONDS = 30  # a client that has stopped reading is dropped; until then it delays nobody

router = APIRouter()


class Hello(Body):
    token: str | None = None
    since: int | None = Field(default=None, ge=-1)
    seat: int | None = None
    lang: str | None = None


@router.websocket("/api/tables/{table_id}/events")
async def events(socket: WebSocket, table_id: str) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect, TimeoutError):
        language = errors.language_of(socket.scope)
        try:
            hello = await _hello(socket)
            language = languages.choose([hello.lang]) if hello.lang else language
            await _serve(socket, table_id, hello, language)
        except CassinoError as error:
            async with asyncio.timeout(SEND_SECONDS):
                await socket.send_json({"code": error.code, "message": language.put(error.words)})
                await socket.close(4000 + errors.status_of(error))


async def _hello(socket: WebSocket) -> Hello:
    message = await asyncio.wait_for(socket.receive(), HELLO_SECONDS)
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    try:
        return Hello.model_validate_json(message.get("text") or message.get("bytes") or "{}")
    except ValidationError as error:
        raise CassinoError(
            "bad_request",
            say("The first message is JSON, like {example}.", example='{"token": "…", "since": 0}'),
        ) from error


async def _serve(socket: WebSocket, table_id: str, hello: Hello, language: Language) -> None:
    parts: Parts = socket.app.state.parts
    tables, loop, changed = parts.tables, asyncio.get_running_loop(), asyncio.Event()
    own_thread = threading.get_ident()

    def wake() -> None:
        if threading.get_ident() == own_thread:
            changed.set()  # on a busy server, one more turn of the loop is a long wait
        else:
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(changed.set)

    watcher = Watcher(keys.player_of(hello.token) if hello.token else None, wake)
    live = await run_in_threadpool(tables.live, table_id)
    live.table.viewer(watcher.player, hello.seat)
    tasks = []
    try:
        await run_in_threadpool(tables.watch, live, watcher)
        tasks.append(asyncio.create_task(_tell(socket, live, watcher, hello, language, changed)))
        tasks.append(asyncio.create_task(_listen(socket, changed)))
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        await asyncio.gather(*done)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.shield(run_in_threadpool(tables.unwatch, live, watcher))


async def _tell(
    socket: WebSocket,
    live: LiveTable,
    watcher: Watcher,
    hello: Hello,
    language: Language,
    changed: asyncio.Event,
) -> None:
    """Nothing queues up for a slow reader: it gets the latest view, with all the events missed."""
    parts: Parts = socket.app.state.parts
    since, address = hello.since, address_of(socket.scope)

    def look() -> tuple[int | None, str]:
        table = live.table
        mine = table.seats_of(watcher.player)  # a seat can move to another device
        seat = hello.seat if hello.seat in mine else next(iter(mine), None)
        view = table_view(parts.tables, table, seat, since)
        while watcher.reactions:
            sender, reaction = watcher.reactions.popleft()
            view["reactions"].append({"seat": sender, "reaction": reaction})
        return table.ply if table.started else since, encode(view, language).decode()

    def look_far_back() -> tuple[int | None, str]:
        with parts.limits.work(address):
            return look()

    while True:
        await changed.wait()
        changed.clear()
        far = since is not None and live.table.ply - since > 16
        since, text = await run_in_threadpool(look_far_back) if far else look()
        async with asyncio.timeout(SEND_SECONDS):
            await socket.send_text(text)


async def _listen(socket: WebSocket, changed: asyncio.Event) -> None:
    """Any later message asks for the view again, which is how a page tests its connection."""
    parts: Parts = socket.app.state.parts
    while (await socket.receive())["type"] != "websocket.disconnect":
        parts.limits.requests.take(address_of(socket.scope))
        changed.set()
