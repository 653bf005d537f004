"""A second try at a move from a finished round."""

from __future__ import annotations

from typing import NamedTuple

from cassino.coach.exercise import Verdict
from cassino.rules.moves import Move
from cassino.rules.round import Round


class Retry(NamedTuple):
    start: Round
    played: Move
    title: str = "Try it again"

    def prompt(self, now: Round) -> str:
        played = self.start.view(self.start.turn).describe(self.played, suits=True)
        return f"In the game: {played}. Find a better move."

    def judge(self, now: Round, move: Move) -> Verdict:
        from cassino.coach import reasons, review  # these load the kernel

        view = now.view(now.turn)
        judged, reason = review.judge(view, move), reasons.Reasons(view).for_move(move)
        if judged.is_mistake or judged.cost >= review.MISTAKE:
            return Verdict(False, f"{reason} That costs about {judged.cost:.1f} points.")
        return Verdict(True, f"Good. {reason}", done=True)
