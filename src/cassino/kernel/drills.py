"""Whole rounds and move trees run inside the kernel, to time it and to check it."""

from __future__ import annotations

from typing import Any

from numba import njit

from cassino.kernel.bits import OPTIONS, random_below
from cassino.kernel.layout import (
    EVERY,
    NOBODY,
    SEARCH,
    MoveList,
    Net,
    Scratch,
    Setup,
    State,
    Work,
)
from cassino.kernel.rules.movegen import list_moves
from cassino.kernel.rules.play import play, start_round
from cassino.kernel.rules.score import count_round

_jit: Any = njit(nogil=True, **OPTIONS)


def _random_rounds(
    setup: Setup, state: State, scratch: Scratch, moves: MoveList, rounds: int
) -> float:
    """Shuffle, play at random from the search's move set, and score. Gives all the points won."""
    points = 0.0
    for _ in range(rounds):
        start_round(setup, state, scratch)
        while state.turn != NOBODY:
            list_moves(setup, state, scratch, moves, SEARCH)
            play(setup, state, moves.move[random_below(scratch, moves.count)])
        count_round(setup, state, scratch)
        for side in range(setup.sides):
            points += scratch.points[side]
    return points


def perft(work: Work, net: Net, depth: int) -> int:
    """An entry: the number of lines of this length from `states[0]`, or -1 if a list was cut."""
    setup, scratch, states, lists = work.setup, work.scratch, work.states, work.lists
    ply = lines = 0
    list_moves(setup, states[0], scratch, lists[0], EVERY)
    while ply >= 0:
        moves = lists[ply]
        if moves.cut:
            return -1
        if ply + 1 == depth or not moves.count:
            lines += moves.count
            ply -= 1
            continue
        moves.count -= 1
        states[ply + 1] = states[ply]
        play(setup, states[ply + 1], moves.move[moves.count])
        if states[ply + 1].turn != NOBODY:
            ply += 1
            list_moves(setup, states[ply], scratch, lists[ply], EVERY)
    return lines


random_rounds = _jit(_random_rounds)
