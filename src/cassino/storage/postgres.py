"""Connections to PostgreSQL that suit a pooler, and that never wait for ever."""

from __future__ import annotations

import re
import time
from contextlib import suppress
from typing import Any

import psycopg
import sqlalchemy as sql
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy import exc

_DRIVER = "postgresql+psycopg"


class Connection(psycopg.Connection[Any]):
    """No setting of libpq's notices a peer that takes our packets and answers nothing."""

    patience = float("inf")  # seconds, for one answer

    def wait(self, gen: Any, *arguments: Any, **settings: Any) -> Any:
        return super().wait(self._timed(gen), *arguments, **settings)

    def _timed(self, exchange: Any) -> Any:
        """psycopg resumes an exchange at short intervals, even if nothing has come."""
        end = time.monotonic() + self.patience
        try:
            wanted = next(exchange)
            while (ready := (yield wanted)) or time.monotonic() < end:
                wanted = exchange.send(ready)
        except StopIteration as done:
            return done.value
        self.close()
        raise psycopg.OperationalError("the connection went silent")


def address(url: str) -> sql.URL | None:
    """As SQLAlchemy reads it, or as libpq does if it lists hosts or names a socket's folder."""
    with suppress(exc.ArgumentError, ValueError):
        read = sql.make_url(url).set(drivername=_DRIVER)
        if not re.search("[,%]", read.host or ""):
            return read
    with suppress(psycopg.Error, ValueError):
        settings = conninfo_to_dict(f"postgresql://{url.partition('://')[2]}")
        return sql.URL.create(_DRIVER, query={key: str(value) for key, value in settings.items()})
    return None


def connect(engine: sql.Engine, wait: float) -> Connection:
    """It sends no start-up options and prepares no statements: a pooler may refuse both."""
    settings: dict[str, Any] = {
        "connect_timeout": wait,
        **engine.dialect.create_connect_args(engine.url)[1],
        "client_encoding": "utf8",
        "prepare_threshold": None,
    }
    connection = Connection.connect(**settings)
    connection.patience = wait + 1  # a wait for a lock ends first
    return connection


def pooled(engine: sql.Engine, wait: float) -> Connection:
    connection = connect(engine, wait)
    # A pooler may hand it the listener's signals, which psycopg would otherwise pile up.
    connection.add_notify_handler(lambda notice: None)
    return connection
