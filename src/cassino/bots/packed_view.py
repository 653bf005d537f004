"""Putting a view to the kernel: listing moves, solving endings and trying moves in worlds."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from operator import add
from random import Random
from typing import NamedTuple

from cassino.bots.levels import Habits
from cassino.bots.simple import GreedyBot
from cassino.bots.weights import net_for
from cassino.kernel import layout
from cassino.kernel.layout import Net, State
from cassino.kernel.runtime import pack
from cassino.kernel.runtime.load import kernel
from cassino.rules.cards import Card, Cards
from cassino.rules.hidden.clues import clues_from
from cassino.rules.moves import Move
from cassino.rules.round import Round
from cassino.rules.view import View, spot_of

_SLICE = 10_000  # the solver's work between looks at the clock: about a millisecond
_A_CAPTURE = 3  # cards: piles grow by so many at a time, which makes them more uneven


class Manner(NamedTuple):
    """How to play worlds out. `layout.QUESTION` explains each field."""

    learned: bool = False
    temperature: float = 0
    glances: int = 0
    glance_share: float = 0
    further: float = 0
    reach: int = 0
    whim: tuple[float, ...] = ()


PLAIN = Manner()
LEARNED = Manner(learned=True, temperature=0.25, further=0.8)
WARY = LEARNED._replace(temperature=0.18, glances=8, glance_share=0.6)
# With several hidden hands, a closer reading of each wins no more in a match.
LOOSE = LEARNED._replace(temperature=1.0, further=0)
# Long hands take too long to play out, or to read.
SHORT = Manner(learned=True, reach=3)


class Trials(NamedTuple):
    """The weight of each world; for each move, its results world by world; and the work done."""

    weights: list[float]
    leads: list[list[float]]
    chances: list[list[float]]
    work: int = 0


class Imagined(NamedTuple):
    """All the worlds so far, kept or not. Their mean weight says which new ones are light."""

    worlds: float = 0
    weight: float = 0


class Solved(NamedTuple):
    """A move's exact value, the moves that lead to it, and the chance of the game after them."""

    value: int
    line: list[int]
    win: float


class PackedView:
    """One seat's thinking about one move. It is given only the view, and shares no memory."""

    def __init__(self, view: View, seed: int, manner: Manner, net: Net | None = None) -> None:
        self.view = view
        self.seat = spot_of(view).seat
        self._kernel, self._net = kernel(), net or net_for(view.rules, view.players)
        self._work = work = self._kernel.work()
        self._knows_clues = False
        self._hands = [view.hand if seat == self.seat else view.unseen for seat in (0, 1)]
        work.setup = pack.pack_setup(view.rules, view.players, view.dealer, view.totals, view.carry)
        work.question = layout.QUESTION(**manner._asdict())
        work.scratch.random = seed % 2**64

    def take_up(self, habits: Habits) -> None:
        """Rank moves as one with these habits would."""
        opening = self.view.opening or self.view
        seen = pack.mask([*opening.hand, *opening.loose])
        self._work.question.habits = layout.HABITS(**habits._asdict(), opening=seen)

    def show(self, now: Round) -> None:
        """Open the hands and the stock to `solve`. No bot does this."""
        self._hands = list(now.hands)
        self._work.setup.stock[: len(now.stock)] = now.stock[::-1]

    @property
    def sees_all(self) -> bool:
        """In a two-player last deal, the unseen cards are the other hand."""
        view = self.view
        is_last = view.players == 2 and len(view.unseen) == view.hand_sizes[1 - self.seat]
        return is_last and view.has_whole_piles

    def listed(self, which: int) -> tuple[list[int], int]:
        """The packed moves of a set, and the place of the best at first sight."""
        view, work = self.view, self._work
        hands: list[Sequence[Card]] = [view.unseen[:size] for size in view.hand_sizes]
        hands[self.seat] = view.hand  # of the others, only the sizes are read
        pack.pack_state(work.states[0], view, hands)
        if work.question.learned:
            self._give_clues()
            self._pack_deal_start(work.states[1])
        best = self._kernel.list_moves(work, self._net, which)
        moves = work.lists[0]
        if not moves.count:  # on some absurd table, the limits could cut off every move
            moves.count, moves.move[0] = 1, pack.pack_move(GreedyBot().choose(view))
            return self.listed(layout.GIVEN)
        return moves.move[: moves.count], best

    def candidates(self, which: int, most: int) -> dict[int, float]:
        """Up to `most` moves, the best first, each with its lead if the net chooses."""
        moves, best = self.listed(layout.SEARCH)
        if which != layout.SEARCH and len(self.view.loose) <= 12:
            wider, wider_best = self.listed(which)
            moves, best = (wider, wider_best) if len(wider) < 200 else self.listed(layout.SEARCH)
        values = self._work.mind.value[: len(moves)]
        if not self._work.question.learned:
            values = [index == best for index in range(len(moves))]
        return dict(sorted(zip(moves, values, strict=True), key=lambda pair: -pair[1])[:most])

    def solve(
        self,
        move: int,
        deadline: float,
        effort: float,
        to_beat: int = -layout.ENDLESS,
        below: int = layout.ENDLESS,
    ) -> tuple[Solved, float] | None:
        """A move's exact value (`to_beat`, if it is no better) and the effort left over.

        The value must be known to lie `below` that. None if the time or the effort runs out. Only
        for when the seat `sees_all`, or after `show`.
        """
        work, solver = self._work, self._work.solver
        pack.pack_state(work.states[0], self.view, self._hands)
        work.lists[0].count, work.lists[0].cut, work.lists[0].move[0] = 1, False, move
        pack.start_solver(solver, to_beat, below)
        while effort > 0 and time.perf_counter() < deadline:
            status = self._kernel.solve(work, self._net, _SLICE)
            if status == layout.SOLVED:
                line = solver.line[0][: solver.line_end[0]]
                return Solved(solver.alpha[0], line, solver.chance), effort
            if status == layout.TOO_CROWDED:
                break
            effort -= _SLICE
        return None

    def try_moves(self, moves: Sequence[int], worlds: int) -> Trials:
        work = self._work
        self._give_clues()
        work.question.move[: len(moves)], work.question.move_count = moves, len(moves)
        work.question.work = 0
        trials = Trials([], [[] for _ in moves], [[] for _ in moves])
        at_once = layout.MAX_WORLDS if self.view.has_whole_piles else 1
        for done in range(0, worlds, at_once):
            beneath = () if self.view.has_whole_piles else self._imagine_piles()
            self._pack_deal_start(work.states[0], beneath)
            more = self._kernel.try_moves(work, self._net, min(worlds - done, at_once))
            trials.weights.extend(work.weight[:more])
            for index in range(len(moves)):
                trials.leads[index] += work.lead[index][:more]
                trials.chances[index] += work.chance[index][:more]
        return trials._replace(work=work.question.work)

    def try_afresh(
        self, moves: Sequence[int], worlds: int, seed: int, imagined: Imagined
    ) -> tuple[Trials, Imagined]:
        """As `try_moves`, whatever it has tried before. Gives what it adds, too."""
        question = self._work.question
        self._work.scratch.random, question.fresh = seed, 0
        question.weight_count, question.weight_sum = imagined
        trials = self.try_moves(moves, worlds)
        count, weight = question.weight_count, question.weight_sum
        return trials, Imagined(count - imagined.worlds, weight - imagined.weight)

    def _this_deal(self) -> tuple[View, list[tuple[int, Move]]]:
        """The view when this deal was dealt, and the moves since."""
        view = self.view
        start = view.dealt or view
        count = sum(start.hand_sizes) - sum(view.hand_sizes)
        return start, [(m.seat, m.move) for m in view.moves[len(view.moves) - count :]]

    def _pack_deal_start(self, state: State, beneath: Sequence[Cards] = ()) -> None:
        start, past = self._this_deal()
        if beneath:
            start = replace(start, piles=tuple(map(add, beneath, start.piles)))
        hands = [[m.card for mover, m in past if mover == seat] for seat in range(start.players)]
        hands[self.seat] += self.view.hand
        pack.pack_state(state, start, hands)

    def _imagine_piles(self) -> list[Cards]:
        """For one world: choose which unseen cards are still in play, and who won the others."""
        view, work = self.view, self._work
        rng = Random(work.scratch.random)
        now = view.sample(rng)
        in_play = {*chain(*now.hands, now.stock)}
        work.question.unseen = pack.mask(in_play.difference(view.hand))
        named = in_play.union(view.loose, *view.piles, *(build.cards for build in view.builds))
        gone = [card for card in view.rules.cards(view.players) if card not in named]
        rng.shuffle(gone)
        # A pile that can be stolen shows its top card, so one that shows none is empty.
        seats = [
            seat for seat, pile in enumerate(view.piles) if pile or not view.rules.has_stealing
        ]
        piles: list[Cards] = [()] * view.players
        for start in range(0, len(gone) if seats else 0, _A_CAPTURE):
            piles[rng.choice(seats)] += tuple(gone[start : start + _A_CAPTURE])
        return piles

    def _give_clues(self) -> None:
        if self._knows_clues:
            return
        view, question, self._knows_clues = self.view, self._work.question, True
        past = [pack.pack_move(move) for _, move in self._this_deal()[1]]
        question.past[: len(past)], question.past_count = past, len(past)
        question.seat, question.unseen = self.seat, pack.mask(view.unseen)
        if view.stock_size > view.rules.deal_size(view.players):
            question.further = 0  # so early, it adds more noise than sense
        for seat, clues in enumerate(clues_from(view)):
            if seat != self.seat:
                question.hidden[seat] = view.hand_sizes[seat]
                question.banned[seat] = pack.mask(
                    card for card in clues.earliest if not clues.could_hold(card)
                )
                for held in clues.held:
                    question.held[seat][held.value] += 1
