from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from cassino.cli.common import AsJson, Record, print_json, read_record, wait_for_kernel
from cassino.rules.deal import check_seat
from cassino.rules.errors import CassinoError

if TYPE_CHECKING:
    from cassino.coach.review import Review

_PLOT_ROWS, _PLOT_COLUMNS = 8, 70


def review(
    record: Record = None,
    seat: Annotated[int | None, typer.Option(help="Review one seat, not all.")] = None,
    as_json: AsJson = False,
) -> None:
    """Where a game was won and lost."""
    game = read_record(record)
    check_seat(seat or 0, game.players)
    if not game.rounds:
        raise CassinoError("no_round", "There is nothing to review until a round is finished.")
    wait_for_kernel()
    from rich.console import Console
    from rich.progress import track

    from cassino.coach import review as coach

    errors = Console(stderr=True)
    rounds = track(
        game.rounds, "Reviewing", console=errors, transient=True, disable=not errors.is_terminal
    )
    judged = [coach.judge_round(finished) for finished in rounds]
    seats = range(game.players) if seat is None else [seat]
    stories = {seat: coach.review(game.rounds, judged, seat) for seat in seats}
    if as_json:
        return print_json({"seats": [{"seat": n, **s.as_json()} for n, s in stories.items()]})
    for number, story in stories.items():
        _tell(game.names[number], story, plot=number == seats[0])
    return None


def _tell(name: str, story: Review, *, plot: bool) -> None:
    if plot:
        print(f"{name}: the chance of winning, move by move")
        columns = min(len(story.chances), _PLOT_COLUMNS)
        last = len(story.chances) - 1
        chances = [story.chances[round(n * last / max(columns - 1, 1))][1] for n in range(columns)]
        for row in reversed(range(_PLOT_ROWS)):
            label = {_PLOT_ROWS - 1: "100%", _PLOT_ROWS // 2 - 1: "50%", 0: "0%"}.get(row, "")
            eighths = (min(max(round(8 * (c * _PLOT_ROWS - row)), 0), 8) for c in chances)
            print(f"{label:>4} │{''.join(' ▁▂▃▄▅▆▇█'[n] for n in eighths)}")
    print(
        f"\n{name}: a lead of {story.lead:+g}, of which play {story.play:+g}, luck {story.luck:+g}"
    )
    for mistake in story.mistakes:
        cost = "threw away the result" if mistake.lost_game else f"cost {mistake.cost:g} points"
        print(f"  Round {mistake.round}, move {mistake.number}: {mistake.played} {cost}.")
        print(f"    Better: {mistake.better}. {mistake.reason}")
    if not story.mistakes:
        print("  No clear mistakes.")
