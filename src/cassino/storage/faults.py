"""What a failing database means, and what to do about it."""

from __future__ import annotations

import re
import shutil
import sqlite3
from contextlib import suppress
from pathlib import Path

from cassino.rules.errors import CassinoError
from cassino.words import Text, Words, say

_NO_ROOM = 64 * 1024  # bytes


class Fault(CassinoError):
    """Its words are for whoever runs Cassino. `public` names no path, host or user."""

    def __init__(self, words: Words, public: Words | None = None) -> None:
        super().__init__("storage_unavailable", words)
        self.public = public or words


def passing(cause: Text) -> Fault:
    return Fault(_try_again(cause))


def damaged(file: Path) -> Fault:
    return Fault(
        say(
            "{path} is damaged, or is not a database. Stop Cassino, and put back a backup with: "
            "cassino restore FILE. With no backup, move the file away to start afresh.",
            path=str(file),
        ),
        say("The database is damaged. The server's log says what to do."),
    )


def missing(file: Path) -> Fault:
    return Fault(
        say(
            "{path} is missing. Put it back, or stop Cassino and run: cassino restore FILE",
            path=str(file),
        ),
        _try_again(say("its file is missing")),
    )


def sqlite_code(error: BaseException) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF  # the rest is detail


def of_sqlite(error: BaseException, file: Path) -> Fault:
    code, cause = sqlite_code(error), str(error)
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return passing(cause)
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or cause.startswith("no such "):
        return damaged(file)
    if code == sqlite3.SQLITE_FULL or _is_full(file if file.is_dir() else file.parent):
        return Fault(
            say(
                "The disk that holds {path} is full. What was saved is safe. Free some space, and "
                "try again.",
                path=str(file),
            ),
            _disk_full(),
        )
    return Fault(
        say(
            "Cannot use {path} ({cause}). Check that its folder exists, that you may write to "
            "both, and that the disk has room.",
            path=str(file),
            cause=cause,
        ),
        _try_again(cause),
    )


def of_postgres(error: BaseException) -> Fault:
    cause = str(error).partition("\n")[0]  # its later lines can quote a row
    state = getattr(error, "sqlstate", None) or ""  # a refused connection has none
    lasting = say("The database refused. The server's log says what to do.")
    if state == "53100":
        return Fault(say("PostgreSQL's disk is full. Free some space there."), _disk_full())
    if state == "22P05":
        return Fault(say("The database's encoding cannot hold this text. It needs to be UTF8."))
    if state.startswith("XX") or state in ("42P01", "42703"):
        words = say("The database is damaged ({cause}). Restore a backup.", cause=cause)
    elif state in ("42501", "3F000", "25006") or "permission denied" in cause:
        words = say(
            "PostgreSQL refused ({cause}). The user needs to connect, to create tables in a "
            "schema on its search path, and to read and change them.",
            cause=cause,
        )
    elif re.search(r'database ".*" does not exist|no such database', cause):
        words = say(
            "PostgreSQL has no such database ({cause}). Correct its name, or run createdb.",
            cause=cause,
        )
    else:
        words = say(
            "Cannot use PostgreSQL ({cause}). Check that it is running, and check the host, user "
            "and password in its address.",
            cause=cause,
        )
        return Fault(words, _try_again(say("PostgreSQL did not answer")))
    return Fault(words, lasting)


def _try_again(cause: Text) -> Words:
    return say("The database is not available ({cause}). Try again in a moment.", cause=cause)


def _disk_full() -> Words:
    return say("The server's disk is full, so this was not saved. Play goes on once there is room.")


def _is_full(folder: Path) -> bool:
    """SQLite says only "I/O error" if it is one of its side files that finds no room."""
    with suppress(OSError):
        return shutil.disk_usage(folder).free < _NO_ROOM
    return False
