"""Trying moves in imagined worlds: each is played out to the end of the deal."""

from __future__ import annotations

from cassino.kernel.bits import pasted, size
from cassino.kernel.estimates.outcome import estimate, winning_chance
from cassino.kernel.layout import (
    NO_MOVE,
    NOBODY,
    SEARCH,
    Array,
    Mind,
    Net,
    Question,
    Scratch,
    Setup,
    State,
    Work,
)
from cassino.kernel.net.value import begin_turn, lay_in_sight, pick_loosely, residual
from cassino.kernel.rules.cards_left import hands_are_empty
from cassino.kernel.rules.movegen import list_moves
from cassino.kernel.rules.play import pass_turn
from cassino.kernel.rules.score import count_round, lead
from cassino.kernel.search.builder import most_worth
from cassino.kernel.search.glance import rate_moves
from cassino.kernel.search.guesses import WORLD, likely_world

_FEW = 2  # cards in the hand, which are played out whatever the reach
_PLAYOUT = 3  # a place in the array of states. The net works in the one after it.


def try_moves(work: Work, net: Net, worlds: int) -> int:
    """For each world, fill in its weight, and each move's lead and chance of winning the game."""
    setup, question, scratch, mind = work.setup, work.question, work.scratch, work.mind
    states, lists = work.states, work.lists
    for world in range(worlds):
        work.weight[world] = likely_world(setup, question, states, scratch, lists, net, mind)
        luck = scratch.random
        for index in range(question.move_count):
            scratch.random = luck  # each move meets the same guesses
            states[_PLAYOUT] = states[WORLD]
            end = states[_PLAYOUT]
            move, share, points, chance = question.move[index], 1.0, 0.0, 0.0
            for _ in range(2):  # this deal, and perhaps the next
                _play_out(setup, question, states, scratch, lists, net, mind, move)
                later_points, later_chance = _outcome(setup, question, end, scratch, net, mind)
                points += share * (later_points - points)
                chance += share * (later_chance - chance)
                move, share = NO_MOVE, question.further
                if not share or end.turn == NOBODY or not end.stock:
                    break
            work.lead[index, world], work.chance[index, world] = points, chance
    return worlds


@pasted
def _outcome(
    setup: Setup, question: Question, end: State, scratch: Scratch, net: Net, mind: Mind
) -> tuple[float, float]:
    """The asker's lead, and chance of winning the game, where a play-out has stopped."""
    side, extra, winner = setup.side[question.seat], 0.0, NOBODY
    if end.turn == NOBODY:
        winner = count_round(setup, end, scratch)
    else:
        estimate(setup, end, scratch)
        if question.learned and not setup.has_needs:  # the net knows nothing of needs
            begin_turn(setup, end, question.seat, 0, net, mind)
            extra = residual(setup, end, question.seat, net, mind)
    points = lead(setup, scratch, side) + extra
    if winner == NOBODY:
        return points, winning_chance(setup, end, scratch, side, extra)
    return points, 1.0 if winner == side else 0.0


@pasted
def _play_out(
    setup: Setup,
    question: Question,
    states: Array,
    scratch: Scratch,
    lists: Array,
    net: Net,
    mind: Mind,
    move: int,
) -> None:
    """To the end of the deal; while there is a stock to draw from, to the seat's third move."""
    state, moves, own_moves = states[_PLAYOUT], lists[0], 0
    while True:
        if move != NO_MOVE:
            lay_in_sight(setup, state, move)
            own_moves += state.turn == question.seat
            if state.stock and (own_moves == 3 if setup.draw else hands_are_empty(state)):
                return
            if own_moves == question.reach > 0 and size(state.hand[question.seat]) > _FEW:
                return
        pass_turn(setup, state)
        if state.turn == NOBODY:
            return
        list_moves(setup, state, scratch, lists[0], SEARCH)
        if not moves.count:  # only where the search's limits cut off every move
            return
        if moves.count == 1:
            move = moves.move[0]
        elif question.learned:
            best = rate_moves(setup, question, states, _PLAYOUT, scratch, lists, net, mind)
            whim = question.whim[state.turn]
            move = moves.move[pick_loosely(mind, moves.count, best, whim, scratch)]
        else:
            move = moves.move[most_worth(setup, state, moves, 0)]
