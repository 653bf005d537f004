"""House rules keep their name. From here on, `rules` may name an edition."""

from alembic import op
from sqlalchemy import Column, Text

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("tables", Column("title", Text))
