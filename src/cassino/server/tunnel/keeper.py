"""Keeping a tunnel up for as long as it is wanted."""

from __future__ import annotations

import threading
from collections.abc import Callable
from typing import Literal, TypedDict

from cassino.rules.errors import CassinoError
from cassino.server.tunnel import cloudflared
from cassino.words import Text, say

PATIENCE = 120  # seconds for `cloudflared` to connect by itself, which keeps the address
FIRST_PAUSE, LONGEST_PAUSE = 2, 120  # seconds between runs

State = Literal["off", "starting", "on", "down"]


class Tunnel(TypedDict):
    state: State
    address: str | None  # while it is on, or may come back under the same one
    trouble: Text


class Keeper:
    def __init__(self, open_door: Callable[[], str]) -> None:
        """`open_door` gives the address of the listener for the tunnel's guests."""
        self.now: Tunnel = {"state": "off", "address": None, "trouble": ""}
        self.on_change: Callable[[Tunnel], None] = lambda now: None
        self._open_door = open_door
        self._switching, self._unwanted = threading.Lock(), threading.Event()
        self._thread: threading.Thread | None = None
        self._run: cloudflared.Run | None = None

    def start(self) -> None:
        with self._switching:
            if self._thread is None:
                cloudflared.program()
                self._thread = threading.Thread(
                    target=self._keep, args=(self._open_door(),), daemon=True
                )
                self._unwanted.clear()
                self._become("starting")
                self._thread.start()

    def stop(self) -> None:
        """When this returns, `cloudflared` has ended."""
        with self._switching:
            if self._thread is None:
                return
            self._unwanted.set()
            while self._thread.is_alive():
                if self._run:
                    self._run.end()
                self._thread.join(0.1)
            self._thread = None
            self._become("off")

    def _keep(self, origin: str) -> None:
        pause = FIRST_PAUSE
        while not self._unwanted.is_set():
            try:
                self._run = run = cloudflared.Run(origin)
                pause = FIRST_PAUSE if self._follow(run) else min(2 * pause, LONGEST_PAUSE)
                cause: Text = run.last_words or say("cloudflared ended.")
            except (CassinoError, OSError) as error:
                cause = error.words if isinstance(error, CassinoError) else str(error)
            if not self._unwanted.is_set():
                words = say("The tunnel failed, and is being tried again: {cause}", cause=cause)
                self._become("down", None, words)
            self._unwanted.wait(pause)

    def _follow(self, run: cloudflared.Run) -> bool:
        """To its end. Say whether it ever connected."""
        address, has_connected, giving_up = None, False, _later(run.end)
        for sign, host in run.signs():
            if sign == "named":
                address = f"https://{host}/"
            elif sign == "connected" and address:
                has_connected = True
                giving_up.cancel()
                self._become("on", address)
            elif sign == "dropped" and self.now["state"] == "on":
                giving_up = _later(run.end)
                self._become("down", address, say("The tunnel has dropped, and is reconnecting."))
        giving_up.cancel()
        return has_connected

    def _become(self, state: State, address: str | None = None, trouble: Text = "") -> None:
        before, self.now = self.now, {"state": state, "address": address, "trouble": trouble}
        if (state, address) != (before["state"], before["address"]):
            self.on_change(self.now)


def _later(work: Callable[[], None]) -> threading.Timer:
    timer = threading.Timer(PATIENCE, work)
    timer.daemon = True
    timer.start()
    return timer
