"""Lessons, puzzles and second tries, shown as tables. The client keeps the moves so far."""

from __future__ import annotations

from collections.abc import Sequence

from cassino.coach.exercise import Exercise
from cassino.coach.lessons import LESSONS
from cassino.coach.puzzles import puzzles
from cassino.coach.retry import Retry
from cassino.rules.errors import CassinoError, quote
from cassino.rules.round import Round
from cassino.rules.text import whole_number
from cassino.tables import scenes
from cassino.tables.club import Club
from cassino.tables.outlook import facts
from cassino.tables.scenes import Json


class Practice:
    """`lesson/NAME`, `puzzle/NUMBER` or `retry/TABLE/ROUND/MOVE`, after some moves."""

    def __init__(self, club: Club, name: str, moves: Sequence[str]) -> None:
        self.exercise = _find(club, name)
        self._club, self._needs_kernel = club, not name.startswith("lesson/")
        self.now = self.exercise.start
        self.seat = self.now.turn or 0
        self._moves = list(moves)
        for move in moves:
            self.now = self.now.play(move)
        if self.now.turn != self.seat:
            raise CassinoError("not_your_turn", "It is not your turn in this exercise.")

    def attempt(self, text: str | None) -> Json:
        """The table as it stands, after the move and its replies if it is a right one."""
        events: list[Json] = []
        verdict = None
        if text is not None:
            move = self.now.view(self.seat).check(text)
            if self._needs_kernel:
                self._club.bots.warmup.require()
            verdict = self.exercise.judge(self.now, move)
            for played in (move, *verdict.replies) if verdict.right else ():
                self.now = self.now.play(played)
                self._moves.append(str(played))
                events += scenes.move_events(self.now, self.seat)
        done = verdict is not None and verdict.done
        return {
            "view": self._view(self.now, events, done),
            "moves": self._moves,
            "title": self.exercise.title,
            "prompt": "" if done else self.exercise.prompt(self.now),
            "verdict": verdict and {"right": verdict.right, "text": verdict.text, "done": done},
        }

    def _view(self, now: Round, events: list[Json], done: bool) -> Json:
        names = ["You" if seat == self.seat else "Opponent" for seat in range(now.players)]
        if now.rules.sides(now.players) < now.players:
            names[self.seat ^ 2] = "Partner"
        return {
            "ply": len(self._moves),
            "seat": self.seat,
            **scenes.board(now, self.seat),
            "turn": None if done else now.turn,
            "rules": str(now.rules),
            **facts(now.rules, now.players),
            "seats": [{"name": name, "kind": "bot"} for name in names],
            "events": events,
            "rounds": [scenes.count(now)] if now.is_over else [],
        }


def _find(club: Club, name: str) -> Exercise:
    match name.split("/"):
        case ["lesson", lesson] if lesson in LESSONS:
            return LESSONS[lesson]
        case ["puzzle", text] if 1 <= (number := whole_number(text) or 0) <= len(puzzles()):
            return puzzles()[number - 1]
        case ["retry", table_id, round_text, move_text]:
            finished = dict(enumerate(club.room(table_id, fresh=False).table.game.rounds, 1))
            now = finished.get(whole_number(round_text) or 0)
            after = dict(enumerate(now.history() if now else ())).get(whole_number(move_text) or 0)
            if after and after.step:
                return Retry(after.step.before, after.step.move)
    raise CassinoError("no_exercise", f"There is no exercise {quote(name)}.")
