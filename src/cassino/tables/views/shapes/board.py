"""What lies on the table, what happens there, and what can be done next."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, TypedDict

from cassino.tables.views.shapes import Numbers
from cassino.words import Text


class Build(TypedDict):
    value: int
    owner: int
    cards: list[str]
    single: bool


class Pile(TypedDict):
    size: int
    top: str | None
    prizes: list[str]
    sweeps: list[str]


class Board(TypedDict):
    """What lies on the table, and the viewer's hand. `hands` has any others that lie face up."""

    turn: int | None
    hand: list[str]
    hands: Sequence[list[str]]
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
    big_casino: str | None  # that card, if the move wins it and it scores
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


class Naming(TypedDict):
    """What the viewer calls each seat, and each side."""

    names: list[Text]
    side_names: list[Text]


class RuleFacts(TypedDict):
    """What a client needs to know of the rules to draw a table."""

    rules_title: Text
    target: int
    sides: Numbers
    card_points: Numbers
    steal_from: Numbers
    for_children: bool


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
