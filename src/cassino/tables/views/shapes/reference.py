"""The rule sets, the rule book and the score sheet."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypedDict

from cassino.tables.views.shapes import Numbers
from cassino.tables.views.shapes.learning import (
    Titled,
)
from cassino.words import Text

Values = dict[str, bool | int | str]


class RuleSet(Titled):
    """`stored` is its name with the edition, whose meaning no correction can change."""

    stored: str
    region: Text
    local: str
    summary: Text
    anticlockwise: bool
    values: Values


class OptionValue(TypedDict):
    value: str | int
    label: Text


class Option(TypedDict):
    name: str
    label: Text
    example: Text
    choices: list[OptionValue]
    range: tuple[int, int] | None


class Level(TypedDict):
    bot: str
    title: Text
    name: str
    style: Text


class Answer(TypedDict):
    text: Text
    values: Values
    is_last: bool  # no further question applies


class Question(TypedDict):
    text: Text
    hand: list[str]
    table: list[str]
    answers: list[Answer]


class Catalogue(TypedDict):
    """`corrected` has the values of sets' earlier editions. `questions` lead to a set."""

    rule_sets: list[RuleSet]
    corrected: dict[str, Values]
    seatings: dict[str, list[int]]  # how many can play, by the size of the deck
    pairable: list[int]  # the numbers of players who can be partners
    for_children: dict[str, bool]  # the options that make rules the children's game
    questions: list[Question]
    options: list[Option]
    levels: list[Level]
    playmate: Level  # for the children's game
    peers: dict[str, str]  # the level that each baseline counts as
    usual_opponent: str


class RuleBook(TypedDict):
    """`sections` and `headings` have the same keys, in every language. `cards` are those played
    with, and `stocks` has the sizes that the stock can have."""

    rules: str
    title: Text
    values: Values
    sections: dict[str, Sequence[Text]]
    headings: dict[str, Text]
    sides: int
    cards: list[str]
    stocks: list[int]
    warning: Text


class SheetRound(TypedDict):
    counts: dict[str, list[int | None]]
    takers: dict[str, int]


class SheetItem(TypedDict):
    name: str
    label: Text


class SheetScore(TypedDict):
    points: Numbers
    totals: Numbers


class ScoredSheet(TypedDict):
    sides: list[str]
    counts: list[SheetItem]
    takers: list[SheetItem]
    rounds: list[SheetRound]
    scores: list[SheetScore]
    totals: Numbers
    target: int
    rules_title: Text
    winner: int | None
    outcome: Text
    why: Text
    stakes: list[Text]
    can_claim: bool
    dealer: int
    draft: SheetRound
    problem: Text
