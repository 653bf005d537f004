"""Last-deal puzzles, where every card is known and one move is best."""

from __future__ import annotations

import datetime
from functools import cache
from pathlib import Path
from typing import NamedTuple

from cassino.bots.analysis import solve_all
from cassino.coach.exercises.exercise import Verdict
from cassino.rules.moves import Move
from cassino.rules.round import Round
from cassino.rules.scoring import hauls_of
from cassino.words import Words, all_of, joined, say, say_as, say_count, signed

FILE = Path(__file__).with_name("puzzles.txt")
HEADER = "Cassino puzzles 1"
GRADES = {2: "easy", 3: "medium", 4: "hard"}  # by the cards in hand: how far ahead one must see
GRADE_NAMES = {
    "easy": say_as("a puzzle", "Easy"),
    "medium": say_as("a puzzle", "Medium"),
    "hard": say_as("a puzzle", "Hard"),
}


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
    def title(self) -> Words:
        return say("Puzzle {number}: {grade}", number=self.number, grade=GRADE_NAMES[self.grade])

    def prompt(self, now: Round) -> Words:
        unseen, hauls = now.view(now.turn).unseen, hauls_of(now.rules, now.piles, now.sweeps, None)
        ours = hauls.pop(now.rules.side_of(now.turn or 0, now.players))
        [theirs] = hauls
        holding = (
            say("They hold {cards}.", cards=all_of(unseen))
            if unseen
            else say("They have no cards.")
        )
        races = say(
            "Cards: {cards} to their {their_cards}. Spades: {spades} to their {their_spades}.",
            cards=ours.cards,
            their_cards=theirs.cards,
            spades=ours.spades,
            their_spades=theirs.spades,
        )
        ask = say("Find the one best move.") if now.step is None else say("Keep going.")
        return joined([holding, races, ask])

    def judge(self, now: Round, move: Move) -> Verdict:
        seat, ranked = now.turn, solve_all(now.view(now.turn))
        played = next(entry for entry in ranked if entry.move == move)
        if not played.tied:
            return Verdict(
                False,
                say_count(
                    "Against best play, another move does {n} point better.",
                    "Against best play, another move does {n} points better.",
                    round(ranked[0].lead - played.lead),
                ),
            )
        now, replies = now.play(move), []
        while now.turn not in (None, seat):
            replies.append(solve_all(now.view(now.turn))[0].move)
            now = now.play(replies[-1])
        solved = say(
            "Solved: {lead} on the round is the best there was.", lead=signed(round(played.lead))
        )
        return Verdict(True, solved if now.is_over else "", now.is_over, tuple(replies))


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
