from __future__ import annotations

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from cassino.cli.common import AsJson, BotText, Players, RulesText, Seed, print_json
from cassino.rules.errors import CassinoError


def arena(
    first: BotText,
    second: BotText,
    more: Annotated[
        list[str] | None, typer.Argument(metavar="[BOT]...", help="With more, all play all.")
    ] = None,
    deals: Annotated[
        int | None,
        typer.Option(min=1, max=10**7, help="Decks a match. [default: 200, or up to 5000]"),
    ] = None,
    early_stop: Annotated[
        bool, typer.Option("--early-stop", help="End a match when its verdict is 95% sure.")
    ] = False,
    remove_luck: Annotated[
        bool, typer.Option("--remove-luck", help="Take each deal's luck off: for slow bots.")
    ] = False,
    totals: Annotated[
        str | None, typer.Option(metavar="19/19", help="Start every game from these totals.")
    ] = None,
    jobs: Annotated[int | None, typer.Option(min=1, help="Processes. [default: all cores]")] = None,
    cluster: Annotated[str | None, typer.Option(help="A Dask scheduler's address.")] = None,
    plot: Annotated[Path | None, typer.Option(help="Draw the result: .svg, .png or .pdf.")] = None,
    save: Annotated[Path | None, typer.Option(help="Write every game's record here.")] = None,
    rules: RulesText = "standard",
    players: Players = 2,
    seed: Seed = 0,
    as_json: AsJson = False,
) -> None:
    """Measured matches. Each deck is played from every seat. Run it again to resume."""
    from rich.console import Console
    from rich.progress import Progress

    from cassino.lab.arena import plots, report, tournament
    from cassino.storage import home

    bots, errors = [first, second, *(more or ())], Console(stderr=True)
    if plot:
        plots.check(plot)
    if save:
        _check_save(save)
    try:
        with Progress(console=errors, transient=True, disable=not errors.is_terminal) as bar:
            task = bar.add_task("Playing", total=None)
            results = tournament(
                bots, rules=rules, players=players, deals=deals, seed=seed, early_stop=early_stop,
                totals=totals, remove_luck=remove_luck, records=bool(save),
                jobs=jobs or os.cpu_count() or 1, cluster=cluster,
                checkpoints=home.folder() / "arena",
                progress=lambda done, total: bar.update(task, completed=done, total=total),
                notify=lambda news: errors.out(news, highlight=False),
            )  # fmt: skip
    except KeyboardInterrupt:
        print("Stopped. The same command goes on from here.", file=sys.stderr)
        raise typer.Exit(130) from None
    if as_json:
        print_json(report.as_json(results) | {"seed": seed})
    else:
        print(results)
    if save:
        save.write_text("\n".join(results.records), encoding="utf-8")
    if plot:
        plots.plot(results, plot)


def _check_save(path: Path) -> None:
    """Before the run, not after it. A slip of the hand must not write over a bot."""
    existed = path.exists()
    with path.open("ab+") as file:
        file.seek(0)
        start = file.read(20)
    if not existed:
        path.unlink()
    if start and not start.startswith(b"Cassino record"):
        raise CassinoError(
            "bad_save", f"{path} holds something other than records. Name a new file."
        )
