"""Web Push: subscriptions, the alerts that are to be sent, and the servers' key."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Text, false

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.add_column("club", Column("push_key", Text))
    op.create_table(
        "subscriptions",
        Column("device", Text, primary_key=True),
        Column("player", Text, nullable=False),
        Column("endpoint", Text, nullable=False, unique=True),
        *(Column(name, Text, nullable=False) for name in ("p256dh", "auth", "language")),
    )
    op.create_index("subscriptions_by_player", "subscriptions", ["player"])
    op.create_table(
        "alerts",
        *(Column(name, Text, primary_key=True) for name in ("player", "table_id", "kind")),
        Column("due", Double, nullable=False),
        Column("is_spent", Boolean, nullable=False, server_default=false()),
    )
    op.create_index("alerts_by_time", "alerts", ["due"])
