from __future__ import annotations

import signal
import sys
from typing import Annotated

import typer

from cassino.cli.common import BOT_HELP, SEED


def connect(
    link: Annotated[str, typer.Argument(help="The table's invitation.")],
    bot: Annotated[str, typer.Option(help=BOT_HELP)],
    name: Annotated[
        str | None, typer.Option(help="What the others see. [default: the bot's]")
    ] = None,
    seed: Annotated[int | None, SEED] = None,
) -> None:
    """Seat a bot at someone's table, for one game. Its seat is marked as a bot's."""
    from cassino.bots import spec
    from cassino.bots.engine import EngineFault
    from cassino.lab.guest import Guest

    guest, made = Guest(link, lambda news: print(news, flush=True)), spec.make_bot(bot, seed)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        guest.play(made, bot, name or spec.label(bot))
    except KeyboardInterrupt:
        raise typer.Exit(130) from None
    except EngineFault as fault:
        print(fault.log, end="\n" * bool(fault.log), file=sys.stderr)
        raise
