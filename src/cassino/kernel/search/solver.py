"""The exact value of a two-sided ending: alpha-beta over every distinct move.

The stack is explicit, so the search can stop for the clock and go on again. After a state's first
move, each is tried in a null window, and again in the whole one only if it proves better.
"""

from __future__ import annotations

from cassino.kernel.bits import inlined, pasted, size
from cassino.kernel.estimates.outcome import winning_chance
from cassino.kernel.layout import (
    DISTINCT,
    NO_MOVE,
    NOBODY,
    SOLVED,
    TOO_CROWDED,
    WON,
    WORKING,
    Array,
    MoveList,
    Net,
    Scratch,
    Setup,
    Solver,
    State,
    Work,
)
from cassino.kernel.net.value import value_moves
from cassino.kernel.rules.cards_left import in_hands
from cassino.kernel.rules.movegen import list_moves
from cassino.kernel.rules.play import play
from cassino.kernel.rules.score import count_round, lead
from cassino.kernel.search import memo
from cassino.kernel.search.builder import most_worth

_SORTED = 8  # putting more moves than this in order costs more than it saves
_REMEMBERED, _BY_NET = 5, 10  # with fewer cards left, nor do the memo and the net repay their time
_WHOLE, _NULL, _AGAIN = range(3)


def solve(work: Work, net: Net, budget: int) -> int:
    """Do about `budget` work on `states[0]`, whose moves are in `lists[0]`.

    Once SOLVED, `solver.alpha[0]` is the value for the side to move, if it beats the one given,
    and `solver.line[0]` is how it comes about.
    """
    setup, solver, scratch = work.setup, work.solver, work.scratch
    states, lists = work.states, work.lists
    while budget > 0:
        ply = solver.ply
        state, moves = states[ply], lists[ply]
        if solver.next[ply] < 0:
            budget -= _enter(work, net, ply)
            if moves.cut:
                return TOO_CROWDED
        tried = solver.next[ply]
        if tried == moves.count or solver.alpha[ply] >= solver.beta[ply]:
            if ply == 0:
                break
            _leave(work, ply)
            continue
        if solver.ordered[ply] <= tried < _SORTED:
            _swap(moves, tried, most_worth(setup, state, moves, tried))
            solver.ordered[ply] = tried + 1
        solver.next[ply] += 1
        budget -= 1
        states[ply + 1] = state
        after = states[ply + 1]
        play(setup, after, moves.move[tried])
        solver.line_end[ply + 1], side = ply + 1, setup.side[state.turn]
        if after.turn == NOBODY:
            _offer(solver, ply, moves.move[tried], _outcome(setup, after, scratch, side))
            continue
        alpha, beta = solver.alpha[ply], solver.beta[ply]
        is_null = tried > 0 and beta > alpha + 1 and solver.window[ply] != _AGAIN
        solver.window[ply], beta = (_NULL, alpha + 1) if is_null else (_WHOLE, beta)
        if setup.side[after.turn] != side:
            alpha, beta = -beta, -alpha
        solver.alpha[ply + 1], solver.beta[ply + 1], solver.next[ply + 1] = alpha, beta, -1
        solver.ply += 1
    else:
        return WORKING
    states[1] = states[0]
    solver.chance = _chance_after_line(setup, states[1], scratch, solver)
    return SOLVED


@pasted
def _enter(work: Work, net: Net, ply: int) -> int:
    """List a state's moves, the likeliest first; or none, if its value is known well enough.

    Gives the work that it took.
    """
    setup, solver, state, moves = work.setup, work.solver, work.states[ply], work.lists[ply]
    left, known = size(in_hands(state)) + state.stock, NO_MOVE
    solver.next[ply] = solver.ordered[ply] = solver.key[ply] = moves.count = 0
    solver.floor[ply], solver.window[ply], moves.cut = solver.alpha[ply], _WHOLE, False
    if left >= _REMEMBERED:
        key = memo.key_of(setup, state)
        least, most, known = memo.recall(work.memo, key)
        if least >= solver.beta[ply] or most <= solver.alpha[ply]:
            solver.alpha[ply] = max(least, solver.alpha[ply])
            return 1
        solver.key[ply] = key
    list_moves(setup, state, work.scratch, moves, DISTINCT)
    effort = moves.count * (1 + moves.count // 64)
    if left >= _BY_NET and moves.count > 1:
        value_moves(setup, work.states, ply, work.scratch, moves, net, work.mind)
        _sort(moves, work.mind.value)
        solver.ordered[ply], effort = moves.count, effort + 10 * moves.count
    for index in range(moves.count if known != NO_MOVE else 0):
        if moves.move[index] == known:
            for place in range(index, 0, -1):
                _swap(moves, place, place - 1)
            solver.ordered[ply] = max(solver.ordered[ply], 1)
    return int(effort)


@inlined
def _leave(work: Work, ply: int) -> None:
    """Hand a state's value to the one before it."""
    solver, side = work.solver, work.setup.side
    value = solver.alpha[ply]
    if solver.key[ply]:
        move = solver.line[ply, ply] if value > solver.floor[ply] else NO_MOVE
        memo.note(work.memo, solver.key[ply], value, value < solver.beta[ply], move)
    if side[work.states[ply - 1].turn] != side[work.states[ply].turn]:
        value = -value
    solver.ply = ply = ply - 1
    if solver.window[ply] == _NULL and solver.alpha[ply] < value < solver.beta[ply]:
        solver.window[ply] = _AGAIN
        solver.next[ply] -= 1
    else:
        _offer(solver, ply, work.lists[ply].move[solver.next[ply] - 1], value)


@inlined
def _swap(moves: MoveList, one: int, other: int) -> None:
    moves.move[one], moves.move[other] = moves.move[other], moves.move[one]


@inlined
def _sort(moves: MoveList, values: Array) -> None:
    for place in range(1, moves.count):
        while place and values[place] > values[place - 1]:
            values[place], values[place - 1] = values[place - 1], values[place]
            _swap(moves, place, place - 1)
            place -= 1


@inlined
def _offer(solver: Solver, ply: int, move: int, value: int) -> None:
    """Keep a move that is the best so far, with the line just found after it."""
    if value > solver.alpha[ply]:
        solver.alpha[ply], solver.line[ply, ply] = value, move
        solver.line_end[ply] = solver.line_end[ply + 1]
        for later in range(ply + 1, solver.line_end[ply]):
            solver.line[ply, later] = solver.line[ply + 1, later]


@inlined
def _outcome(setup: Setup, state: State, scratch: Scratch, side: int) -> int:
    """A won game first, then the lead in points."""
    winner = count_round(setup, state, scratch)
    result = 0 if winner == NOBODY else WON if winner == side else -WON
    return result + int(lead(setup, scratch, side))


@pasted
def _chance_after_line(setup: Setup, state: State, scratch: Scratch, solver: Solver) -> float:
    side = setup.side[state.turn]
    for ply in range(solver.line_end[0]):
        play(setup, state, solver.line[0, ply])
    winner = count_round(setup, state, scratch)
    if winner == NOBODY:
        return winning_chance(setup, state, scratch, side, 0.0)
    return 1.0 if winner == side else 0.0
