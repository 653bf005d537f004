"""What a move cost, judged from its own player's view."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from cassino.bots.analysis import Analysis, Budget, Choice, Pausing, Search, finished
from cassino.bots.styles import QUICK
from cassino.rules.moves import Move
from cassino.rules.options import Rules
from cassino.rules.round import Round
from cassino.rules.view import View, spot_of

BUDGET = Budget(seconds=1, worlds=300)
MISTAKE = 0.5  # points that a move must cost, beyond any doubt, to be called one
DOUBT = 3  # standard errors
_HANDFUL, _GRADES = 4, (0.3, 1.0)  # moves, and the points lost in them


class Judged(NamedTuple):
    """One move. `cost` is what it lost against the best move, or 0 if that could be noise."""

    seat: int
    played: Move
    best: Move
    win: float  # the chance of it, after the move played
    changed_result: bool  # of a solved ending
    cost: float
    is_mistake: bool
    choices: tuple[Choice, ...]  # the best first; the move played is one of them
    lead: float  # the mover's, expected after the move played
    best_lead: float
    exact: bool

    @property
    def choice(self) -> Choice:
        return next(choice for choice in self.choices if choice.move == self.played)

    @property
    def sure_cost(self) -> float:
        """The least that it cost, beyond any doubt."""
        return self.cost - DOUBT * self.choice.error


def judge(view: View, move: Move, *, shown: int = 0) -> Judged:
    return finished(judging(view, move, shown=shown))


def judging(view: View, move: Move, *, shown: int = 0) -> Pausing[Judged]:
    """The move gets a second look, and so do as many of the best choices as will be `shown`."""
    search, seat = Search(view, 0, BUDGET, QUICK), spot_of(view).seat
    found = yield from search.analysing(also=[move])
    first = among(found.choices, seat, move, exact=found.exact)
    if found.exact:
        return first
    found = yield from search.checking(found, [move, *(c.move for c in found.choices[:shown])])
    second = among(found.choices, seat, move, exact=False)
    return second._replace(is_mistake=first.is_mistake and second.cost >= MISTAKE)


def checked(search: Search, shown: int) -> Analysis:
    """Its analysis, after a second look at as many of the best choices as will be shown."""
    found = search.analysis()
    return finished(search.checking(found, [choice.move for choice in found.choices[:shown]]))


def among(choices: Sequence[Choice], seat: int, move: Move, *, exact: bool) -> Judged:
    """The verdict on one of these ranked choices."""
    best, played = choices[0], next(choice for choice in choices if choice.move == move)
    # Giving up points is no fault if it makes the game safer.
    excused = played.tied or (played.result is None and played.win >= best.win)
    cost = 0.0 if excused else max(best.lead - played.lead, 0.0)
    changed = played.result != best.result
    sure = changed or cost - DOUBT * played.error >= MISTAKE
    return Judged(
        seat, move, best.move, played.win, changed, cost, sure, tuple(choices), played.lead,
        best.lead, exact,
    )  # fmt: skip


def grades(rules: Rules, own: Sequence[Judged]) -> list[int]:
    """For each handful of one seat's moves: 2 if they cost next to nothing, 1 if a little, or 0."""
    scale = 0.2 if rules.is_for_children else 1  # its round is worth one point
    costs = (sum(move.cost for move in own[n : n + _HANDFUL]) for n in range(0, len(own), _HANDFUL))
    return [sum(cost < scale * limit for limit in _GRADES) for cost in costs]


def judge_round(ended: Round) -> list[Judged]:
    return finished(judging_round(ended))


def judging_round(ended: Round) -> Pausing[list[Judged]]:
    """What has been judged is remembered."""
    steps = ended.steps()
    judged = _judged_so_far(ended.history()[0], tuple(step.move for step in steps))
    for number, step in enumerate(steps):
        if number not in judged:
            judged[number] = yield from judging(step.before.view(step.before.turn), step.move)
            yield
    return [judged[number] for number in range(len(steps))]


@lru_cache(maxsize=64)  # a round's choices take about 0.3 MB
def _judged_so_far(opening: Round, moves: tuple[Move, ...]) -> dict[int, Judged]:
    return {}
