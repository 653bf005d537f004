"""The type of every answer. `/openapi.json` and the page's types are made from these.

They are plain data but for `Words`, which the edge puts into the reader's language.
"""

from __future__ import annotations

import sys
from collections.abc import Sequence
from typing import Literal, NotRequired

from cassino.words import Text

if sys.version_info >= (3, 12):
    from typing import TypedDict
else:  # the only kind that pydantic can describe there
    from typing_extensions import TypedDict

Numbers = Sequence[int]
Values = dict[str, bool | int | str]


class Build(TypedDict):
    value: int
    owner: int
    cards: list[str]
    single: bool


class Pile(TypedDict):
    size: int
    top: str | None
    sweeps: list[str]


class Board(TypedDict):
    """What lies on the table, and the viewer's hand."""

    turn: int | None
    hand: list[str]
    loose: list[str]
    builds: list[Build]
    hand_sizes: Numbers
    piles: list[Pile]
    stock: int
    dealer: int
    last: int | None
    totals: Numbers
    carry: Numbers


class Stamp(TypedDict):
    ply: int
    round: int


class Told(Stamp):
    said: Text


class Moved(Told):
    type: Literal["move"]
    seat: int
    move: str
    kind: Literal["trail", "capture", "build"]
    card: str
    cards: list[str]
    value: int | None
    stolen: list[int]
    text: Text
    board: Board


class Swept(Told):
    type: Literal["sweep"]
    seat: int


class Dealt(Told):
    type: Literal["deal"]
    first: bool
    last: bool
    board: Board


class LeftOver(Told):
    type: Literal["leftovers"]
    seat: int
    cards: list[str]
    board: Board


class Undone(Told):
    type: Literal["undo"]
    seat: int
    board: Board


class RoundEnded(Told):
    type: Literal["round_end"]


GameEvent = Moved | Swept | Dealt | LeftOver | Undone | RoundEnded


class Line(TypedDict):
    item: str
    label: Text
    card: str | None
    counts: Numbers
    points: Numbers
    note: Text


class Leftovers(TypedDict):
    seat: int | None
    cards: list[str]


class Count(TypedDict):
    """A finished round's itemised score."""

    lines: list[Line]
    points: Numbers
    totals: Numbers
    winner: int | None
    why: Text
    carry: Numbers
    tied: bool
    dealer: int
    leftovers: Leftovers


class FinishedRound(Count):
    number: int
    deck: str
    salt: str | None
    fingerprint: str | None


class Sitter(TypedDict):
    name: Text | None
    kind: Literal["person", "bot", "open"]
    bot: str | None
    warming_up: bool
    connected: bool
    away: bool
    wants_rematch: bool


class Reacted(TypedDict):
    seat: int
    reaction: str


class Naming(TypedDict):
    """What the viewer calls each seat, and each side."""

    names: list[Text]
    side_names: list[Text]


class RuleFacts(TypedDict):
    """What a client needs to know of the rules to draw a table."""

    rules_title: Text
    target: int
    sides: Numbers
    prizes: dict[str, int]
    card_points: Numbers
    steal_from: Numbers
    for_children: bool


class View(Board, RuleFacts, Naming):
    """All that one seat, or a spectator, may know. An exercise has an empty `id`."""

    id: str
    ply: int
    seat: int | None
    my_seats: list[int]
    seats: list[Sitter]
    rules: str
    started: bool
    round: int
    winner: int | None
    outcome: Text
    stakes: list[Text]
    fingerprint: str | None
    helps: bool
    assisted: bool
    can_undo: bool
    rematch: str | None
    reactions: list[Reacted]
    events: list[GameEvent]
    rounds: list[FinishedRound]


class Seated(TypedDict):
    seat: int


class Made(Seated):
    id: str


class MoveList(TypedDict):
    moves: list[str]
    complete: bool


class Action(TypedDict):
    """A move on offer. `leaves` is what a capture could have taken as well."""

    move: str
    kind: Literal["trail", "capture", "build"]
    label: Text
    text: Text
    cards: list[str]
    leaves: list[str]


class Choices(TypedDict):
    """What chosen cards can do; the cards that could join them; their sum; or why they cannot."""

    actions: list[Action]
    take_all: Action | None
    usable: list[str]
    total: str
    reason: Text


class Rematch(TypedDict):
    id: str | None


class ShortCode(TypedDict):
    code: str
    seconds: int


class Destination(TypedDict):
    id: str
    seat: int | None


class Company(TypedDict):
    name: Text | None
    bot: str | None


class Summary(Naming):
    id: str
    created: int
    rules: str
    rules_title: Text
    seat: int | None
    my_seats: list[int]
    seats: list[Company]
    sides: Numbers
    started: bool
    ply: int
    turn: int | None
    totals: Numbers
    for_children: bool
    winner: int | None
    rounds_played: int
    assisted: bool
    imported: bool


class History(TypedDict):
    tables: list[Summary]
    next: int | None
    damaged: NotRequired[list[str]]  # the ids of games that have been set aside


class SavedSeat(TypedDict):
    name: str | None
    kind: Literal["me", "person", "bot"]
    bot: str | None


class SavedGame(TypedDict):
    """A whole game. A deck is its cards and its salt; a ply is a seat and its move, or an undo."""

    version: int
    created: int
    rules: str
    title: str | None
    dealer: int
    helps: bool
    assisted: bool
    imported: bool
    seed: str | None
    seats: list[SavedSeat]
    decks: list[tuple[str, str | None]]
    plies: list[tuple[int, str | None]]


class SavedGames(TypedDict):
    games: list[SavedGame]
    next: int | None


class Restored(TypedDict):
    """`changed` is false if the game was here already, and had got as far."""

    id: str
    changed: bool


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


class Exercises(TypedDict):
    lessons: list[Titled]
    puzzles: dict[str, list[int]]
    grades: list[Titled]
    today: int


class Verdict(TypedDict):
    right: bool
    text: Text
    done: bool


class Practised(TypedDict):
    view: View
    moves: list[str]
    title: Text
    prompt: Text
    verdict: Verdict | None


class RuleSet(Titled):
    """`stored` is its name with the edition, whose meaning no correction can change."""

    stored: str
    region: Text
    local: str
    summary: Text
    values: Values


class OptionValue(TypedDict):
    value: str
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


class Answer(TypedDict):
    text: Text
    values: Values


class Question(TypedDict):
    text: Text
    hand: list[str]
    table: list[str]
    answers: list[Answer]


class Catalogue(TypedDict):
    """`corrected` has the values of sets' earlier editions. `questions` lead to a set."""

    rule_sets: list[RuleSet]
    corrected: dict[str, Values]
    questions: list[Question]
    options: list[Option]
    levels: list[Level]
    usual_opponent: str


class RuleBook(TypedDict):
    """`sections` and `headings` have the same keys, in every language."""

    rules: str
    title: Text
    values: Values
    sections: dict[str, Sequence[Text]]
    headings: dict[str, Text]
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
    winner: int | None
    outcome: Text
    why: Text
    stakes: list[Text]
    can_claim: bool
    dealer: int
    draft: SheetRound
    problem: Text


class Refusal(TypedDict):
    code: str
    message: Text
