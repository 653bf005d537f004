"""The exact value of a two-player ending: alpha-beta over every distinct move.

The stack is explicit, so the search can stop for the clock and go on again.
"""

from __future__ import annotations

from cassino.kernel.bits import inlined
from cassino.kernel.layout import (
    DISTINCT,
    NOBODY,
    SOLVED,
    TOO_CROWDED,
    WON,
    WORKING,
    Net,
    Scratch,
    Setup,
    State,
    Work,
)
from cassino.kernel.rules.movegen import list_moves
from cassino.kernel.rules.play import play
from cassino.kernel.rules.score import count_round, lead
from cassino.kernel.search.builder import most_worth

_SORTED = 8  # putting more moves than this in order costs more than it saves


def solve(work: Work, net: Net, budget: int) -> int:
    """Do about `budget` work on `states[0]`, whose moves are in `lists[0]`.

    Once SOLVED, `solver.alpha[0]` is the value for the seat to move, if it beats the one given.
    """
    setup, solver, scratch = work.setup, work.solver, work.scratch
    states, lists = work.states, work.lists
    while budget > 0:
        ply = solver.ply
        state, moves = states[ply], lists[ply]
        if solver.next[ply] < 0:
            list_moves(setup, state, scratch, moves, DISTINCT)
            if moves.cut:
                return TOO_CROWDED
            solver.next[ply] = 0
            budget -= moves.count * (1 + moves.count // 64)
        tried = solver.next[ply]
        if tried == moves.count or solver.alpha[ply] >= solver.beta[ply]:
            if ply == 0:
                return SOLVED
            sign = 1 if states[ply - 1].turn == state.turn else -1
            solver.alpha[ply - 1] = max(solver.alpha[ply - 1], sign * solver.alpha[ply])
            solver.ply -= 1
            continue
        if tried < _SORTED:
            best = most_worth(setup, state, moves, tried)
            moves.move[tried], moves.move[best] = moves.move[best], moves.move[tried]
        solver.next[ply] += 1
        budget -= 1
        states[ply + 1] = state
        after = states[ply + 1]
        play(setup, after, moves.move[tried])
        if after.turn == NOBODY:
            solver.alpha[ply] = max(solver.alpha[ply], _outcome(setup, after, scratch, state.turn))
            continue
        alpha, beta = solver.alpha[ply], solver.beta[ply]
        if after.turn != state.turn:
            alpha, beta = -beta, -alpha
        solver.alpha[ply + 1], solver.beta[ply + 1], solver.next[ply + 1] = alpha, beta, -1
        solver.ply += 1
    return WORKING


@inlined
def _outcome(setup: Setup, state: State, scratch: Scratch, seat: int) -> int:
    """A won game first, then the lead in points."""
    winner = count_round(setup, state, scratch)
    result = 0 if winner == NOBODY else WON if winner == seat else -WON
    return result + int(lead(setup, scratch, seat))
