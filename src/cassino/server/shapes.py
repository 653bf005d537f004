"""The answers that only a server gives. The rest are in `tables.views.shapes`."""

from __future__ import annotations

from typing_extensions import TypedDict

from cassino.tables.views.shapes.table import Destination, Made, Seated, ShortCode


class Token(TypedDict):
    token: str


class KeptToken(TypedDict):
    token: str | None


class NewlyMade(Made, Token):
    pass


class NewlySeated(Seated, Token):
    pass


class Redeemed(Destination, Token):
    pass


class Link(TypedDict):
    """An address, and its QR code as rows of 0s and 1s."""

    link: str
    qr: list[str]


class Links(Link):
    """`others` lead to the same place by this machine's other addresses."""

    others: list[Link]


class Invitation(ShortCode, Links):
    pass


class Network(Links):
    is_local: bool
    can_open: bool
    site: str | None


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


class Health(TypedDict):
    app: str
    version: str


class Done(TypedDict):
    pass
