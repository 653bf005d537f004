"""With people on other devices."""

from __future__ import annotations

from cassino import bots
from cassino.rules.deal import check_seat
from cassino.rules.errors import CassinoError
from cassino.rules.text import clean_name
from cassino.tables import keys, new_table
from cassino.tables.actions import absence, proposals, rematch, seating
from cassino.tables.presence import Presence
from cassino.tables.service.caller import Caller, introduced, seated, shared
from cassino.tables.store import Code
from cassino.tables.table import REACTIONS, Change, Seat, Table, players_at
from cassino.tables.views.shapes.table import Destination, Seated, ShortCode
from cassino.words import joined, say


def sit_down(
    caller: Caller,
    table_id: str,
    name: str | None = None,
    seat: int | None = None,
    once: bool = False,
    is_program: bool = False,
) -> Seated:
    """With `once`, a player who has a seat is given that one."""
    me, taken = caller.known(), []
    guest = Seat(clean_name(name) if name else None, me, is_program=is_program)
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


def change_seat(caller: Caller, table_id: str, to: int, seat: int | None = None) -> Seated:
    caller.store.change(
        table_id, lambda table: seating.change_seat(table, table.sitter(caller.player, seat), to)
    )
    return {"seat": to}


def swap_seats(caller: Caller, table_id: str, one: int, other: int, version: int) -> None:
    caller.store.change(
        table_id, lambda table: seating.swap_seats(table, caller.player, (one, other), version)
    )


def free_seat(caller: Caller, table_id: str, number: int, version: int | None = None) -> None:
    """Before the start: leave, or as the host, remove whoever sits there."""
    me = caller.known()
    caller.store.table(table_id)
    caller.store.change(table_id, lambda table: seating.free_seat(table, me, number, version))


def seat_a_bot(caller: Caller, table_id: str, number: int, bot: str) -> None:
    new_table.check_kind(bot, (*bots.LEVELS, *caller.store.offered_bots()))
    seated(caller, table_id, None)
    caller.store.change(
        table_id, lambda table: seating.seat_a_bot(table, caller.player, number, bot)
    )


def let_a_bot_play(caller: Caller, table_id: str, absent: int) -> None:
    seated(caller, table_id, None)
    caller.store.change(
        table_id, lambda table: absence.stand_in(table, absent, _seen(caller, table, absent))
    )


def stay(caller: Caller, table_id: str) -> None:
    """A sign of life, from someone who is reading or thinking."""
    caller.store.table(table_id, caller.known())


def refuse_proposal(caller: Caller, table_id: str) -> None:
    seated(caller, table_id, None)
    caller.store.change(table_id, lambda table: proposals.refuse(table, caller.player))


def refuse_rematch(caller: Caller, table_id: str) -> None:
    seated(caller, table_id, None)
    caller.store.change(table_id, lambda table: rematch.refuse(table, caller.player))


def react(caller: Caller, table_id: str, reaction: str, seat: int | None = None) -> None:
    _, mine = seated(caller, table_id, seat)
    if reaction not in REACTIONS:
        words = say("A reaction is one of: {names}.", names=joined(REACTIONS, ", "))
        raise CassinoError("bad_reaction", words)
    shared(caller).react(table_id, mine, reaction)


def new_code(
    caller: Caller, table_id: str, purpose: str = "invite", seat: int | None = None
) -> ShortCode:
    _, mine = seated(caller, table_id, seat)
    return _code(caller, Code(table_id, None if purpose == "invite" else mine, by_owner=True))


def hand_back(caller: Caller, table_id: str, absent: int) -> ShortCode:
    """A code for a friend who has lost their seat, as by changing browser."""
    seated(caller, table_id, None)
    caller.store.change(
        table_id, lambda table: absence.offer(table, absent, _seen(caller, table, absent))
    )
    return _code(caller, Code(table_id, absent, by_owner=False))


def reclaim_seat(caller: Caller, table_id: str) -> None:
    caller.store.table(table_id)
    caller.store.change(table_id, lambda table: absence.reclaim(table, caller.known()))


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


def _code(caller: Caller, wanted: Code) -> ShortCode:
    code, seconds = shared(caller).new_code(wanted)
    return {"code": code, "seconds": seconds}


def _seen(caller: Caller, table: Table, seat: int) -> Presence:
    check_seat(seat, len(table.seats))
    return caller.store.presence(table)[seat]
