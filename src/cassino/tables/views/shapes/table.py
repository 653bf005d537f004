"""A table as one seat sees it."""

from __future__ import annotations

from typing import Literal, TypedDict

from cassino.tables.table import Ending, Proposal
from cassino.tables.views.shapes.board import (
    Board,
    FinishedRound,
    GameEvent,
    Naming,
    RuleFacts,
)
from cassino.words import Text


class Sitter(TypedDict):
    name: Text | None
    kind: Literal["person", "bot", "open"]
    bot: str | None
    level: Text  # of a built-in bot in its own seat
    says: list[Text]  # that bot's words when it is pleased, and when it is dismayed
    connected: bool
    away: bool
    wants_rematch: bool
    left: bool  # its player resigned or ran out of time, and so has lost
    on_offer: bool  # the others have made a code that hands it on
    handed_on: bool  # to someone who may not be its first player
    is_program: bool  # its player says that they are a bot
    rating: int | None  # before the game, if that is rated
    provisional: bool
    gain: int | None


class Proposed(TypedDict):
    kind: Proposal
    seat: int
    agreed: list[int]


class ShownDeck(TypedDict):
    deck: str
    salt: str | None


class Reacted(TypedDict):
    seat: int
    reaction: str


class Timing(TypedDict):
    clock: int | None
    deadline: float | None  # for the move that is due, in seconds since 1970
    seconds_left: float | None  # the same, for a client whose own clock is wrong


class Hosting(Timing):
    """The terms between a table's people, and what they are waiting for."""

    host: int | None
    with_others: bool  # it has, or awaits, people on other devices
    listed: bool
    rated: bool
    proposal: Proposed | None
    declined: int | None  # the seat that turned the last proposal or rematch down
    stood_in: int  # moves that a bot has made for the viewer, since their own last
    can_reclaim: bool  # the viewer's seat was handed to someone else


class TableView(Board, RuleFacts, Naming, Hosting):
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
    can_redo: bool
    can_rematch: bool
    version: int
    ended: Ending | None
    why_ended: Text  # who left, if anyone did
    cut_short: ShownDeck | None  # the deck of the round that was in play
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


class Rematch(TypedDict):
    id: str | None


class Nudged(TypedDict):
    result: Literal["sent", "too_soon", "unreachable"]


class Link(TypedDict):
    link: str
    qr: list[str]  # rows of 0s and 1s


class Links(Link):
    others: list[Link]  # to the same place, by this machine's other addresses


class Invitation(Links):
    code: str
    seconds: int


class Destination(TypedDict):
    id: str
    seat: int | None
