"""Mine puzzles from self-play: `python -m cassino.coach.mining FILE`."""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from cassino.bots import bot
from cassino.bots.analysis import solve_all
from cassino.coach.exercises.puzzles import GRADES, HEADER
from cassino.rules.round import Round


def is_puzzle(now: Round) -> bool:
    """One move is a point or more better than every other, and greedy would miss it."""
    view = now.view(now.turn)
    ranked = solve_all(view)
    return (
        len(ranked) > 2
        and ranked[0].lead - ranked[1].lead >= 1
        and ranked[0].move != bot("greedy").choose(view)
    )


def mine(each_grade: int, seed: int) -> Iterator[Round]:
    """The grades in rotation, with one puzzle from a round at most."""
    player = bot("expert", seed=seed, effort=1)
    wanted = [cards for _ in range(each_grade) for cards in GRADES]
    for number in count():
        if not wanted:
            return
        now = Round.deal(seed=seed * 1_000_000 + number)
        while now.turn is not None:
            if not now.stock and len(now.hands[now.turn]) == wanted[0] and is_puzzle(now):
                wanted.pop(0)
                yield now
                break
            now = now.play(player.choose(now.view(now.turn)))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m cassino.coach.mining", description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--each-grade", type=int, default=122)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    lines = [HEADER, *map(str, mine(options.each_grade, options.seed))]
    options.file.write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
