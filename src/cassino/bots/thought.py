"""Putting a view to the kernel: listing moves, solving endings and trying moves in worlds."""

from __future__ import annotations

import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from cassino.bots.weights import net_for
from cassino.kernel import layout, pack
from cassino.kernel.layout import Array
from cassino.kernel.load import kernel
from cassino.rules.cards import Card
from cassino.rules.clues import clues_from
from cassino.rules.moves import Move
from cassino.rules.view import View, spot_of

_SLICE = 10_000  # the solver's work between looks at the clock: about a millisecond
_ENDLESS = 10 * layout.WON


class _Memory(threading.local):
    """The kernel's working space. It runs without the GIL, so each thread has its own."""

    def __init__(self) -> None:
        self.states = pack.records(layout.STATE, layout.MAX_PLIES + 1)
        self.lists = pack.records(layout.MOVE_LIST, layout.MAX_PLIES)
        self.scratch = pack.records(layout.SCRATCH)[0]
        self.mind = pack.records(layout.MIND)[0]


_memory = _Memory()


class Manner(NamedTuple):
    """How to play worlds out. `layout.QUESTION` explains each field."""

    learned: bool = False
    temperature: float = 0
    glances: int = 0
    glance_share: float = 0
    further: float = 0


PLAIN = Manner()
LEARNED = Manner(learned=True, temperature=0.25, further=0.8)
WARY = LEARNED._replace(temperature=0.18, glances=8, glance_share=0.6)
# With several hidden hands, a close reading of each leaves all the weight on a world or two.
_LOOSE = LEARNED._replace(temperature=1.0, further=0)


@dataclass
class Trials:
    """Results by world (rows) and move (columns), and the weight of each world."""

    weights: Array
    leads: Array
    chances: Array


class Thought:
    """One seat's thinking about one move. All that it is given is the view."""

    def __init__(self, view: View, seed: int, manner: Manner) -> None:
        self.view = view
        self.seat = spot_of(view).seat
        self._kernel = kernel()
        self._manner = _LOOSE if manner.learned and view.players > 2 else manner
        self._net = net_for(view.rules, view.players)
        self._setup = pack.pack_setup(view.rules, view.players, view.dealer, view.totals)
        self._question: layout.Question = None
        _memory.scratch["random"] = seed % 2**64

    @property
    def sees_all(self) -> bool:
        """In a two-player last deal, the unseen cards are the other hand."""
        view = self.view
        return view.players == 2 and len(view.unseen) == view.hand_sizes[1 - self.seat]

    def listed(self, which: int) -> tuple[list[int], int]:
        """The packed moves of a set, and the place of the best at first sight."""
        view, memory = self.view, _memory
        hands: list[Sequence[Card]] = [view.unseen[:size] for size in view.hand_sizes]
        hands[self.seat] = view.hand  # of the others, only the sizes are read
        pack.pack_state(memory.states[0], view, hands)
        best = self._kernel.list_moves(
            self._setup, memory.states, memory.scratch, memory.lists, self._net, memory.mind,
            which, self._manner.learned,
        )  # fmt: skip
        return memory.lists[0]["move"][: memory.lists[0]["count"]].tolist(), best

    def candidates(self, which: int, most: int) -> list[int]:
        """Up to `most` moves, the best at first sight first."""
        moves, best = self.listed(layout.SEARCH)
        if which != layout.SEARCH and len(self.view.loose) <= 12:
            wider, wider_best = self.listed(which)
            moves, best = (wider, wider_best) if len(wider) < 200 else self.listed(layout.SEARCH)
        values = _memory.mind["value"][: len(moves)].tolist() if self._manner.learned else None
        order = sorted(range(len(moves)), key=lambda i: -values[i] if values else i != best)
        return [moves[index] for index in order[:most]]

    def solve(
        self, move: int, deadline: float, work: float, to_beat: int = -_ENDLESS
    ) -> tuple[int, float] | None:
        """A move's exact value (`to_beat`, if it is no better) and the work left over.

        None if the time or the work runs out. Only for when the seat `sees_all`.
        """
        memory, solver = _memory, pack.records(layout.SOLVER)[0]
        hands = [self.view.hand if seat == self.seat else self.view.unseen for seat in (0, 1)]
        pack.pack_state(memory.states[0], self.view, hands)
        memory.lists[0]["count"], memory.lists[0]["move"][0] = 1, move
        solver["alpha"][0], solver["beta"][0] = to_beat, _ENDLESS
        while work > 0 and time.perf_counter() < deadline:
            status = self._kernel.solve(
                self._setup, solver, memory.states, memory.lists, memory.scratch, _SLICE
            )
            if status != layout.WORKING:
                return (int(solver["alpha"][0]), work) if status == layout.SOLVED else None
            work -= _SLICE
        return None

    def try_moves(self, moves: Sequence[int], worlds: int) -> Trials:
        memory = _memory
        if self._question is None:
            self._question = self._ask()
        self._pack_deal_start()
        self._question["move"][: len(moves)], self._question["move_count"] = moves, len(moves)
        trials = Trials(np.zeros(worlds), *np.zeros((2, worlds, len(moves))))
        self._kernel.try_moves(
            self._setup, self._question, memory.states, memory.scratch, memory.lists, self._net,
            memory.mind, trials.weights, trials.leads, trials.chances,
        )  # fmt: skip
        return trials

    def _this_deal(self) -> tuple[View, list[tuple[int, Move]]]:
        """The view when this deal was dealt, and the moves since."""
        view = self.view
        start = view.dealt or view
        count = sum(start.hand_sizes) - sum(view.hand_sizes)
        return start, [(m.seat, m.move) for m in view.moves[len(view.moves) - count :]]

    def _pack_deal_start(self) -> None:
        start, past = self._this_deal()
        hands = [[m.card for mover, m in past if mover == seat] for seat in range(start.players)]
        hands[self.seat] += self.view.hand
        pack.pack_state(_memory.states[0], start, hands)

    def _ask(self) -> layout.Question:
        view, question = self.view, pack.records(layout.QUESTION)[0]
        past = [pack.pack_move(move) for _, move in self._this_deal()[1]]
        question["past"][: len(past)], question["past_count"] = past, len(past)
        question["seat"], question["unseen"] = self.seat, pack.mask(view.unseen)
        for name, setting in self._manner._asdict().items():
            question[name] = setting
        if view.stock_size > 4 * view.players:  # before that, it adds more noise than it is worth
            question["further"] = 0
        for seat, clues in enumerate(clues_from(view)):
            if seat != self.seat:
                question["hidden"][seat] = view.hand_sizes[seat]
                question["banned"][seat] = pack.mask(
                    card for card in clues.earliest if not clues.could_hold(card)
                )
                for held in clues.held:
                    question["held"][seat, held.value] += 1
        return question
