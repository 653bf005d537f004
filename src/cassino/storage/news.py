"""What happened at a table while one of its players may have been elsewhere."""

from __future__ import annotations

import time
from collections.abc import Mapping

import sqlalchemy as sql

from cassino.storage import lists
from cassino.storage.database import inserting
from cassino.storage.schema import news
from cassino.tables.table import News, Tiding

LIFE = 30 * 24 * 3600  # seconds
MOST_SHOWN = 10


def add(db: sql.Connection, table_id: str, told: Mapping[str, News]) -> None:
    """It replaces any earlier news of that table."""
    if told:
        now, insert = time.time(), inserting(db, news)
        later = {"kind": insert.excluded.kind, "at": insert.excluded.at}
        db.execute(
            insert.on_conflict_do_update(index_elements=["player", "table_id"], set_=later),
            [
                {"player": each, "table_id": table_id, "kind": told[each], "at": now}
                for each in told
            ],
        )


def of(db: sql.Connection, player: str) -> list[Tiding]:
    """The latest first."""
    query = sql.select(news.c.table_id, news.c.kind, news.c.at).where(news.c.player == player)
    rows = db.execute(query.order_by(news.c.at.desc()).limit(MOST_SHOWN)).all()
    games = lists.digests(db, [row.table_id for row in rows])
    return [Tiding(table_id, kind, at, games.get(table_id)) for table_id, kind, at in rows]


def clear(db: sql.Connection, player: str, table_id: str) -> None:
    db.execute(news.delete().where(news.c.player == player, news.c.table_id == table_id))
    db.execute(news.delete().where(news.c.at < time.time() - LIFE))
