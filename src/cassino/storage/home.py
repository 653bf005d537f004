"""The user's data folder, and the local player who lives in it."""

from __future__ import annotations

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import platformdirs

from cassino.rules.errors import CassinoError
from cassino.storage import faults, locks
from cassino.tables import keys
from cassino.words import say


def folder() -> Path:
    path = Path(os.environ.get("CASSINO_HOME") or platformdirs.user_data_dir("cassino", False))
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise CassinoError(
            "bad_home",
            say(
                "Cannot use {path} for data: {cause}. Set CASSINO_HOME.",
                path=str(path),
                cause=error.strerror,
            ),
        ) from error
    return path


def database_url() -> str:
    return f"sqlite:///{folder() / 'cassino.db'}"


def local_token() -> str:
    path = folder() / "token"
    if not path.exists():
        with alone(path):
            if not path.exists():  # another first start may have made it meanwhile
                write_whole(path, keys.new_token())
    with suppress(UnicodeDecodeError):
        if keys.is_token(token := path.read_text(encoding="utf-8").strip()):
            return token
    raise CassinoError(
        "bad_home",
        say("{path} is damaged. Restore it, or delete it to start afresh.", path=str(path)),
    )


@contextmanager
def alone(path: Path) -> Iterator[None]:
    """No other Cassino changes this file during the block."""
    try:
        lock = locks.hold(path, alone=True, wait=10)
    except sqlite3.Error as error:
        raise faults.of_sqlite(error, path) from error
    with closing(lock):
        yield


def write_whole(path: Path, text: str) -> None:
    """Replace a file in one step, readable by this user alone."""
    temporary = None
    try:
        handle, temporary = tempfile.mkstemp(dir=path.parent)
        with os.fdopen(handle, "w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(handle)
        os.replace(temporary, path)
    except OSError as error:
        if temporary:
            Path(temporary).unlink(missing_ok=True)
        raise CassinoError(
            "cannot_write",
            say("Cannot write {path}: {cause}.", path=str(path), cause=error.strerror),
        ) from error
