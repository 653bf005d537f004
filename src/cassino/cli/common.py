"""Options and arguments that mean the same in every command."""

from __future__ import annotations

import json
import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from cassino.rules.errors import CassinoError
from cassino.rules.game import Game
from cassino.rules.notation.record import MAX_SIZE
from cassino.words import say
from cassino.words.languages import put

RULES = typer.Option("--rules", help="A rule set and changes to it, like standard,target=11.")
PLAYERS = typer.Option("--players", help="2, 3 or 4.")
SEED = typer.Option("--seed", help="Makes the run repeatable.")

RulesText = Annotated[str, RULES]
Players = Annotated[int, PLAYERS]
Seed = Annotated[int, SEED]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Port = Annotated[int, typer.Option(min=0, max=65535, help="The port to listen on.")]
Record = Annotated[
    Path | None,
    typer.Argument(metavar="[RECORD]", help="A file, or - for stdin. [default: your last game]"),
]


def print_json(value: object) -> None:
    print(json.dumps(value, default=put))


def read_record(path: Path | None) -> Game:
    if path is None:
        from cassino.terminal.sitting import Sitting

        with closing(Sitting()) as sitting:
            return sitting.last_scored_game()
    if str(path) == "-":
        return Game.loads(sys.stdin.buffer.read(MAX_SIZE + 1))
    try:
        with path.open("rb") as file:
            return Game.loads(file.read(MAX_SIZE + 1))
    except OSError as error:
        raise CassinoError(
            "no_file", say("Cannot read {path}: {cause}.", path=str(path), cause=error.strerror)
        ) from error


def wait_for_kernel() -> None:
    """Say why the first use of the kernel is slow, to a person who is watching."""
    from cassino.kernel.runtime import cache

    if sys.stderr.isatty() and not cache.is_warm():
        print(
            put(say("Compiling the search, which takes a minute. It is kept for next time.")),
            file=sys.stderr,
        )
