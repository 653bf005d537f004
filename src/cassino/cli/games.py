from __future__ import annotations

from contextlib import closing
from datetime import datetime
from itertools import islice
from typing import TYPE_CHECKING, Annotated

import typer

from cassino.cli.common import AsJson, print_json
from cassino.words import Text, joined, say
from cassino.words.languages import put

if TYPE_CHECKING:
    from cassino.tables.views.shapes.history import Summary


def games(
    limit: Annotated[
        int | None, typer.Option(min=1, max=10**9, help="The most to list. [default: all]")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Your saved games, the newest first, each with its id."""
    from cassino.terminal.sitting import Sitting

    with closing(Sitting()) as sitting:
        found = list(islice(sitting.history(), limit))
    if as_json:
        return print_json({"games": found})
    for game in found:
        began = datetime.fromtimestamp(game["created"])
        print(f"{game['id']}  {began:%Y-%m-%d %H:%M}  {game['rules']}  {put(_standing(game))}")
    if not found:
        print(put(say("You have no saved games. Start one with: cassino play")))
    return None


def _standing(game: Summary) -> Text:
    from cassino.terminal import lines

    sides, winner = game["side_names"], game["winner"]
    if winner is not None:
        state = lines.winner(sides[winner])
    elif game["ended"]:
        state = say("Ended with no winner.")
    else:
        state = say("Not finished.")
    return joined([state, lines.totals(game["totals"], sides)])
