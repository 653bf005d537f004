from __future__ import annotations

from typing import Annotated

import typer

from cassino.cli.common import AsJson, RulesText
from cassino.rules.round import Round


def moves(
    position: Annotated[list[str], typer.Argument(help='Like "hands=8C,2H/KS table=3S,5H,6S".')],
    rules: RulesText = "standard",
    as_json: AsJson = False,
) -> None:
    """The legal moves of a position, one a line."""
    legal = Round.parse(" ".join(position), rules).legal_moves()
    if not as_json:
        for move in legal:
            print(move)
        return
    print('{"moves": [', end="")  # written as it goes, since there may be millions
    for index, move in enumerate(legal):
        print(f'{", " * bool(index)}"{move}"', end="")
    print('], "complete": true}')
