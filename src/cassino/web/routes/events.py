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
from cassino.tables.outlook import outlook
from cassino.tables.room import Room, Watcher
from cassino.web import errors
from cassino.web.context import Body, Services
from cassino.web.guard import address_of

HELLO_SECONDS = 10
SEND_SECONDS = 30  # a client that has stopped reading is dropped; until then it delays nobody

router = APIRouter()


class Hello(Body):
    token: str | None = None
    since: int | None = Field(default=None, ge=-1)
    seat: int | None = None


@router.websocket("/api/tables/{table_id}/events")
async def events(socket: WebSocket, table_id: str) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect, TimeoutError):
        try:
            await _serve(socket, table_id, await _hello(socket))
        except CassinoError as error:
            async with asyncio.timeout(SEND_SECONDS):
                await socket.send_json({"code": error.code, "message": error.message})
                await socket.close(4000 + errors.status_of(error))


async def _hello(socket: WebSocket) -> Hello:
    message = await asyncio.wait_for(socket.receive(), HELLO_SECONDS)
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    try:
        return Hello.model_validate_json(message.get("text") or message.get("bytes") or "{}")
    except ValidationError as error:
        raise CassinoError(
            "bad_request", 'The first message is JSON, like {"token": "…", "since": 0}.'
        ) from error


async def _serve(socket: WebSocket, table_id: str, hello: Hello) -> None:
    services: Services = socket.app.state.services
    club, loop, changed = services.club, asyncio.get_running_loop(), asyncio.Event()
    own_thread = threading.get_ident()

    def wake() -> None:
        if threading.get_ident() == own_thread:
            changed.set()  # on a busy server, one more turn of the loop is a long wait
        else:
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(changed.set)

    watcher = Watcher(keys.player_of(hello.token) if hello.token else None, wake)
    room = await run_in_threadpool(club.room, table_id)
    room.table.viewer(watcher.player, hello.seat)
    tasks = []
    try:
        await run_in_threadpool(club.watch, room, watcher)
        tasks.append(asyncio.create_task(_tell(socket, room, watcher, hello, changed)))
        tasks.append(asyncio.create_task(_listen(socket, changed)))
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        await asyncio.gather(*done)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.shield(run_in_threadpool(club.unwatch, room, watcher))


async def _tell(
    socket: WebSocket, room: Room, watcher: Watcher, hello: Hello, changed: asyncio.Event
) -> None:
    """Nothing queues up for a slow reader: it gets the latest view, with all the events missed."""
    services: Services = socket.app.state.services
    since, address = hello.since, address_of(socket.scope)

    def look() -> tuple[int | None, str]:
        with room.table.lock:
            mine = room.table.seats_of(watcher.player)  # a seat can move to another device
            seat = hello.seat if hello.seat in mine else next(iter(mine), None)
            reactions = [watcher.reactions.popleft() for _ in range(len(watcher.reactions))]
            ply, text = outlook(room, services.club.bots, seat, since, reactions)
            return ply if room.table.started else since, text

    def look_far_back() -> tuple[int | None, str]:
        with services.limits.work(address):
            return look()

    while True:
        await changed.wait()
        changed.clear()
        far = since is not None and room.table.ply - since > 16
        since, text = await run_in_threadpool(look_far_back) if far else look()
        async with asyncio.timeout(SEND_SECONDS):
            await socket.send_text(text)


async def _listen(socket: WebSocket, changed: asyncio.Event) -> None:
    """Any later message asks for the view again, which is how a page tests its connection."""
    services: Services = socket.app.state.services
    while (await socket.receive())["type"] != "websocket.disconnect":
        services.limits.requests.take(address_of(socket.scope))
        changed.set()
