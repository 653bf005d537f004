"""Typed lines, read on a thread so that the game can go on meanwhile."""

from __future__ import annotations

import io
import sys
import threading
from contextlib import suppress
from queue import Empty, Queue


class Keyboard:
    def __init__(self) -> None:
        self._lines: Queue[str] = Queue(1)
        threading.Thread(target=self._read, daemon=True).start()

    def line(self, seconds: float) -> str | None:
        """The next line, if it comes in that time. Raises EOFError at the end of the input."""
        sys.stdout.flush()
        try:
            line = self._lines.get(timeout=seconds)
        except Empty:
            return None
        if not line:
            raise EOFError
        return line.strip()

    def _read(self) -> None:
        # Without the buffer of sys.stdin: Python aborts if a thread holds its lock at the exit.
        with suppress(OSError, AttributeError):  # the terminal has gone, or there never was one
            raw = sys.stdin.buffer.raw  # type: ignore[union-attr]
            text = io.TextIOWrapper(raw, sys.stdin.encoding, "replace")
            while line := text.readline():
                self._lines.put(line)
        self._lines.put("")
