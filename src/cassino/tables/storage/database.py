"""The connection to SQLite or PostgreSQL: opening it, upgrading it, and its failures."""

from __future__ import annotations

import logging
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import sqlalchemy as sql
from sqlalchemy import exc

from cassino.extras import need
from cassino.rules.errors import CassinoError, quote
from cassino.tables.storage.schema import REVISION
from cassino.words import Text, say

WAIT = 3  # seconds, for a lock or a connection
_MOMENT = 0.01  # seconds: enough for another thread to commit, so that one does not set off more
_UPGRADE_LOCK = 0xCA551  # any number that all servers agree on

log = logging.getLogger("cassino")


def unavailable(cause: Text) -> CassinoError:
    return CassinoError(
        "storage_unavailable",
        say("The database is not available ({cause}). Try again in a moment.", cause=cause),
    )


class Database:
    def __init__(self, url: str) -> None:
        address = _address(url)
        self.is_postgres = address.get_backend_name() == "postgresql"
        self._file = None if self.is_postgres else Path(address.database or "")
        self._inode: int | None = None
        self._one_writer = threading.RLock()  # SQLite's own way to wait is to sleep and try again
        self._hurried = False  # only ever set by the thread that has `_one_writer`
        waits = {"connect_timeout": WAIT, "options": f"-c lock_timeout={WAIT}s"}
        self.engine = sql.create_engine(
            address,
            connect_args=waits if self.is_postgres else {"timeout": WAIT},
            pool_pre_ping=self.is_postgres,
            pool_size=10,
            pool_timeout=WAIT,
            hide_parameters=True,  # they hold decks
        )
        if self._file:
            sql.event.listen(self.engine, "connect", _tune_sqlite)
        self._upgrade()
        self._inode = self._file.stat().st_ino if self._file else None

    @contextmanager
    def reading(self) -> Iterator[sql.Connection]:
        self._check_file()
        try:
            with self.engine.connect() as connection:
                yield connection
        except (exc.DBAPIError, exc.TimeoutError) as error:
            # PostgreSQL's later lines can quote a row, and its first, for the log, names a host.
            detail = str(getattr(error, "orig", "it is busy")).partition("\n")[0]
            log.warning("The database failed: %s", detail)
            raise unavailable(detail if self._file else say("PostgreSQL did not answer")) from error

    @contextmanager
    def writing(self) -> Iterator[sql.Connection]:
        """A transaction. When the block has ended without an error, it is committed."""
        if self._file and not self._one_writer.acquire(timeout=WAIT):
            raise unavailable(say("it is busy"))
        try:
            with self.reading() as connection, self._patience(connection):
                yield connection
                connection.commit()
        finally:
            if self._file:
                self._one_writer.release()

    @contextmanager
    def hurrying(self) -> Iterator[bool]:
        """Whether SQLite is free. If so, a write in this block fails rather than wait for it."""
        if self.is_postgres or not self._one_writer.acquire(timeout=_MOMENT):
            yield False
            return
        self._hurried = True
        try:
            yield True
        finally:
            self._hurried = False
            self._one_writer.release()

    @contextmanager
    def _patience(self, connection: sql.Connection) -> Iterator[None]:
        if not self._hurried:
            yield
            return
        sqlite: Any = connection.connection.dbapi_connection
        sqlite.execute("PRAGMA busy_timeout=0")
        try:
            yield
        finally:
            sqlite.execute(f"PRAGMA busy_timeout={int(1000 * WAIT)}")

    def close(self) -> None:
        self.engine.dispose()

    def _check_file(self) -> None:
        """SQLite would go on writing to a deleted file, or start an empty one, without a word."""
        if self._file is None or self._inode is None:
            return
        try:
            inode = os.stat(self._file).st_ino
        except OSError as error:
            raise unavailable(say("its file is missing")) from error
        if inode != self._inode:
            self.engine.dispose()
            self._inode = inode

    def _upgrade(self) -> None:
        with self.reading() as connection:
            revision = _revision(connection)
            if self._file:  # only now that it is known to be ours to change
                with suppress(exc.OperationalError):  # another process may be doing the same
                    connection.exec_driver_sql("PRAGMA journal_mode=WAL")
        if revision == REVISION:
            return
        from alembic import command, config  # slow to import, and seldom needed

        with self.writing() as connection:
            lock = f"SELECT pg_advisory_xact_lock({_UPGRADE_LOCK})"
            connection.exec_driver_sql(lock if self.is_postgres else "BEGIN IMMEDIATE")
            settings = config.Config(attributes={"connection": connection})
            scripts = str(Path(__file__).with_name("migrations"))
            settings.set_main_option("script_location", scripts.replace("%", "%%"))
            command.upgrade(settings, "head")


def _revision(connection: sql.Connection) -> str | None:
    """Revisions are numbered 1, 2, 3, so a later one is known without loading Alembic."""
    if not sql.inspect(connection).has_table("alembic_version"):
        return None
    found: str | None = connection.scalar(sql.text("SELECT version_num FROM alembic_version"))
    if found is not None and found not in map(str, range(1, int(REVISION) + 1)):
        raise CassinoError(
            "database_too_new",
            say(
                "This database has version {version}, from a newer Cassino. It was left untouched: "
                "upgrade Cassino to open it.",
                version=quote(found),
            ),
        )
    return found


def _address(url: str) -> sql.URL:
    address = None
    if url.startswith("sqlite:///"):  # taken as it is, since a path may hold ? or %
        address = sql.URL.create("sqlite", database=url.removeprefix("sqlite:///"))
    with suppress(exc.ArgumentError, ValueError):
        address = address or sql.make_url(url)
    if address and address.get_backend_name() in ("postgres", "postgresql"):
        need("psycopg", "postgres")
        return address.set(drivername="postgresql+psycopg")
    if (
        address
        and address.drivername == "sqlite"
        and address.database not in (None, "", ":memory:")
    ):
        return address
    raise CassinoError(
        "bad_database", say("A database is sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME.")
    )


def _tune_sqlite(connection: Any, _: object) -> None:
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA foreign_keys=ON")
