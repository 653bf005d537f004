"""A bot as a guest at someone's table, over HTTP."""

from __future__ import annotations

import json
import re
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, suppress
from typing import Any

import httpx
from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from cassino.bots import Bot, spec
from cassino.rules.errors import CassinoError, quote
from cassino.rules.text import unquoted
from cassino.rules.view import View

PATIENCE = 300  # seconds that a server may be away, once the bot has a seat
_PAUSE = 1
_WAIT = 30  # seconds for an answer
_LONGEST = 10_000_000  # bytes in a view
_LINK = re.compile(r"(https?://[!-~]+?)/*#/(table|code)/([0-9A-Z-]+)/?(\?\S*)?", re.I | re.A)
_LOST = (OSError, httpx.RequestError, WebSocketException)
_LATER = (429, 502, 503, 504)


class Guest:
    def __init__(self, link: str, tell: Callable[[str], None]) -> None:
        if not (found := _LINK.fullmatch(unquoted(link).strip("<>"))):
            example = "http://example.org/#/table/ID"
            raise CassinoError("bad_link", f"{quote(link, 80)} is no table's link, like {example}.")
        self._server = found[1][:5].lower() + found[1][5:]
        self._kind, self._id = found[2].lower(), found[3].lower()
        self._tell, self._token = tell, ""
        self._seat: int | None = None
        # It follows no redirect, so the token goes nowhere else. A connection that is kept might
        # be closed by the server while the bot thinks.
        self._http = httpx.Client(timeout=_WAIT, limits=httpx.Limits(max_keepalive_connections=0))

    def play(self, bot: Bot, label: str, name: str) -> None:
        """Sit, and play one game. If anything stops the bot, it leaves, so that nobody waits."""
        try:
            self._sit(name)
            self._play(bot, label)
        except BaseException as error:
            self._leave()
            if isinstance(error, KeyError | IndexError | TypeError | json.JSONDecodeError):
                raise self._stranger() from error
            raise
        finally:
            spec.close(bot)
            self._http.close()

    def _sit(self, name: str) -> None:
        self._token = self._ask("POST", "players")["token"]
        if self._kind == "code":
            self._id = self._ask("POST", "codes", {"code": self._id, "once": True})["id"]
        sitting = {"name": name, "bot": True, "once": True}
        self._seat = int(self._ask("POST", f"tables/{self._id}/seats", sitting)["seat"])
        self._tell(f"{name} has seat {self._seat}. Ctrl-C gives the game up.")

    def _play(self, bot: Bot, label: str) -> None:
        answered = -1
        with closing(self._views()) as views:
            for view in views:
                if view["seat"] is None or view["ended"] or view["seats"][view["seat"]]["left"]:
                    self._seat = None
                    said = view["outcome"] or view["why_ended"] or "The bot no longer has its seat."
                    return self._tell(_printable(f"{said} Totals: {view['totals']}"))
                self._seat = view["seat"]
                if view["turn"] == view["seat"] and view["ply"] > answered:
                    answered = self._move(bot, label)
        return None

    def _move(self, bot: Bot, label: str) -> int:
        """Gives the last ply that needs no move from it."""
        turn = self._ask("GET", f"tables/{self._id}/bot-view")
        view = View.from_json(turn["view"])
        if view.turn is not None and view.turn == view.seat:
            try:
                move = {"ply": turn["ply"], "move": str(spec.checked_move(bot, label, view))}
            except CassinoError as error:
                seen = json.dumps(view.to_json(), separators=(",", ":"))
                error.words = f"{error}\nIt has resigned. The view: {seen}"
                raise
            try:
                self._ask("POST", f"tables/{self._id}/moves", move)
            except CassinoError as error:  # a clock, an undo or a resignation may have come first
                if error.code not in ("stale", "not_your_turn", "game_over", "not_your_seat"):
                    raise
        return int(turn["ply"])

    def _leave(self) -> None:
        seat, self._seat = self._seat, None  # with none, it does not wait for a server that is away
        if seat is not None:
            for method, route in (("DELETE", f"seats/{seat}"), ("POST", "resign")):
                with suppress(CassinoError, KeyError, TypeError):
                    self._ask(method, f"tables/{self._id}/{route}")
                    return

    def _views(self) -> Generator[Any]:
        address = f"ws{self._server[4:]}/api/tables/{self._id}/events"
        while True:
            for failed in self._tries():
                try:
                    with connect(address, open_timeout=_WAIT, max_size=_LONGEST) as socket:
                        socket.send(json.dumps({"token": self._token}))
                        yield _view_in(socket.recv(_WAIT), socket)
                        with suppress(*_LOST):
                            yield from (_view_in(each, socket) for each in socket)
                    break  # it had been working, so the wait begins afresh
                except _LOST as error:
                    failed(error)
            time.sleep(_PAUSE)

    def _ask(self, method: str, route: str, body: object = None) -> Any:
        """Every request here is safe to repeat."""
        headers = {"Authorization": f"Bearer {self._token}"} if self._token else {}
        address = f"{self._server}/api/{route}"
        for failed in self._tries():
            try:
                answer = self._http.request(method, address, json=body, headers=headers)
                if answer.status_code in _LATER:
                    raise ConnectionError(answer.reason_phrase)
                said = answer.json()
            except _LOST as error:
                failed(error)
            except (ValueError, httpx.InvalidURL) as error:
                raise self._stranger() from error
            else:
                if answer.is_success:
                    return said
                raise CassinoError(str(said["code"]), _printable(str(said["message"])))
        raise AssertionError("`failed` raises in the end")

    def _tries(self) -> Iterator[Callable[[Exception], None]]:
        began, tries = time.monotonic(), 0

        def failed(error: Exception) -> None:
            nonlocal tries
            if (tries := tries + 1) > 2 and (
                self._seat is None or time.monotonic() - began > PATIENCE
            ):
                cause = _printable(str(error))
                raise CassinoError(
                    "no_server", f"{self._server} does not answer: {cause}"
                ) from error
            if tries == 1 and self._seat is not None:
                self._tell("Lost the server. Trying again.")
            time.sleep(_PAUSE)

        while True:
            yield failed

    def _stranger(self) -> CassinoError:
        advice = (
            "Copy the link from the table's page, on a server with this Cassino or a later one."
        )
        return CassinoError("bad_link", f"{self._server} does not answer as Cassino does. {advice}")


def _view_in(text: str | bytes, socket: ClientConnection) -> Any:
    """After a refusal the socket closes, with a code that says whether to try again."""
    message = json.loads(text)
    if "code" not in message:
        return message
    with suppress(WebSocketException):
        socket.recv(_WAIT)
    if (socket.close_code or 0) - 4000 in _LATER:
        raise ConnectionError(message["message"])
    raise CassinoError(str(message["code"]), _printable(str(message["message"])))


def _printable(text: str) -> str:
    return "".join(c if c.isprintable() else "?" for c in text[:500])
