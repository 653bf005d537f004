"""Reading a whole SQLite file through, to find damage that no query has met yet."""

from __future__ import annotations

import sqlite3
import threading
import time
from contextlib import closing
from pathlib import Path

from cassino.storage import faults

_REST = 50  # times as long as a check took, before the next
_BRIEFLY = 1  # seconds
_ALWAYS_THERE = {"tables", "seats", "decks", "plies", "codes"}  # a backup may be of any revision


def open_existing(file: Path, wait: float, how: str = "mode=rw") -> sqlite3.Connection:
    uri = file.resolve().as_uri()
    if not uri.startswith("file:///"):  # a Windows share, whose host SQLite wants in the path
        uri = uri.replace("file:", "file://", 1)
    return sqlite3.connect(f"{uri}?{how}", timeout=wait, isolation_level=None, uri=True)


def is_sound(connection: sqlite3.Connection) -> bool:
    """Whether its pages agree, and all of Cassino's tables are there. Other failures are raised."""
    try:
        names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        verdict = connection.execute("PRAGMA integrity_check(1)").fetchall()
    except sqlite3.Error as error:
        if faults.sqlite_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            return False
        raise
    except UnicodeDecodeError:  # SQLite's complaint quoted the damage
        return False
    return verdict == [("ok",)] and names >= _ALWAYS_THERE


class Inspector:
    """Checks a file that is in use, on a thread, and so seldom that asking costs little."""

    def __init__(self, file: Path, wait: float) -> None:
        self._file, self._wait = file, wait
        self._sound, self._due, self._closed = True, 0.0, False
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None

    def is_sound(self) -> bool:
        """For a file that takes long to check, this is the verdict of the check before."""
        started = None
        with self._lock:
            if time.monotonic() >= self._due:
                self._due = float("inf")
                started = self._thread = threading.Thread(target=self._check, daemon=True)
                started.start()
        if started:
            started.join(_BRIEFLY)
        return self._sound

    def close(self) -> None:
        self._closed = True
        if self._thread:
            self._thread.join()

    def _check(self) -> None:
        start = time.monotonic()
        try:
            # A new connection, since an old one remembers pages as they were.
            with closing(open_existing(self._file, self._wait)) as connection:
                connection.set_progress_handler(lambda: self._closed, 100_000)
                self._sound = is_sound(connection)
        except sqlite3.Error:
            pass  # busy or away, which says nothing about damage
        finally:
            self._due = start + _REST * (time.monotonic() - start)
