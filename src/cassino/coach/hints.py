"""A hint: the best moves, each with its expected lead and a reason."""

from __future__ import annotations

from typing import NamedTuple

from cassino.bots.analysis import NEAR_LEAD, Analysis, Budget, Choice
from cassino.bots.searching import ExpertBot
from cassino.coach.judging import checked
from cassino.coach.reasons import Reasons
from cassino.rules.explain.move import describe
from cassino.rules.moves import Move
from cassino.rules.view import View, spot_of
from cassino.words import Words, joined, say

# It repeats exactly unless the seconds run out, which takes a crowded table or a slow machine.
BUDGET = Budget(seconds=0.5, worlds=400)
_ENDINGS = {1: [say("Wins the game.")], -1: [say("Loses the game against best play.")]}


class Hint(NamedTuple):
    move: Move
    words: Words
    lead: float
    tied: bool  # with the best; false for the best itself unless another ties with it
    exact: bool
    reason: Words
    verdict: Words


def analysis(view: View, most: int, seed: int = 0, threads: int = 1) -> Analysis:
    return checked(ExpertBot(seed, BUDGET._replace(threads=threads)).search(view), most)


def hints(
    view: View, *, most: int = 12, seed: int = 0, found: Analysis | None = None
) -> list[Hint]:
    found, reasons = found or analysis(view, most, seed), Reasons(view)
    is_tie = sum(choice.tied for choice in found.choices) > 1
    return [
        Hint(
            choice.move,
            describe(spot_of(view), choice.move, suits=True),
            round(choice.lead, 2),
            choice.tied and is_tie,
            found.exact,
            joined([*reasons.facts(choice.move), *_ENDINGS.get(choice.result or 0, [])]),
            say("Tied for best") if choice.tied and is_tie else _verdict(choice, found.choices[0]),
        )
        for choice in found.choices[:most]
    ]


def _verdict(choice: Choice, best: Choice) -> Words:
    if choice is best:
        return say("Best")
    if best.lead - choice.lead < NEAR_LEAD:
        return say("Less likely to win the game")
    return say("{points} points worse", points=best.lead - choice.lead)
