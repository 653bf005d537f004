"""The time that a server holds deadlines to. Any server may meet any of them."""

from __future__ import annotations

import time
from math import inf

from cassino.storage import deadlines
from cassino.storage.database import Database


class Timekeeper:
    def __init__(self, database: Database) -> None:
        self.vouched = -inf  # up to this time, the stored deadlines have been made fair
        self._database, self._last = database, inf

    def tick(self) -> bool:
        """Say whether any clock was put right, which changes its table."""
        now, were_moved = time.time(), False
        with self._database.reading() as db:
            has_clocks = deadlines.any_clock_runs(db)
        if has_clocks or now < self._last:  # otherwise an idle server leaves the disk alone
            with self._database.writing() as db:
                were_moved = deadlines.pulse(db, now, may_be_set_back=now < self._last)
        self.vouched = self._last = now
        return were_moved

    def due(self) -> list[str]:
        with self._database.reading() as db:
            return deadlines.due(db, self.vouched)

    def put_aside(self, table_id: str) -> None:
        with self._database.writing() as db:
            deadlines.put_aside(db, table_id)
