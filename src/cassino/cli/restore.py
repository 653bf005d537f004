from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from cassino.cli.database import Database, to_replace
from cassino.words import say, say_count
from cassino.words.languages import put


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A copy made by cassino backup.")],
    database: Database = None,
) -> None:
    """Put a backup in the database's place. The database that was there is kept beside it."""
    from cassino.storage import backups

    path = to_replace(database)
    games, kept = backups.restore(path, file)
    done = say_count(
        "Restored {n} game to {path}", "Restored {n} games to {path}", games, path=str(path)
    )
    print(put(done))
    if kept:
        print(put(say("The database that was there is kept as {path}", path=str(kept))))
