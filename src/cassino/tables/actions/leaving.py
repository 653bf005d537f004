"""Giving a game up, running out of time, and putting a game out of one's history."""

from __future__ import annotations

from cassino.rules.errors import CassinoError
from cassino.rules.notation.record import Leaving
from cassino.tables.actions import seating
from cassino.tables.actions.play import check_playing, check_version, without_proposal
from cassino.tables.table import Change, Exit, News, Table, players_at
from cassino.words import say


def resigner(table: Table, player: str | None, wanted: int | None) -> int:
    """Of people who share a device, it is whoever is named, or else whoever is to move."""
    seat, mine = table.sitter(player, wanted), table.seats_of(player)
    if wanted is not None or table.turn is None or len(mine) == 1:
        return seat
    if table.turn not in mine or any(map(table.game.has_left, mine)):  # as after a lost answer
        raise CassinoError("bad_seat", say("You have several seats here. Say which resigns."))
    return table.turn


def leave(table: Table, seat: int, how: Leaving = "resigned") -> Change | None:
    """If others still have a game to play, a bot plays the seat."""
    if table.game.has_left(seat):
        return None
    check_playing(table, seat)
    game, exits = table.game.copy(), [Exit(table.ply, seat, how)]
    game.leave(seat, how)
    staying = [each for n, each in enumerate(table.seats) if not game.has_left(n)]
    if not game.is_over and not players_at(staying):
        exits.append(Exit(table.ply, None, how))
    return Change(table.terms._replace(exits=(*table.terms.exits, *exits)), without_proposal(table))


def abandon(table: Table) -> Change:
    exits = (*table.terms.exits, Exit(table.ply, None, "abandoned"))
    return Change(table.terms._replace(exits=exits), without_proposal(table))


def news_of(table: Table, change: Change, after: Table) -> dict[str, News]:
    """Whoever's game has just ended is told, unless it was by their own move or resignation."""
    told = set()
    if after.game.leavers != table.game.leavers or after.game.ended != table.game.ended:
        exits = after.terms.exits[len(table.terms.exits) :]
        own = [ply.seat for ply in change.plies if not ply.stand_in]
        own += [seat for _, seat, how in exits if how == "resigned" and seat is not None]
        ended = [
            seat
            for n, seat in enumerate(after.seats)
            if not seat.dropped and (after.game.is_over or n in [each.seat for each in exits])
        ]
        if table.terms.clock or not table.is_on_one_device:
            told = players_at(ended) - {after.seats[n].player for n in own}
    ending: News = "ended"
    return dict.fromkeys(told, ending) | change.news


def drop(table: Table, player: str | None, version: int | None) -> Change | None:
    """A table that is in nobody's history is removed."""
    table.sitter(player, None)
    check_version(table, version)
    if not table.started:
        return seating.cancel(table, player)
    lenders = {seat.former for seat in table.seats if seat.former}
    if players_at([seat for seat in table.seats if not seat.dropped]) | lenders <= {player}:
        return Change(removes=True)
    mine = table.seats_of(player)
    if not table.game.is_over and not all(map(table.game.has_left, mine)):
        raise CassinoError("not_over", say("Others are playing this game. Resign it first."))
    kept = (n for n in mine if not table.seats[n].dropped)
    seats = {n: table.seats[n]._replace(dropped=True, wants_rematch=False) for n in kept}
    return Change(seats=seats) if seats else None
