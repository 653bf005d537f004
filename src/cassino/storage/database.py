"""The connection to SQLite or PostgreSQL: opening it, upgrading it, and its failures."""

from __future__ import annotations

import logging
import os
import re
import sqlite3
import threading
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar

import sqlalchemy as sql
from sqlalchemy import exc

from cassino.extras import need
from cassino.rules.errors import CassinoError
from cassino.storage import faults, locks
from cassino.storage.revision import revision_of
from cassino.storage.schema import REVISION, progress
from cassino.storage.soundness import Inspector, open_existing
from cassino.words import say

T = TypeVar("T")

WAIT = 3  # seconds, for a lock or a connection
_PROBE = 8192  # bytes
_REPEAT = 10  # seconds before the log has the same fault again
_UPGRADE_LOCK = 0xCA551  # any number that all servers agree on

log = logging.getLogger("cassino")


class Database:
    def __init__(self, url: str) -> None:
        address = address_of(url)
        self.is_postgres = address.get_backend_name() == "postgresql"
        self.is_public = False  # whether strangers read its errors, so that details go to the log
        self._file = None if self.is_postgres else Path(address.database or "")
        self._quiet_until: dict[str, float] = {}  # for the last fault logged
        self._inode: int | None = None
        self._one_writer = threading.RLock()  # SQLite's own way to wait is to sleep and try again
        self._alone = [threading.Lock() for _ in range(64)]
        self._writes = self._writes_seen = self._writes_settled = 0
        self._inspector = Inspector(self._file, WAIT) if self._file else None
        self._in_use: sqlite3.Connection | None = None
        self.engine = _sqlite_engine(address) if self._file else _postgres_engine(address)
        self._glances = None if self._file else _postgres_engine(address, is_plain=True)
        try:
            if self._file:  # `cassino restore` looks for this
                with self._explaining():
                    self._in_use = locks.hold(self._file, alone=False, wait=WAIT)
            self._upgrade()
        except BaseException:
            self.close()
            raise
        self._inode = self._file.stat().st_ino if self._file else None

    @contextmanager
    def reading(self) -> Iterator[sql.Connection]:
        self._check_file()
        with self._explaining(), self.engine.connect() as connection:
            if self.is_postgres:  # for this transaction alone, as a pooler shares the session
                connection.exec_driver_sql(
                    f"SET LOCAL lock_timeout = '{WAIT}s'; "
                    f"SET LOCAL idle_in_transaction_session_timeout = '{10 * WAIT}s'"
                )
            yield connection

    def glance(self, query: Callable[[sql.Connection], T]) -> T:
        """For a single statement. On PostgreSQL it is one exchange, and a transaction is five."""
        if self._glances:
            with self._explaining():
                try:
                    with self._glances.connect() as connection:
                        return query(connection)
                except exc.DBAPIError as error:
                    if not error.connection_invalidated:  # as it is after PostgreSQL has restarted
                        raise
        with self.reading() as connection:
            return query(connection)

    @contextmanager
    def writing(self) -> Iterator[sql.Connection]:
        """A transaction. When the block has ended without an error, it is on the disk."""
        if self._file and not self._one_writer.acquire(timeout=WAIT):
            raise faults.passing(say("it is busy"))
        try:
            with self.reading() as connection:
                yield connection
                connection.commit()
                self._writes += 1
        finally:
            if self._file:
                self._one_writer.release()

    @contextmanager
    def alone(self, name: str) -> Iterator[None]:
        """A block that one thread is in at a time under this name, among a PostgreSQL's servers."""
        number = zlib.crc32(name.encode())
        if not (lock := self._alone[number % len(self._alone)]).acquire(timeout=WAIT):
            raise faults.passing(say("it is busy"))
        try:
            with self.reading() if self.is_postgres else nullcontext() as connection:
                if connection:
                    connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({number})")
                yield
        finally:
            lock.release()

    def check_health(self) -> None:
        """It must take a write that needs new room, as a move may."""
        with self.writing() as db:
            db.execute(progress.insert().values(player="", key="", at=0, deed=" " * _PROBE))
            db.execute(progress.delete().where(progress.c.player == ""))
        if self._file and self._inspector and not self._inspector.is_sound():
            raise self._told(faults.damaged(self._file))

    def settle(self) -> None:
        """If nothing was written since the last call, move SQLite's log into the file itself.

        The file is then whole even if this process is ended with no warning.
        """
        writes, before, self._writes_seen = self._writes, self._writes_seen, self._writes
        if writes != before or writes == self._writes_settled:
            return
        self._writes_settled = writes  # a failure is not worth a line in every second's log
        with suppress(CassinoError):
            if not self.empty_log(wait=0):
                self._writes_settled = 0

    def empty_log(self, wait: float = WAIT) -> bool:
        """SQLite's log holds pages as they were. False if a reader was in the way for that long."""
        if self._file is None:
            return True
        self._check_file()
        with self._explaining(), closing(open_existing(self._file, wait)) as connection:
            return not connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]

    def close(self) -> None:
        if self._inspector:
            self._inspector.close()
        self.engine.dispose()
        if self._glances:
            self._glances.dispose()
        if self._in_use:
            self._in_use.close()

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except exc.TimeoutError as error:
            raise self._told(faults.passing(say("it is busy"))) from error
        except (exc.DBAPIError, sqlite3.Error) as error:
            cause = getattr(error, "orig", error)
            fault = faults.of_sqlite(cause, self._file) if self._file else faults.of_postgres(cause)
            raise self._told(fault) from error
        except UnicodeDecodeError as error:  # SQLite's complaint quoted the damage
            if self._file is None:
                raise
            raise self._told(faults.damaged(self._file)) from error

    def _told(self, fault: faults.Fault) -> CassinoError:
        if not self.is_public:
            return fault
        if (now := time.monotonic()) >= self._quiet_until.get(said := str(fault), 0):
            log.warning("%s", said)
            self._quiet_until = {said: now + _REPEAT}
        return CassinoError(fault.code, fault.public)

    def _check_file(self) -> None:
        """SQLite would go on writing to a deleted file, or start an empty one, without a word."""
        if self._file is None or self._inode is None:
            return
        try:
            inode = os.stat(self._file).st_ino
        except OSError as error:
            raise self._told(faults.missing(self._file)) from error
        if inode != self._inode:
            self.engine.dispose()
            self._inode = inode

    def _upgrade(self) -> None:
        with self.reading() as connection:
            revision = revision_of(connection)
            if self._file:  # only now that it is known to be ours to change
                with suppress(exc.OperationalError):  # another process may be doing the same
                    connection.exec_driver_sql("PRAGMA journal_mode=WAL")
        if revision == REVISION:
            return
        from cassino.storage.upgrade import upgrade  # Alembic is slow to import

        if self._file and revision:  # earlier releases left forgotten names in its free space
            with self.reading() as connection:
                connection.exec_driver_sql("VACUUM")
        with self.writing() as connection:
            if self.is_postgres:  # a migration may be slow, so this connection is not used again
                driver: Any = connection.connection.dbapi_connection
                driver.patience = float("inf")
                connection.detach()
            lock = f"SELECT pg_advisory_xact_lock({_UPGRADE_LOCK})"
            connection.exec_driver_sql(lock if self.is_postgres else "BEGIN IMMEDIATE")
            upgrade(connection)


def inserting(db: sql.Connection, table: sql.Table) -> Any:
    """An INSERT that can be told what to do on a conflict, which both kinds spell alike."""
    return import_module(f"sqlalchemy.dialects.{db.dialect.name}").insert(table)


def insert_new(db: sql.Connection, table: sql.Table, row: dict[str, Any]) -> None:
    db.execute(inserting(db, table).values(row).on_conflict_do_nothing())


def address_of(url: str) -> sql.URL:
    address = None
    if re.match(r"postgres(ql)?(\+\w+)?://", url):
        need("psycopg", "postgres")
        from cassino.storage import postgres

        address = postgres.address(url)
    elif url.startswith("sqlite:///"):  # taken as it is, since a path may hold ? or %
        path = url.removeprefix("sqlite:///")
        address = None if path in ("", ":memory:") else sql.URL.create("sqlite", database=path)
    if address is None:
        raise _bad_address()
    return address


def _bad_address() -> CassinoError:
    return CassinoError(
        "bad_database", say("A database is sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME.")
    )


def _engine(address: sql.URL, **settings: Any) -> sql.Engine:
    try:
        return sql.create_engine(
            address,
            pool_size=10,
            pool_timeout=WAIT,
            hide_parameters=True,  # they hold decks
            **settings,
        )
    except exc.ArgumentError as error:  # hosts and ports that do not pair up
        raise _bad_address() from error


def _postgres_engine(address: sql.URL, *, is_plain: bool = False) -> sql.Engine:
    from cassino.storage import postgres

    plain = {"isolation_level": "AUTOCOMMIT", "max_overflow": 0}
    engine = _engine(address, **plain if is_plain else {"pool_pre_ping": True})
    sql.event.listen(engine, "do_connect", lambda *_: postgres.pooled(engine, WAIT))
    return engine


def _sqlite_engine(address: sql.URL) -> sql.Engine:
    engine = _engine(address, connect_args={"timeout": WAIT})
    sql.event.listen(engine, "connect", _tune_sqlite)
    return engine


def _tune_sqlite(connection: Any, _: object) -> None:
    # A bad byte is then the trouble of its own game, and not of the query.
    connection.text_factory = lambda text: text.decode(errors="replace")
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA foreign_keys=ON")
    connection.execute("PRAGMA secure_delete=ON")  # or a forgotten name stays in the free pages
