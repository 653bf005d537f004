"""What the coach says."""

from __future__ import annotations

from typing import TypedDict

from cassino.tables.views.shapes import Numbers
from cassino.tables.views.shapes.table import (
    TableView,
)
from cassino.words import Text


class Hint(TypedDict):
    move: str
    card: str
    cards: list[str]
    words: Text
    lead: float
    tied: bool
    exact: bool
    reason: Text
    verdict: Text


class Hints(TypedDict):
    hints: list[Hint]


class Blunder(TypedDict):
    fault: Text
    remedy: Text
    card: str  # of the better move
    cards: list[str]


class Warned(TypedDict):
    blunder: Blunder | None


class Idea(TypedDict):
    name: str
    text: Text


class Ideas(TypedDict):
    ideas: list[Idea]


class Tracked(TypedDict):
    gone: list[str]
    unseen_by_rank: dict[str, int]
    cards: Numbers
    spades: Numbers


class Mistake(TypedDict):
    round: int
    number: int
    cost: float
    lost_game: bool
    played: Text
    played_reason: Text
    better: Text
    better_move: str
    reason: Text
    kind: str


class Story(TypedDict):
    seat: int
    chances: list[tuple[int, float]]
    mistakes: list[Mistake]
    lead: float
    play: float
    luck: float


class Review(Story):
    rounds: int
    of: int


class Titled(TypedDict):
    name: str
    title: Text


class Lesson(Titled):
    part: str  # of the course: first, rules or strategy


class Kind(Titled):
    lesson: str | None


class Exercises(TypedDict):
    """For the named set that is nearest to some rules."""

    rules: str
    rules_title: Text
    lessons: list[Lesson]
    puzzles: dict[str, list[int]]
    ratings: list[int]  # of each puzzle, from the first
    grades: list[Titled]
    today: int
    kinds: list[Kind]  # of mistake


class Verdict(TypedDict):
    right: bool
    text: Text
    done: bool


class Practised(TypedDict):
    view: TableView
    moves: list[str]
    title: Text
    prompt: Text
    verdict: Verdict | None
    refutation: TableView | None  # a wrong move and what follows it, to be played from `view`
    tracked: Tracked | None  # if cards have gone and some are still hidden
    needs_tracker: bool
    pointed: list[str]  # the cards to play, if the player is being led


class Solution(TypedDict):
    move: str
    card: str
    cards: list[str]
    text: Text
