"""What one server tells the others. On SQLite there are none, and nothing is sent."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import sqlalchemy as sql

from cassino.storage.database import Database
from cassino.storage.signals import Signals
from cassino.tables.presence import Sign
from cassino.tables.table import Table

_IN_A_SIGNAL = 70  # sightings: it holds 8,000 bytes


class Sighting(NamedTuple):
    table_id: str
    player: str
    sign: Sign
    may_start: bool  # a game, at a request to any server: so each must know who is there


class Relay:
    def __init__(self, database: Database, receive: Callable[[str, list[Any]], None]) -> None:
        self._is_alone = not database.is_postgres
        self._waiting: dict[tuple[str, str, Sign], Sighting] = {}
        self._signals = Signals(database, receive)
        self.send, self.close = self._signals.send, self._signals.close

    def changed(self, db: sql.Connection, table: Table) -> None:
        self._signals.send_on_commit(db, "changed", table.id, is_listed(table))

    def sighted(self, table: Table, players: Iterable[str], sign: Sign) -> None:
        """There are too many of these to send one by one. The latest goes last."""
        for player in () if self._is_alone else players:
            key = table.id, player, sign
            self._waiting.pop(key, None)
            self._waiting[key] = Sighting(*key, table.turn is None)

    def send_sightings(self) -> None:
        waiting, self._waiting = self._waiting, {}
        sightings = list(waiting.values())
        for start in range(0, len(sightings), _IN_A_SIGNAL):
            self.send("sighted", *sightings[start : start + _IN_A_SIGNAL])


def is_listed(table: Table) -> bool:
    return table.terms.listed and not table.started
