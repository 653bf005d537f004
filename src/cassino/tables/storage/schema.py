"""The database as it is today. `migrations/` is how it gets that way."""

from __future__ import annotations

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
)

REVISION = "2"

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", Integer, nullable=False),  # grows with every change, so that one writer wins
    Column("created", BigInteger, nullable=False),  # microseconds since 1970
    Column("rules", Text, nullable=False),
    Column("dealer", Integer, nullable=False),  # of the first round
    Column("helps", Boolean, nullable=False),  # whether hints, the tracker and undo are allowed
    Column("assisted", Boolean, nullable=False),
    Column("imported", Boolean, nullable=False),
    Column("seed", Text),  # only if one was asked for in the terminal
    Column("rematch", Text),  # the table that followed
    Column("title", Text),  # of the house rules
)

seats = Table(
    "seats",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("created", BigInteger, nullable=False),  # the table's, so that history needs no sort
    Column("name", Text),
    Column("player", Text),
    Column("bot", Text),  # with a player as well, the bot stands in for them
    Column("wants_rematch", Boolean, nullable=False),
    Index("seats_by_player", "player", "created"),
)

decks = Table(
    "decks",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("cards", Text, nullable=False),
    Column("salt", Text),
)

plies = Table(
    "plies",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id"), primary_key=True),
    Column("ply", Integer, primary_key=True),
    Column("seat", Integer, nullable=False),
    Column("move", Text),  # null takes back the seat's last move and all since
)

codes = Table(
    "codes",
    metadata,
    Column("key", Text, primary_key=True),
    Column("table_id", Text, ForeignKey("tables.id"), nullable=False),
    Column("seat", Integer),  # null invites to the table; otherwise it hands over this seat
    Column("expires", Double, nullable=False),
    Index("codes_by_expiry", "expires"),
)
