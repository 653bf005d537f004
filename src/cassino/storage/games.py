"""Tables in the database: reading one, storing a change to it, and a player's lists of them."""

from __future__ import annotations

import time
from collections.abc import Callable

import sqlalchemy as sql

from cassino.rules.errors import CassinoError
from cassino.storage import identity, lists, news, outbox, queries, ratings
from cassino.storage.database import Database
from cassino.tables import alerts, clock, keys
from cassino.tables.actions import leaving
from cassino.tables.table import Change, Digest, Table, damaged_digest, no_table, players_at

Announcer = Callable[[sql.Connection, Table], None]  # is told of each table that is being changed


class StoredGames:
    def __init__(self, database: Database, announce: Announcer) -> None:
        self._database, self._announce = database, announce
        self._damaged: set[str] = set()  # as found by this process: their rows are left alone

    def create(self, table_id: str, whole: Change) -> Table:
        table = clock.opened(table_id, whole, time.time())
        with self._database.writing() as db:
            identity.check_current(db, players_at(table.seats))
            queries.create(db, table, whole)
            self._announce(db, table)
        return table

    def load(self, table_id: str) -> Table:
        with self._database.reading() as db:
            found = queries.read(db, table_id) if keys.is_table_id(table_id) else None
        self._damaged.discard(table_id)
        if found is None:
            raise no_table()
        try:
            return found.table()
        except CassinoError:
            self._damaged.add(table_id)
            raise

    def latest(self, table: Table) -> Table | None:
        """With whatever has been stored since; or None, if it has been removed."""
        version = self._database.glance(lambda db: queries.version(db, table.id))
        if version == table.version:
            return table
        went_back = isinstance(version, int) and version < table.version  # to a backup
        known = () if went_back else (table.ply, table.game.decks_given)
        with self._database.reading() as db:
            found = queries.read(db, table.id, *known)
        return found and found.table(None if went_back else table)

    def commit(self, table: Table, change: Change) -> Table | None:
        """The table after the change, which is on the disk; or None, if it had changed already."""
        now = time.time()
        after = clock.applied(table, change, now)
        with self._database.writing() as db:
            identity.check_current(db, players_at(after.seats) - players_at(table.seats))
            if not queries.advance(db, table, after):
                return None
            if after.terms.rated and after.game.is_over and not table.game.is_over:
                after = after.after(after.version, Change(seats=ratings.settle(db, after)))
            if change.removes:
                queries.remove(db, [table.id])
            else:
                queries.write(db, table, after, change)
            if change.sequel and after.terms.rematch:
                sequel = clock.opened(after.terms.rematch, change.sequel, now)
                queries.create(db, sequel, change.sequel)
                outbox.add(db, alerts.of_turn(sequel, now))
            news.add(db, table.id, told := leaving.news_of(table, change, after))
            outbox.add(db, alerts.of_change(table, after, told, now))
            self._announce(db, table)
        return after

    def discard(self, table_id: str, player: str | None) -> None:
        with self._database.writing() as db:
            queries.discard(db, table_id, player)

    def digests(self, player: str, before: int, limit: int) -> list[Digest]:
        with self._database.reading() as db:
            made = lists.tables_of(db, player, before, limit)
            found = lists.digests(db, list(made))
        return self._completed(made, found)

    def unfinished(self, player: str, limit: int) -> list[Digest]:
        with self._database.reading() as db:
            made = lists.unfinished(db, player, limit)
            found = lists.digests(db, list(made))
        return self._completed(made, found)

    def count(self, player: str) -> int:
        with self._database.reading() as db:
            return lists.count(db, player)

    def dealt(self, player: str, deck: str) -> list[str]:
        with self._database.reading() as db:
            return lists.dealt(db, player, deck)

    def _completed(self, made: dict[str, int], found: dict[str, Digest]) -> list[Digest]:
        """A game whose stored result cannot be read is replayed, which may show it damaged."""
        for table_id in [each for each in made if each not in found or each in self._damaged]:
            found.pop(table_id, None)
            try:
                found[table_id] = self.load(table_id).digest()
            except CassinoError as error:
                if error.code not in ("damaged_game", "no_table"):
                    raise
        return [
            found.get(id_) or damaged_digest(id_, created)
            for id_, created in made.items()
            if id_ in found or id_ in self._damaged
        ]
