"""How server processes on one PostgreSQL database reach each other: LISTEN and NOTIFY."""

from __future__ import annotations

import json
import logging
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from typing import Any

import sqlalchemy as sql

from cassino.rules.errors import CassinoError
from cassino.storage.database import WAIT, Database
from cassino.tables import keys

_CHANNEL = "cassino"
_RENEW = 5  # seconds between repeats of LISTEN, which find out a connection that has gone silent

log = logging.getLogger("cassino")


class Signals:
    """A signal is a kind and some JSON values. It names no card, and it may be lost.

    On SQLite there is nobody to tell, and this does nothing.
    """

    def __init__(self, database: Database, receive: Callable[[str, list[Any]], None]) -> None:
        self._database, self._receive = database, receive
        self._sender = keys.new_code(8)
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._listen, daemon=True)
        if database.is_postgres:
            self._thread.start()

    def send_on_commit(self, db: sql.Connection, kind: str, *values: object) -> None:
        if self._database.is_postgres:
            signal = json.dumps([self._sender, kind, *values])
            db.exec_driver_sql("SELECT pg_notify(%s, %s)", (_CHANNEL, signal))

    def send(self, kind: str, *values: object) -> None:
        if self._database.is_postgres:
            with suppress(CassinoError), self._database.writing() as db:
                self.send_on_commit(db, kind, *values)

    def close(self) -> None:
        self._stop.set()
        if self._thread.is_alive():
            self._thread.join()

    def _listen(self) -> None:
        import psycopg

        from cassino.storage import postgres

        warned = False
        while not self._stop.is_set():
            try:
                with closing(postgres.connect(self._database.engine, WAIT)) as connection:
                    connection.autocommit = True
                    while not self._stop.is_set():
                        connection.execute(f"LISTEN {_CHANNEL}")
                        warned, renewal = False, time.monotonic() + _RENEW
                        while time.monotonic() < renewal and not self._stop.is_set():
                            for notice in connection.notifies(timeout=0.25):
                                self._take(notice.payload)
            except (psycopg.Error, UnicodeError) as error:
                if not warned:
                    cause = str(error).partition("\n")[0]
                    log.warning("Not hearing from other servers, and trying again: %s", cause)
                warned = True
            self._stop.wait(0.25)

    def _take(self, payload: str) -> None:
        with suppress(Exception):  # anyone may send anything, and the database may be away
            sender, kind, *values = json.loads(payload)
            if sender != self._sender:
                self._receive(kind, values)
