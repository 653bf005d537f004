"""Where a game was won and lost. Each move is judged from its own player's view."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from cassino.coach import ranking
from cassino.coach.ranking import Ranked
from cassino.coach.reasons import Reasons
from cassino.rules.moves import Move
from cassino.rules.round import Round
from cassino.rules.scoring import lead_of
from cassino.rules.view import View

WORLDS = 400
MISTAKE = 0.5  # points that a move must cost, beyond any doubt, to be called one
DOUBT = 3  # standard errors


class Judged(NamedTuple):
    """One move. `cost` is what it lost against the best move, or 0 if that could be noise."""

    seat: int
    played: Ranked
    best: Ranked
    cost: float
    is_mistake: bool


class Mistake(NamedTuple):
    round: int  # from 1
    number: int  # of the move in the round, from 1
    cost: float
    lost_game: bool
    played: str
    played_reason: str
    better: str
    better_move: str
    reason: str


class Review(NamedTuple):
    chances: list[tuple[int, float]]  # round, and the seat's chance of winning at each of its moves
    mistakes: list[Mistake]
    lead: float  # the side's points, less the mean of the others'
    play: float  # the part of the lead that the costs of everyone's moves explain
    luck: float

    def as_json(self) -> dict[str, Any]:
        return {**self._asdict(), "mistakes": [mistake._asdict() for mistake in self.mistakes]}


def judge(view: View, move: Move, *, worlds: int = WORLDS) -> Judged:
    assert view.seat is not None
    ranked = ranking.rank(view, worlds=worlds, seconds=1, most=5, include=[move])
    best, played = ranked[0], next(entry for entry in ranked if entry.move == move)
    # Giving up points is no fault if it makes the game safer.
    excused = played.tied or (played.result is None and played.chance >= best.chance)
    cost = 0.0 if excused else max(played.behind, 0)
    sure = cost - DOUBT * played.error >= MISTAKE or played.result != best.result
    return Judged(view.seat, played, best, cost, sure)


def judge_round(finished: Round) -> list[Judged]:
    steps = [now.step for now in finished.history() if now.step]
    return [judge(step.before.view(step.before.turn), step.move) for step in steps]


def review(
    rounds: Sequence[Round], judged: Sequence[list[Judged]], seat: int, most: int = 5
) -> Review:
    """The story of these finished rounds, for one seat."""
    sides = len(rounds[0].totals)
    side, final = seat % sides, rounds[-1].score()
    moves = [(r, n, move) for r, each in enumerate(judged, 1) for n, move in enumerate(each, 1)]
    chances = [(r, round(move.played.chance, 3)) for r, _, move in moves if move.seat == seat]
    if final.winner is not None:
        chances.append((len(rounds), float(final.winner == side)))
    worst = [(r, n, move) for r, n, move in moves if move.seat == seat and move.is_mistake]
    worst.sort(key=lambda entry: (entry[2].played.result == entry[2].best.result, -entry[2].cost))
    lead = lead_of(final.totals, side)
    play = sum(m.cost * (-1 if m.seat % sides == side else 1 / (sides - 1)) for _, _, m in moves)
    mistakes = [_mistake(rounds[r - 1], r, n, move) for r, n, move in worst[:most]]
    return Review(
        chances, mistakes, round(lead, 1), round(play, 1), round(lead - round(play, 1), 1)
    )


def _mistake(finished: Round, round_number: int, number: int, judged: Judged) -> Mistake:
    view = finished.history()[number - 1].view(judged.seat)
    reasons, played, best = Reasons(view), judged.played, judged.best
    own, better = reasons.facts(played.move), reasons.facts(best.move)
    return Mistake(
        round_number,
        number,
        round(judged.cost, 1),
        played.result != best.result,
        view.describe(played.move, suits=True),
        " ".join(fact for fact in own if fact not in better),
        view.describe(best.move, suits=True),
        str(best.move),
        " ".join([fact for fact in better if fact not in own] or better),
    )
