"""All the tables of one process: keeping them in step with the database, and telling watchers."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import sqlalchemy as sql

from cassino.rules.errors import CassinoError
from cassino.rules.moves import Move
from cassino.tables import changes, keys, store
from cassino.tables.database import Database
from cassino.tables.room import HEARTBEAT, Room, Watcher
from cassino.tables.signals import Signals
from cassino.tables.table import Change, Table
from cassino.tables.turns import BotTurns

IDLE = 300  # seconds unwatched and unused before a table leaves memory
MOST_UNWATCHED = 2000
_TICK = 1.0


def no_table() -> CassinoError:
    return CassinoError("no_table", "There is no such table.")


class Club:
    """Safe to use from any thread. Most calls wait for the database."""

    def __init__(self, url: str) -> None:
        self.database = Database(url)
        self.bots = BotTurns(self._bot_move)
        self.rooms: dict[str, Room] = {}
        self._lock = threading.Lock()
        self._signals = Signals(self.database, self._receive)
        self._stop = threading.Event()
        self._housekeeper = threading.Thread(target=self._keep_house, daemon=True)
        self._housekeeper.start()

    def close(self) -> None:
        self._stop.set()
        self._housekeeper.join()
        self.bots.close()
        self._signals.close()
        self.database.close()

    def check_health(self) -> None:
        with self.database.reading() as db:
            store.version(db, "")

    def create(self, whole: Change, table_id: str | None = None) -> Room:
        table = Table(table_id or keys.new_table_id(), 0, whole)
        with self.database.writing() as db:
            store.create(db, table.id, whole)
        return self._admit(table)

    def room(self, table_id: str, *, fresh: bool = True) -> Room:
        """A table's room. `change` needs no fresh one, since it finds out for itself."""
        room = self.rooms.get(table_id)
        if room is None:
            return self._admit(self.load(table_id))
        room.used = time.monotonic()
        if fresh:
            self._catch_up(room)
        return room

    def awaiting(self, table_id: str, player: str | None) -> Room | None:
        """The room, if it is waiting for a move from this player, who is watching it here.

        Nobody else can move, so there is no need to ask the database. That does not hold behind a
        balancer, where the player's own last move may have gone to another server.
        """
        room = self.rooms.get(table_id)
        if room is None or self.database.is_postgres or (turn := room.table.turn) is None:
            return None
        is_theirs = room.table.seats[turn].player == player and not room.table.seats[turn].bot
        return room if is_theirs and turn in room.seats_watching() else None

    def load(self, table_id: str) -> Table:
        """A table read from the database, and not kept."""
        with self.database.reading() as db:
            found = store.read(db, table_id) if keys.is_table_id(table_id) else None
        if found is None:
            raise no_table()
        return Table(table_id, *found)

    def change(
        self,
        room: Room,
        decide: Callable[[Table], Change | None],
        also: Callable[[sql.Connection], None] = lambda db: None,
    ) -> None:
        """The only way that a table changes: decide, commit, and only then take it in.

        If another process got there first, the decision is made again on what it did.
        """
        table = room.table
        with table.writing:
            while True:
                try:
                    change = decide(table)
                except CassinoError:
                    if self._catch_up(room):
                        continue
                    raise
                if change is None:
                    return
                with self.database.writing() as db:
                    if stored := store.advance(db, table, change):
                        also(db)
                        store.write(db, table, change)
                        self._signals.send_on_commit(db, "changed", table.id)
                if stored:
                    break
                self._catch_up(room)
            table.take_in(table.version + 1, change)
        room.wake()
        self.bots.prompt(room)

    def change_at_once(self, room: Room, decide: Callable[[Table], Change | None]) -> bool:
        """As `change`, but if that would mean waiting for a lock, do nothing and give False."""
        if not room.table.writing.acquire(blocking=False):
            return False
        try:
            with self.database.hurrying() as is_free:
                if is_free:
                    self.change(room, decide)
                return is_free
        except CassinoError as error:
            if error.code != "storage_unavailable":
                raise
            return False
        finally:
            room.table.writing.release()

    def greet(self, room: Room, player: str | None) -> None:
        """Note that a player is here, and take their seat back from any bot."""
        mine = room.table.seats_of(player)
        if any(room.table.seats[seat].bot for seat in mine):
            self.change(room, lambda table: changes.come_back(table, player))
        watching = room.seats_watching()
        for seat in mine:
            if seat not in watching:
                room.hear(seat)
                self._signals.send("here", True, [room.table.id, seat])
        if room.watchers and room.shown != room.presence():
            room.wake()

    def watch(self, room: Room, watcher: Watcher) -> None:
        self.greet(room, watcher.player)
        with self._lock:
            room.watchers += (watcher,)
        watcher.wake()

    def unwatch(self, room: Room, watcher: Watcher) -> None:
        with self._lock:
            room.watchers = tuple(other for other in room.watchers if other is not watcher)
        room.used = time.monotonic()
        for seat in set(room.table.seats_of(watcher.player)) - room.seats_watching():
            room.hear(seat, present=False)
            self._signals.send("here", False, [room.table.id, seat])
        if room.shown != room.presence():
            room.wake()

    def react(self, room: Room, seat: int, reaction: str) -> None:
        self._receive("reaction", [room.table.id, seat, reaction])
        self._signals.send("reaction", room.table.id, seat, reaction)

    def _admit(self, table: Table) -> Room:
        with self._lock:
            room = self.rooms.setdefault(table.id, Room(table))
        self.bots.prompt(room)
        return room

    def _catch_up(self, room: Room) -> bool:
        """Take in what other processes have stored; say whether there was anything."""
        table = room.table
        with table.writing, self.database.reading() as db:
            version = store.version(db, table.id)
            if version == table.version:
                return False
            went_back = version is not None and version < table.version  # a backup was restored
            found = store.read(db, table.id, *(() if went_back else (table.ply, len(table.decks))))
            if found is None:
                raise no_table()
            (table.reset if went_back else table.take_in)(*found)
        room.wake()
        self.bots.prompt(room)
        return True

    def _bot_move(self, room: Room, seat: int, ply: int, move: Move) -> None:
        self.change(room, lambda table: changes.bot_move(table, seat, ply, move))

    def _receive(self, kind: str, values: list[Any]) -> None:
        if kind == "here":
            present, *seats = values
            for table_id, seat in seats:
                if room := self.rooms.get(table_id):
                    room.hear(seat, present=present)
                    if room.shown != room.presence():
                        room.wake()
        elif room := self.rooms.get(values[0]):
            if kind == "changed":
                self._catch_up(room)
            elif kind == "reaction":
                for watcher in room.watchers:
                    watcher.reactions.append((values[1], values[2]))
                room.wake()

    def _keep_house(self) -> None:
        """Mends what a lost signal or a failed write left undone, and lets idle tables go."""
        ticks = 0
        while not self._stop.wait(_TICK):
            ticks += 1
            rooms = list(self.rooms.values())
            for room in rooms:
                self.bots.prompt(room)
            self._evict([room for room in rooms if not room.watchers and not room.thinking])
            if ticks % round(HEARTBEAT / _TICK) == 0:
                with suppress(CassinoError):
                    self._check_on({room.table.id: room for room in rooms if room.watchers})

    def _evict(self, unwatched: list[Room]) -> None:
        unwatched.sort(key=lambda room: -room.used)
        with self._lock:
            for place, room in enumerate(unwatched):
                idle = time.monotonic() - room.used
                if not room.watchers and idle > (IDLE if place < MOST_UNWATCHED else 5):
                    del self.rooms[room.table.id]

    def _check_on(self, watched: dict[str, Room]) -> None:
        for room in watched.values():
            if room.shown != room.presence():
                room.wake()
        if self.database.is_postgres:
            seats = [[id_, seat] for id_, room in watched.items() for seat in room.seats_watching()]
            for start in range(0, len(seats), 300):  # a signal holds 8,000 bytes
                self._signals.send("here", True, *seats[start : start + 300])
        with self.database.reading() as db:
            versions = list(store.versions(db, watched))
        for table_id, version in versions:
            if version != watched[table_id].table.version:
                with suppress(CassinoError):  # one table's trouble is not the others'
                    self._catch_up(watched[table_id])
