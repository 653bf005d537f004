"""Every query. A table is stored as its rules, its decks and its plies; all else is derived."""

from __future__ import annotations

import time
from collections.abc import Collection, Iterator

import sqlalchemy as sql

from cassino.rules.cards import cards_text
from cassino.tables import keys
from cassino.tables.storage.rows import Rows
from cassino.tables.storage.schema import codes, decks, plies, seats, tables
from cassino.tables.table import Change, Seat, Table, Terms

_ID = sql.bindparam("wanted", type_=sql.Text)
_VERSION = sql.select(tables.c.version).where(tables.c.id == _ID)
_ADVANCE = tables.update().where(tables.c.id == _ID, tables.c.version == sql.bindparam("known"))
_ADD_PLY = plies.insert()


def version(db: sql.Connection, table_id: str) -> int | None:
    found: int | None = db.scalar(_VERSION, {"wanted": table_id})
    return found


def versions(db: sql.Connection, table_ids: Collection[str]) -> Iterator[tuple[str, int]]:
    ids = list(table_ids)
    for start in range(0, len(ids), 500):
        some = tables.c.id.in_(ids[start : start + 500])
        yield from db.execute(sql.select(tables.c.id, tables.c.version).where(some))


def read(db: sql.Connection, table_id: str, from_ply: int = 0, from_deck: int = 0) -> Rows | None:
    """A table's version and its rows. Rows may be newer than the version, but never older, and
    the plies are read before the decks that they need."""
    terms = db.execute(
        sql.select(tables.c.version, *tables.c[Terms._fields]).where(tables.c.id == table_id)
    ).first()
    if terms is None:
        return None
    ply_rows = db.execute(
        sql.select(plies.c.ply, plies.c.seat, plies.c.move)
        .where(plies.c.table_id == table_id, plies.c.ply >= from_ply)
        .order_by(plies.c.ply)
    ).all()
    deck_rows = db.execute(
        sql.select(decks.c.number, decks.c.cards, decks.c.salt)
        .where(decks.c.table_id == table_id, decks.c.number >= from_deck)
        .order_by(decks.c.number)
    ).all()
    seat_rows = db.execute(
        sql.select(seats.c.seat, *seats.c[Seat._fields])
        .where(seats.c.table_id == table_id)
        .order_by(seats.c.seat)
    ).all()
    return Rows(table_id, terms[0], Terms(*terms[1:]), seat_rows, deck_rows, ply_rows)


def create(db: sql.Connection, table_id: str, whole: Change) -> None:
    assert whole.terms is not None
    db.execute(tables.insert(), {"id": table_id, "version": 0, **whole.terms._asdict()})
    shared = {"table_id": table_id, "created": whole.terms.created}
    db.execute(
        seats.insert(), [{**shared, "seat": n, **s._asdict()} for n, s in whole.seats.items()]
    )
    _append(db, table_id, whole, 0, 0)


def advance(db: sql.Connection, table: Table, change: Change) -> bool:
    """Claim the table's next version, unless someone else has. `write` stores the rest."""
    values = {"version": table.version + 1, **(change.terms._asdict() if change.terms else {})}
    claim = {"wanted": table.id, "known": table.version}
    return bool(db.execute(_ADVANCE, claim | values).rowcount)


def write(db: sql.Connection, table: Table, change: Change) -> None:
    if (
        change.spends
        and not db.execute(codes.delete().where(codes.c.key == change.spends)).rowcount
    ):
        raise keys.bad_code()
    for number, seat in change.seats.items():
        here = (seats.c.table_id == table.id) & (seats.c.seat == number)
        db.execute(seats.update().where(here), seat._asdict())
        if seat.player != table.seats[number].player:  # its code must not take it from the next
            db.execute(codes.delete().where(codes.c.table_id == table.id, codes.c.seat == number))
    _append(db, table.id, change, table.ply, len(table.game.decks))
    if change.sequel and change.terms and change.terms.rematch:
        create(db, change.terms.rematch, change.sequel)


def _append(db: sql.Connection, table_id: str, change: Change, ply: int, deck: int) -> None:
    deck_rows = [
        {"table_id": table_id, "number": n, "cards": cards_text(new.cards), "salt": new.salt}
        for n, new in enumerate(change.decks, deck)
    ]
    ply_rows = [
        {"table_id": table_id, "ply": n, "seat": seat, "move": move and str(move)}
        for n, (seat, move) in enumerate(change.plies, ply)
    ]
    if deck_rows:
        db.execute(decks.insert(), deck_rows)
    if ply_rows:
        db.execute(_ADD_PLY, ply_rows)


def tables_of(db: sql.Connection, player: str, before: int, limit: int) -> list[tuple[str, int]]:
    """Their ids and when they were made, the newest first."""
    query = (
        sql.select(seats.c.table_id, seats.c.created)
        .where(seats.c.player == player, seats.c.created < before)
        .order_by(seats.c.created.desc())
        .limit(4 * limit)  # a player may have four seats at each
    )
    return list({row[0]: row[1] for row in db.execute(query)}.items())[:limit]


def hand_over(db: sql.Connection, player: str, heir: str) -> None:
    """Give all of a player's seats, and so their history, to another."""
    theirs = sql.select(seats.c.table_id).where(seats.c.player == player)
    db.execute(tables.update().where(tables.c.id.in_(theirs)).values(version=tables.c.version + 1))
    db.execute(seats.update().where(seats.c.player == player).values(player=heir))


def add_code(db: sql.Connection, key: str, table_id: str, seat: int | None, life: float) -> bool:
    """False if the code is in use. A new code for a seat cancels its earlier ones."""
    db.execute(codes.delete().where(codes.c.expires < time.time()))
    if find_code(db, key):
        return False
    if seat is not None:
        db.execute(codes.delete().where(codes.c.table_id == table_id, codes.c.seat == seat))
    row = {"key": key, "table_id": table_id, "seat": seat, "expires": time.time() + life}
    db.execute(codes.insert(), row)
    return True


def find_code(db: sql.Connection, key: str) -> tuple[str, int | None] | None:
    live = (codes.c.key == key) & (codes.c.expires >= time.time())
    row = db.execute(sql.select(codes.c.table_id, codes.c.seat).where(live)).first()
    return None if row is None else (row[0], row[1])
