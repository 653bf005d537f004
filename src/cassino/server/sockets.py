"""The WebSockets: a seat's view, or the lobby, at once and on every change."""

from __future__ import annotations

import asyncio
import threading
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from cassino.rules.errors import CassinoError
from cassino.server import errors
from cassino.server.client import encode, parts_of
from cassino.server.guard import address_of
from cassino.server.live.held import Watcher
from cassino.service.caller import Caller, shown
from cassino.service.play import Since
from cassino.tables import keys
from cassino.tables.table import Listing, no_table
from cassino.tables.views import lobby
from cassino.words import Language, languages, say

HELLO_SECONDS = 10
SEND_SECONDS = 30  # a client that has stopped reading is dropped; until then it delays nobody
LOBBY_TABLES = 50  # the newest, on the socket
_LOBBY_PAUSE = 0.002  # seconds between its watchers, so that a crowd of them holds up no move


class Hello(msgspec.Struct, forbid_unknown_fields=True):
    token: str | None = None
    since: Since = None
    seat: int | None = None
    lang: str | None = None


class Line:
    """One socket, once it has said hello."""

    def __init__(self, socket: WebSocket, hello: Hello, language: Language) -> None:
        self.socket, self.hello, self.language = socket, hello, language
        self.parts = parts_of(socket)
        self._changed, self._loop = asyncio.Event(), asyncio.get_running_loop()
        self._thread = threading.get_ident()

    async def watcher(self) -> Watcher:
        if not self.hello.token:
            return Watcher(None, self._wake)
        device = keys.player_of(self.hello.token)
        player = await asyncio.to_thread(self.parts.tables.players.of, device)
        return Watcher(player, self._wake, device)

    async def tell(self, look: Callable[[], Awaitable[str]]) -> None:
        """Nothing queues up for a slow reader: it is told how things are when it is ready."""
        tasks = [asyncio.create_task(work) for work in (self._send(look), self._listen())]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            await asyncio.gather(*done)
        finally:
            for task in tasks:
                task.cancel()

    def _wake(self) -> None:
        if threading.get_ident() == self._thread:
            self._changed.set()  # on a busy server, one more turn of the loop is a long wait
        else:
            with suppress(RuntimeError):  # the loop has closed
                self._loop.call_soon_threadsafe(self._changed.set)

    async def _send(self, look: Callable[[], Awaitable[str]]) -> None:
        while True:
            await self._changed.wait()
            self._changed.clear()
            text = await look()
            async with asyncio.timeout(SEND_SECONDS):
                await self.socket.send_text(text)

    async def _listen(self) -> None:
        """Any later message asks again, which is how a page tests its connection."""
        while (await self.socket.receive())["type"] != "websocket.disconnect":
            self.parts.limits.requests.take(address_of(self.socket.scope))
            self._changed.set()


async def table_events(socket: WebSocket) -> None:
    await _open(socket, partial(_serve_table, socket.path_params["table_id"]))


async def lobby_events(socket: WebSocket) -> None:
    await _open(socket, _serve_lobby)


async def _open(socket: WebSocket, serve: Callable[[Line], Awaitable[None]]) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect, TimeoutError):
        language = errors.language_of(socket.scope)
        try:
            hello = await _hello(socket)
            language = languages.choose([hello.lang]) if hello.lang else language
            await serve(Line(socket, hello, language))
        except CassinoError as error:
            async with asyncio.timeout(SEND_SECONDS):
                await socket.send_json({"code": error.code, "message": language.put(error.words)})
                await socket.close(4000 + errors.status_of(error))


async def _hello(socket: WebSocket) -> Hello:
    message = await asyncio.wait_for(socket.receive(), HELLO_SECONDS)
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    try:
        return msgspec.json.decode(message.get("text") or message.get("bytes") or "{}", type=Hello)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise CassinoError(
            "bad_request",
            say("The first message is JSON, like {example}.", example='{"token": "…", "since": 0}'),
        ) from error


async def _serve_table(table_id: str, line: Line) -> None:
    tables, watcher, since = line.parts.tables, await line.watcher(), line.hello.since
    held = await asyncio.to_thread(tables.held, table_id)
    held.table.viewer(watcher.player, line.hello.seat)

    def view_now() -> str:
        nonlocal since
        table, player = held.table, watcher.player
        mine = table.seats_of(player)  # a seat can move to another device
        seat = table.viewer(player, line.hello.seat if line.hello.seat in mine else None)
        view = shown(Caller(tables, player), table, seat, since)
        while watcher.reactions:
            sender, reaction = watcher.reactions.popleft()
            view["reactions"].append({"seat": sender, "reaction": reaction})
        since = table.ply if table.started else since
        return encode(view, line.language).decode()

    def view_from_far_back() -> str:
        with line.parts.limits.work(address_of(line.socket.scope)):
            return view_now()

    async def look() -> str:
        if held.is_removed:
            raise no_table()
        is_far = since is not None and held.table.ply - since > 16
        is_slow = is_far or held.table.game.is_over
        return await asyncio.to_thread(view_from_far_back) if is_slow else view_now()

    try:
        await asyncio.to_thread(tables.watch, held, watcher)
        await line.tell(look)
    finally:
        await asyncio.shield(asyncio.to_thread(tables.unwatch, held, watcher))


async def _serve_lobby(line: Line) -> None:
    live, watcher = line.parts.tables.lobby, await line.watcher()

    async def look() -> str:
        await asyncio.sleep(_LOBBY_PAUSE * live.watchers.index(watcher) % 1)
        listings = live.listings
        if watcher.player in live.concerned:
            return _lobby_text(listings, watcher.player, line.language)
        if live.memo.get(line.language.code, (None,))[0] is not listings:
            live.memo[line.language.code] = listings, _lobby_text(listings, None, line.language)
        return live.memo[line.language.code][1]

    try:
        await asyncio.to_thread(live.watch, watcher)
        await line.tell(look)
    finally:
        live.unwatch(watcher)


def _lobby_text(listings: list[Listing], player: str | None, language: Language) -> str:
    return encode(lobby.lobby(listings[-LOBBY_TABLES:], player), language).decode()
