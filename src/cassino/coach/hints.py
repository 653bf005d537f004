"""A hint: the best moves, each with its expected lead and a reason."""

from __future__ import annotations

from typing import NamedTuple

from cassino.coach import ranking
from cassino.coach.reasons import Reasons
from cassino.rules.view import View


class Hint(NamedTuple):
    move: str
    words: str
    lead: float
    tied: bool  # with the best; false for the best itself unless another ties with it
    exact: bool
    reason: str


def hints(view: View, *, most: int = 12, seed: int = 0) -> list[Hint]:
    ranked, reasons = ranking.rank(view, seed=seed), Reasons(view)
    ties = sum(entry.tied for entry in ranked)
    endings = {1: " Wins the game.", -1: " Loses the game against best play."}
    return [
        Hint(
            str(entry.move),
            view.describe(entry.move, suits=True),
            round(entry.lead, 2),
            entry.tied and ties > 1,
            entry.result is not None,
            reasons.for_move(entry.move) + endings.get(entry.result or 0, ""),
        )
        for entry in ranked[:most]
    ]
