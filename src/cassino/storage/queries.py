"""Reading and writing one table. It is stored as its terms, seats, decks and plies."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterator
from typing import Any

import sqlalchemy as sql

from cassino.rules.cards import cards_text
from cassino.rules.errors import CassinoError
from cassino.storage import codes
from cassino.storage.rows import Rows, terms_row
from cassino.storage.schema import codes as code_rows
from cassino.storage.schema import decks, plies, seats, tables
from cassino.tables.table import ELSEWHERE, Change, Seat, Table, Terms
from cassino.words import say

_ID, _FROM = sql.bindparam("wanted", type_=sql.Text), sql.bindparam("first", type_=sql.Integer)
_VERSION = sql.select(tables.c.version).where(tables.c.id == _ID)
_TERMS = sql.select(tables.c.version, *tables.c[Terms._fields]).where(tables.c.id == _ID)
_PLIES = (
    sql.select(plies.c.ply, plies.c.seat, plies.c.move, plies.c.stand_in)
    .where(plies.c.table_id == _ID, plies.c.ply >= _FROM)
    .order_by(plies.c.ply)
)
_DECKS = (
    sql.select(decks.c.number, decks.c.cards, decks.c.salt)
    .where(decks.c.table_id == _ID, decks.c.number >= _FROM)
    .order_by(decks.c.number)
)
_SEATS = (
    sql.select(seats.c.seat, *seats.c[Seat._fields])
    .where(seats.c.table_id == _ID)
    .order_by(seats.c.seat)
)
_ADVANCE = tables.update().where(tables.c.id == _ID, tables.c.version == sql.bindparam("known"))
_SET_SEAT = seats.update().where(seats.c.table_id == _ID, seats.c.seat == sql.bindparam("number"))
_ADD_PLY = plies.insert()


def version(db: sql.Connection, table_id: str) -> int | None:
    found: int | None = db.scalar(_VERSION, {"wanted": table_id})
    return found


def versions(db: sql.Connection, table_ids: Collection[str]) -> Iterator[tuple[str, int]]:
    for some in batches(table_ids):
        yield from db.execute(
            sql.select(tables.c.id, tables.c.version).where(tables.c.id.in_(some))
        )


def batches(keys: Collection[str]) -> Iterator[list[str]]:
    """A statement can take only so many values."""
    listed = list(keys)
    return (listed[start : start + 500] for start in range(0, len(listed), 500))


def read(db: sql.Connection, table_id: str, from_ply: int = 0, from_deck: int = 0) -> Rows | None:
    """A table's rows, all of one version."""
    wanted = {"wanted": table_id}
    while terms := db.execute(_TERMS, wanted).first():
        ply_rows = db.execute(_PLIES, {**wanted, "first": from_ply}).all()
        deck_rows = db.execute(_DECKS, {**wanted, "first": from_deck}).all()
        seat_rows = db.execute(_SEATS, wanted).all()
        if version(db, table_id) == terms[0]:
            return Rows(table_id, terms[0], terms[1:], seat_rows, deck_rows, ply_rows)
    return None


def create(db: sql.Connection, table: Table, whole: Change) -> None:
    row = {"id": table.id, "version": 0, **terms_row(table.terms), **derived(table)}
    db.execute(tables.insert(), row)
    shared = {"table_id": table.id, "created": table.terms.created}
    db.execute(
        seats.insert(),
        [
            {**shared, "seat": number, **seat._asdict(), "result": result(table, number)}
            for number, seat in enumerate(table.seats)
        ],
    )
    _append(db, table.id, whole, 0, 0)


def advance(db: sql.Connection, table: Table, after: Table) -> bool:
    """Claim the table's next version, unless someone else has. `write` stores the rest."""
    claim = {"wanted": table.id, "known": table.version, "version": after.version}
    return bool(db.execute(_ADVANCE, claim | terms_row(after.terms) | derived(after)).rowcount)


def write(db: sql.Connection, table: Table, after: Table, change: Change) -> None:
    if change.spends:
        [taker] = change.seats.values()
        codes.spend(db, change.spends, taker.player)
    if after.seats is not table.seats or after.game.ended or after.game.leavers:
        for number, seat in enumerate(after.seats):
            row = {**seat._asdict(), "result": result(after, number)}
            db.execute(_SET_SEAT, {"wanted": table.id, "number": number, **row})
            old = table.seats[number]
            if seat.player != old.player or old.on_offer > seat.on_offer:
                codes.cancel(db, table.id, number)
    _append(db, table.id, change, table.ply, len(table.game.decks))


def remove(db: sql.Connection, table_ids: Collection[str]) -> None:
    for some in batches(table_ids):
        for part in (code_rows, plies, decks, seats):
            db.execute(part.delete().where(part.c.table_id.in_(some)))
        db.execute(tables.delete().where(tables.c.id.in_(some)))


def discard(db: sql.Connection, table_id: str, player: str | None) -> None:
    """It asks nothing of the rows but who has the seats."""
    at_it = seats.c.table_id == table_id
    theirs = seats.update().where(at_it, seats.c.player == player)
    if player and not db.execute(theirs.values(dropped=True, result="neither")).rowcount:
        raise CassinoError("not_your_seat", say("You have no seat at this table."))
    keeping = sql.select(seats.c.seat).where(at_it, seats.c.player != ELSEWHERE, ~seats.c.dropped)
    if player is None or db.execute(keeping).first() is None:
        remove(db, [table_id])


def derived(table: Table) -> dict[str, Any]:
    return {"standing": json.dumps(table.standing()), "waiting": not table.started}


def result(table: Table, seat: int) -> str | None:
    return table.game.result(seat) or ("neither" if table.game.is_over else None)


def _append(db: sql.Connection, table_id: str, change: Change, ply: int, deck: int) -> None:
    deck_rows = [
        {"table_id": table_id, "number": n, "cards": cards_text(new.cards), "salt": new.salt}
        for n, new in enumerate(change.decks, deck)
    ]
    ply_rows = [
        {"table_id": table_id, "ply": n, **new._asdict(), "move": new.move and str(new.move)}
        for n, new in enumerate(change.plies, ply)
    ]
    if deck_rows:
        db.execute(decks.insert(), deck_rows)
    if ply_rows:
        db.execute(_ADD_PLY, ply_rows)
