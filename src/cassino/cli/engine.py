from __future__ import annotations

import os
import sys
from typing import Annotated

from cassino.cli.common import SEED, BotText


def engine(bot: BotText, seed: Annotated[int | None, SEED] = None) -> None:
    """Be an engine: read a view as a line of JSON, answer with a move, and so on."""
    from cassino.bots import spec
    from cassino.rules.view import View, spot_of

    with os.fdopen(os.dup(1), "w") as answers:
        os.dup2(2, 1)  # a bot may print
        made = spec.make_bot(bot, seed)
        for line in filter(bytes.strip, sys.stdin.buffer):
            view = View.from_json(line)
            spot_of(view)  # refuses a view whose seat is not to move
            print(spec.checked_move(made, bot, view), file=answers, flush=True)
        spec.close(made)
