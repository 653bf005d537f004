"""Moves in order of the lead that they can expect, judged from one view."""

from __future__ import annotations

import math
import time
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cassino.bots.searching import SOLVER_WORK, gaps_to_best
from cassino.bots.simple import GreedyBot
from cassino.bots.thought import LEARNED, PLAIN, Thought
from cassino.kernel import layout
from cassino.kernel.pack import pack_move, unpack_move
from cassino.rules.moves import Move
from cassino.rules.view import View

NEAR = 0.1  # points: a smaller gap is a tie, however well it is measured


class Ranked(NamedTuple):
    move: Move
    lead: float  # the side's points this round, less the mean of the others'
    chance: float  # of winning the game
    behind: float  # the best move's lead, less this one's
    error: float  # the standard error of `behind`
    result: int | None = None  # if solved: 1 wins the game, -1 loses it, 0 does not end it
    tied: bool = False


def rank(
    view: View,
    *,
    worlds: int = 1500,
    seconds: float = 0.5,
    most: int = 12,
    include: Sequence[Move] = (),
    seed: int = 0,
) -> list[Ranked]:
    """The `most` promising moves and those in `include`, the best first.

    It repeats exactly unless the seconds run out, which takes a crowded table or a slow machine.
    """
    thought = Thought(view, seed, LEARNED)
    deadline = time.perf_counter() + seconds
    extra = [pack_move(move) for move in include]
    moves = thought.candidates(layout.DISTINCT, most) or [pack_move(GreedyBot().choose(view))]
    if thought.sees_all:
        solved = solve(thought, [*thought.listed(layout.DISTINCT)[0], *extra], deadline)
        if solved:
            return [r for place, r in enumerate(solved) if place < most or r.move in include]
    moves = list(dict.fromkeys(moves + extra))
    batches = [thought.try_moves(moves, min(worlds, 4))]
    deadline = max(deadline, time.perf_counter() + seconds / 2)
    while (
        done := sum(len(b.weights) for b in batches)
    ) < worlds and time.perf_counter() < deadline:
        batches.append(thought.try_moves(moves, min(done, 100, worlds - done)))
    weights = np.concatenate([batch.weights for batch in batches])
    leads = np.concatenate([batch.leads for batch in batches])
    chances = np.average(np.concatenate([b.chances for b in batches]), axis=0, weights=weights)
    rows = zip(
        np.average(leads, axis=0, weights=weights),
        chances,
        *gaps_to_best(weights, leads),
        strict=True,
    )
    ranked = [
        Ranked(
            unpack_move(move),
            float(lead),
            float(chance),
            float(behind),
            float(error),
            None,
            bool(behind < max(NEAR, 2 * error)),
        )
        for move, (lead, chance, behind, error) in zip(moves, rows, strict=True)
    ]
    return sorted(ranked, key=lambda entry: entry.behind)


def solve(thought: Thought, moves: Sequence[int], deadline: float = math.inf) -> list[Ranked]:
    """Each move's exact outcome, a won game first. Empty if that takes too long."""
    values, work = {}, 4.0 * SOLVER_WORK
    for move in dict.fromkeys(moves):
        solved = thought.solve(move, deadline, work)
        if solved is None:
            return []
        values[move], work = solved
    best, ranked = max(values.values()), []
    for move in sorted(values, key=lambda move: -values[move]):
        result, lead = _parted(values[move])
        chance = (result + 1) / 2 if result else float(thought.try_moves([move], 1).chances[0, 0])
        behind = _parted(best)[1] - lead
        ranked.append(
            Ranked(unpack_move(move), lead, chance, behind, 0.0, result, values[move] == best)
        )
    return ranked


def solve_all(view: View) -> list[Ranked]:
    """Every legal move of a two-player last deal, solved."""
    thought = Thought(view, 0, PLAIN)
    return solve(thought, thought.listed(layout.EVERY)[0])


def _parted(value: int) -> tuple[int, int]:
    result = round(value / layout.WON)
    return result, value - result * layout.WON
