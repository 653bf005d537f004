"""Short codes, which lead to a table or hand over a seat."""

from __future__ import annotations

from cassino.tables import keys
from cassino.tables.storage import queries
from cassino.tables.storage.database import Database

INVITE_LENGTH, INVITE_LIFE = 6, 30 * 60
DEVICE_LENGTH, DEVICE_LIFE = 8, 10 * 60


def new_code(database: Database, table_id: str, seat: int | None) -> tuple[str, int]:
    length, life = (INVITE_LENGTH, INVITE_LIFE) if seat is None else (DEVICE_LENGTH, DEVICE_LIFE)
    while True:
        code = keys.new_code(length)
        with database.writing() as db:
            if queries.add_code(db, keys.code_key(code), table_id, seat, life):
                return code, life
