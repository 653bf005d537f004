"""Past games."""

from __future__ import annotations

from typing import Literal, NotRequired, TypedDict

from cassino.rules.notation.record import CutShort
from cassino.tables.table import Ending, News
from cassino.tables.views.shapes import Numbers
from cassino.tables.views.shapes.board import (
    Naming,
)
from cassino.tables.views.shapes.learning import Titled
from cassino.tables.views.shapes.table import Timing
from cassino.words import Text


class SeatSummary(TypedDict):
    name: Text | None
    bot: str | None


class Summary(Naming, Timing):
    id: str
    created: int
    rules: str
    rules_title: Text
    seat: int | None
    my_seats: list[int]
    seats: list[SeatSummary]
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
    version: int
    played: int  # when a move was last made, in seconds since 1970
    ended: Ending | None
    result: Literal["won", "lost"] | None  # a leaver has lost before the game ends
    outcome: Text  # who won, once it has ended
    left: list[int]  # the seats that resigned or ran out of time
    unaided: bool  # no help, no known cards, and every move by its seat's own player or level
    with_others: bool  # it has, or awaits, people on other devices
    rated: bool
    gain: int | None


class Told(TypedDict):
    """What happened at a table while its player may have been elsewhere."""

    id: str
    kind: News
    said: Text
    is_there: bool


class History(TypedDict):
    tables: list[Summary]
    next: int | None
    damaged: NotRequired[list[str]]  # the ids of games that have been set aside
    news: NotRequired[list[Told]]
    incomplete: NotRequired[bool]  # a browser's storage could not be read


class Rung(TypedDict):
    bot: str
    rating: int
    won: int
    lost: int
    stars: int


class Feats(TypedDict):
    feats: list[Titled]


class Ladder(Feats):
    rungs: list[Rung]
    rating: int | None
    closed: list[str]  # the feats that the `rules` asked about do not allow
    games: dict[str, int]  # those that can have feats, and their finished rounds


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
    stand_ins: list[tuple[int, str]]  # a ply, and the bot that made it
    stood_in: bool
    exits: list[tuple[int, int | None, CutShort]]  # before a ply, a seat left or the game stopped
    date: str | None
    played: int


class SavedGames(TypedDict):
    games: list[SavedGame]
    next: int | None
    damaged: list[str]  # the ids of games that are left out
    total: int  # of all pages
    incomplete: NotRequired[bool]


class Restored(TypedDict):
    """`changed` is false if the game was here already, and had got as far."""

    id: str
    changed: bool
