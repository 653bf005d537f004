"""What the best possible reply gains against the expert, in the last deal but one of `standard`.

For one hand, the expert may hold any of 495. Its seed and effort are fixed, so what it would do
with each is known, and every line can be followed to the last deal, which is solved for all 70 ways
to deal it. The gain is the best reply's lead, less the expert's own with that hand.

A hand takes some minutes. Each is added to FILE, and the same command goes on from there.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from pathlib import Path
from statistics import fmean

import cassino
from cassino import Move, Round
from cassino.bots.packed_view import PLAIN, PackedView
from cassino.kernel import layout
from cassino.kernel.runtime.pack import unpack_move
from cassino.lab.arena.intervals import mean_of
from cassino.lab.arena.luck import last_deal_leads
from cassino.rules import deal

WE, THEY = 0, 1


def experts_move(now: Round) -> Move:
    return cassino.bot("expert", seed=1, effort=100).choose(now.view(now.turn))


def worlds_of(number: int) -> list[Round]:
    """Two experts play to the last deal but one. Then every hand that the other might hold."""
    now = first = Round.deal(seed=number, dealer=number % 2)
    while len(now.stock) > 8:
        now = now.play(experts_move(now))
    unseen, worlds = {*now.hands[THEY], *now.stock}, []
    order = deal.order(now.rules, 2, now.dealer, False)
    for theirs in combinations(sorted(unseen), 4):
        hands = iter(now.hands[WE]), iter(theirs)
        stock = (*first.stock[:-16], *(next(hands[seat]) for seat in order), *unseen - {*theirs})
        world = replace(first, stock=stock)
        for step in now.steps():
            world = world.play(step.move)
        worlds.append(world)
    return worlds


@lru_cache(maxsize=100_000)
def mean_of_last_deal(now: Round) -> float:
    return fmean(last_deal_leads(now, WE))


def every_move(now: Round) -> Iterable[Move]:
    return map(unpack_move, PackedView(now.view(WE), 0, PLAIN).listed(layout.DISTINCT)[0])


def best_lead(worlds: list[Round], our_moves: Callable[[Round], Iterable[Move]]) -> float:
    """Summed over worlds that we cannot tell apart."""
    now = worlds[0]
    if not now.stock:
        return sum(map(mean_of_last_deal, worlds))
    if now.turn == WE:
        return max(best_lead([w.play(move) for w in worlds], our_moves) for move in our_moves(now))
    by_move = defaultdict(list)
    for world in worlds:
        move = experts_move(world)
        by_move[move].append(world.play(move))
    return sum(best_lead(alike, our_moves) for alike in by_move.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("hands", type=int)
    options = parser.parse_args()
    options.file.touch()
    gains = [json.loads(line) for line in options.file.read_text().splitlines()]
    for number in range(len(gains), options.hands):
        worlds = worlds_of(number)
        usual = best_lead(worlds, lambda now: [experts_move(now)])
        gains.append((best_lead(worlds, every_move) - usual) / len(worlds))
        with options.file.open("a") as kept:
            print(gains[-1], file=kept)
    mean, low, high = mean_of(gains)
    print(f"{mean:+.2f} a round ({low:+.2f} to {high:+.2f}), on {len(gains)} hands")


if __name__ == "__main__":
    main()
