from __future__ import annotations

import os
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from cassino.cli.common import AsJson, Players, RulesText, Seed, print_json
from cassino.rules.errors import CassinoError
from cassino.rules.options import Rules, check_players

Bot = Annotated[str, typer.Argument(metavar="BOT", help="Like expert,think=0.1 or module:object.")]


def arena(
    first: Bot,
    second: Bot,
    deals: Annotated[int, typer.Option(min=1, max=10**7, help="Decks to play.")] = 200,
    jobs: Annotated[int | None, typer.Option(min=1, help="Processes. [default: all cores]")] = None,
    cluster: Annotated[str | None, typer.Option(help="A Dask scheduler's address.")] = None,
    plot: Annotated[Path | None, typer.Option(help="Draw the lead in this SVG file.")] = None,
    rules: RulesText = "standard",
    players: Players = 2,
    seed: Seed = 0,
    as_json: AsJson = False,
) -> None:
    """A measured match. Each deck is played from every seat. Run it again to resume."""
    from rich.console import Console
    from rich.progress import Progress

    from cassino.lab.arena import match as arena
    from cassino.lab.arena import results
    from cassino.tables.storage import home

    check_players(players)
    if plot and (plot.suffix.lower() != ".svg" or not plot.parent.is_dir()):
        raise CassinoError(
            "bad_plot", "--plot takes a file ending in .svg, in a folder that exists."
        )
    match = arena.Match(first, second, str(Rules.parse(rules)), players, deals, seed)
    errors = Console(stderr=True)
    try:
        with Progress(console=errors, transient=True, disable=not errors.is_terminal) as bar:
            task = bar.add_task("Playing", total=deals * match.sides)
            pieces = arena.run(
                match,
                jobs=jobs or os.cpu_count() or 1,
                cluster=cluster,
                folder=home.folder() / "arena",
                progress=lambda rounds: bar.advance(task, rounds),
                notify=lambda news: errors.out(news, highlight=False),
            )
    except KeyboardInterrupt:
        print("Stopped. The same command goes on from here.", file=sys.stderr)
        raise typer.Exit(130) from None
    leads = results.deck_leads(pieces)
    won, games = sum(piece.won for piece in pieces), sum(piece.games for piece in pieces)
    unfinished = sum(piece.unfinished for piece in pieces)
    lead, share = results.mean_of(leads), results.share_of(won, games) if games else None
    if as_json:
        shares = share._asdict() if share else dict.fromkeys(lead._fields)
        figures = {"lead": lead._asdict(), "games": games, "won": shares, "unfinished": unfinished}
        print_json(asdict(match) | figures)
    else:
        print(f"{first} against {second}: {match.rules}, {players} players, {deals} decks")
        interval = "" if lead.low is None else f" (95%: {lead.low:+.2f} to {lead.high:+.2f})"
        print(f"Lead a round: {lead.mean:+.2f}{interval}")
        if share:
            interval = f"(95%: {share.low:.1%} to {share.high:.1%})"
            print(f"Games won: {share.mean:.1%} of {games} {interval}")
        if unfinished:
            print(f"Games given up as endless, and not counted: {unfinished}")
    if plot:
        plot.write_text(results.plot(match, leads), encoding="utf-8")
