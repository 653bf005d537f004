"""A rematch: the same people on the same terms, once each of them has asked."""

from __future__ import annotations

from collections.abc import Sequence

from cassino.rules.errors import CassinoError
from cassino.tables import keys
from cassino.tables.actions import new_table, seating
from cassino.tables.presence import Presence
from cassino.tables.table import ELSEWHERE, Change, Table, players_at
from cassino.words import say


def is_possible(table: Table) -> bool:
    """Not if someone has been forgotten or has dropped the game, or two have since linked."""
    is_whole = not any(seat.player == ELSEWHERE or seat.dropped for seat in table.seats)
    is_fair = not table.terms.rated or len(players_at(table.seats)) == len(table.seats)
    return table.game.is_over and is_whole and is_fair


def asking(table: Table, presence: Sequence[Presence]) -> list[int]:
    """The seats whose requests count: a request lapses when its player goes."""
    return [n for n, seat in enumerate(table.seats) if seat.wants_rematch and presence[n].ready]


def ask(table: Table, player: str, presence: Sequence[Presence]) -> Change:
    """If there has been one, its table has been removed, and everyone must ask again."""
    if not table.game.is_over:
        raise CassinoError("not_over", say("A rematch comes after the game is over."))
    if not is_possible(table):
        raise none_to_be_had()
    willing = {*table.seats_of(player), *([] if table.terms.rematch else asking(table, presence))}
    seats = {
        number: seat._replace(wants_rematch=number in willing, declined=False)
        for number, seat in enumerate(table.seats)
    }
    if any(seat.player and not seat.wants_rematch for seat in seats.values()):
        return Change(table.terms._replace(rematch=None), seats)
    sequel = new_table.rematch(table)
    if table.terms.rated:
        sequel.seats = seating.noting_the_absent(sequel.seats, presence, player)
    return Change(table.terms._replace(rematch=keys.new_table_id()), seats, sequel=sequel)


def refuse(table: Table, player: str | None) -> Change | None:
    """Withdraw one's own request, or decline the others'."""
    askers = {n for n, seat in enumerate(table.seats) if seat.wants_rematch}
    if table.terms.rematch or not askers:
        return None
    mine = table.seats_of(player)
    withdrawn = askers.intersection(mine)
    seats = {n: table.seats[n]._replace(wants_rematch=False) for n in withdrawn or askers}
    if not withdrawn:
        seats[mine[0]] = table.seats[mine[0]]._replace(declined=True)
    return Change(seats=seats)


def none_to_be_had() -> CassinoError:
    return CassinoError("no_rematch", say("Not everyone in this game can play a rematch."))
