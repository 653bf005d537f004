"""Where a game was won and lost. Each move is judged from its own player's view."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from cassino.bots.analysis import QUICK, Budget, Pausing, Search, finished
from cassino.coach.reasons import Reasons
from cassino.rules.explain.move import describe
from cassino.rules.moves import Move
from cassino.rules.options import STANDARD
from cassino.rules.round import Round
from cassino.rules.scoring import lead_of
from cassino.rules.view import View, spot_of
from cassino.words import Words, joined

BUDGET = Budget(seconds=1, worlds=300)
MISTAKE = 0.5  # points that a move must cost, beyond any doubt, to be called one
DOUBT = 3  # standard errors


class Judged(NamedTuple):
    """One move. `cost` is what it lost against the best move, or 0 if that could be noise."""

    seat: int
    played: Move
    best: Move
    win: float  # the chance of it, after the move played
    changed_result: bool  # of a solved ending
    cost: float
    is_mistake: bool


class Mistake(NamedTuple):
    round: int  # from 1
    number: int  # of the move in the round, from 1
    cost: float
    lost_game: bool
    played: Words
    played_reason: Words
    better: Words
    better_move: str
    reason: Words


class Review(NamedTuple):
    chances: list[tuple[int, float]]  # round, and the seat's chance of winning at each of its moves
    mistakes: list[Mistake]
    lead: float  # the side's points, less the mean of the others'
    play: float  # the part of the lead that the costs of everyone's moves explain
    luck: float


def judge(view: View, move: Move) -> Judged:
    return finished(_judging(view, move))


def _judging(view: View, move: Move) -> Pausing[Judged]:
    choices = (yield from Search(view, 0, BUDGET, QUICK).analysing(also=[move])).choices
    best, played = choices[0], next(choice for choice in choices if choice.move == move)
    # Giving up points is no fault if it makes the game safer.
    excused = played.tied or (played.result is None and played.win >= best.win)
    cost = 0.0 if excused else max(best.lead - played.lead, 0.0)
    changed = played.result != best.result
    sure = changed or cost - DOUBT * played.error >= MISTAKE
    return Judged(spot_of(view).seat, move, best.move, played.win, changed, cost, sure)


def judge_round(ended: Round) -> list[Judged]:
    return finished(judging_round(ended))


def judging_round(ended: Round) -> Pausing[list[Judged]]:
    """What has been judged is remembered."""
    steps = ended.steps()
    judged = _judged_so_far(steps[0].before, tuple(step.move for step in steps))
    for number, step in enumerate(steps):
        if number not in judged:
            judged[number] = yield from _judging(step.before.view(step.before.turn), step.move)
            yield
    return [judged[number] for number in range(len(steps))]


@lru_cache(maxsize=256)
def _judged_so_far(opening: Round, moves: tuple[Move, ...]) -> dict[int, Judged]:
    return {}


def review(rounds: Sequence[Round], seat: int, most: int = 5) -> Review:
    """The story of these finished rounds, for one seat."""
    rules, players, final = rounds[0].rules, rounds[0].players, rounds[-1].score()
    side = rules.side_of(seat, players)
    moves = [
        (r, n, move)
        for r, each in enumerate(map(judge_round, rounds), 1)
        for n, move in enumerate(each, 1)
    ]
    chances = [(r, round(move.win, 3)) for r, _, move in moves if move.seat == seat]
    if final.winner is not None:
        chances.append((len(rounds), float(final.winner == side)))
    worst = [(r, n, move) for r, n, move in moves if move.seat == seat and move.is_mistake]
    worst.sort(key=lambda entry: (not entry[2].changed_result, -entry[2].cost))
    lead = lead_of(rules, final.totals, side)
    costs = [0.0] * rules.sides(players)
    for _, _, move in moves:
        costs[rules.side_of(move.seat, players)] += move.cost
    play = -lead_of(STANDARD, costs, side)  # a cost is a loss, whichever total wins
    mistakes = [_mistake(rounds[r - 1], r, n, move) for r, n, move in worst[:most]]
    return Review(
        chances, mistakes, round(lead, 1), round(play, 1), round(lead - round(play, 1), 1)
    )


def _mistake(ended: Round, round_number: int, number: int, judged: Judged) -> Mistake:
    view = ended.history()[number - 1].view(judged.seat)
    reasons, played, best = Reasons(view), judged.played, judged.best
    own, better = reasons.facts(played), reasons.facts(best)
    return Mistake(
        round_number,
        number,
        round(judged.cost, 1),
        judged.changed_result,
        describe(spot_of(view), played, suits=True),
        joined(fact for fact in own if fact not in better),
        describe(spot_of(view), best, suits=True),
        str(best),
        joined([fact for fact in better if fact not in own] or better),
    )
