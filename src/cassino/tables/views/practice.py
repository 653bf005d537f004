"""Lessons, puzzles and second tries, shown as tables. The client keeps the moves so far."""

from __future__ import annotations

import datetime
from collections.abc import Sequence

from cassino import bots
from cassino.bots.characters import character
from cassino.coach.exercises import puzzles
from cassino.coach.exercises.course import course
from cassino.coach.exercises.exercise import Exercise, known_hands
from cassino.coach.exercises.lesson import Lesson
from cassino.coach.mistakes.kinds import KINDS
from cassino.coach.wording import with_move
from cassino.rules.cards import texts
from cassino.rules.errors import CassinoError
from cassino.rules.explain.catalogue import RULE_SETS
from cassino.rules.moves import Move
from cassino.rules.options import Rules
from cassino.rules.round import Round, spot_to_move
from cassino.tables.views import coaching
from cassino.tables.views.board import board
from cassino.tables.views.events import move_events
from cassino.tables.views.naming import naming
from cassino.tables.views.round_view import round_view
from cassino.tables.views.shapes.board import GameEvent, Naming, Stamp
from cassino.tables.views.shapes.learning import Exercises, Practised, Solution
from cassino.tables.views.shapes.table import TableView
from cassino.words import joined, say


def exercise_list(day: datetime.date, rules: Rules) -> Exercises:
    lessons, grades = course(rules), puzzles.by_grade(rules.name)
    return {
        "rules": rules.name,
        "rules_title": RULE_SETS[rules.name].title,
        "lessons": [
            {"name": name, "title": lesson.title, "part": part}
            for name, (part, lesson) in lessons.items()
        ],
        "puzzles": grades,
        "ratings": [puzzle.rating for puzzle in puzzles.puzzles()],
        "grades": [{"name": name, "title": puzzles.GRADE_NAMES[name]} for name in grades],
        "today": puzzles.of_the_day(day, rules.name).number,
        "kinds": [
            {"name": name, "title": title, "lesson": lesson if lesson in lessons else None}
            for name, (title, lesson) in KINDS.items()
        ],
    }


def reached(exercise: Exercise, moves: Sequence[str]) -> Round:
    now = start = exercise.start
    for move in moves:
        now = now.play(move)
    if now.turn != start.turn:
        raise CassinoError("not_your_turn", say("It is not your turn in this exercise."))
    return now


def attempt(exercise: Exercise, moves: Sequence[str], text: str | None) -> Practised:
    """The table as it stands, after the move and its replies if it is a right one."""
    now, moves, verdict, refutation = reached(exercise, moves), list(moves), None, None
    seat, ply = now.turn or 0, len(moves)
    line: tuple[Move, ...] = ()
    guide = "random" if now.rules.is_for_children else "level1"
    called = _naming(now, seat, character(guide) if _leads(exercise) else None)
    if text is not None:
        move = now.view(seat).check(text)
        verdict = exercise.judge(now, move)
        if verdict.right:
            line = (move, *verdict.replies)
        elif verdict.replies or not isinstance(exercise, Lesson):
            refutation = _played(verdict.supposing or now, called, ply, (move, *verdict.replies))[1]
            refutation["turn"] = None
    now, view = _played(now, called, ply, line)
    done = verdict is not None and verdict.done
    led = exercise.solution(now).move if _leads(exercise) and not done else None
    if _leads(exercise):
        view["seats"][1].update({"bot": guide, "level": bots.title_of(guide)})
    is_counted = any(now.piles) and bool(now.stock) and not now.rules.is_for_children
    return {
        "view": {**view, "turn": None} if done else view,
        "moves": [*moves, *map(str, line)],
        "title": exercise.title,
        "prompt": "" if done else exercise.prompt(now),
        "verdict": {"right": verdict.right, "text": verdict.text, "done": done}
        if verdict
        else None,
        "refutation": refutation,
        "tracked": coaching.tracked(now.view(seat)) if is_counted else None,
        "needs_tracker": isinstance(exercise, Lesson) and exercise.tracks,
        "pointed": texts([led.card, *led.cards]) if led else [],
    }


def solution(exercise: Exercise, moves: Sequence[str]) -> Solution:
    now = reached(exercise, moves)
    move, reason = exercise.solution(now)
    told = with_move(lambda words: say("{move}.", move=words), spot_to_move(now), move)
    return {
        "move": str(move),
        "card": str(move.card),
        "cards": texts(move.cards),
        "text": joined([told, reason]) if reason else told,
    }


def _leads(exercise: Exercise) -> bool:
    return isinstance(exercise, Lesson) and exercise.points


def _played(now: Round, called: Naming, ply: int, line: Sequence[Move]) -> tuple[Round, TableView]:
    """Any hand that the seat to move could work out lies face up."""
    seat = now.turn or 0
    events: list[GameEvent] = []
    for number, move in enumerate(line, ply + 1):
        now = now.play(move)
        stamp: Stamp = {"ply": number, "round": 1}
        events += move_events(now, stamp, seat, called["names"], known_hands(now, seat))
    view = round_view(now, seat, called, ply + len(line), events)
    view["hands"] = board(now, seat, known_hands(now, seat))["hands"]
    return now, view


def _naming(now: Round, seat: int, rival: str | None) -> Naming:
    partner = now.rules.partner_of(seat, now.players)
    others = [
        say("Partner") if n == partner else rival or say("Opponent") for n in range(now.players)
    ]
    others[seat] = say("You")
    return naming(now.rules, others, [seat])
