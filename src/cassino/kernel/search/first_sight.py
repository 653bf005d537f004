"""A position's moves, and the best of them without any search."""

from __future__ import annotations

from cassino.kernel.bits import inlined
from cassino.kernel.layout import GIVEN, MAX_VALUE, Net, Work
from cassino.kernel.net.value import lay_in_sight
from cassino.kernel.rules import movegen
from cassino.kernel.rules.play import pass_turn
from cassino.kernel.search import builder
from cassino.kernel.search.habits import by_habit


def list_moves(work: Work, net: Net, which: int) -> int:
    """List the moves of `states[0]`; give the place of the net's choice, or else builder's.

    For the net, `states[1]` is the start of the deal.
    """
    setup, states, moves = work.setup, work.states, work.lists[0]
    if which != GIVEN:
        movegen.list_moves(setup, states[0], work.scratch, moves, which)
    if work.question.learned:
        _read_clues(work)
        return by_habit(work, net, work.question.habits)
    return builder.most_worth(setup, states[0], moves, 0)


@inlined
def _read_clues(work: Work) -> None:
    """What the moves so far have given away, which the table no longer shows."""
    setup, question, now, earlier = work.setup, work.question, work.states[0], work.states[1]
    for ply in range(question.past_count):
        lay_in_sight(setup, earlier, question.past[ply])
        pass_turn(setup, earlier)
    for seat in range(setup.players):
        now.passed[seat] = earlier.passed[seat]
        for value in range(1, MAX_VALUE + 1):
            if question.held[seat, value]:
                now.shown[seat] |= 1 << value
