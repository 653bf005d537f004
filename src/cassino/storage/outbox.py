"""Alerts that wait to be pushed. Of all the servers that find one due, just one claims it."""

from __future__ import annotations

from collections.abc import Iterable

import sqlalchemy as sql

from cassino.storage import subscriptions
from cassino.storage.database import inserting
from cassino.storage.schema import alerts
from cassino.tables.alerts import BY_ANOTHER, REST, Alert

_KEY = ["player", "table_id", "kind"]


def add(db: sql.Connection, raised: Iterable[Alert]) -> int:
    """Say how many will be sent: none to a player with no subscription, or too soon again."""
    count = 0
    for alert in raised:
        if alert.kind == "clock" or subscriptions.has_any(db, alert.player):  # they may yet have
            insert = inserting(db, alerts).values(alert._asdict())
            if alert.kind in BY_ANOTHER:
                insert = insert.on_conflict_do_nothing()
            else:
                again = {"due": alert.due, "is_spent": False}
                insert = insert.on_conflict_do_update(index_elements=_KEY, set_=again)
            count += db.execute(insert.execution_options(preserve_rowcount=True)).rowcount
    return count


def due(db: sql.Connection, now: float, most: int) -> list[Alert]:
    query = sql.select(*alerts.c[Alert._fields]).where(alerts.c.due <= now).order_by(alerts.c.due)
    return [Alert(*row) for row in db.execute(query.limit(most))]


def claim(db: sql.Connection, alert: Alert) -> bool:
    """False if it was spent already, or has been replaced."""
    same = [alerts.c[name] == value for name, value in alert._asdict().items()]
    db.execute(alerts.delete().where(*same, alerts.c.is_spent))
    return _spend(db, *same)


def mark_seen(db: sql.Connection, player: str, table_id: str) -> None:
    """A clock's warning still comes."""
    theirs = alerts.c.player == player, alerts.c.table_id == table_id
    _spend(db, *theirs, alerts.c.kind != "clock")


def _spend(db: sql.Connection, *which: sql.ColumnElement[bool]) -> bool:
    unspent = alerts.update().where(*which, ~alerts.c.is_spent)
    return bool(db.execute(unspent.values(is_spent=True, due=alerts.c.due + REST)).rowcount)
