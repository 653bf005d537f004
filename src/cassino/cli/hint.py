from __future__ import annotations

from typing import Annotated

import typer

from cassino import bots
from cassino.cli.common import (
    AsJson,
    Players,
    RulesText,
    Seed,
    print_json,
    read_cards,
    read_position,
)
from cassino.rules.errors import CassinoError
from cassino.rules.hidden import real_cards
from cassino.rules.options import Rules
from cassino.rules.round import Round
from cassino.rules.view import spot_of
from cassino.words import Text, say, signed
from cassino.words.languages import put

MOST = 12


def hint(
    position: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[POSITION]", help='Like "hands=8C,2H/KS table=6S", or - for stdin.'
        ),
    ] = None,
    hand: Annotated[str | None, typer.Option(help='Your cards, like "10d kc 3h".')] = None,
    table: Annotated[str, typer.Option(help="Table cards. Their build is [8@1:2D,6S].")] = "",
    seen: Annotated[str, typer.Option(help="Cards captured so far.")] = "",
    rules: RulesText = "standard",
    players: Players = 2,
    seed: Seed = 0,
    think: Annotated[float | None, typer.Option(help="Seconds to search for.")] = None,
    effort: Annotated[int | None, typer.Option(help="Deals to imagine, instead.")] = None,
    threads: Annotated[int, typer.Option(min=1, max=bots.MOST_THREADS, help="Cores to use.")] = 1,
    as_json: AsJson = False,
) -> None:
    """The best moves first, each with its expected lead in points and a reason."""
    assumed: Text
    now = None
    if position and hand is None and not table and not seen:
        now = Round.parse(read_position(position), rules)
        view, assumed = now.view(now.turn), ""
        if now.players > 2 or len(view.unseen) > sum(view.hand_sizes) - len(view.hand):
            assumed = say(
                "A hint sees only what the player could. Of the other hands and the stock, it used "
                "only their sizes."
            )
    elif hand is not None and not position:
        hand, table, seen = read_cards(hand, table, seen)
        view, assumed = real_cards.view_of(hand, table, seen, Rules.parse(rules), players)
    else:
        raise CassinoError("bad_usage", say("Give either a position, or --hand and --table."))
    spot_of(view)  # refuses a finished round
    from cassino.bots.analysis import imagined_deal
    from cassino.coach.hints import analysis as coachs_analysis
    from cassino.tables.views.coaching import hint_list

    if think is None and effort is None:
        analysis = coachs_analysis(view, MOST, seed, threads)
    else:
        analysis = bots.analyse(view, think=think, effort=effort, seed=seed, threads=threads)
    found = hint_list(view, most=MOST, seed=seed, found=analysis)
    if as_json:
        imagined = imagined_deal(view)
        hints = [
            {
                **each,
                "win": round(choice.win, 4),
                "line": list(map(str, choice.line)),
                "after": str(imagined.play(choice.move)),
            }
            for each, choice in zip(found, analysis.choices, strict=False)
        ]
        return print_json(
            {
                "rules": str(view.rules),
                "position": now and str(now),
                "imagined": str(imagined),
                "exact": analysis.exact,
                "hints": hints,
                "assumed": assumed,
            }
        )
    width = max(len(each["move"]) for each in found)
    for each in found:
        reason = (
            say("(tied for best) {reason}", reason=each["reason"])
            if each["tied"]
            else each["reason"]
        )
        print(f"{each['move']:{width}}  {put(signed(each['lead'])):>5}  {put(reason)}")
    return print(put(assumed), end="\n" * bool(assumed))
