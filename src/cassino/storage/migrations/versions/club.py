"""Ways out of a game, clocks, stored results, and players with several devices.

Old games' results are left null here, and are worked out once the schema is today's.
"""

import time
from typing import Any

from alembic import op
from sqlalchemy import Boolean, Column, Double, Integer, Text, false, text

revision = "3"
down_revision = "2"

_LOBBY_LIFE = 7 * 24 * 3600


def _flags(*names: str) -> list[Column[Any]]:
    return [Column(name, Boolean, nullable=False, server_default=false()) for name in names]


def _optional(**kinds: Any) -> list[Column[Any]]:
    return [Column(name, kind) for name, kind in kinds.items()]


def _required(**kinds: Any) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name, kind in kinds.items()]


def _keys(**kinds: Any) -> list[Column[Any]]:
    return [Column(n, kind, primary_key=True, autoincrement=False) for n, kind in kinds.items()]


def upgrade() -> None:
    added = {
        "tables": [
            *_flags("listed", "rated", "stood_in", "waiting"),
            *_optional(clock=Integer, exits=Text, date=Text, deadline=Double, standing=Text),
            Column("played", Double, nullable=False, server_default="0"),
        ],
        "seats": [
            *_flags("is_host", "is_program", "dropped", "provisional"),
            *_optional(wish=Text, former=Text, rating=Integer, gain=Integer, result=Text),
        ],
        "plies": _optional(stand_in=Text),
        "codes": [*_flags("by_another"), *_optional(spent_by=Text)],
    }
    for table, columns in added.items():
        for column in columns:
            op.add_column(table, column)
    op.create_table(
        "players",
        *_keys(id=Text),
        *_optional(name=Text, mu=Double, sigma=Double, recovery=Text),
        Column("rated_games", Integer, nullable=False, server_default="0"),
    )
    for table, columns in {
        "devices": _keys(key=Text) + _required(player=Text, added=Double) + _optional(label=Text),
        "link_codes": _keys(key=Text)
        + _required(player=Text, expires=Double)
        + _optional(spent_by=Text),
        "deeds": _keys(player=Text, key=Text) + _required(at=Double, deed=Text),
        "blocks": _keys(player=Text, other=Text) + _optional(name=Text),
        "meetings": _keys(table_id=Text, seat=Integer, other_seat=Integer)
        + _required(player=Text, other=Text, at=Double),
        "club": _keys(id=Integer) + _required(alive=Double, devices=Integer),
    }.items():
        op.create_table(table, *columns)

    op.execute("INSERT INTO club (id, alive, devices) VALUES (1, 0, 0)")
    op.execute("UPDATE tables SET played = created / 1000000")
    having = "id IN (SELECT table_id FROM seats WHERE player IS {0} NULL AND bot IS {0} NULL)"
    op.execute(f"UPDATE tables SET stood_in = true WHERE {having.format('NOT')}")
    deadline = int(time.time()) + _LOBBY_LIFE
    op.execute(f"UPDATE tables SET waiting = true, deadline = {deadline} WHERE {having.format('')}")

    for name, table, where, *columns_indexed in (
        ("tables_by_deadline", "tables", "deadline IS NOT NULL", "deadline"),
        ("tables_waiting", "tables", "waiting", "created"),
        ("seats_in_play", "seats", "result IS NULL", "player"),
        ("seats_handed_on", "seats", "former IS NOT NULL", "former"),
        ("players_by_recovery", "players", "recovery IS NOT NULL", "recovery"),
        ("codes_by_table", "codes", "", "table_id"),
        ("devices_by_player", "devices", "", "player"),
        ("blocks_by_other", "blocks", "", "other"),
        ("meetings_by_pair", "meetings", "", "player", "other"),
        ("meetings_by_time", "meetings", "", "at"),
    ):
        only = text(where) if where else None
        op.create_index(name, table, columns_indexed, sqlite_where=only, postgresql_where=only)
