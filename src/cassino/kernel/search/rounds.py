"""Whole rounds between bots that do not search, each of which plays as it does from a view."""

from __future__ import annotations

from cassino.kernel.bits import pasted
from cassino.kernel.layout import NOBODY, SEARCH, Array, Net, Work
from cassino.kernel.net.value import lay_in_sight
from cassino.kernel.rules.movegen import list_moves
from cassino.kernel.rules.play import open_round, pass_turn
from cassino.kernel.rules.score import count_round
from cassino.kernel.search.builder import most_worth
from cassino.kernel.search.habits import by_habit


def play_rounds(work: Work, net: Net, count: int) -> int:
    """Play so many of `batch.rounds` from their decks."""
    setup = work.setup
    for number in range(count):
        played = work.batch.rounds[number]
        for place in range(len(played.stock)):
            setup.stock[place] = played.stock[place]
        setup.dealer = played.dealer
        played.count = _play(work, net, played.move)
        count_round(setup, work.states[0], work.scratch)
        for side in range(setup.sides):
            played.points[side] = work.scratch.points[side]
    return count


@pasted
def _play(work: Work, net: Net, made: Array) -> int:
    setup, batch, state, moves, count = work.setup, work.batch, work.states[0], work.lists[0], 0
    open_round(setup, state)
    for seat in range(setup.players):
        batch.habits[seat].opening = state.hand[seat] | state.loose
    while state.turn != NOBODY:
        list_moves(setup, state, work.scratch, moves, SEARCH)
        if not moves.count:
            return 0
        if moves.count == 1 or batch.is_builder[state.turn]:
            made[count] = moves.move[most_worth(setup, state, moves, 0)]
        else:
            made[count] = moves.move[by_habit(work, net, batch.habits[state.turn])]
        lay_in_sight(setup, state, made[count])
        pass_turn(setup, state)
        count += 1
    return count
