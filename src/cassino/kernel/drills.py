"""Whole rounds and move trees run inside the kernel, to time it and to check it."""

from __future__ import annotations

from typing import Any

from numba import njit

from cassino.kernel.bits import OPTIONS, random_below
from cassino.kernel.layout import EVERY, NOBODY, SEARCH, Array, MoveList, Scratch, Setup, State
from cassino.kernel.movegen import list_moves
from cassino.kernel.play import play, start_round
from cassino.kernel.score import count_round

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


def _perft(setup: Setup, states: Array, scratch: Scratch, lists: Array, counts: Array) -> bool:
    """Count the lines of play of each length from `states[0]`. False if a list was cut."""
    ply = 0
    list_moves(setup, states[0], scratch, lists[0], EVERY)
    counts[0] = lists[0].count
    while ply >= 0:
        moves = lists[ply]
        if moves.cut:
            return False
        if ply + 1 == len(counts) or not moves.count:
            ply -= 1
            continue
        moves.count -= 1
        states[ply + 1] = states[ply]
        play(setup, states[ply + 1], moves.move[moves.count])
        if states[ply + 1].turn != NOBODY:
            ply += 1
            list_moves(setup, states[ply], scratch, lists[ply], EVERY)
            counts[ply] += lists[ply].count
    return True


random_rounds, perft = _jit(_random_rounds), _jit(_perft)
