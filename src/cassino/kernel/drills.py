"""Entries that no bot uses: single steps, whole rounds and move trees, to check and to time."""

from __future__ import annotations

from cassino.kernel.bits import random_below
from cassino.kernel.layout import EVERY, NOBODY, SEARCH, Net, Work
from cassino.kernel.rules.movegen import list_moves
from cassino.kernel.rules.play import play, start_round
from cassino.kernel.rules.score import count_round


def play_listed(work: Work, net: Net, place: int) -> int:
    """Make that move of `lists[0]` in `states[0]`. Gives the next turn."""
    play(work.setup, work.states[0], work.lists[0].move[place])
    return int(work.states[0].turn)


def count(work: Work, net: Net, _: int) -> int:
    """Score `states[0]` into `scratch.points`. Gives the side that has won the game, if any."""
    return count_round(work.setup, work.states[0], work.scratch)


def random_rounds(work: Work, net: Net, rounds: int) -> int:
    """Shuffle, play at random from the search's move set, and score. Gives all the points won."""
    setup, state, scratch, moves = work.setup, work.states[0], work.scratch, work.lists[0]
    points = 0.0
    for _ in range(rounds):
        start_round(setup, state, scratch)
        while state.turn != NOBODY:
            list_moves(setup, state, scratch, moves, SEARCH)
            play(setup, state, moves.move[random_below(scratch, moves.count)])
        count_round(setup, state, scratch)
        for side in range(setup.sides):
            points += scratch.points[side]
    return int(points)


def perft(work: Work, net: Net, depth: int) -> int:
    """The number of lines of this length from `states[0]`, or -1 if a list was cut."""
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
