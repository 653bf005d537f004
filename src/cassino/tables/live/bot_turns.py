"""Bots' turns, each on a thread of its own, so that no table waits for another."""

from __future__ import annotations

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from cassino.rules.errors import CassinoError
from cassino.tables.bot_move import Chooser, bot_to_move, take_turn
from cassino.tables.live.presence import LiveTable
from cassino.tables.store import Store

_THREADS = 32


class BotTurns:
    def __init__(self, store: Store) -> None:
        self.guest: Chooser | None = None  # someone's own bot, to play every bot's seat
        self.on_fault: Callable[[CassinoError], None] = lambda error: None
        self._store, self._lock = store, threading.Lock()
        self._pool = ThreadPoolExecutor(_THREADS, "bot")

    def prompt(self, live: LiveTable) -> None:
        """Start a bot's turn, if one is due and has not been started."""
        with self._lock:
            if live.thinking or bot_to_move(live.table) is None:
                return
            live.thinking = True
        with suppress(RuntimeError):  # the pool has been shut down
            self._pool.submit(self._take_turn, live)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)

    def _take_turn(self, live: LiveTable) -> None:
        try:
            take_turn(self._store, live.table, self.guest)
        except CassinoError as error:
            if error.code != "stale":
                self.on_fault(error)
                return  # the next round of housekeeping prompts it again
        finally:
            live.thinking = False
        self.prompt(live)
