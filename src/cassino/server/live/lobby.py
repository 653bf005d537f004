"""The listed tables, read once for all who are watching them."""

from __future__ import annotations

import threading

from cassino.server.live.held import Watcher
from cassino.storage import lists
from cassino.storage.database import Database
from cassino.tables.table import Listing


class LiveLobby:
    def __init__(self, database: Database) -> None:
        self.listings: list[Listing] = []  # replaced, never changed
        self.watchers: tuple[Watcher, ...] = ()  # likewise
        self.concerned: set[str | None] = set()  # the players to whom it looks different
        self.memo: dict[
            str, tuple[list[Listing], str]
        ] = {}  # how it looks to the rest, by language
        self.is_stale = True
        self._database, self._lock, self._reading = database, threading.Lock(), threading.Lock()

    def read(self) -> list[Listing]:
        with self._database.reading() as db:
            return lists.listed(db)

    def watch(self, watcher: Watcher) -> None:
        if not self.watchers:  # nothing has been keeping it up to date
            self.is_stale = True
        with self._lock:
            self.watchers += (watcher,)
        self.refresh()
        watcher.wake()

    def unwatch(self, watcher: Watcher) -> None:
        with self._lock:
            self.watchers = tuple(other for other in self.watchers if other is not watcher)

    def refresh(self) -> None:
        with self._reading:
            if not self.is_stale or not self.watchers:
                return
            self.is_stale = False
            found = self.read()
            if [(t.id, t.version, barred) for t, barred in found] != [
                (t.id, t.version, barred) for t, barred in self.listings
            ]:
                sitting = {seat.player for table, _ in found for seat in table.seats if seat.player}
                self.concerned = {*sitting, *(each for _, barred in found for each in barred)}
                self.listings = found
                for watcher in self.watchers:
                    watcher.wake()
