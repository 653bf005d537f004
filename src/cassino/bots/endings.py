"""Two-player last deals, where every card is known and a move's value is exact."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from cassino.bots.thought import Thought
from cassino.kernel import layout

EFFORT = 3_000_000  # the solver's work in about a third of a second
_MOST_EQUALS = 8


def best_move(thought: Thought, deadline: float, effort: float) -> tuple[int, int] | None:
    """The best move and its value, if all cards are known and it can be found in time.

    Of moves that are equal against best play, it takes the one that plays out best, since the
    opponent may not play best.
    """
    if not thought.sees_all:
        return None
    moves, first = thought.listed(layout.DISTINCT)
    if len(moves) == layout.MAX_MOVES:
        return None
    best: list[int] = []
    value = -2 * layout.WON
    for move in dict.fromkeys([moves[first], *moves]):
        result = thought.solve(move, deadline, effort, value - 1)
        if result is None:
            return None
        found, effort = result
        if found > value:
            best, value = [], found
        if found == value and len(best) < _MOST_EQUALS:
            best.append(move)
    leads = thought.try_moves(best, 1).leads if len(best) > 1 else [[0.0]]
    return best[leads.index(max(leads))], value


def values(thought: Thought, moves: Iterable[int], deadline: float) -> Iterator[tuple[int, int]]:
    """Each move with its value, for as long as the time and a few times the usual effort last."""
    effort = 4.0 * EFFORT
    for move in moves:
        solved = thought.solve(move, deadline, effort)
        if solved is None:
            return
        value, effort = solved
        yield move, value


def parted(value: int) -> tuple[int, int]:
    """A value as its result (1 wins the game, -1 loses it, 0 does not end it) and its lead."""
    result = round(value / layout.WON)
    return result, value - result * layout.WON
