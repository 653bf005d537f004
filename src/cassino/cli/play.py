from __future__ import annotations

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import Annotated

import typer

from cassino.cli.common import PLAYERS, RULES, SEED


def play(
    rules: Annotated[str | None, RULES] = None,
    players: Annotated[int | None, PLAYERS] = None,
    bot: Annotated[
        str | None, typer.Option(help="The opponent, as for arena. [default: level4]")
    ] = None,
    seats: Annotated[str | None, typer.Option(help="Each seat, like me,level10,me,level2.")] = None,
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
            with _on_hang_up(sys.exit):
                play_by_lines(sitting)
        else:
            from cassino.terminal.app import TableApp

            app = TableApp(sitting)
            with _on_hang_up(app.exit):
                app.run()
            show(SAVED)


@contextmanager
def _on_hang_up(leave: Callable[[], object]) -> Iterator[None]:
    """Leave in good order if the terminal closes, or the system asks."""
    leaving = False
    terminals = [number for number in (1, 2) if os.isatty(number)]

    def mute() -> None:
        for number in terminals:
            if not os.isatty(number):  # it has gone, and writing to it would fail
                os.dup2(os.open(os.devnull, os.O_WRONLY), number)

    def hang_up(*_: object) -> None:
        nonlocal leaving
        mute()
        if not leaving:  # the shell sends it again, which must not cut the closing short
            leaving = True
            leave()

    for name in ("SIGHUP", "SIGTERM", "SIGBREAK"):
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) != signal.SIG_IGN:  # as it is under nohup
            signal.signal(number, hang_up)
    try:
        yield
    finally:
        leaving = True
        mute()
