"""The bots that stand on the kernel: builder, sampler, expert and the levels."""

from __future__ import annotations

import math
from random import Random

from cassino.bots import endings
from cassino.bots.analysis import Budget, Search
from cassino.bots.levels import Level
from cassino.bots.packed_view import LEARNED, PLAIN, PackedView
from cassino.bots.simple import winning_capture
from cassino.kernel import layout
from cassino.kernel.runtime.pack import unpack_move
from cassino.rules.moves import Move
from cassino.rules.view import View


class BuilderBot:
    """As greedy, but it also builds, valuing a build at 3/4 of its cards' worth."""

    def choose(self, view: View) -> Move:
        if winning := winning_capture(view):
            return winning
        moves, best = PackedView(view, 0, PLAIN).listed(layout.SEARCH)
        return unpack_move(moves[best])


class SamplerBot:
    """Tries each move in imagined worlds, where builder finishes the deal. The baseline."""

    moves = layout.SEARCH

    def __init__(self, seed: int | None = None, effort: int | None = None) -> None:
        self._rng = Random(seed)
        self._worlds = effort or 30

    def choose(self, view: View) -> Move:
        packed = PackedView(view, self._rng.getrandbits(64), PLAIN)
        if solved := endings.best_move(packed, math.inf, endings.EFFORT):
            return unpack_move(solved[0])
        if winning := winning_capture(view):
            return winning
        moves = list(packed.candidates(self.moves, layout.MAX_TRIED))
        if len(moves) > 1:
            totals = list(map(math.fsum, packed.try_moves(moves, self._worlds).leads))
            moves = [moves[totals.index(max(totals))]]
        return unpack_move(moves[0])


class LevelBot:
    """The net at first sight, with a level's habits. The same view always gets the same move."""

    def __init__(self, level: Level) -> None:
        self.level = level

    def choose(self, view: View) -> Move:
        packed = PackedView(view, 0, LEARNED)
        if self.level.solves and (solved := endings.best_move(packed, math.inf, endings.EFFORT)):
            return unpack_move(solved[0])
        packed.take_up(self.level.habits)
        moves, best = packed.listed(layout.SEARCH)
        return unpack_move(moves[best])


class ExpertBot:
    """Plays the first choice of its analysis."""

    def __init__(self, seed: int | None, budget: Budget) -> None:
        self._rng, self._budget = Random(seed), budget

    def search(self, view: View) -> Search:
        return Search(view, self._rng.getrandbits(64), self._budget)

    def choose(self, view: View) -> Move:
        return self.search(view).best_move()
