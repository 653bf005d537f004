"""A position's moves, and the best of them without any search."""

from __future__ import annotations

from cassino.kernel import builder, movegen, net
from cassino.kernel.layout import Array, Mind, Net, Scratch, Setup


def list_moves(
    setup: Setup,
    states: Array,
    scratch: Scratch,
    lists: Array,
    weights: Net,
    mind: Mind,
    which: int,
    learned: bool,
) -> int:
    """List the moves of `states[0]`; give the place of the net's choice, or else builder's."""
    movegen.list_moves(setup, states[0], scratch, lists[0], which)
    if learned:
        return net.value_moves(setup, states, 0, scratch, lists[0], weights, mind)
    return builder.most_worth(setup, states[0], lists[0], 0)
