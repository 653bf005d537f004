"""Which database `backup`, `restore` and `host` are about. None of them starts an empty one."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Annotated

import typer

from cassino.rules.errors import CassinoError
from cassino.words import say

Database = Annotated[
    str | None,
    typer.Option(
        envvar="CASSINO_DATABASE", help="sqlite:///FILE or postgresql://… [default: your own]"
    ),
]


def existing(database: str | None) -> str:
    """Its address. A user who is not the server's, such as root, has another data folder."""
    from cassino.storage import backups, home

    url = database or home.database_url()
    if url.startswith("sqlite:") and not (file := backups.file_of(url)).is_file():
        raise CassinoError(
            "no_file",
            say(
                "There is no database at {path}. Run this as the user who runs Cassino, "
                "or name the file: {option}",
                path=str(file),
                option="--database sqlite:///FILE",
            ),
        )
    return url


def to_replace(database: str | None) -> Path:
    """Its file, which may be missing if the place was named, or is where this user plays."""
    from cassino.storage import backups, home

    is_meant = database or os.environ.get("CASSINO_HOME") or (home.folder() / "token").exists()
    return backups.file_of((database or home.database_url()) if is_meant else existing(None))
