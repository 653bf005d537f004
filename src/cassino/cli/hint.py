from __future__ import annotations

from typing import Annotated

import typer

from cassino.cli.common import AsJson, Players, RulesText, Seed, print_json, wait_for_kernel
from cassino.rules.errors import CassinoError
from cassino.rules.hidden import real_cards
from cassino.rules.options import Rules
from cassino.rules.round import Round
from cassino.rules.view import spot_of
from cassino.words import Text, say, signed
from cassino.words.languages import put


def hint(
    position: Annotated[
        list[str] | None,
        typer.Argument(metavar="[POSITION]", help='Like "hands=8C,2H/KS table=6S".'),
    ] = None,
    hand: Annotated[str | None, typer.Option(help='Your cards, like "10d kc 3h".')] = None,
    table: Annotated[str, typer.Option(help="Table cards. Their build is [8@1:2D,6S].")] = "",
    seen: Annotated[str, typer.Option(help="Cards captured so far.")] = "",
    rules: RulesText = "standard",
    players: Players = 2,
    seed: Seed = 0,
    as_json: AsJson = False,
) -> None:
    """The best moves first, each with its expected lead in points and a reason."""
    assumed: Text
    if position and hand is None and not table and not seen:
        now = Round.parse(" ".join(position), rules)
        view, assumed = now.view(now.turn), ""
        if now.players > 2 or len(view.unseen) > sum(view.hand_sizes) - len(view.hand):
            assumed = say(
                "A hint sees only what the player could. Of the other hands and the stock, it used "
                "only their sizes."
            )
    elif hand is not None and not position:
        view, assumed = real_cards.view_of(hand, table, seen, Rules.parse(rules), players)
    else:
        raise CassinoError("bad_usage", say("Give either a position, or --hand and --table."))
    spot_of(view)  # refuse a finished round before waiting for the kernel
    wait_for_kernel()
    from cassino.tables.views.coaching import hint_list

    found = hint_list(view, most=12, seed=seed)
    if as_json:
        return print_json({"hints": found, "assumed": assumed})
    width = max(len(each["move"]) for each in found)
    for each in found:
        reason = (
            say("(tied for best) {reason}", reason=each["reason"])
            if each["tied"]
            else each["reason"]
        )
        print(f"{each['move']:{width}}  {put(signed(each['lead'])):>5}  {put(reason)}")
    return print(put(assumed), end="\n" * bool(assumed))
