"""What the service needs of wherever tables are kept: a database, or a browser."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any, NamedTuple, Protocol, runtime_checkable

from cassino.tables.alerts import Alert
from cassino.tables.presence import Presence
from cassino.tables.table import Change, Digest, Listing, Table, Tiding

Decision = Callable[[Table], Change | None]
Activity = Mapping[str, Mapping[str, Any]]


class Code(NamedTuple):
    table_id: str
    seat: int | None  # None invites to the table
    by_owner: bool  # of the seat


class Profile(NamedTuple):
    name: str | None
    rating: int
    provisional: bool
    rated_games: int
    has_recovery_code: bool


class Device(NamedTuple):
    key: str
    label: str | None
    added: float


class Rival(NamedTuple):
    player: str
    name: str | None
    won: int
    lost: int
    table_id: str  # the last that the two played at
    seat: int


class Store(Protocol):
    def create(self, table_id: str, whole: Change) -> Table:
        """Keep a new table."""

    def table(self, table_id: str, player: str | None = None) -> Table:
        """The table, noting that the player is at it."""

    def load(self, table_id: str) -> Table:
        """The table as it is stored, without waking it: no bot moves, and it is not kept."""

    def change(self, table_id: str, decide: Decision, player: str | None = None) -> Table:
        """Decide, keep the change, and give the table after it, noting that the player is at it.

        If someone else changed the table first, the decision is made again on what they did.
        """

    def digests(self, player: str, before: int, limit: int) -> list[Digest]:
        """Of the player's tables made before that time, the newest first."""

    def unfinished(self, player: str, limit: int) -> list[Digest]:
        """Of the tables where the player has yet to win or lose, the last played first."""

    def count(self, player: str) -> int:
        """Of the player's tables."""

    def dealt(self, player: str, deck: str) -> list[str]:
        """The ids of the player's tables whose first deck has these cards, the oldest first."""

    def discard(self, table_id: str, player: str | None) -> None:
        """Take a damaged game out of a player's history; or with no player, out of everyone's."""

    def alone(self, name: str) -> AbstractContextManager[object]:
        """A block that nobody else is in under this name, for looking before making a table."""

    def presence(self, table: Table) -> Sequence[Presence]:
        """Of each seat."""

    def offered_bots(self) -> Collection[str]:
        """The labels of bots that are not built in, but that this process was told to run."""


class Players(Protocol):
    """What is kept of people, apart from their seats. Anyone is a player, with nothing kept yet."""

    def of(self, device: str) -> str: ...
    def profile(self, player: str) -> Profile: ...
    def rename(self, player: str, name: str) -> None: ...
    def rivals(self, player: str) -> list[Rival]: ...
    def devices(self, player: str) -> list[Device]: ...
    def sign_out(self, player: str, device: str) -> None: ...
    def news(self, player: str) -> list[Tiding]: ...
    def clear_news(self, player: str, table_id: str) -> None: ...
    def is_subscribed(self, player: str) -> bool: ...
    def progress(self, player: str) -> Activity: ...
    def add_progress(self, player: str, entries: Activity) -> None: ...
    def block(self, player: str, other: str, name: str | None) -> None: ...
    def unblock(self, player: str, other: str) -> None: ...

    def alert(self, alert: Alert) -> bool:
        """Have it pushed. False if it will not be, as when its player has had one lately."""

    def fresh_start(self, device: str) -> int:
        """When the device was last signed out, or its player forgotten; or 0."""

    def blocked(self, player: str) -> dict[str, str | None]:
        """Those whom the player blocks, with their names."""

    def are_apart(self, some: Collection[str], others: Collection[str]) -> bool:
        """Whether any of the one blocks, or is blocked by, any of the other."""

    def new_link_code(self, player: str, device: Device) -> tuple[str, int]:
        """A code for one more device to join the player, and its seconds."""

    def new_recovery_code(self, player: str, device: Device) -> str:
        """A code that does the same at any time. It replaces the last."""

    def owner_of(self, code_key: str, device: str) -> str | None:
        """The player that a code of either kind leads this device to."""

    def link(self, player: str, heir: str, device: Device, code_key: str | None) -> None:
        """Give all that is the player's, this device too, to the heir."""

    def forget(self, player: str) -> bool:
        """Remove all that is kept of them. Their seats stay in others' games, with no name.

        False, with nothing done, if they are still in a game.
        """


@runtime_checkable
class SharedStore(Store, Protocol):
    """One that people reach from several devices."""

    @property
    def players(self) -> Players: ...

    def new_code(self, code: Code) -> tuple[str, int]:
        """A code that leads to the table or, once only, hands over a seat; and its seconds."""

    def find_code(self, key: str, spent_by: str | None = None) -> Code | None:
        """A code that is still good, or else one that this player has used."""

    def react(self, table_id: str, seat: int, reaction: str) -> None:
        """Tell all who are watching."""

    def last_seen(self, table_id: str) -> Table:
        """The table, though another server may have changed it since."""

    def listed(self) -> list[Listing]:
        """The listed tables with a free seat, the oldest first."""
