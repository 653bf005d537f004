"""What the service needs of wherever tables are kept: a database, or a browser."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol, runtime_checkable

from cassino.tables.table import Change, Digest, Table

Decision = Callable[[Table], Change | None]


class Presence(NamedTuple):
    connected: bool
    away: bool  # for so long that a bot may be asked to play the seat


class Store(Protocol):
    def create(self, table_id: str, whole: Change) -> Table:
        """Keep a new table."""

    def table(self, table_id: str, player: str | None = None, *, fresh: bool = True) -> Table:
        """The table, noting that the player is at it. Unless `fresh`, it may be a little old."""

    def change(self, table_id: str, decide: Decision) -> Table:
        """Decide, keep the change, and give the table after it.

        If someone else changed the table first, the decision is made again on what they did.
        """

    def digests(self, player: str, before: int, limit: int) -> list[Digest]:
        """Of the player's tables made before that time, the newest first."""

    def presence(self, table: Table) -> Sequence[Presence]:
        """Of each seat."""

    def is_warm(self) -> bool:
        """Whether the kernel can be used without waiting for the compiler."""


@runtime_checkable
class SharedStore(Store, Protocol):
    """One that people reach from several devices."""

    def new_code(self, table_id: str, seat: int | None) -> tuple[str, int]:
        """A code that leads to the table or, once only, hands over a seat; and its seconds."""

    def find_code(self, key: str) -> tuple[str, int | None] | None:
        """The table and the seat of a code that is still good."""

    def react(self, table_id: str, seat: int, reaction: str) -> None:
        """Tell all who are watching."""

    def hand_over(self, player: str, heir: str) -> None:
        """Give all of a player's seats, and so their history, to another."""
