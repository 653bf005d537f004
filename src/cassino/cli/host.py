"""What whoever runs a server may need to do. It is safe while the server is running."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from cassino.cli.database import Database, existing
from cassino.rules.errors import CassinoError
from cassino.words import say
from cassino.words.languages import put

if TYPE_CHECKING:
    from cassino.server.live.tables import LiveTables

host = typer.Typer(help="Look after a server: see its lobby, and remove a table or a player.")

TableId = Annotated[str, typer.Argument(metavar="TABLE", help="Its id, or its link.")]
Sure = Annotated[bool, typer.Option("--yes", help="Do not ask first.")]


@host.command()
def tables(
    table: Annotated[str | None, typer.Argument(help="Just this one, listed or not.")] = None,
    database: Database = None,
) -> None:
    """Print each listed table's id, and who has which seat."""
    from cassino.tables.table import names_of

    with _opened(database) as store:
        found = [store.load(_id(table)).digest()] if table else [t for t, _ in store.listed()]
    for each in found:
        seats = (f"{n}: {put(name)}" for n, name in enumerate(names_of(each.seats)) if name)
        print(each.id, each.terms.title or each.terms.rules, *seats, sep="  ")
    if not found:
        print(put(say("No table is listed.")))


@host.command()
def remove_table(table: TableId, database: Database = None, yes: Sure = False) -> None:
    """Remove a table for good, with any game at it."""
    from cassino.tables.actions import seating

    with _opened(database) as store:
        try:
            is_started, is_damaged = store.load(_id(table)).started, False
        except CassinoError as error:
            if error.code != "damaged_game":
                raise
            is_started = is_damaged = True
        if is_started and not yes:
            typer.confirm(put(say("Play has started. Remove the game for good?")), abort=True)
        if is_damaged:
            store.discard(_id(table), None)
        else:
            store.change(_id(table), lambda found: seating.close(found, "cancelled"))
    print(put(say("The table is removed.")))


@host.command()
def remove_player(
    table: TableId,
    seat: Annotated[int, typer.Argument(help="Their seat at that table, from 0.")],
    database: Database = None,
    yes: Sure = False,
) -> None:
    """Forget a player as if they had asked: their games in play are resigned."""
    from cassino.rules.deal import check_seat
    from cassino.service import players
    from cassino.service.caller import Caller
    from cassino.tables.table import ELSEWHERE

    with _opened(database) as store:
        found = store.load(_id(table))
        check_seat(seat, len(found.seats))
        if (player := found.seats[seat].player) in (None, ELSEWHERE):
            raise CassinoError("bad_seat", say("There is no player in that seat."))
        if not yes:
            question = say("Remove this player for good: {name}?", name=found.names[seat])
            typer.confirm(put(question), abort=True)
        players.forget_me(Caller(store, player))
    print(put(say("The player is removed.")))


def _id(given: str) -> str:
    from cassino.rules.text import unquoted

    return unquoted(given).rstrip("/").rpartition("/")[2].lower()


@contextmanager
def _opened(database: str | None) -> Iterator[LiveTables]:
    from cassino.server.live.tables import LiveTables

    with closing(LiveTables(existing(database))) as store:
        store.hold_still()  # their moves are the server's to make
        yield store
