"""Seats, with people on other devices: taking, changing and handing on, and codes for that."""

from __future__ import annotations

import time
from typing import Literal

from cassino import bots
from cassino.rules.deal import check_seat
from cassino.rules.errors import CassinoError
from cassino.rules.text import clean_name
from cassino.service.caller import Caller, introduced, seated, shared
from cassino.service.links import invitation
from cassino.service.operation import OwnSeat, SeatNumber, Version, operation
from cassino.service.store import Code
from cassino.tables import alerts, keys
from cassino.tables.actions import absence, new_table, proposals, rematch, seating
from cassino.tables.presence import Presence
from cassino.tables.table import REACTIONS, Change, Seat, Table, players_at
from cassino.tables.views.shapes.table import Destination, Invitation, Nudged, Seated
from cassino.words import joined, say


@operation("POST /tables/{table_id}/seats", "changes", status=201, enrols=True, needs_server=True)
def sit_down(
    caller: Caller,
    table_id: str,
    name: str | None = None,
    seat: SeatNumber | None = None,
    once: bool = False,
    bot: bool = False,
) -> Seated:
    """With `once`, a player who has a seat is given that one. `bot` says that a program plays."""
    me, taken = caller.known(), []
    guest = Seat(clean_name(name) if name else None, me, is_program=bot)
    guest = introduced(caller, guest, rated=caller.store.table(table_id).terms.rated)

    def decide(table: Table) -> Change | None:
        if once and (mine := table.seats_of(me)):
            taken.append(mine[0])
            return None
        taken.append(seating.open_seat(table, seat))
        if shared(caller).players.are_apart([me], players_at(table.seats)):
            raise CassinoError("blocked", say("You cannot play at this table."))
        return seating.sit(table, taken[-1], guest, caller.store.presence(table))

    caller.store.change(table_id, decide)
    caller.store.table(table_id, me)  # the others see that they are here
    return {"seat": taken[-1]}


@operation("PUT /tables/{table_id}/seat", "changes", needs_server=True)
def change_seat(caller: Caller, table_id: str, to: int, seat: OwnSeat = None) -> Seated:
    """Move to an open seat before play starts, to choose a partner."""
    caller.store.change(
        table_id, lambda table: seating.change_seat(table, table.sitter(caller.player, seat), to)
    )
    return {"seat": to}


@operation("POST /tables/{table_id}/swap", "changes", needs_server=True)
def swap_seats(caller: Caller, table_id: str, one: int, other: int, version: int) -> None:
    """Before play starts, the host has two seats change places."""
    caller.store.change(
        table_id, lambda table: seating.swap_seats(table, caller.player, (one, other), version)
    )


@operation("DELETE /tables/{table_id}/seats/{number}", "changes", needs_server=True)
def free_seat(caller: Caller, table_id: str, number: SeatNumber, version: Version = None) -> None:
    """Before the start: leave, or as the host, remove whoever sits there."""
    me = caller.known()
    caller.store.table(table_id)
    caller.store.change(table_id, lambda table: seating.free_seat(table, me, number, version))


@operation("PUT /tables/{table_id}/seats/{number}", "changes", needs_server=True)
def seat_a_bot(
    caller: Caller, table_id: str, number: SeatNumber, bot: str = new_table.USUAL_OPPONENT
) -> None:
    """The host gives an open seat to a bot."""
    new_table.check_kind(bot, (*bots.BUILT_IN, *caller.store.offered_bots()))
    seated(caller, table_id, None)
    caller.store.change(
        table_id, lambda table: seating.seat_a_bot(table, caller.player, number, bot)
    )


@operation("POST /tables/{table_id}/seats/{absent}/bot", "changes", needs_server=True)
def let_a_bot_play(caller: Caller, table_id: str, absent: SeatNumber) -> None:
    """A bot plays a seat that has been away too long, until its owner returns."""
    seated(caller, table_id, None)
    caller.store.change(
        table_id, lambda table: absence.stand_in(table, absent, _seen(caller, table, absent))
    )


@operation("POST /tables/{table_id}/here", needs_server=True)
def stay(caller: Caller, table_id: str) -> None:
    """A sign of life, from someone who is reading or thinking."""
    caller.store.table(table_id, caller.known())


@operation("POST /tables/{table_id}/nudge", "changes", needs_server=True)
def nudge(caller: Caller, table_id: str) -> Nudged:
    """Notify whoever is to move: once in twelve hours, at the most."""
    table, players = caller.store.table(table_id, caller.player), shared(caller).players
    alert = alerts.nudge(table, caller.player, time.time())
    is_blocked = players.are_apart([caller.known()], [alert.player])
    if is_blocked or not players.is_subscribed(alert.player):
        return {"result": "unreachable"}
    return {"result": "sent" if players.alert(alert) else "too_soon"}


@operation("DELETE /tables/{table_id}/proposal", "changes", needs_server=True)
def refuse_proposal(caller: Caller, table_id: str) -> None:
    """Withdraw your proposal, or decline another's."""
    seated(caller, table_id, None)
    caller.store.change(table_id, lambda table: proposals.refuse(table, caller.player))


@operation("DELETE /tables/{table_id}/rematch", "changes", needs_server=True)
def refuse_rematch(caller: Caller, table_id: str) -> None:
    """Withdraw your request for a rematch, or decline the others'."""
    seated(caller, table_id, None)
    caller.store.change(table_id, lambda table: rematch.refuse(table, caller.player))


@operation("POST /tables/{table_id}/reactions", "reactions", needs_server=True)
def react(caller: Caller, table_id: str, reaction: str, seat: OwnSeat = None) -> None:
    _, mine = seated(caller, table_id, seat)
    if reaction not in REACTIONS:
        words = say("A reaction is one of: {names}.", names=joined(REACTIONS, ", "))
        raise CassinoError("bad_reaction", words)
    shared(caller).react(table_id, mine, reaction)


@operation("POST /tables/{table_id}/codes", "tables", status=201, needs_server=True)
def new_code(
    caller: Caller,
    table_id: str,
    purpose: Literal["invite", "device"] = "invite",
    seat: OwnSeat = None,
) -> Invitation:
    """To invite a guest, or to move your seat to another device."""
    _, mine = seated(caller, table_id, seat)
    return _code(caller, Code(table_id, None if purpose == "invite" else mine, by_owner=True))


@operation("POST /tables/{table_id}/seats/{absent}/code", "tables", status=201, needs_server=True)
def hand_back(caller: Caller, table_id: str, absent: SeatNumber) -> Invitation:
    """A code for a friend who has lost their seat, as by changing browser."""
    seated(caller, table_id, None)
    caller.store.change(
        table_id, lambda table: absence.offer(table, absent, _seen(caller, table, absent))
    )
    return _code(caller, Code(table_id, absent, by_owner=False))


@operation("POST /tables/{table_id}/reclaim", "changes", needs_server=True)
def reclaim_seat(caller: Caller, table_id: str) -> None:
    """Take back a seat that the others handed to someone else."""
    caller.store.change(
        table_id, lambda table: absence.reclaim(table, caller.known()), caller.player
    )


@operation("POST /codes", "guesses", enrols=True, needs_server=True)
def use_code(caller: Caller, code: str, once: bool = False) -> Destination:
    """With `once`, a code that this player has used still says where it led."""
    key, me = keys.code_key(code), caller.known()
    found = shared(caller).find_code(key)
    if found is None and once and (spent := shared(caller).find_code(key, spent_by=me)):
        return {"id": spent.table_id, "seat": spent.seat}
    if found is None:
        raise keys.bad_code()
    table_id, seat, by_owner = found

    def decide(table: Table) -> Change | None:
        if seat is None or by_owner:
            return None if seat is None else absence.move_seat(table, seat, me, key)
        return absence.hand_on(table, seat, _seen(caller, table, seat), me, key)

    caller.store.change(table_id, decide)
    caller.store.table(table_id, me)
    return {"id": table_id, "seat": seat}


def _code(caller: Caller, wanted: Code) -> Invitation:
    code, seconds = shared(caller).new_code(wanted)
    screen = f"table/{wanted.table_id}" if wanted.seat is None else f"code/{code}"
    for_others = wanted.seat is None or not wanted.by_owner
    return invitation(caller, code, seconds, screen, for_others=for_others)


def _seen(caller: Caller, table: Table, seat: int) -> Presence:
    check_seat(seat, len(table.seats))
    return caller.store.presence(table)[seat]
