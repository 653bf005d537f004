"""Whose database this is, and of which version."""

from __future__ import annotations

import re

import sqlalchemy as sql

from cassino.rules.errors import CassinoError, quote
from cassino.storage.schema import REVISION, metadata
from cassino.words import say


def revision_of(connection: sql.Connection) -> str | None:
    """None if Cassino has not used it yet. One that it must not use is refused.

    Revisions are numbered 1, 2, 3, so a later one is known without loading Alembic.
    """
    names = set(sql.inspect(connection).get_table_names())
    found = []
    if "alembic_version" in names:
        found = list(connection.scalars(sql.text("SELECT version_num FROM alembic_version")))
    if not found and not names & metadata.tables.keys():
        return None
    is_numbered = len(found) == 1 and re.fullmatch("[1-9][0-9]{0,3}", str(found[0]))
    if not is_numbered or not names & {"plies", "decks"}:
        raise CassinoError(
            "bad_database",
            say(
                "This database holds another program's tables. It was left untouched: give "
                "Cassino a database of its own."
            ),
        )
    if int(found[0]) > int(REVISION):
        raise CassinoError(
            "database_too_new",
            say(
                "This database has version {version}, from a newer Cassino. It was left untouched: "
                "upgrade Cassino to open it.",
                version=quote(found[0]),
            ),
        )
    return str(found[0])
