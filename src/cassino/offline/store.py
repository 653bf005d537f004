"""The store for one call in a browser.

IndexedDB answers later, and the service cannot wait. So the worker reads rows first; a call that
needs one more is stopped, and made again with it. What the call changes, the worker then commits.
"""

from __future__ import annotations

import time
from collections.abc import Collection, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import Any, NotRequired, TypedDict

from cassino.service.caller import no_server
from cassino.service.store import Decision
from cassino.tables import clock, keys, saved
from cassino.tables.live_table import LiveTable, Now
from cassino.tables.presence import Presence
from cassino.tables.table import (
    DAMAGE,
    Change,
    Digest,
    Standing,
    Table,
    damaged_digest,
    damaged_game,
    no_table,
)
from cassino.tables.views.shapes.history import SavedGame

PLAYER = "me"
NOW = Now(0, 0)  # with no clocks and nobody else, time never passes
_MOST_KEPT = 4
_damaged: set[str] = set()  # stamps
_opened: dict[str, Table] = {}  # by stamp, so that a game is not played through for each call


class Row(TypedDict):
    id: str
    stamp: str  # new with every change: a tab may replace only the stamp that it read
    created: int
    rematch: str | None
    version: int
    standing: list[Any]
    waiting: NotRequired[float]  # when it was last played, for as long as the player is in it
    game: SavedGame


class Removal(TypedDict):
    id: str
    stamp: str
    game: None


class Need(Exception):
    """Its argument says what to read: `{"table": ID}`, the games with a first `{"deck": CARDS}`, or
    `{"before": TIME, "limit": COUNT}`. With no time, that is the unfinished games, the last
    played first.
    """


class BrowserStore:
    def __init__(self, rows: dict[str, Row | None], listed: list[str] | None, count: int) -> None:
        self._rows, self._listed, self._count = rows, listed, count
        self.changed: dict[str, Row | Removal] = {}

    def create(self, table_id: str, whole: Change) -> Table:
        if any(seat.is_open for seat in whole.seats.values()):
            raise no_server()
        return self._keep(clock.opened(table_id, whole, time.time()))

    def table(self, table_id: str, player: str | None = None) -> Table:
        return self.load(table_id)

    def load(self, table_id: str) -> Table:
        if table_id not in self._rows:
            raise Need({"table": table_id})
        if (row := self._rows[table_id]) is None:
            raise no_table()
        if row["stamp"] not in _opened:
            try:
                whole = saved.unpacked(row["game"], PLAYER)
                assert whole.terms is not None
                whole.terms = whole.terms._replace(rematch=row["rematch"])
                _remember(row["stamp"], Table.opened(table_id, row["version"], whole))
            except DAMAGE as error:
                _damaged.add(row["stamp"])
                raise damaged_game(table_id) from error
        return _opened[row["stamp"]]

    def change(self, table_id: str, decide: Decision, player: str | None = None) -> Table:
        table = self.table(table_id)
        if (change := decide(table)) is None:
            return table
        if change.sequel and change.terms and change.terms.rematch:
            self.create(change.terms.rematch, change.sequel)
        if not change.removes:
            return self._keep(clock.applied(table, change, time.time()))
        self.discard(table_id, PLAYER)
        return table

    def discard(self, table_id: str, player: str | None) -> None:
        self.changed[table_id] = {"id": table_id, "stamp": keys.new_salt(), "game": None}
        self._rows[table_id] = None

    def alone(self, name: str) -> AbstractContextManager[None]:
        return nullcontext()  # the worker makes one call at a time

    def count(self, player: str) -> int:
        return self._count

    def dealt(self, player: str, deck: str) -> list[str]:
        if self._listed is None:
            raise Need({"deck": deck})
        return self._listed

    def digests(self, player: str, before: int, limit: int) -> list[Digest]:
        return self._list(before, limit)

    def unfinished(self, player: str, limit: int) -> list[Digest]:
        return self._list(None, limit)

    def presence(self, table: Table) -> Sequence[Presence]:
        return live(table).presence(NOW)

    def offered_bots(self) -> Collection[str]:
        return ()

    def _list(self, before: int | None, limit: int) -> list[Digest]:
        if self._listed is None:
            raise Need({"before": before, "limit": limit})
        return [_digest(row) for table_id in self._listed if (row := self._rows[table_id])]

    def _keep(self, table: Table) -> Table:
        row: Row = {
            "id": table.id,
            "stamp": keys.new_salt(),
            "created": table.terms.created,
            "rematch": table.terms.rematch,
            "version": table.version,
            "standing": list(table.standing()),
            "game": saved.packed(table, PLAYER),
        }
        if not table.game.is_over:
            row["waiting"] = table.terms.played
        self._rows[table.id] = self.changed[table.id] = row
        _remember(row["stamp"], table)
        return table


def live(table: Table) -> LiveTable:
    return LiveTable.opened(table, NOW).watched_by(frozenset([PLAYER]))


def _digest(row: Row) -> Digest:
    with suppress(*DAMAGE):
        whole = saved.unpacked({**row["game"], "decks": [], "plies": []}, PLAYER)
        if whole.terms and row["stamp"] not in _damaged:
            seats, standing = tuple(whole.seats.values()), Standing(*row["standing"])
            return Digest(row["id"], row["version"], whole.terms, seats, standing)
    return damaged_digest(row["id"], row["created"])


def _remember(stamp: str, table: Table) -> None:
    if len(_opened) == _MOST_KEPT:
        del _opened[next(iter(_opened))]
    _opened[stamp] = table
