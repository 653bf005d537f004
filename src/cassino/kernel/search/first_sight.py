"""A position's moves, and the best of them without any search."""

from __future__ import annotations

from cassino.kernel.layout import Net, Work
from cassino.kernel.net import value
from cassino.kernel.rules import movegen
from cassino.kernel.search import builder


def list_moves(work: Work, net: Net, which: int) -> int:
    """List the moves of `states[0]`; give the place of the net's choice, or else builder's."""
    setup, states, moves = work.setup, work.states, work.lists[0]
    movegen.list_moves(setup, states[0], work.scratch, moves, which)
    if work.question.learned:
        return value.value_moves(setup, states, 0, work.scratch, moves, net, work.mind)
    return builder.most_worth(setup, states[0], moves, 0)
