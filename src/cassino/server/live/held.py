"""A live table as threads share it, with the sockets that watch it."""

from __future__ import annotations

import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from cassino.tables.live_table import LiveTable
from cassino.tables.table import Table


@dataclass(eq=False)
class Watcher:
    """`wake` may be called from any thread, and must not wait."""

    player: str | None
    wake: Callable[[], None]
    device: str | None = None  # by which `player` is kept up to date
    reactions: deque[tuple[int, str]] = field(default_factory=lambda: deque(maxlen=8))


class Held:
    def __init__(self, live: LiveTable) -> None:
        self.live = live  # replaced, never changed, so any thread can read it
        self.watchers: tuple[Watcher, ...] = ()  # likewise
        self.writing = threading.RLock()  # held while the database is asked
        self.updating = threading.Lock()  # and for a moment, to replace any of these
        self.used = self.due = time.monotonic()
        self.is_ticking = self.is_removed = False
        self.shown: object = None  # what its watchers were last woken for

    @property
    def table(self) -> Table:
        return self.live.table

    def wake(self) -> None:
        for watcher in self.watchers:
            watcher.wake()
