"""Who is asking, and what nearly every function needs to know of them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from cassino.rules.errors import CassinoError
from cassino.service.store import SharedStore, Store
from cassino.tables import keys
from cassino.tables.actions import rematch
from cassino.tables.table import Change, Seat, Table, players_at
from cassino.tables.views.shapes.table import Made, TableView
from cassino.tables.views.table_view import table_view
from cassino.words import say


@dataclass
class Caller:
    store: Store
    player: str | None  # None is anyone: a spectator
    device: str | None = None  # its token's hash, if it came with one
    addresses: Sequence[str] = ("",)  # of the server, for other devices: the likeliest first

    def known(self) -> str:
        if self.player is None:
            raise CassinoError("no_token", say("Send your token, as Authorization: Bearer TOKEN."))
        return self.player


def made(caller: Caller, whole: Change) -> Made:
    table = caller.store.create(keys.new_table_id(), whole)
    caller.store.table(table.id, caller.player)  # the others see that they are here
    return {"id": table.id, "seat": table.sitter(caller.player, None)}


def seated(caller: Caller, table_id: str, seat: int | None) -> tuple[Table, int]:
    table = caller.store.table(table_id, caller.player)
    return table, table.sitter(caller.player, seat)


def shown(caller: Caller, table: Table, seat: int | None, since: int | None) -> TableView:
    presence, can_rematch = caller.store.presence(table), may_rematch(caller, table)
    return table_view(table, presence, caller.player, seat, since, can_rematch=can_rematch)


def may_rematch(caller: Caller, table: Table) -> bool:
    if not rematch.is_possible(table):
        return False
    people = players_at(table.seats)
    return len(people) < 2 or not shared(caller).players.are_apart(people, people)


@contextmanager
def unless(*codes: str) -> Iterator[None]:
    """Pass over these refusals."""
    try:
        yield
    except CassinoError as error:
        if error.code not in codes:
            raise


def introduced(caller: Caller, seat: Seat, *, rated: bool) -> Seat:
    """The caller's seat, with their name if it was given none, and their rating if that counts."""
    if (seat.name and not rated) or not isinstance(caller.store, SharedStore):
        return seat
    profile = caller.store.players.profile(caller.known())
    seat = seat._replace(name=seat.name or profile.name)
    return seat._replace(rating=profile.rating, provisional=profile.provisional) if rated else seat


def shared(caller: Caller) -> SharedStore:
    if not isinstance(caller.store, SharedStore):
        raise no_server()
    return caller.store


def no_server() -> CassinoError:
    return CassinoError("no_server", say("Playing with other devices needs a server."))
