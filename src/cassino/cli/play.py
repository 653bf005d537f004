from __future__ import annotations

import sys
from contextlib import closing
from typing import Annotated

import typer

from cassino.cli.common import PLAYERS, RULES, SEED


def play(
    rules: Annotated[str | None, RULES] = None,
    players: Annotated[int | None, PLAYERS] = None,
    bot: Annotated[
        str | None, typer.Option(help="The opponent, as for arena. [default: builder]")
    ] = None,
    seats: Annotated[str | None, typer.Option(help="Each seat, like me,expert,me,greedy.")] = None,
    name: Annotated[str, typer.Option(help="Your name in a new game.")] = "You",
    seed: Annotated[int | None, SEED] = None,
    new: Annotated[bool, typer.Option("--new", help="Start a new game.")] = False,
    game: Annotated[str | None, typer.Option(help="The id of a saved game.")] = None,
    plain: Annotated[
        bool, typer.Option("--plain", help="Line by line, for screen readers.")
    ] = False,
) -> None:
    """Play in the terminal. With no options, your last unfinished game goes on."""
    from cassino.terminal.lines import show
    from cassino.terminal.plain import SAVED, play_by_lines
    from cassino.terminal.sitting import Sitting, Wishes

    wishes = Wishes(rules, players, bot, seats, seed)
    with closing(Sitting()) as sitting:
        if game:
            sitting.resume(game)
        elif new or wishes != Wishes() or not sitting.resume_latest():
            sitting.begin(wishes, name)
        if plain or not (sys.stdin.isatty() and sys.stdout.isatty()):
            play_by_lines(sitting)
        else:
            from cassino.terminal.app import TableApp

            TableApp(sitting).run()
            show(SAVED)
