"""The coach: hints, the tracker, reviews, lessons and puzzles."""

from __future__ import annotations

import datetime
from collections.abc import Sequence

from cassino.coach.exercises.exercise import Exercise
from cassino.coach.exercises.lesson import Lesson
from cassino.coach.exercises.lessons import LESSONS
from cassino.coach.exercises.puzzles import puzzles
from cassino.coach.exercises.retry import Retry
from cassino.rules.deal import check_seat
from cassino.rules.errors import CassinoError, quote
from cassino.rules.game import Game
from cassino.rules.round import Round
from cassino.rules.text import whole_number
from cassino.tables import actions
from cassino.tables.actions.play import check_holding
from cassino.tables.service.caller import Caller, need_kernel, seated
from cassino.tables.views import coaching, practice
from cassino.tables.views.choices import chosen
from cassino.tables.views.shapes.board import Choices
from cassino.tables.views.shapes.learning import (
    Exercises,
    Hints,
    Ideas,
    Practised,
    Review,
    Solution,
    Tracked,
    Warned,
)
from cassino.words import say

MOST_ROUNDS = 30  # in a review


def hint(caller: Caller, table_id: str, seat: int | None = None) -> Hints:
    table, mine = seated(caller, table_id, seat)
    actions.assist(table)  # refuse first, if help is not allowed
    to_move = actions.view_to_move(table, mine)
    need_kernel(caller)
    caller.store.change(table_id, actions.assist)
    return {"hints": coaching.hint_list(to_move, most=4)}


def warning(caller: Caller, table_id: str, move: str, seat: int | None = None) -> Warned:
    """Whether a move that has not been played yet would be a blunder."""
    table, mine = seated(caller, table_id, seat)
    actions.assist(table)
    to_move = actions.view_to_move(table, mine)
    meant = to_move.check(move)
    need_kernel(caller)
    caller.store.change(table_id, actions.assist)
    return {"blunder": coaching.blunder(to_move, meant)}


def ideas(caller: Caller, table_id: str, seat: int | None = None) -> Ideas:
    table, mine = seated(caller, table_id, seat)
    actions.assist(table)
    to_move = actions.view_to_move(table, mine)
    caller.store.change(table_id, actions.assist)
    return {"ideas": coaching.idea_list(to_move)}


def tracker(caller: Caller, table_id: str, seat: int | None = None) -> Tracked:
    table, mine = seated(caller, table_id, seat)
    actions.check_started(table)
    if not table.game.is_over:
        check_holding(table, mine)
    return coaching.tracked(caller.store.change(table_id, actions.assist).game.round.view(mine))


def review(
    caller: Caller, table_id: str, seat: int | None = None, rounds: int | None = None
) -> Review:
    """Of the first so many rounds that are over, for any seat: their decks are public."""
    table = caller.store.table(table_id, caller.player)
    seat = table.viewer(caller.player, None) or 0 if seat is None else seat
    check_seat(seat, len(table.seats))
    past = to_review(table.game)
    need_kernel(caller)
    some = past[:MOST_ROUNDS][:rounds]
    result = table.game.result(seat) if len(some) == len(past) else None
    told = coaching.story(some, seat, result)
    return {**told, "rounds": len(some), "of": min(len(past), MOST_ROUNDS)}


def past_rounds(game: Game) -> list[Round]:
    """The finished ones, and any in which the game was given up after a move or more."""
    cut_short = game.is_over and not game.round.is_over and game.round.step is not None
    return game.rounds + [game.round] * cut_short


def to_review(game: Game) -> list[Round]:
    if not (rounds := past_rounds(game)):
        raise CassinoError("no_round", say("There is nothing to review until a round is finished."))
    return rounds


def exercises(caller: Caller, day: str | None = None) -> Exercises:
    return practice.exercise_list(
        datetime.date.fromisoformat(day) if day else datetime.date.today()
    )


def practise(
    caller: Caller, exercise: str, moves: Sequence[str] = (), move: str | None = None
) -> Practised:
    found = _exercise(caller, exercise)
    if move is not None and not isinstance(found, Lesson):
        practice.reached(found, moves).play(move)  # an illegal move needs no kernel to refuse it
        need_kernel(caller)
    return practice.attempt(found, moves, move)


def solution(caller: Caller, exercise: str, moves: Sequence[str] = ()) -> Solution:
    found = _exercise(caller, exercise)
    if not isinstance(found, Lesson):
        practice.reached(found, moves)
        need_kernel(caller)
    return practice.solution(found, moves)


def practice_selection(
    caller: Caller, exercise: str, moves: Sequence[str] = (), card: str = "", cards: str = ""
) -> Choices:
    now = practice.reached(_exercise(caller, exercise), moves)
    return chosen(now.view(now.turn), card, cards)


def _exercise(caller: Caller, name: str) -> Exercise:
    """`lesson/NAME`, `puzzle/NUMBER` or `retry/TABLE/ROUND/MOVE`."""
    match name.split("/"):
        case ["lesson", lesson] if lesson in LESSONS:
            return LESSONS[lesson]
        case ["puzzle", text] if 1 <= (number := whole_number(text) or 0) <= len(puzzles()):
            return puzzles()[number - 1]
        case ["retry", table_id, round_text, move_text]:
            finished = dict(enumerate(past_rounds(caller.store.table(table_id).game), 1))
            now = finished.get(whole_number(round_text) or 0)
            step = dict(enumerate(now.steps() if now else (), 1)).get(whole_number(move_text) or 0)
            if step:
                return Retry(step.before, step.move)
    raise CassinoError("no_exercise", say("There is no exercise {name}.", name=quote(name)))
