"""What a program at a table is given."""

from __future__ import annotations

from typing import TypedDict


class SeenBuild(TypedDict):
    value: int
    owner: int
    cards: list[str]


class SeenMove(TypedDict):
    seat: int
    move: str
    builds: list[SeenBuild]
    stock_size: int
    received: list[str]
    receivers: list[int]


class SeenTable(TypedDict):
    turn: int | None
    hand: list[str]
    loose: list[str]
    builds: list[SeenBuild]
    piles: list[list[str]]
    hand_sizes: list[int]
    stock_size: int
    unseen: list[str]
    sweeps: list[int]
    last: int | None


class SeatView(SeenTable):
    """The JSON form of the library's `View`, which `View.from_json` reads back."""

    format: int
    rules: str
    seat: int | None
    dealer: int
    totals: list[int]
    carry: list[int]
    moves: list[SeenMove]
    opening: SeenTable | None
    dealt: SeenTable | None
    legal: list[str]
    complete: bool


class BotView(TypedDict):
    ply: int
    view: SeatView
