"""A checked copy of a SQLite database, and putting one back. Neither destroys anything."""

from __future__ import annotations

import os
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from itertools import count
from pathlib import Path

import sqlalchemy as sql
from sqlalchemy import exc

from cassino.rules.errors import CassinoError
from cassino.storage import faults, locks, soundness
from cassino.storage.database import WAIT, address_of
from cassino.storage.revision import revision_of
from cassino.words import say

_PARTS = ("", "-wal", "-journal", "-shm")  # SQLite takes files with these endings as one database


def file_of(url: str) -> Path:
    address = address_of(url)
    if address.get_backend_name() != "sqlite":
        raise CassinoError(
            "bad_database", say("This is for SQLite. For PostgreSQL, use pg_dump and pg_restore.")
        )
    return Path(address.database or "").resolve()


def back_up(file: Path, copy: Path) -> int:
    """Give the number of games in the copy."""
    if not file.is_file():
        raise CassinoError("no_file", say("There is no database at {path}.", path=str(file)))
    if any(map(os.path.lexists, _parts(copy))) or copy.resolve() in _parts(file):
        raise CassinoError(
            "file_exists", say("The name {path} is taken. Choose another.", path=str(copy))
        )
    with _draft(copy) as draft:
        if not _copy(file, "mode=rw", draft):
            raise faults.damaged(file)
        games = _games_in(draft)
        copy.touch(0o600, exist_ok=False)  # it may have been made meanwhile
        draft.replace(copy)
    return games


def restore(file: Path, copy: Path) -> tuple[int, Path | None]:
    """Give the number of games, and where the database that was there is now kept."""
    if not copy.is_file():
        raise CassinoError("no_file", say("There is no backup at {path}.", path=str(copy)))
    if file.exists() and file.samefile(copy):
        raise CassinoError(
            "bad_backup", say("{path} is the database itself. Name a backup.", path=str(copy))
        )
    is_whole = not any(part.exists() for part in _parts(copy.resolve())[1:])
    with _draft(file) as draft, _alone(file):
        # As immutable, it can be read from a folder that cannot be written to.
        if not _copy(copy, "immutable=1" if is_whole else "mode=ro", draft):
            raise _bad_backup(copy)
        try:
            games = _games_in(draft)
        except CassinoError as error:
            raise (error if error.code == "database_too_new" else _bad_backup(copy)) from None
        if file.exists():
            _inherit(file, draft)
        kept = _keep(file)
        for part in _parts(file)[1:]:  # SQLite would play an old log over the restored file
            part.unlink(missing_ok=True)
        draft.replace(file)
    return games, kept


def _parts(file: Path) -> list[Path]:
    return [Path(f"{file}{ending}") for ending in _PARTS]


@contextmanager
def _draft(target: Path) -> Iterator[Path]:
    """A private file beside the target, which is gone afterwards unless it was moved."""
    try:
        handle, name = tempfile.mkstemp(".part", "cassino-", target.parent)
        os.close(handle)
        try:
            yield Path(name)
        finally:
            for part in _parts(Path(name)):
                part.unlink(missing_ok=True)
    except OSError as error:
        raise CassinoError(
            "cannot_write",
            say("Cannot write {path}: {cause}.", path=str(target), cause=error.strerror),
        ) from error


def _copy(source: Path, how: str, draft: Path) -> bool:
    """Copy it as it is at one moment, and say whether the copy is sound."""
    blamed = source
    try:
        with (
            closing(soundness.open_existing(source, WAIT, how)) as old,
            closing(soundness.open_existing(draft, WAIT)) as new,
        ):
            old.execute("BEGIN")  # `backup` would wait for a lock for ever
            old.execute("SELECT count(*) FROM sqlite_master").fetchall()
            blamed = draft.parent
            old.backup(new)
            new.execute("PRAGMA journal_mode=DELETE").fetchall()  # so that it stays one file
            if not soundness.is_sound(new):
                return False
            new.execute("VACUUM")  # nothing that was deleted goes along in the free space
            return True
    except UnicodeDecodeError:  # SQLite's complaint quoted the damage
        return False
    except sqlite3.Error as error:
        if faults.sqlite_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            return False
        raise faults.of_sqlite(error, blamed) from error


def _games_in(draft: Path) -> int:
    engine = sql.create_engine(
        sql.URL.create("sqlite", database=str(draft)), poolclass=sql.NullPool
    )
    try:
        with engine.connect() as connection:
            revision_of(connection)
            return int(connection.scalar(sql.text("SELECT count(*) FROM tables")))
    except exc.DBAPIError as error:
        raise faults.of_sqlite(error.orig or error, draft.parent) from error


@contextmanager
def _alone(file: Path) -> Iterator[None]:
    try:
        lock = locks.hold(file, alone=True, wait=0)
    except sqlite3.Error as error:
        is_busy = faults.sqlite_code(error) == sqlite3.SQLITE_BUSY
        raise (_in_use(file) if is_busy else faults.of_sqlite(error, file)) from error
    with closing(lock):
        yield


def _inherit(file: Path, draft: Path) -> None:
    """The server must still be able to open it, if it is root who restores."""
    shutil.copymode(file, draft)
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        os.chown(draft, file.stat().st_uid, file.stat().st_gid)


def _keep(file: Path) -> Path | None:
    """Copy it byte for byte, since it may be damaged, and before SQLite can tidy its log away."""
    stem = f"{file.stem}.before-{time.strftime('%Y%m%d-%H%M%S')}"
    names = (file.with_name(f"{stem}{f'-{n}' if n else ''}{file.suffix}") for n in count())
    kept = next(name for name in names if not any(part.exists() for part in _parts(name)))
    pairs = [pair for pair in zip(_parts(file)[:3], _parts(kept), strict=False) if pair[0].exists()]
    with ExitStack() as undo:
        for old, new in pairs:
            new.touch(0o600, exist_ok=False)
            undo.callback(new.unlink)
            with old.open("rb") as source, new.open("wb") as target:
                shutil.copyfileobj(source, target)
                target.flush()
                os.fsync(target.fileno())
        if _is_open_elsewhere(file):
            raise _in_use(file)
        undo.pop_all()
    return pairs[0][1] if pairs else None


def _is_open_elsewhere(file: Path) -> bool:
    """In a program that knows nothing of our lock, such as an earlier Cassino."""
    try:
        with closing(soundness.open_existing(file, 0)) as connection:
            connection.execute("PRAGMA locking_mode=EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
    except (sqlite3.Error, UnicodeDecodeError) as error:
        return faults.sqlite_code(error) == sqlite3.SQLITE_BUSY
    return False


def _in_use(file: Path) -> CassinoError:
    return CassinoError(
        "database_in_use",
        say(
            "{path} is in use, so nothing was changed. Stop the server and any game in a terminal, "
            "and try again.",
            path=str(file),
        ),
    )


def _bad_backup(copy: Path) -> CassinoError:
    return CassinoError(
        "bad_backup",
        say("{path} is damaged, or is not a Cassino backup. Nothing was changed.", path=str(copy)),
    )
