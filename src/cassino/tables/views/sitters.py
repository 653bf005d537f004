"""The people at a table, as a viewer is told of them."""

from __future__ import annotations

import time
from collections.abc import Sequence

from cassino import bots
from cassino.bots.characters import remarks
from cassino.tables.actions import proposals, rematch
from cassino.tables.presence import Presence
from cassino.tables.table import Seat, Table, Terms, players_at
from cassino.tables.views.naming import departure
from cassino.tables.views.shapes.table import Hosting, Proposed, Sitter, Timing
from cassino.words import Text, joined

UNHOSTED: Hosting = {
    "host": None,
    "with_others": False,
    "listed": False,
    "rated": False,
    "clock": None,
    "deadline": None,
    "seconds_left": None,
    "proposal": None,
    "declined": None,
    "stood_in": 0,
    "can_reclaim": False,
}


def sitters(table: Table, presence: Sequence[Presence], *, can_rematch: bool) -> list[Sitter]:
    asking = rematch.asking(table, presence) if can_rematch else ()
    return [
        {
            "name": table.names[number],
            "kind": "person" if seat.player else "bot" if seat.bot else "open",
            "bot": table.bot_at(number),
            "level": bots.title_of(None if seat.player else seat.bot),
            "says": remarks(None if seat.player else seat.bot),
            "connected": seen.connected,
            "away": seen.away,
            "wants_rematch": number in asking,
            "left": table.game.has_left(number),
            "on_offer": seat.on_offer,
            "handed_on": seat.former is not None,
            "is_program": seat.is_program,
            "rating": seat.rating,
            "provisional": seat.provisional,
            "gain": seat.gain,
        }
        for number, (seat, seen) in enumerate(zip(table.seats, presence, strict=True))
    ]


def hosting(table: Table, seat: int | None, player: str | None) -> Hosting:
    terms = table.terms
    return {
        **timing(terms, table.started),
        "host": table.host,
        "with_others": with_others(table.seats, player),
        "listed": terms.listed,
        "rated": terms.rated,
        "proposal": _proposal(table),
        "declined": next((n for n, each in enumerate(table.seats) if each.declined), None),
        "stood_in": _stood_in(table, seat) if table.stand_ins else 0,
        "can_reclaim": bool(player) and any(each.former == player for each in table.seats),
    }


def timing(terms: Terms, is_started: bool) -> Timing:
    deadline = terms.deadline if is_started else None
    seconds_left = deadline and max(round(deadline - time.time(), 1), 0)
    return {"clock": terms.clock, "deadline": deadline, "seconds_left": seconds_left}


def with_others(seats: Sequence[Seat], player: str | None) -> bool:
    return any(seat.is_open for seat in seats) or bool(players_at(seats) - {player})


def why_ended(table: Table, names: Sequence[Text]) -> Text:
    sentences = [departure(names[seat], how) for seat, how, _ in table.game.leavers]
    return joined(sentences, " ") if sentences else ""


def _proposal(table: Table) -> Proposed | None:
    if (asked := proposals.proposed(table)) is None:
        return None
    willing = {seat.player for seat in table.seats if seat.proposes or seat.agrees}
    agreed = [number for number, seat in enumerate(table.seats) if seat.player in willing]
    return {"kind": asked[0], "seat": asked[1], "agreed": agreed}


def _stood_in(table: Table, seat: int | None) -> int:
    count = 0
    for place in reversed(range(table.ply if seat is not None else 0)):
        if table.log[place].seat == seat:
            if place not in table.stand_ins:
                break
            count += 1
    return count
