"""Mine puzzles from self-play, and add them to a file: `python -m cassino.coach.mining FILE`."""

from __future__ import annotations

import argparse
import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, count, islice
from pathlib import Path

from cassino.bots import bot
from cassino.bots.analysis import Budget, Choice, Search, solve_all
from cassino.bots.styles import QUICK
from cassino.coach.exercises.puzzles import EARLY, GRADES, HEADER, can_be_explained, likeness
from cassino.coach.judging import DOUBT
from cassino.rules.moves import Move
from cassino.rules.round import Round
from cassino.rules.variants import NAMED

_MOST_MOVES = 16  # of an early puzzle, since every one of them is searched
_GLANCE, _STUDY = Budget(worlds=48), Budget(worlds=2000)


def is_puzzle(now: Round) -> bool:
    """One move is a point or more better than every other, and greedy would miss it."""
    view = now.view(now.turn)
    ranked = solve_all(view)
    return (
        len(ranked) > (2 if now.rules.sums else 1)  # with no sums, a card has one move
        and ranked[0].lead - ranked[1].lead >= 1
        and ranked[0].move != bot("greedy").choose(view)
    )


def mine(each_grade: int, seed: int, rules: str = "standard") -> Iterator[Round]:
    """The grades in rotation, with one puzzle from a round at most."""
    player = bot("expert", seed=seed, effort=1)
    wanted = [cards for _ in range(each_grade) for cards in GRADES]
    for number in count():
        if not wanted:
            return
        now = Round.deal(rules, seed=seed * 1_000_000 + number)
        while now.turn is not None:
            if not now.stock and len(now.hands[now.turn]) == wanted[0] and is_puzzle(now):
                wanted.pop(0)
                yield now
                break
            now = now.play(player.choose(now.view(now.turn)))


def clear_best(now: Round, *, builds: bool) -> Move | None:
    """The move that beats all unlike it by a point beyond any doubt, if greedy would miss it.

    `builds` is whether that move must be a build, or must not. The coach must be able to show
    what is wrong with every other move.
    """
    view, moves = now.view(now.turn), list(islice(now.legal_moves(), _MOST_MOVES + 1))
    if len(moves) > _MOST_MOVES or len({repr(likeness(now, move)) for move in moves}) < 3:
        return None

    def leads(choices: tuple[Choice, ...], doubt: float) -> bool:
        best = likeness(now, choices[0].move)
        others = (choice for choice in choices if likeness(now, choice.move) != best)
        return (
            (choices[0].move.kind == "build") == builds
            and best != likeness(now, bot("greedy").choose(view))
            and all(choices[0].lead - each.lead - doubt * each.error >= 1 for each in others)
        )

    if not leads(Search(view, 0, _GLANCE, QUICK).analysis().choices, 0):
        return None
    choices = Search(view, 1, _STUDY).analysis(also=moves).choices
    best = choices[0].move
    return best if leads(choices, DOUBT) and can_be_explained(now, best) else None


def mine_early(seed: int, rules: str = "standard") -> Iterator[tuple[Round, Move]]:
    """Each is judged as its solver will see it: without the moves that led to it.

    Most clear answers are builds, so every other one is made to be something else.
    """
    player, builds = bot("expert", seed=seed, effort=1), True
    for number in count():
        now = Round.deal(rules, seed=seed * 1_000_000 + number)
        while now.stock:
            bare = Round.parse(str(now), rules)
            if all(now.piles) and (best := clear_best(bare, builds=builds)):
                builds = not builds
                yield bare, best
                break
            now = now.play(player.choose(now.view(now.turn)))


def rating(now: Round, best: Move) -> int:
    """An estimate of how hard a puzzle is, on Elo's scale. No person's results went into it.

    A player rated 800 is taken to guess among the moves. The answer is harder to see if `builder`
    misses it, and if it passes up a capture.
    """
    seat, guess = now.turn, 1.0
    hidden = 150 * (likeness(now, bot("builder").choose(now.view(seat))) != likeness(now, best))
    hidden += 100 * (best.kind != "capture" and any(m.kind == "capture" for m in now.legal_moves()))
    if now.stock:
        moves = [likeness(now, move) for move in now.legal_moves()]
        guess = moves.count(likeness(now, best)) / len(moves)
    while not now.stock and now.turn is not None:
        ranked = solve_all(now.view(now.turn))
        if now.turn == seat:
            guess *= sum(choice.tied for choice in ranked) / len(ranked)
        now = now.play(ranked[0].move)
    return int(round(800 + 400 * math.log10(1 / guess - 1) + hidden, -1))


def line_for(now: Round, best: Move | None = None) -> str:
    """A puzzle as the file has it. Only an early one needs its answer given."""
    if best:
        return f"{now.rules} {EARLY} {rating(now, best)} {best} {now}"
    solved = solve_all(now.view(now.turn))[0].move
    tidy = now  # sorted piles take less room in the static site
    if not now.rules.steal_tops:
        tidy = replace(now, piles=tuple((*sorted(pile[:-1]), *pile[-1:]) for pile in now.piles))
    return f"{now.rules} {GRADES[len(now.hands[now.turn or 0])]} {rating(now, solved)} - {tidy}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m cassino.coach.mining", description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--each-grade", type=int, default=122, help="from the last deal")
    parser.add_argument("--early", type=int, default=100, help="from before it")
    parser.add_argument("--rules", choices=NAMED, default="standard")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    lines = chain(
        [] if options.file.exists() else [HEADER],
        map(line_for, mine(options.each_grade, options.seed, options.rules)),
        (
            line_for(*found)
            for found in islice(mine_early(options.seed, options.rules), options.early)
        ),
    )
    with options.file.open("a", encoding="utf-8") as file:  # a puzzle's number never changes
        for line in lines:
            print(line, file=file, flush=True)


if __name__ == "__main__":
    main()
