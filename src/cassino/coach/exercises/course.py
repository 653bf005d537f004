"""The lessons that some rules call for. Progress keeps their names, whatever the rules."""

from __future__ import annotations

from functools import lru_cache

from cassino.coach.exercises import first_round, lessons, strategy
from cassino.coach.exercises.lesson import Lesson
from cassino.rules.options import Rules

PARTS = {"first": first_round.lessons, "rules": lessons.lessons, "strategy": strategy.lessons}


@lru_cache(maxsize=16)
def course(rules: Rules) -> dict[str, tuple[str, Lesson]]:
    """Each with its part, in order. Only under a named set are they sure to be true."""
    return {
        name: (part, lesson._replace(rules=rules))
        for part, lessons_for in PARTS.items()
        for name, lesson in lessons_for(rules)
    }
