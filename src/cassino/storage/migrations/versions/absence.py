"""Players who are elsewhere: their news, their seats, and devices that start afresh."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, Text, false

revision = "4"
down_revision = "3"


def upgrade() -> None:
    for table, *flags in (
        ("tables", "changed_hands"),
        ("seats", "agrees", "declined", "is_missing", "on_offer"),
    ):
        for name in flags:
            op.add_column(table, Column(name, Boolean, nullable=False, server_default=false()))
    op.add_column("seats", Column("covered", Text, nullable=False, server_default=""))
    op.add_column("devices", Column("fresh_start", BigInteger, nullable=False, server_default="0"))
    op.create_table(
        "news",
        Column("player", Text, primary_key=True),
        Column("table_id", Text, primary_key=True),
        Column("kind", Text, nullable=False),
        Column("at", Double, nullable=False),
    )
    op.create_index("news_by_time", "news", ["at"])
    op.execute(
        "UPDATE seats SET agrees = (wish = 'yes'), declined = (wish = 'no'), wish = NULL "
        "WHERE wish NOT IN ('undo', 'abandon')"
    )
    op.execute("ALTER TABLE seats RENAME COLUMN wish TO proposes")
    op.execute(
        "UPDATE tables SET changed_hands = true "
        "WHERE id IN (SELECT table_id FROM seats WHERE former IS NOT NULL)"
    )
