"""Locks between processes. They are SQLite's, which work everywhere and end with their process."""

from __future__ import annotations

import sqlite3
from pathlib import Path


def hold(file: Path, *, alone: bool, wait: float) -> sqlite3.Connection:
    """Lock an empty file beside it, until the result is closed. Its errors are SQLite's."""
    file = file.resolve()
    beside = file.with_name(f".{file.name}.lock")
    lock = sqlite3.connect(beside, timeout=wait, isolation_level=None, check_same_thread=False)
    try:
        lock.execute("PRAGMA journal_mode=OFF")  # so that it needs no room on the disk
        lock.execute("BEGIN EXCLUSIVE" if alone else "BEGIN")
        lock.execute("SELECT count(*) FROM sqlite_master").fetchall()
    except sqlite3.Error:
        lock.close()
        raise
    return lock
