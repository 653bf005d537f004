from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from cassino.cli.common import AsJson, Number, Record, print_json, read_records
from cassino.rules.deal import check_seat
from cassino.words import say, signed
from cassino.words.languages import put

if TYPE_CHECKING:
    from cassino.coach.review import Reviewed
    from cassino.rules.game import Game
    from cassino.tables.views.shapes.learning import Story

_PLOT_ROWS, _PLOT_COLUMNS = 8, 70


def review(
    record: Record = None,
    seat: Annotated[int | None, typer.Option(help="Review one seat, not all.")] = None,
    number: Number = None,
    as_json: AsJson = False,
) -> None:
    """Where a game was won and lost. With --json, a line for each game, with every move."""
    for count, game in enumerate(read_records(record, number), 1):
        if count > 1 and not as_json:
            print("", put(say("Game {number}", number=count)), sep="\n")
        _review(game, seat, as_json=as_json)


def _review(game: Game, seat: int | None, *, as_json: bool) -> None:
    from rich.console import Console
    from rich.progress import track

    from cassino.coach.judging import judge_round
    from cassino.coach.review import of_rounds
    from cassino.service.coaching import to_review
    from cassino.tables.views.coaching import story

    check_seat(seat or 0, game.players)
    rounds, errors = to_review(game), Console(stderr=True)
    seats = range(game.players) if seat is None else [seat]
    for finished in track(
        rounds,
        put(say("Looking at every move…")),
        console=errors,
        transient=True,
        disable=not errors.is_terminal,
    ):
        judge_round(finished)
    stories = [story(rounds, each, game.result(each)) for each in seats]
    if as_json:
        moves = [_facts(move) for move in of_rounds(rounds) if move.seat in seats]
        print_json({"seats": stories, "rules": str(game.rules), "moves": moves})
        return
    _plot(game.names[seats[0]], stories[0])
    for each in stories:
        _tell(game.names[each["seat"]], each)


def _facts(move: Reviewed) -> dict[str, object]:
    choices = [
        {
            "move": str(choice.move),
            "lead": round(choice.lead, 2),
            "win": round(choice.win, 3),
            "error": round(choice.error, 2),
            "tied": choice.tied,
            "line": list(map(str, choice.line)),
        }
        for choice in move.choices
    ]
    return {
        "round": move.round,
        "number": move.number,
        "seat": move.seat,
        "position": str(move.position),
        "move": str(move.move),
        "cost": round(move.cost, 2),
        "is_mistake": move.is_mistake,
        "kind": move.kind,
        "reason": move.reason,
        "exact": move.exact,
        "choices": choices,
    }


def _plot(name: str, story: Story) -> None:
    print(put(say("{name}: the chance of winning, move by move", name=name)))
    points = [chance for _, chance in story["chances"]]
    columns, last = min(len(points), _PLOT_COLUMNS), len(points) - 1
    chances = [points[round(n * last / max(columns - 1, 1))] for n in range(columns)]
    for row in reversed(range(_PLOT_ROWS)):
        label = {_PLOT_ROWS - 1: "100%", _PLOT_ROWS // 2 - 1: "50%", 0: "0%"}.get(row, "")
        eighths = (min(max(round(8 * (c * _PLOT_ROWS - row)), 0), 8) for c in chances)
        print(f"{label:>4} │{''.join(' ▁▂▃▄▅▆▇█'[n] for n in eighths)}")


def _tell(name: str, story: Story) -> None:
    parts = {
        "lead": signed(story["lead"]),
        "play": signed(story["play"]),
        "luck": signed(story["luck"]),
    }
    print(
        "",
        put(say("{name}: a lead of {lead}, of which play {play}, luck {luck}", name=name, **parts)),
        sep="\n",
    )
    for mistake in story["mistakes"]:
        where = {"round": mistake["round"], "number": mistake["number"], "move": mistake["played"]}
        if mistake["lost_game"]:
            cost = say("Round {round}, move {number}: {move}. That threw away the result.", **where)
        else:
            cost = say(
                "Round {round}, move {number}: {move}. That cost {cost} points.",
                cost=mistake["cost"],
                **where,
            )
        better = say("Better: {move}.", move=mistake["better"])
        fault = f"{put(cost)} {put(mistake['played_reason'])}".rstrip()
        print(f"  {fault}\n    {put(better)} {put(mistake['reason'])}".rstrip())
    if not story["mistakes"]:
        print(" ", put(say("No clear mistakes.")))
