"""A second try at a move from a finished round."""

from __future__ import annotations

from typing import NamedTuple

from cassino.coach import judging
from cassino.coach.exercises.exercise import Solution, Verdict
from cassino.coach.mistakes.explanation import Explanation
from cassino.coach.reasons import Reasons
from cassino.rules.explain.move import describe
from cassino.rules.moves import Move
from cassino.rules.round import Round, spot_to_move
from cassino.words import Words, joined, say


class Retry(NamedTuple):
    start: Round
    played: Move
    title: Words = say("Try it again")

    def prompt(self, now: Round) -> Words:
        played = describe(spot_to_move(self.start), self.played, suits=True)
        return say("In the game: {move}. Find a better move.", move=played)

    def judge(self, now: Round, move: Move) -> Verdict:
        judged = judging.judge(now.view(now.turn), move)
        told = Explanation(now, judged)
        if judged.is_mistake:
            return Verdict(False, told.fault, replies=told.reply)
        return Verdict(True, told.words, done=True)

    def solution(self, now: Round) -> Solution:
        view = now.view(now.turn)
        judged = judging.judge(view, self.played)
        gains = Explanation(now, judged).contrast.in_favour if judged.is_mistake else []
        return Solution(judged.best, joined(gains or Reasons(view).facts(judged.best)))
