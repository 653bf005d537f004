"""Tables, their seats, decks and plies, and short codes."""

from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, ForeignKey, Integer, Text

revision = "1"
down_revision = None


def _table_id(*, primary_key: bool) -> Column[Any]:
    return Column(
        "table_id", Text, ForeignKey("tables.id"), primary_key=primary_key, nullable=False
    )


def _required(**kinds: Any) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name, kind in kinds.items()]


def upgrade() -> None:
    op.create_table(
        "tables",
        Column("id", Text, primary_key=True),
        *_required(version=Integer, created=BigInteger, rules=Text, dealer=Integer),
        *_required(helps=Boolean, assisted=Boolean, imported=Boolean),
        Column("seed", Text),
        Column("rematch", Text),
    )
    op.create_table(
        "seats",
        _table_id(primary_key=True),
        Column("seat", Integer, primary_key=True),
        *_required(created=BigInteger, wants_rematch=Boolean),
        *(Column(name, Text) for name in ("name", "player", "bot")),
    )
    op.create_index("seats_by_player", "seats", ["player", "created"])
    op.create_table(
        "decks",
        _table_id(primary_key=True),
        Column("number", Integer, primary_key=True),
        *_required(cards=Text),
        Column("salt", Text),
    )
    op.create_table(
        "plies",
        _table_id(primary_key=True),
        Column("ply", Integer, primary_key=True),
        *_required(seat=Integer),
        Column("move", Text),
    )
    op.create_table(
        "codes",
        Column("key", Text, primary_key=True),
        _table_id(primary_key=False),
        Column("seat", Integer),
        *_required(expires=Double),
    )
    op.create_index("codes_by_expiry", "codes", ["expires"])
