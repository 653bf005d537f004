"""Where each device takes Web Push messages, and the key that they are signed with."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import sqlalchemy as sql

from cassino.storage.database import Database
from cassino.storage.schema import club, subscriptions

_ANY = sql.select(subscriptions.c.device).where(subscriptions.c.player == sql.bindparam("wanted"))


class Subscription(NamedTuple):
    endpoint: str
    p256dh: str
    auth: str
    language: str


def add(db: sql.Connection, player: str, device: str, new: Subscription) -> None:
    """A device has one. A browser with a new token is told no more of the old one's games."""
    remove(db, device=device)
    remove(db, endpoint=new.endpoint)
    db.execute(subscriptions.insert().values(player=player, device=device, **new._asdict()))


def remove(db: sql.Connection, **which: str) -> None:
    db.execute(subscriptions.delete().filter_by(**which))


def of(db: sql.Connection, player: str) -> list[Subscription]:
    query = sql.select(*subscriptions.c[Subscription._fields]).filter_by(player=player)
    return [Subscription(*row) for row in db.execute(query)]


def has_any(db: sql.Connection, player: str) -> bool:
    return db.scalar(_ANY, {"wanted": player}) is not None


def private_key(database: Database, make: Callable[[], str]) -> str:
    """It is made at the first use."""
    with database.reading() as db:
        if key := db.scalar(sql.select(club.c.push_key)):
            return str(key)
    with database.writing() as db:
        db.execute(club.update().where(club.c.push_key.is_(None)).values(push_key=make()))
    return private_key(database, make)
