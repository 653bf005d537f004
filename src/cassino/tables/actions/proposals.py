"""What needs the others' consent during a game: taking a move back, and abandoning it."""

from __future__ import annotations

from cassino.rules.errors import CassinoError
from cassino.tables.actions import leaving, play
from cassino.tables.table import ELSEWHERE, Change, Proposal, Table
from cassino.words import say


def proposed(table: Table) -> tuple[Proposal, int] | None:
    """What is being asked, and by which seat."""
    return next(((seat.proposes, n) for n, seat in enumerate(table.seats) if seat.proposes), None)


def awaited(table: Table, also: str | None = None) -> list[int]:
    """The people in the game who have not agreed. One who is away is among them."""
    willing = {seat.player for seat in table.seats if seat.proposes or seat.agrees}
    return [
        number
        for number, seat in enumerate(table.seats)
        if seat.player not in (None, ELSEWHERE, also, *willing) and not table.game.has_left(number)
    ]


def propose(table: Table, seat: int, kind: Proposal, ply: int) -> Change | None:
    """With nobody else to ask, it is done at once."""
    if kind == "undo" and play.undo(table, seat, ply) is None:  # which refuses what cannot be
        return None
    if kind == "abandon" and table.game.ended == "abandoned":
        return None
    play.check_playing(table, seat)
    if other := proposed(table):
        if other == (kind, seat) or other[0] == kind == "abandon":
            return agree(table, seat, kind, ply)
        raise CassinoError("stale", say("Another request is waiting for an answer."))
    if not awaited(table, also=table.seats[seat].player):
        return _carried_out(table, kind, seat)
    asker = table.seats[seat]._replace(proposes=kind, declined=False)
    return Change(seats=play.without_proposal(table) | {seat: asker})


def agree(table: Table, seat: int, kind: Proposal, ply: int) -> Change | None:
    """Nothing, if that is no longer being asked. A yes to one undo is no yes to a later one."""
    asked, answerer = proposed(table), table.seats[seat]
    if asked is None or asked[0] != kind or (kind == "undo" and ply != table.ply):
        return None
    play.check_playing(table, seat)
    if not awaited(table, also=answerer.player):
        return _carried_out(table, *asked)
    return Change(seats={seat: answerer._replace(agrees=True)}) if seat in awaited(table) else None


def refuse(table: Table, player: str | None) -> Change | None:
    """Withdraw one's own proposal, or decline another's."""
    if (asked := proposed(table)) is None:
        return None
    seats, seat = play.without_proposal(table), table.sitter(player, None)
    play.check_playing(table, seat)
    if asked[1] not in table.seats_of(player):
        seats[seat] = table.seats[seat]._replace(agrees=False, declined=True)
    return Change(seats=seats)


def _carried_out(table: Table, kind: Proposal, asker: int) -> Change | None:
    return play.undo(table, asker, table.ply) if kind == "undo" else leaving.abandon(table)
