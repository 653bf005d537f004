"""Last-deal puzzles, where every card is known and one move is best."""

from __future__ import annotations

import datetime
from functools import cache
from pathlib import Path
from typing import NamedTuple

from cassino.coach.exercise import Verdict
from cassino.rules.cards import say
from cassino.rules.moves import Move
from cassino.rules.round import Round
from cassino.rules.text import counted

FILE = Path(__file__).with_name("puzzles.txt")
HEADER = "Cassino puzzles 1"
GRADES = {2: "easy", 3: "medium", 4: "hard"}  # by the cards in hand: how far ahead one must see


class Puzzle(NamedTuple):
    number: int
    position: str

    @property
    def start(self) -> Round:
        return Round.parse(self.position)

    @property
    def grade(self) -> str:
        start = self.start
        return GRADES[len(start.hands[start.turn or 0])]

    @property
    def title(self) -> str:
        return f"Puzzle {self.number}, {self.grade}"

    def prompt(self, now: Round) -> str:
        view = now.view(now.turn)
        score, side = now.score(), now.turn or 0
        races = ", and ".join(
            f"{line.counts[side]} {line.item} to their {line.counts[1 - side]}"
            for line in score.lines[:2]
        )
        holding = f"They hold {say(view.unseen)}." if view.unseen else "They have no cards."
        ask = "Find the one best move." if now.step is None else "Keep going."
        return f"{holding} You have {races}. {ask}"

    def judge(self, now: Round, move: Move) -> Verdict:
        from cassino.coach.ranking import solve_all  # listing puzzles needs no kernel

        seat, ranked = now.turn, solve_all(now.view(now.turn))
        played = next(entry for entry in ranked if entry.move == move)
        if not played.tied:
            cost = counted(round(played.behind), "point")
            return Verdict(False, f"Against best play, another move does {cost} better.")
        now, replies = now.play(move), []
        while now.turn not in (None, seat):
            replies.append(solve_all(now.view(now.turn))[0].move)
            now = now.play(replies[-1])
        text = f"Solved: {played.lead:+.0f} on the round is the best there was." * now.is_over
        return Verdict(True, text, now.is_over, tuple(replies))


@cache
def puzzles() -> list[Puzzle]:
    _, *lines = FILE.read_text(encoding="utf-8").splitlines()
    return [Puzzle(number, line) for number, line in enumerate(lines, 1)]


def of_the_day(day: datetime.date) -> Puzzle:
    return puzzles()[day.toordinal() % len(puzzles())]


@cache
def by_grade() -> dict[str, list[int]]:
    numbers: dict[str, list[int]] = {grade: [] for grade in GRADES.values()}
    for puzzle in puzzles():
        numbers[puzzle.grade].append(puzzle.number)
    return numbers
