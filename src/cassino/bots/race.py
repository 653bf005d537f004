"""Trying moves in more and more imagined worlds, dropping those that are clearly behind."""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from operator import mul, sub

from cassino.bots.packed_view import Trials
from cassino.bots.styles import has_long_hands
from cassino.rules.view import View

_ENOUGH = 100  # worlds, to go by them alone and to drop a move
_A_POINT = 0.04  # of lead adds about this much to the chance of the game
_LONG_HANDS = 1.7  # make the same counted work take this many times as long

Trying = Callable[[Sequence[int], int], Iterator[Trials]]  # moves in so many worlds, in pieces


@dataclass
class Results:
    """One move's, world by world, up to when it was dropped."""

    leads: list[float] = field(default_factory=list)
    chances: list[float] = field(default_factory=list)
    values: list[float] = field(default_factory=list)  # the two in one number


class Race:
    """`moves` have the leads that the net gives them, the best first. `kept` are never dropped."""

    def __init__(
        self,
        view: View,
        trying: Trying,
        moves: Mapping[int, float],
        per_game: float,
        kept: Collection[int] = (),
    ) -> None:
        self._trying, self._at_sight = trying, moves
        self._per_game, self._kept = per_game, kept
        # About so many worlds choose as well as the net does.
        self._as_good = 20 if view.players == 2 or has_long_hands(view) else 100
        self.weights: list[float] = []
        self.results = {move: Results() for move in (*moves, *kept)}
        self.best = next(iter(self.results))
        self.work, self._pace = 0.0, _LONG_HANDS if has_long_hands(view) else 1

    def run(self, deadline: float, worlds: float, work: float) -> Iterator[None]:
        """It pauses every few milliseconds, which changes nothing."""
        racing, batch = list(self.results), 1
        while batch > 0 and (len(racing) > 1 or len(self.weights) < _ENOUGH):
            began, work_before = time.perf_counter(), self.work
            for trials in self._trying(racing, batch):
                self._note(racing, trials)
                yield
            now, done = time.perf_counter(), len(self.weights)
            self.best = max(racing, key=self._worth)
            if done >= _ENOUGH:
                racing = [move for move in racing if self._stays(move)]
            in_time = (deadline - now) / max(now - began, 1e-6)  # batches like the last
            in_work = (work - self.work) / max(self.work - work_before, batch)
            wanted = max(3 * done, 8) if done < _ENOUGH else done // 2
            batch = int(min(wanted, worlds - done, 0.6 * batch * min(in_time, in_work)))
            if done >= _ENOUGH and batch < 8:
                break

    def _worth(self, move: int) -> float:
        """A few worlds know less than the net, so its view counts too, fading as they add up."""
        searched, done = self.mean(self.results[move].values), len(self.weights)
        if done >= _ENOUGH:
            return searched
        at_sight = self._at_sight.get(move, -math.inf) * (1 + _A_POINT * self._per_game)
        trust = self._as_good * (1 - done / _ENOUGH)
        return (done * searched + trust * at_sight) / (done + trust)

    def mean(self, numbers: Sequence[float]) -> float:
        return float(sum(map(mul, self.weights, numbers)) / sum(self.weights[: len(numbers)]))

    def gap(self, ahead: Sequence[float], behind: Sequence[float]) -> tuple[float, float]:
        """The mean difference over the worlds that both were tried in, and its standard error."""
        gaps = list(map(sub, ahead, behind))
        mean = self.mean(gaps)
        spread = math.hypot(*[w * (gap - mean) for w, gap in zip(self.weights, gaps, strict=False)])
        return mean, spread / sum(self.weights[: len(gaps)])

    def _stays(self, move: int) -> bool:
        if move == self.best or move in self._kept:
            return True
        behind, error = self.gap(self.results[self.best].values, self.results[move].values)
        return behind < 3 * error

    def _note(self, moves: Sequence[int], trials: Trials) -> None:
        per_game = self._per_game
        self.weights += trials.weights
        self.work += self._pace * trials.work
        for move, leads, chances in zip(moves, trials.leads, trials.chances, strict=True):
            results = self.results[move]
            results.leads += leads
            results.chances += chances
            results.values += [a + per_game * b for a, b in zip(leads, chances, strict=True)]
