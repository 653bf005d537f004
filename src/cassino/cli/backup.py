from __future__ import annotations

import time
from pathlib import Path
from typing import Annotated

import typer

from cassino.cli.database import Database, existing
from cassino.words import say, say_count
from cassino.words.languages import put


def backup(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A new file, or a folder for a dated one.")
    ],
    database: Database = None,
) -> None:
    """Copy every saved game to a file. It is safe while Cassino is running."""
    from cassino.storage import backups, home

    if file.is_dir():
        file /= time.strftime("cassino-%Y%m%d-%H%M%S.db")
    games = backups.back_up(backups.file_of(existing(database)), file)
    done = say_count(
        "Copied {n} game to {path}", "Copied {n} games to {path}", games, path=str(file)
    )
    print(put(done))
    if not database and (token := home.folder() / "token").exists():
        print(put(say("To find your games on another computer, keep {path} too.", path=str(token))))
