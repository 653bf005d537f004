"""Bringing a database up to today's schema, in one transaction."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

import sqlalchemy as sql
from alembic import command, config

from cassino.rules.errors import CassinoError
from cassino.storage import queries
from cassino.storage.schema import seats, tables


def upgrade(db: sql.Connection) -> None:
    settings = config.Config(attributes={"connection": db})
    scripts = str(Path(__file__).with_name("migrations"))
    settings.set_main_option("script_location", scripts.replace("%", "%%"))
    command.upgrade(settings, "head")
    for table_id in db.scalars(sql.select(tables.c.id).where(tables.c.standing.is_(None))).all():
        with suppress(CassinoError):  # a damaged game is left as it is
            _store_results(db, table_id)


def _store_results(db: sql.Connection, table_id: str) -> None:
    """Revisions 1 and 2 had none. Replaying needs today's code, and so today's schema."""
    if rows := queries.read(db, table_id):
        table = rows.table()
        db.execute(tables.update().where(tables.c.id == table_id).values(queries.derived(table)))
        for number in range(len(table.seats)):
            seat = seats.update().where(seats.c.table_id == table_id, seats.c.seat == number)
            db.execute(seat.values(result=queries.result(table, number)))
