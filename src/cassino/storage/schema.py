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
    false,
    text,
)

REVISION = "5"

metadata = MetaData()


def _flag(name: str) -> Column[bool]:
    return Column(name, Boolean, nullable=False, server_default=false())


def _sparse(name: str, where: str, *columns: str) -> Index:
    """Of just the few rows that are looked for."""
    return Index(name, *columns, sqlite_where=text(where), postgresql_where=text(where))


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
    _flag("listed"),
    _flag("rated"),
    Column("clock", Integer),
    _flag("stood_in"),
    _flag("changed_hands"),
    Column("exits", Text),  # JSON
    Column("date", Text),
    Column("played", Double, nullable=False, server_default="0"),
    Column("deadline", Double),
    # These two are derived, as is a seat's `result`. A damaged game may have no `standing`.
    Column("standing", Text),  # JSON
    _flag("waiting"),  # for its seats to fill
    _sparse("tables_by_deadline", "deadline IS NOT NULL", "deadline"),
    _sparse("tables_waiting", "waiting", "created"),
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
    Column("proposes", Text),
    _flag("agrees"),
    _flag("declined"),
    _flag("is_host"),
    _flag("is_program"),
    _flag("dropped"),
    _flag("is_missing"),
    _flag("on_offer"),
    Column("former", Text),
    Column("covered", Text, nullable=False, server_default=""),
    Column("rating", Integer),
    _flag("provisional"),
    Column("gain", Integer),
    Column("result", Text),  # won, lost or neither; null while its player is in the game
    Index("seats_by_player", "player", "created"),
    _sparse("seats_in_play", "result IS NULL", "player"),
    _sparse("seats_handed_on", "former IS NOT NULL", "former"),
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
    Column("stand_in", Text),
)

codes = Table(
    "codes",
    metadata,
    Column("key", Text, primary_key=True),
    Column("table_id", Text, ForeignKey("tables.id"), nullable=False),
    Column("seat", Integer),  # null invites to the table; otherwise it hands over this seat
    Column("expires", Double, nullable=False),
    _flag("by_another"),  # than the seat's player
    Column("spent_by", Text),
    Index("codes_by_expiry", "expires"),
    Index("codes_by_table", "table_id"),
)

# A player has a row only once there is something to keep.
players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text),
    Column("mu", Double),  # OpenSkill's; null before a first rated game
    Column("sigma", Double),
    Column("rated_games", Integer, nullable=False, server_default="0"),
    Column("recovery", Text),  # the code's hash
    _sparse("players_by_recovery", "recovery IS NOT NULL", "recovery"),
)

# A device with no row is the player whose id is its own key. The id of a player who has been
# linked to another or forgotten is a key here too, so that it never leads to them again.
devices = Table(
    "devices",
    metadata,
    Column("key", Text, primary_key=True),  # its token's hash
    Column("player", Text, nullable=False),
    Column("label", Text),
    Column("added", Double, nullable=False),
    Column("fresh_start", BigInteger, nullable=False, server_default="0"),
    Index("devices_by_player", "player"),
)

# What happened at a table, until its player has seen that. It outlives the table.
news = Table(
    "news",
    metadata,
    Column("player", Text, primary_key=True),
    Column("table_id", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("at", Double, nullable=False),
    Index("news_by_time", "at"),
)

# Where a device's browser takes Web Push messages.
subscriptions = Table(
    "subscriptions",
    metadata,
    Column("device", Text, primary_key=True),
    Column("player", Text, nullable=False),
    Column("endpoint", Text, nullable=False, unique=True),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("language", Text, nullable=False),
    Index("subscriptions_by_player", "player"),
)

# What is to be pushed. It is stored with its cause, and any one server sends it.
alerts = Table(
    "alerts",
    metadata,
    Column("player", Text, primary_key=True),
    Column("table_id", Text, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("due", Double, nullable=False),  # to be sent; or if it is spent, to be removed
    _flag("is_spent"),
    Index("alerts_by_time", "due"),
)

link_codes = Table(
    "link_codes",
    metadata,
    Column("key", Text, primary_key=True),
    Column("player", Text, nullable=False),
    Column("expires", Double, nullable=False),
    Column("spent_by", Text),  # a device
)

progress = Table(
    "deeds",
    metadata,
    Column("player", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("at", Double, nullable=False),
    Column("deed", Text, nullable=False),  # JSON
)

blocks = Table(
    "blocks",
    metadata,
    Column("player", Text, primary_key=True),
    Column("other", Text, primary_key=True),
    Column("name", Text),  # the other's, at the time
    Index("blocks_by_other", "other"),
)

# Recent rated games, both ways round, so that repeats can count less.
meetings = Table(
    "meetings",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("other_seat", Integer, primary_key=True),
    Column("player", Text, nullable=False),
    Column("other", Text, nullable=False),
    Column("at", Double, nullable=False),
    Index("meetings_by_pair", "player", "other"),
    Index("meetings_by_time", "at"),
)

# One row, for what all servers share.
club = Table(
    "club",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("alive", Double, nullable=False),  # when a server last watched the clocks
    Column("devices", Integer, nullable=False),  # grows when any device changes player
    Column("push_key", Text),  # private: by this, push services know the servers
)
