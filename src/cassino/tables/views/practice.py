"""Lessons, puzzles and second tries, shown as tables. The client keeps the moves so far."""

from __future__ import annotations

import datetime
from collections.abc import Sequence

from cassino.coach.exercises import puzzles
from cassino.coach.exercises.exercise import Exercise
from cassino.coach.exercises.lessons import LESSONS
from cassino.rules.errors import CassinoError
from cassino.rules.round import Round
from cassino.tables.views.board import board, count, rule_facts, stakes_in
from cassino.tables.views.events import move_events
from cassino.tables.views.naming import naming
from cassino.tables.views.shapes import Exercises, GameEvent, Naming, Practised, View
from cassino.words import say


def exercise_list(day: datetime.date) -> Exercises:
    return {
        "lessons": [{"name": name, "title": lesson.title} for name, lesson in LESSONS.items()],
        "puzzles": puzzles.by_grade(),
        "grades": [{"name": name, "title": title} for name, title in puzzles.GRADE_NAMES.items()],
        "today": puzzles.of_the_day(day).number,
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
    now, moves, verdict = reached(exercise, moves), list(moves), None
    seat = now.turn or 0
    called = _naming(now, seat)
    events: list[GameEvent] = []
    if text is not None:
        move = now.view(seat).check(text)
        verdict = exercise.judge(now, move)
        for played in (move, *verdict.replies) if verdict.right else ():
            now = now.play(played)
            moves.append(str(played))
            events += move_events(now, {"ply": len(moves), "round": 1}, seat, called["names"])
    done = verdict is not None and verdict.done
    view = _view(now, seat, called, len(moves), events)
    return {
        "view": {**view, "turn": None} if done else view,
        "moves": moves,
        "title": exercise.title,
        "prompt": "" if done else exercise.prompt(now),
        "verdict": {"right": verdict.right, "text": verdict.text, "done": done}
        if verdict
        else None,
    }


def _naming(now: Round, seat: int) -> Naming:
    partner = now.rules.partner_of(seat, now.players)
    others = [say("Partner") if n == partner else say("Opponent") for n in range(now.players)]
    return naming(now.rules, others, [seat])


def _view(now: Round, seat: int, called: Naming, ply: int, events: list[GameEvent]) -> View:
    return {
        **board(now, seat),
        **rule_facts(now.rules, now.players, seat),
        **called,
        "id": "",
        "ply": ply,
        "seat": seat,
        "my_seats": [seat],
        "seats": [
            {
                "name": name,
                "kind": "bot",
                "bot": None,
                "warming_up": False,
                "connected": True,
                "away": False,
                "wants_rematch": False,
            }
            for name in called["names"]
        ],
        "rules": str(now.rules),
        "started": True,
        "round": 1,
        "winner": None,
        "outcome": "",
        "stakes": stakes_in(now, called["side_names"]),
        "fingerprint": None,
        "helps": False,
        "assisted": False,
        "can_undo": False,
        "rematch": None,
        "reactions": [],
        "events": events,
        "rounds": [{**count(now), "number": 1, "deck": "", "salt": None, "fingerprint": None}]
        if now.is_over
        else [],
    }
