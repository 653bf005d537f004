"""Lessons, puzzles and second tries. The client keeps its own moves."""

from __future__ import annotations

import datetime
from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from cassino.coach.exercises.course import course
from cassino.coach.exercises.exercise import Exercise
from cassino.coach.exercises.puzzles import puzzles
from cassino.coach.exercises.retry import Retry
from cassino.rules.errors import CassinoError, quote
from cassino.rules.options import from_store
from cassino.rules.queries.nearest import nearest_named
from cassino.rules.text import whole_number
from cassino.service.caller import Caller
from cassino.service.coaching import past_rounds
from cassino.service.operation import operation
from cassino.tables.views import practice
from cassino.tables.views.choices import chosen
from cassino.tables.views.shapes.board import Choices
from cassino.tables.views.shapes.learning import (
    Exercises,
    Practised,
    Solution,
)
from cassino.words import say

Moves = Annotated[Sequence[str], Meta(max_length=48)]


@operation("GET /exercises")
def exercises(day: datetime.date | None = None, rules: str = "standard") -> Exercises:
    return practice.exercise_list(day or datetime.date.today(), nearest_named(from_store(rules)))


@operation("POST /practice", "work")
def practise(
    caller: Caller,
    exercise: str,
    moves: Moves = (),
    move: str | None = None,
    rules: str = "standard",
) -> Practised:
    """`exercise` is `lesson/NAME`, `puzzle/NUMBER` or `retry/TABLE/ROUND/MOVE`.

    Only a lesson goes by `rules`.
    """
    return practice.attempt(_exercise(caller, exercise, rules), moves, move)


@operation("POST /practice/solution", "coach")
def solution(caller: Caller, exercise: str, moves: Moves = (), rules: str = "standard") -> Solution:
    return practice.solution(_exercise(caller, exercise, rules), moves)


@operation("POST /practice/selection", "work")
def practice_selection(
    caller: Caller,
    exercise: str,
    moves: Moves = (),
    card: str = "",
    cards: str = "",
    rules: str = "standard",
) -> Choices:
    now = practice.reached(_exercise(caller, exercise, rules), moves)
    return chosen(now.view(now.turn), card, cards)


def _exercise(caller: Caller, name: str, rules: str) -> Exercise:
    match name.split("/"):
        case ["lesson", lesson] if lesson in (own := course(nearest_named(from_store(rules)))):
            return own[lesson][1]
        case ["lesson", _]:
            words = say("These rules have no lesson {name}.", name=quote(name))
            raise CassinoError("no_exercise", words)
        case ["puzzle", text] if 1 <= (number := whole_number(text) or 0) <= len(puzzles()):
            return puzzles()[number - 1]
        case ["retry", table_id, round_text, move_text]:
            finished = dict(enumerate(past_rounds(caller.store.table(table_id).game), 1))
            now = finished.get(whole_number(round_text) or 0)
            step = dict(enumerate(now.steps() if now else (), 1)).get(whole_number(move_text) or 0)
            if step:
                return Retry(step.before, step.move)
    raise CassinoError("no_exercise", say("There is no exercise {name}.", name=quote(name)))
