"""What the coach says. It is given the asker's view, or finished rounds, and nothing else."""

from __future__ import annotations

from collections.abc import Sequence

from cassino.bots.analysis import Analysis, imagined_deal
from cassino.coach import hints, ideas, review, tracker
from cassino.coach.judging import judge
from cassino.coach.mistakes.explanation import Explanation
from cassino.rules.cards import texts
from cassino.rules.explain.move import describe
from cassino.rules.moves import Move
from cassino.rules.options import STANDARD
from cassino.rules.round import Round, spot_to_move
from cassino.rules.scoring import lead_of
from cassino.rules.view import View
from cassino.tables.views.shapes.learning import Blunder, Hint, Idea, Mistake, Story, Tracked
from cassino.words import joined

BLUNDER = 2  # points: a smaller mistake is not worth stopping a game for
MISTAKES = 5  # in a story


def hint_list(view: View, most: int, seed: int = 0, found: Analysis | None = None) -> list[Hint]:
    return [
        {
            "move": str(hint.move),
            "card": str(hint.move.card),
            "cards": texts(hint.move.cards),
            "words": hint.words,
            "lead": hint.lead,
            "tied": hint.tied,
            "exact": hint.exact,
            "reason": hint.reason,
            "verdict": hint.verdict,
        }
        for hint in hints.hints(view, most=most, seed=seed, found=found)
    ]


def blunder(view: View, move: Move) -> Blunder | None:
    judged = judge(view, move)
    if not judged.is_mistake or (judged.cost < BLUNDER and not judged.changed_result):
        return None
    told = Explanation(imagined_deal(view), judged)
    return {
        "fault": told.fault,
        "remedy": told.remedy,
        "card": str(judged.best.card),
        "cards": texts(judged.best.cards),
    }


def idea_list(view: View) -> list[Idea]:
    return [{"name": name, "text": words} for name, words in ideas.ideas(view)]


def tracked(view: View) -> Tracked:
    gone, unseen, cards, spades = tracker.tracker(view)
    return {"gone": texts(gone), "unseen_by_rank": unseen, "cards": cards, "spades": spades}


def story(rounds: Sequence[Round], seat: int, result: str | None = None) -> Story:
    """Where these rounds were won and lost, for one seat.

    The last may have been cut short, and `result` is then the seat's, if it has one. That round's
    mistakes are told, but it has no part in the lead.
    """
    rules, players, last = rounds[0].rules, rounds[0].players, rounds[-1]
    totals, winner = last.score().totals if last.is_over else last.totals, last.score().winner
    side, moves = rules.side_of(seat, players), review.of_rounds(rounds)
    own = [move for move in moves if move.seat == seat]
    chances = [(move.round, round(move.explanation.judged.win, 3)) for move in own]
    if result or winner is not None:
        chances.append((len(rounds), float(result == "won" if result else winner == side)))
    worst = [move for move in own if move.is_mistake]
    worst.sort(key=lambda move: (not move.explanation.judged.changed_result, -move.cost))
    costs = [0.0] * rules.sides(players)
    for move in moves:
        costs[rules.side_of(move.seat, players)] += move.cost * rounds[move.round - 1].is_over
    lead = lead_of(rules, totals, side)
    play = round(-lead_of(STANDARD, costs, side), 1)  # a cost is a loss, whichever total wins
    return {
        "seat": seat,
        "chances": chances,
        "mistakes": [_mistake(move) for move in worst[:MISTAKES]],
        "lead": round(lead, 1),
        "play": play,
        "luck": round(lead - play, 1),
    }


def _mistake(move: review.Reviewed) -> Mistake:
    spot, judged = spot_to_move(move.position), move.explanation.judged
    contrast = move.explanation.contrast
    return {
        "round": move.round,
        "number": move.number,
        "cost": round(move.cost, 1),
        "lost_game": judged.changed_result,
        "played": describe(spot, move.move, suits=True),
        "played_reason": joined(contrast.against),
        "better": describe(spot, judged.best, suits=True),
        "better_move": str(judged.best),
        "reason": joined(contrast.in_favour),
        "kind": contrast.kind,
    }
