"""Stored deadlines, and keeping them fair when no server was up or the machine's clock was set."""

from __future__ import annotations

import sqlalchemy as sql

from cassino.storage.schema import club, tables
from cassino.tables.clock import FOR_THE_COUNT

GAP = 3  # seconds with no pulse, after which no server was up
TO_RECONNECT = 3  # seconds more than were lost
_AT_ONCE = 200
_CLOCKED = tables.c.deadline.is_not(None) & ~tables.c.waiting
_ANY = sql.select(tables.c.id).where(_CLOCKED).limit(1)
_ALIVE = sql.select(club.c.alive).with_for_update()


def any_clock_runs(db: sql.Connection) -> bool:
    return db.scalar(_ANY) is not None


def pulse(db: sql.Connection, now: float, *, may_be_set_back: bool) -> bool:
    """Note that a server is up, and say whether any clock had to be put right.

    Time that passed with no pulse is given back. A pulse from the future is only another server's
    clock being fast, unless this one's `may_be_set_back`.
    """
    db.execute(club.update().values(id=club.c.id))  # which takes SQLite's lock
    alive, row = db.scalar(_ALIVE) or 0, tables.c
    is_set_back = may_be_set_back and now < alive
    db.execute(club.update().values(alive=now if is_set_back else max(now, alive)))
    if now - alive > GAP:
        stopped = sql.case((row.played > alive, row.played), else_=alive)
        return _move(db, row.played < now - GAP, row.deadline + (now + TO_RECONNECT - stopped))
    if not is_set_back or alive - now <= GAP:
        return False
    is_by_old_time = (row.deadline > alive - GAP) & (sql.func.abs(row.played - now) > GAP)
    were_moved = _move(db, is_by_old_time, row.deadline - (alive - now) + TO_RECONNECT)
    db.execute(tables.update().where(_CLOCKED, row.played > now).values(played=now))
    longest = row.clock + (now + FOR_THE_COUNT + TO_RECONNECT)
    return _move(db, row.deadline > longest, longest) or were_moved


def due(db: sql.Connection, now: float) -> list[str]:
    """Games first, and then lobbies."""
    passed = sql.select(tables.c.id).where(tables.c.deadline < now)
    return list(db.scalars(passed.order_by(tables.c.waiting, tables.c.deadline).limit(_AT_ONCE)))


def put_aside(db: sql.Connection, table_id: str) -> None:
    """For a damaged table, whose deadline nothing can meet."""
    db.execute(tables.update().where(tables.c.id == table_id).values(deadline=None))


def _move(db: sql.Connection, which: sql.ColumnElement[bool], to: sql.ColumnElement[float]) -> bool:
    moving = tables.update().where(_CLOCKED, which)
    return bool(db.execute(moving.values(deadline=to, version=tables.c.version + 1)).rowcount)
