"""The one search. The expert plays its best move, and the coach reads the rest."""

from __future__ import annotations

import math
import time
from collections.abc import Collection, Generator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from random import Random
from typing import NamedTuple, TypeVar

from cassino.bots import endings
from cassino.bots.packed_view import LEARNED, PLAIN, PackedView, Solved
from cassino.bots.race import Race
from cassino.bots.styles import BEST, Style
from cassino.bots.threads import Threads
from cassino.kernel import layout
from cassino.kernel.runtime.pack import pack_move, unpack_move
from cassino.rules import deal, finish
from cassino.rules.errors import CassinoError
from cassino.rules.moves import Move
from cassino.rules.round import Round
from cassino.rules.view import View
from cassino.words import say

T = TypeVar("T")
Pausing = Generator[None, None, T]  # work that lets a browser's one thread do other things

SOLVING_SHARE = 0.85  # of the time to think; if that is not enough, play-outs have the rest
NEAR_LEAD, NEAR_WIN = 0.1, 0.005  # smaller gaps than these are a tie, however well measured
MOST_CARDS, MOST_LOOSE = 16, 12  # that `solve` takes on: still to be played, and on the table
_MOST_SOLVING = 30 * endings.EFFORT
_SECOND_LOOK, _WHIM = 200, 0.5  # its worlds, and how far its players stray


def finished(work: Pausing[T]) -> T:
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result


class Budget(NamedTuple):
    """Whichever runs out first. With no limit on the seconds, a search repeats exactly."""

    seconds: float = math.inf
    worlds: float = math.inf
    work: float = math.inf  # like seconds, but the same on every machine
    threads: int = 1


AT_A_TABLE = Budget(work=120_000)
_CLOSING = 2  # this near the target, little but the game matters
_PER_GAME, _PER_GAME_WHEN_CLOSING = 60, 10_000  # what a won game is worth, in points of lead


@dataclass(frozen=True)
class Choice:
    """A move, with the lead that it can expect this round and its chance of winning the game."""

    move: Move
    lead: float
    win: float
    error: float  # the standard error of the gap between this lead and the best choice's
    tied: bool  # whether the search cannot tell it from the best choice
    result: int | None  # if exact: 1 wins the game, -1 loses it, 0 does not end it
    _view: View = field(repr=False, compare=False)
    _solved: Sequence[int] = field(default=(), repr=False, compare=False)

    @cached_property
    def line(self) -> tuple[Move, ...]:
        """This move and those expected after it. Unless exact, they are from one imagined deal."""
        if self._solved:
            return tuple(map(unpack_move, self._solved))
        now, line = imagined_deal(self._view).play(self.move), [self.move]
        while now.turn is not None and now.step and not deal.is_deal(now.step.receivers):
            if len(line) == now.rules.deal_size(now.players):
                break
            line.append(next(iter(evaluate(now.view(now.turn)))))
            now = now.play(line[-1])
        return tuple(line)


def evaluate(view: View) -> dict[Move, float]:
    leads = PackedView(view, 0, LEARNED).candidates(layout.DISTINCT, BEST.candidates)
    return {unpack_move(move): lead for move, lead in leads.items()}


def imagined_deal(view: View) -> Round:
    """The round in which the lines from this view are played."""
    return view.sample(Random(0))


@dataclass(frozen=True)
class Analysis:
    choices: tuple[Choice, ...]  # the best first
    exact: bool  # nothing was hidden, and the search reached the end


class Search:
    """Of one view, once: ask for `best_move` or for `analysis`, whose first choice is the same."""

    def __init__(
        self, view: View, seed: int, budget: Budget, style: Style = BEST, *, doubting: bool = False
    ) -> None:
        self._seed, self._style = seed, style
        manner = style.manner_for(view)
        if doubting:  # it reads nothing into the moves so far, and everyone may go wrong
            manner = manner._replace(temperature=0, glances=0, whim=(_WHIM,) * view.players)
        another = partial(PackedView, view, seed, manner)
        self._packed = packed = another()
        self._start = time.perf_counter()  # waiting for the compiler, or the disk, is not thinking
        self._view, self._budget = view, budget
        self._trying = Threads(packed, another, seed, budget.threads).trials
        rules, side = view.rules, view.rules.side_of(packed.seat, view.players)
        closing = rules.target - view.totals[side] <= _CLOSING
        closing &= not (rules.lowest_wins or rules.steal_tops)  # a point is then no sure gain
        closing = closing or finish.needs(rules, view.totals)[side] is not None
        self._is_closing = closing
        self._per_game = _PER_GAME_WHEN_CLOSING if closing else _PER_GAME
        self._moves = packed.candidates(layout.DISTINCT, style.candidates * (4 if closing else 1))

    def best_move(self) -> Move:
        packed = self._packed
        rivals = packed.listed(layout.DISTINCT)[0] if packed.sees_all else self._moves
        if len(rivals) < 2:
            return unpack_move(next(iter(self._moves)))
        solved = self._solve()
        return unpack_move(solved[0] if solved else finished(self._race()).best)

    def analysis(self, also: Sequence[Move] = ()) -> Analysis:
        """The promising moves, and `also` these, whatever the net thinks of them."""
        return finished(self.analysing(also))

    def analysing(self, also: Sequence[Move] = ()) -> Pausing[Analysis]:
        extra = list(map(pack_move, also))
        if solved := self._solve():
            values = dict([solved, *endings.values(self._packed, extra, math.inf)])
            if values.keys() >= set(extra):
                others = [m for m in self._packed.listed(layout.DISTINCT)[0] if m not in values]
                values.update(endings.values(self._packed, others, self._deadline()))
                return Analysis(_exact(self._packed, values), exact=True)
        return Analysis(self._estimates((yield from self._race(extra))), exact=False)

    def checking(self, found: Analysis, moves: Collection[Move]) -> Pausing[Analysis]:
        """The analysis, with these moves no further behind the best than a second look agrees.

        The search counts on having read the other hands rightly, and on good play to come, which
        makes its gaps larger than they turn out. This may take half as long again as the search.
        """
        if found.exact:
            return found
        (best, *others), deadline = found.choices, time.perf_counter() + self._budget.seconds / 2
        for place, choice in enumerate(others):
            if choice.move in moves and not choice.tied and choice.lead < best.lead:
                others[place] = yield from self._looking_again(best, choice, deadline)
        # Until the game is closing, they go by their leads, as they are shown.
        others.sort(key=lambda each: (not each.tied, -each.win * self._is_closing, -each.lead))
        return Analysis((best, *others), exact=False)

    def _looking_again(self, best: Choice, choice: Choice, deadline: float) -> Pausing[Choice]:
        again = Search(self._view, self._seed + 1, self._budget, self._style, doubting=True)
        pair = [pack_move(best.move), pack_move(choice.move)]
        race = Race(self._view, again._trying, {}, self._per_game, pair)
        yield from race.run(deadline, _SECOND_LOOK, math.inf)
        if len(race.weights) < _SECOND_LOOK / 2:  # out of time: so few would be noise
            return choice
        ahead, behind = race.results.values()
        gap = max(race.gap(ahead.leads, behind.leads)[0], 0.0)
        tied = gap < NEAR_LEAD and race.gap(ahead.chances, behind.chances)[0] < NEAR_WIN
        return replace(choice, lead=max(choice.lead, best.lead - gap), tied=tied)

    def _deadline(self, share: float = 1) -> float:
        return self._start + share * self._budget.seconds

    def _solve(self) -> tuple[int, Solved] | None:
        effort = math.inf if self._budget.worlds == math.inf else endings.EFFORT
        effort = min(effort, self._budget.work)
        return endings.best_move(self._packed, self._deadline(SOLVING_SHARE), effort)

    def _race(self, kept: Sequence[int] = ()) -> Pausing[Race]:
        race = Race(self._view, self._trying, self._moves, self._per_game, kept)
        yield from race.run(self._deadline(), self._budget.worlds, self._budget.work)
        return race

    def _estimates(self, race: Race) -> tuple[Choice, ...]:
        """A dropped move is measured against the best, over the worlds that they shared."""
        best, found = race.results[race.best], []
        lead, win = race.mean(best.leads), race.mean(best.chances)
        for move, results in race.results.items():
            behind, doubt = race.gap(best.values, results.values)
            less_lead, error = race.gap(best.leads, results.leads)
            less_win = race.gap(best.chances, results.chances)[0]
            tied = behind < 2 * doubt or (less_lead < NEAR_LEAD and less_win < NEAR_WIN)
            chance = min(max(win - less_win, 0.0), 1.0)
            choice = Choice(
                unpack_move(move), lead - less_lead, chance, error, tied, None, self._view
            )
            found.append(((move != race.best, behind), choice))
        return tuple(choice for _, choice in sorted(found, key=lambda pair: pair[0]))


def solve_all(view: View) -> tuple[Choice, ...]:
    """Every legal move of a two-player last deal, solved."""
    packed = PackedView(view, 0, PLAIN)
    return _exact(packed, dict(endings.values(packed, packed.listed(layout.EVERY)[0], math.inf)))


def solve(now: Round) -> Analysis:
    """Every legal move, solved with the hands and the stock open."""
    view = now.view(now.turn)
    if (sides := now.rules.sides(now.players)) != 2:
        words = say("Only a round with two sides can be solved, not {count}.", count=sides)
        raise CassinoError("not_two_sides", words)
    if sum(view.hand_sizes) + view.stock_size > MOST_CARDS or len(view.loose) > MOST_LOOSE:
        words = say(
            "That is too big to solve. The most is {cards} cards still to be played, with {loose} "
            "loose on the table.",
            cards=MOST_CARDS,
            loose=MOST_LOOSE,
        )
        raise CassinoError("too_big", words)
    packed = PackedView(view, 0, PLAIN)
    packed.show(now)
    moves = packed.listed(layout.EVERY)[0]
    values = dict(endings.values(packed, moves, math.inf, _MOST_SOLVING))
    if len(values) < len(moves) or len(moves) == layout.MAX_MOVES:
        raise CassinoError("too_big", say("That has too many ways to play on to be solved."))
    return Analysis(_exact(packed, values), exact=True)


def _exact(packed: PackedView, values: dict[int, Solved]) -> tuple[Choice, ...]:
    """A won game first, then the largest lead. Equals keep their order."""
    best, choices = max(found.value for found in values.values()), []
    for move, (value, line, win) in sorted(values.items(), key=lambda pair: -pair[1].value):
        result, lead = endings.parted(value)
        tied, view = value == best, packed.view
        choices.append(Choice(unpack_move(move), float(lead), win, 0.0, tied, result, view, line))
    return tuple(choices)
