"""Pictures of results, by Matplotlib."""

from __future__ import annotations

import math
from pathlib import Path
from textwrap import fill
from typing import Any

from cassino.extras import need
from cassino.lab.arena.intervals import mean_of
from cassino.lab.arena.report import Results, setting
from cassino.lab.arena.sequential import SequentialTest
from cassino.rules.errors import CassinoError
from cassino.rules.options import Rules

_GREEN = "#17573f"


def check(path: Path) -> None:
    """Refuse before the run what would fail after it."""
    if path.suffix.lower() not in (".svg", ".png", ".pdf") or not path.parent.is_dir():
        raise CassinoError(
            "bad_plot", "A plot is a file ending in .svg, .png or .pdf, in a folder that exists."
        )
    need("matplotlib", "plot")


def plot(results: Results, file: str | Path) -> None:
    """Draw the ratings and the leads; or for two bots, the running lead."""
    check(Path(file))
    figure = need("matplotlib.figure", "plot").Figure((7, 4), layout="constrained")
    figure.suptitle(setting(results), wrap=True)
    draw = _draw_running_lead if len(results.standings) == 2 else _draw_ratings
    draw(results, figure)
    figure.savefig(file, dpi=130)


def _draw_ratings(results: Results, figure: Any) -> None:
    names = [each.name for each in results.standings]
    rows = range(len(names))
    figure.set_size_inches(7 + 0.7 * len(names), 1.6 + 0.55 * len(names))
    left, right = figure.subplots(1, 2, sharey=True, width_ratios=[4.5, 1 + 0.7 * len(names)])

    ratings = [each.rating for each in results.standings]
    reach = [0 if each.high is None else each.high - each.mean for each in ratings]
    left.errorbar([each.mean for each in ratings], rows, xerr=reach, fmt="o", capsize=4, c=_GREEN)
    labels = [f"{row + 1}. {fill(name, 32)}" for row, name in enumerate(names)]
    left.set_yticks(rows, labels, parse_math=False)
    left.set_xlabel("Rating, in points a round (95%)")
    left.grid(color="#ddd")

    leads = {(each.second, each.first): -each.lead.mean for each in results.pairings}
    leads |= {(each.first, each.second): each.lead.mean for each in results.pairings}
    most = 1.6 * max(map(abs, leads.values())) or 1  # so that black shows on every cell
    cells = [[leads.get((bot, rival), math.nan) for rival in names] for bot in names]
    right.imshow(cells, cmap="BrBG", vmin=-most, vmax=most, aspect="auto")
    for (bot, rival), lead in leads.items():
        right.text(names.index(rival), names.index(bot), f"{lead:+z.2f}", ha="center", va="center")
    right.set_xticks(rows, [str(row + 1) for row in rows])
    right.set_xlabel("Lead over each rival")


def _draw_running_lead(results: Results, figure: Any) -> None:
    [match], test = results.pairings, SequentialTest.under(Rules.parse(results.rules))
    estimate = test.interval if results.early_stop else mean_of
    # The intervals of the first tenth would flatten all the rest.
    ends = sorted({math.ceil(len(match.leads) * step / 100) for step in range(10, 101)})
    running = [estimate(match.leads[:end]) for end in ends]
    known = [(end, each.low, each.high) for end, each in zip(ends, running, strict=True) if end > 1]
    axes = figure.subplots()
    axes.plot(ends, [each.mean for each in running], ".-", c=_GREEN)
    if known:
        axes.fill_between(*zip(*known, strict=True), color=_GREEN, alpha=0.2, linewidth=0)
    axes.axhline(0, color="#555", linewidth=1)
    axes.set_title(fill(f"{match.first} against {match.second}", 70), parse_math=False)
    axes.set(xlabel="Decks", ylabel="Lead a round (95%)")
    axes.grid(color="#ddd")
