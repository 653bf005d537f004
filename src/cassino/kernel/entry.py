"""The functions that bots call. Only these are cached, each with all that it calls."""

from __future__ import annotations

from cassino.kernel import builder, movegen, net, solver, worlds
from cassino.kernel.layout import Array, Mind, Net, Question, Scratch, Setup, Solver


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


def try_moves(
    setup: Setup,
    question: Question,
    states: Array,
    scratch: Scratch,
    lists: Array,
    weights: Net,
    mind: Mind,
    world_weights: Array,
    leads: Array,
    chances: Array,
) -> None:
    worlds.try_moves(
        setup, question, states, scratch, lists, weights, mind, world_weights, leads, chances
    )


def solve(
    setup: Setup, search: Solver, states: Array, lists: Array, scratch: Scratch, budget: int
) -> int:
    return solver.solve(setup, search, states, lists, scratch, budget)
