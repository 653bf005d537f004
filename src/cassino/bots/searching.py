"""The bots that stand on the kernel: builder, sampler and expert."""

from __future__ import annotations

import math
import time
from random import Random

import numpy as np

from cassino.bots.simple import GreedyBot
from cassino.bots.thought import PLAIN, WARY, Thought
from cassino.bots.weights import net_for
from cassino.kernel import layout
from cassino.kernel.layout import Array
from cassino.kernel.load import kernel
from cassino.kernel.pack import unpack_move
from cassino.rules.moves import Move
from cassino.rules.view import View

CANDIDATES = 8
POINTS_PER_GAME = 60  # a won game is worth this many points of lead
CLOSING, CLOSING_POINTS_PER_GAME = 2, 10_000  # this near the target, little but the game matters
SOLVER_WORK = 3_000_000  # about a third of a second
SOLVING_SHARE = 0.85  # of the time to think; if that is not enough, play-outs have the rest
_MOST_EQUALS = 8


def _is_closing(view: View) -> bool:
    return view.rules.target - view.totals[(view.seat or 0) % len(view.totals)] <= CLOSING


def _unless_cut(view: View, move: int | None) -> Move:
    """The search's limits could, on some absurd table, cut off every move."""
    return GreedyBot().choose(view) if move is None else unpack_move(move)


def solved_move(thought: Thought, deadline: float, work: float) -> int | None:
    """The best move of an ending, if all cards are known and it can be solved in time.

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
        result = thought.solve(move, deadline, work, value - 1)
        if result is None:
            return None
        found, work = result
        if found > value:
            best, value = [], found
        if found == value and len(best) < _MOST_EQUALS:
            best.append(move)
    return best[thought.try_moves(best, 1).leads[0].argmax() if len(best) > 1 else 0]


class BuilderBot:
    """As greedy, but it also builds, valuing a build at 3/4 of its cards' worth."""

    def choose(self, view: View) -> Move:
        moves, best = Thought(view, 0, PLAIN).listed(layout.SEARCH)
        return _unless_cut(view, moves[best] if moves else None)


class SamplerBot:
    """Tries each move in imagined worlds, where builder finishes the deal. The baseline."""

    moves = layout.SEARCH

    def __init__(self, seed: int | None = None, effort: int | None = None) -> None:
        self._rng = Random(seed)
        self._worlds = effort or 30

    def choose(self, view: View) -> Move:
        thought = Thought(view, self._rng.getrandbits(64), PLAIN)
        solved = solved_move(thought, math.inf, SOLVER_WORK)
        if solved is not None:
            return unpack_move(solved)
        moves = thought.candidates(self.moves, layout.MAX_TRIED)
        if len(moves) > 1:
            moves = [moves[thought.try_moves(moves, self._worlds).leads.sum(axis=0).argmax()]]
        return _unless_cut(view, next(iter(moves), None))


class ExpertBot:
    """Plays out each promising move with the net, in worlds that explain the others' moves."""

    def __init__(
        self, seed: int | None = None, think: float | None = None, effort: int | None = None
    ) -> None:
        self._rng = Random(seed)
        self._think = math.inf if effort else 0.1 if think is None else think
        self._worlds = effort or math.inf

    def choose(self, view: View) -> Move:
        kernel()  # waiting for the compiler, or the disk, is not thinking
        net_for(view.rules, view.players)
        start = time.perf_counter()
        thought = Thought(view, self._rng.getrandbits(64), WARY)
        # The net ranks moves by lead, so a small, sure point may be far down its list.
        moves = thought.candidates(layout.DISTINCT, CANDIDATES * (4 if _is_closing(view) else 1))
        if len(moves) < 2:
            return _unless_cut(view, next(iter(moves), None))
        work = SOLVER_WORK if self._think == math.inf else math.inf
        solved = solved_move(thought, start + SOLVING_SHARE * self._think, work)
        if solved is None:
            solved = self._race(thought, moves, start + self._think)
        return unpack_move(solved)

    def _race(self, thought: Thought, moves: list[int], deadline: float) -> int:
        """Try the moves in more and more worlds, dropping those that are clearly behind."""
        weights, results = np.zeros(0), np.zeros((0, len(moves)))
        best, batch = moves[0], 1
        enough = 16 if thought.view.players == 2 else 100  # fewer know less than the net alone
        per_game = CLOSING_POINTS_PER_GAME if _is_closing(thought.view) else POINTS_PER_GAME
        while batch > 0 and len(moves) > 1:
            began = time.perf_counter()
            trials = thought.try_moves(moves, batch)
            now = time.perf_counter()
            weights = np.concatenate([weights, trials.weights])
            results = np.concatenate([results, trials.leads + per_game * trials.chances])
            behind, error = gaps_to_best(weights, results)
            if len(weights) >= enough:
                best = moves[behind.argmin()]
            if len(weights) >= 100:
                keep = (behind < 3 * error) | (np.arange(len(moves)) == behind.argmin())
                moves, results = (
                    [m for m, k in zip(moves, keep, strict=True) if k],
                    results[:, keep],
                )
            in_time = 0.6 * (deadline - time.perf_counter()) * batch / max(now - began, 1e-6)
            batch = int(
                min(
                    max(3 * len(weights), 8) if len(weights) < 100 else len(weights) // 2,
                    self._worlds - len(weights),
                    in_time,
                )
            )
            if len(weights) >= 100 and batch < 8:
                break
        return best


def gaps_to_best(weights: Array, results: Array) -> tuple[Array, Array]:
    """How far each move is behind the best, and the standard error of that, world by world."""
    shares = weights / weights.sum()
    means = np.einsum("w,wm->m", shares, results)
    behind = means.max() - means
    spread = results[:, [means.argmax()]] - results - behind
    return behind, np.sqrt(np.einsum("w,wm->m", shares**2, spread**2))
