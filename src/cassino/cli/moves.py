from __future__ import annotations

from typing import Annotated

import typer

from cassino.cli.common import AsJson, Players, RulesText, read_cards, read_position
from cassino.rules.errors import CassinoError
from cassino.rules.hidden import real_cards
from cassino.rules.options import Rules
from cassino.rules.round import Round
from cassino.words import say


def moves(
    position: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[POSITION]", help='Like "hands=8C,2H/KS table=3S,5H,6S", or - for stdin.'
        ),
    ] = None,
    hand: Annotated[str | None, typer.Option(help='Your cards, like "10d kc 3h".')] = None,
    table: Annotated[str, typer.Option(help="Table cards. Their build is [8@1:2D,6S].")] = "",
    rules: RulesText = "standard",
    players: Players = 2,
    as_json: AsJson = False,
) -> None:
    """The legal moves of a position, one a line."""
    if position and hand is None and not table:
        legal = Round.parse(read_position(position), rules).legal_moves()
    elif hand is not None and not position:
        hand, table = read_cards(hand, table)
        legal = real_cards.view_of(hand, table, "", Rules.parse(rules), players)[0].legal_moves()
    else:
        raise CassinoError("bad_usage", say("Give either a position, or --hand and --table."))
    if not as_json:
        for move in legal:
            print(move)
        return
    print('{"moves": [', end="")  # written as it goes, since there may be millions
    for index, move in enumerate(legal):
        print(f'{", " * bool(index)}"{move}"', end="")
    print('], "complete": true}')
