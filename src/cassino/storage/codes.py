"""Short codes, which lead to a table or hand over a seat."""

from __future__ import annotations

import time

import sqlalchemy as sql

from cassino.service.store import Code
from cassino.storage.schema import codes, seats
from cassino.tables import keys

INVITE_LENGTH, INVITE_LIFE = 6, 30 * 60
DEVICE_LENGTH, DEVICE_LIFE = 8, 10 * 60
HAND_BACK_LIFE = 60 * 60  # it goes by a chat, and not from one hand to the other


def add(db: sql.Connection, wanted: Code) -> tuple[str, int]:
    """A code and its seconds. A new code for a seat cancels its earlier ones."""
    table_id, seat, by_owner = wanted
    length = INVITE_LENGTH if seat is None else DEVICE_LENGTH
    life = INVITE_LIFE if seat is None else DEVICE_LIFE if by_owner else HAND_BACK_LIFE
    db.execute(codes.delete().where(codes.c.expires < time.time()))
    if seat is not None:
        cancel(db, table_id, seat)
    while True:
        key = keys.code_key(code := keys.new_code(length))
        if not db.scalar(sql.select(codes.c.key).where(codes.c.key == key)):
            break
    row = {"key": key, "table_id": table_id, "seat": seat, "by_another": not by_owner}
    db.execute(codes.insert(), {**row, "expires": time.time() + life})
    return code, life


def find(db: sql.Connection, key: str, spent_by: str | None) -> Code | None:
    query = sql.select(codes.c.table_id, codes.c.seat, codes.c.by_another).where(
        codes.c.key == key, codes.c.expires >= time.time(), codes.c.spent_by == spent_by
    )
    row = db.execute(query).first()
    return None if row is None else Code(row[0], row[1], not row[2])


def offers(db: sql.Connection) -> list[tuple[str, str]]:
    """Each player whose seat others have made a code for, and its table."""
    query = (
        sql.select(seats.c.player, seats.c.table_id)
        .join(codes, (codes.c.table_id == seats.c.table_id) & (codes.c.seat == seats.c.seat))
        .where(codes.c.by_another, codes.c.spent_by.is_(None), codes.c.expires >= time.time())
    )
    return [(player, table_id) for player, table_id in db.execute(query)]


def spend(db: sql.Connection, key: str, player: str | None) -> None:
    unspent = codes.update().where(codes.c.key == key, codes.c.spent_by.is_(None))
    if not db.execute(unspent.values(spent_by=player)).rowcount:
        raise keys.bad_code()


def cancel(db: sql.Connection, table_id: str, seat: int) -> None:
    db.execute(
        codes.delete().where(
            codes.c.table_id == table_id, codes.c.seat == seat, codes.c.spent_by.is_(None)
        )
    )
