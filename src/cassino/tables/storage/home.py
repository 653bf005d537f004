"""The user's data folder, and the local player who lives in it."""

from __future__ import annotations

import os
import tempfile
from contextlib import suppress
from pathlib import Path

import platformdirs

from cassino.rules.errors import CassinoError
from cassino.tables import keys
from cassino.words import say


def folder() -> Path:
    path = Path(os.environ.get("CASSINO_HOME") or platformdirs.user_data_dir("cassino", False))
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise CassinoError(
            "bad_home",
            say(
                "Cannot use {path} for data: {cause}. Set CASSINO_HOME.",
                path=str(path),
                cause=error.strerror,
            ),
        ) from error
    return path


def database_url() -> str:
    return f"sqlite:///{folder() / 'cassino.db'}"


def local_token() -> str:
    path = folder() / "token"
    if not path.exists():
        write_whole(path, keys.new_token())
    with suppress(UnicodeDecodeError):
        if keys.is_token(token := path.read_text(encoding="utf-8").strip()):
            return token
    raise CassinoError(
        "bad_home",
        say("{path} is damaged. Restore it, or delete it to start afresh.", path=str(path)),
    )


def write_whole(path: Path, text: str) -> None:
    """Replace a file in one step, readable by this user alone."""
    handle, temporary = tempfile.mkstemp(dir=path.parent)
    with os.fdopen(handle, "w", encoding="utf-8") as file:
        file.write(text)
        file.flush()
        os.fsync(handle)
    os.replace(temporary, path)
