from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from cassino.words import say, say_count
from cassino.words.languages import put

Database = Annotated[
    str | None, typer.Option(envvar="CASSINO_DATABASE", help="sqlite:///FILE [default: your own]")
]


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A new file, for the copy.")],
    database: Database = None,
) -> None:
    """Copy every saved game to a file. It is safe while Cassino is running."""
    from cassino.tables.storage import backups, home

    games = backups.back_up(backups.file_of(database or home.database_url()), file)
    done = say_count(
        "Copied {n} game to {path}", "Copied {n} games to {path}", games, path=str(file)
    )
    print(put(done))
    if not database and (token := home.folder() / "token").exists():
        print(put(say("To find your games on another computer, keep {path} too.", path=str(token))))
