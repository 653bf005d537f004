"""A player, and the tables that they could join."""

from __future__ import annotations

from typing import Any, TypedDict

from cassino.words import Text


class Listed(TypedDict):
    id: str
    host: Text
    rating: int | None  # the host's, if the game is rated
    provisional: bool
    rules: str
    rules_title: Text
    target: int
    clock: int | None
    rated: bool
    helps: bool
    seats: int
    free: int
    with_bots: bool
    is_mine: bool


class Lobby(TypedDict):
    tables: list[Listed]


class SignedIn(TypedDict):
    id: str
    label: str | None
    added: int | None
    is_this: bool


class Blocked(TypedDict):
    id: str
    name: str | None


class Me(TypedDict):
    name: str | None
    rating: int
    provisional: bool
    rated_games: int
    has_recovery_code: bool
    games: int
    is_notified: bool  # on some device
    fresh_start: int  # when this device was last signed out or forgotten, or 0
    devices: list[SignedIn]
    blocked: list[Blocked]


class HeadToHead(TypedDict):
    """`table_id` and `seat` are where the other player last sat."""

    name: str | None
    won: int
    lost: int
    table_id: str
    seat: int
    is_blocked: bool


class Rivals(TypedDict):
    rivals: list[HeadToHead]


class RecoveryCode(TypedDict):
    code: str


class Linking(TypedDict):
    """The player that a code leads to; and whether this device is now theirs."""

    name: str | None
    games: int
    own_games: int
    is_linked: bool


class Progress(TypedDict):
    deeds: dict[str, dict[str, Any]]


class AllMine(Progress, Rivals):
    me: Me
    records: list[str]
