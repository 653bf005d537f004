"""Who sits where, before the start."""

from __future__ import annotations

import secrets
from collections.abc import Mapping, Sequence

from cassino import bots
from cassino.rules.deal import check_seat
from cassino.rules.errors import CassinoError
from cassino.tables.actions.play import check_version
from cassino.tables.presence import Presence
from cassino.tables.table import Change, News, Seat, Table, players_at
from cassino.words import say


def open_seat(table: Table, wanted: int | None) -> int:
    free = [number for number, seat in enumerate(table.seats) if seat.is_open]
    if not free:
        raise CassinoError("table_full", say("This table is full. You can still watch."))
    if wanted is not None and wanted not in free:
        raise CassinoError("seat_taken", say("Seat {seat} is not open.", seat=wanted))
    return free[0] if wanted is None else wanted


def sit(table: Table, number: int, guest: Seat, presence: Sequence[Presence]) -> Change:
    """The last guest starts the game. If it is rated, the lot is drawn only then."""
    seats = _with_host(table) | {number: guest}
    if not table.terms.rated:
        return Change(seats=seats)
    if guest.is_program or table.seats_of(guest.player):
        raise not_for_rated()
    if any(seat.is_open for seat in seats.values()):
        return Change(seats=seats)
    check_ready(table, presence)
    terms = table.terms._replace(dealer=secrets.randbelow(len(seats)))
    return Change(terms, noting_the_absent(seats, presence, guest.player))


def check_ready(table: Table, presence: Sequence[Presence]) -> None:
    for seat, name, seen in zip(table.seats, table.names, presence, strict=True):
        if seat.player and not seen.ready:
            words = say("{name} is away. A rated game starts when everyone is here.", name=name)
            raise CassinoError("player_away", words)


def noting_the_absent(
    seats: Mapping[int, Seat], presence: Sequence[Presence], starter: str | None
) -> dict[int, Seat]:
    """Whoever does not see a rated game begin cannot lose it on time until they have."""
    return {
        number: seat._replace(is_missing=seat.player != starter and not presence[number].watching)
        for number, seat in seats.items()
    }


def change_seat(table: Table, seat: int, wanted: int) -> Change:
    return _swapped(table, seat, open_seat(table, wanted))


def swap_seats(table: Table, player: str | None, pair: tuple[int, int], version: int) -> Change:
    _check_host(table, player)
    check_version(table, version)
    for seat in pair:
        check_seat(seat, len(table.seats))
    return _swapped(table, *pair)


def free_seat(table: Table, player: str | None, seat: int, version: int | None) -> Change | None:
    """When the last person leaves, so does the table. A host who leaves passes that on."""
    check_version(table, version)
    check_seat(seat, len(table.seats))
    _check_waiting(table)
    if (leaver := table.seats[seat]).is_open:
        return None
    if leaver.player != player:
        _check_host(table, player)
    seats = _with_host(table) | {seat: Seat()}
    if not (people := [number for number, each in seats.items() if each.player]):
        return Change(removes=True)
    if not any(seats[number].is_host for number in people):
        seats[people[0]] = seats[people[0]]._replace(is_host=True)
    return Change(seats=seats, news=_tell(players_at([leaver]) - {player}, "unseated"))


def seat_a_bot(table: Table, player: str | None, seat: int, bot: str) -> Change | None:
    check_seat(seat, len(table.seats))
    if table.seats[seat] == Seat(bot=bot):
        return None
    _check_host(table, player)
    if table.terms.rated:
        raise not_for_rated()
    terms = table.terms._replace(stood_in=table.terms.stood_in or bot not in bots.BUILT_IN)
    return Change(terms, {open_seat(table, seat): Seat(bot=bot)})


def cancel(table: Table, player: str | None) -> Change:
    _check_host(table, player)
    return close(table, "cancelled", by=player)


def close(table: Table, why: News, by: str | None = None) -> Change:
    keeping = [seat for seat in table.seats if not seat.dropped]
    return Change(removes=True, news=_tell(players_at(keeping) - {by}, why))


def not_for_rated() -> CassinoError:
    words = say("A rated game has a different person in each seat, and no bot.")
    return CassinoError("rated_table", words)


def _tell(players: set[str], news: News) -> dict[str, News]:
    return dict.fromkeys(players, news)


def _with_host(table: Table) -> dict[int, Seat]:
    """All the seats, with the host marked, so that no new order of seats can unseat them."""
    return {
        number: seat._replace(is_host=seat.is_host or number == table.host)
        for number, seat in enumerate(table.seats)
    }


def _swapped(table: Table, one: int, other: int) -> Change:
    """Whoever was to deal first still is."""
    seats, dealer = _with_host(table), table.terms.dealer
    terms = table.terms._replace(dealer={one: other, other: one}.get(dealer, dealer))
    return Change(terms, seats | {one: seats[other], other: seats[one]})


def _check_waiting(table: Table) -> None:
    if table.started:
        raise CassinoError("started", say("Play has started, so the seats are settled."))


def _check_host(table: Table, player: str | None) -> None:
    table.sitter(player, None)
    _check_waiting(table)
    if table.host not in table.seats_of(player):
        raise CassinoError("not_host", say("Only the table's host can do this."))
