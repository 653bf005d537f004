"""The listed tables, as someone who is looking for a game sees them."""

from __future__ import annotations

from collections.abc import Iterable

from cassino.tables.table import Digest, Listing, host_of, names_of, seats_of
from cassino.tables.views.shapes.club import Listed, Lobby
from cassino.tables.views.summary import rules_of, title_of


def lobby(listings: Iterable[Listing], player: str | None) -> Lobby:
    return {
        "tables": [_listed(table, player) for table, barred in listings if player not in barred]
    }


def _listed(table: Digest, player: str | None) -> Listed:
    terms, host, (rules, text) = table.terms, host_of(table.seats) or 0, rules_of(table.terms.rules)
    return {
        "id": table.id,
        "host": names_of(table.seats)[host] or "",
        "rating": table.seats[host].rating,
        "provisional": table.seats[host].provisional,
        "rules": text,
        "rules_title": title_of(table),
        "target": rules.target,
        "clock": terms.clock,
        "rated": terms.rated,
        "helps": terms.helps,
        "seats": len(table.seats),
        "free": sum(seat.is_open for seat in table.seats),
        "with_bots": any(seat.bot or seat.is_program for seat in table.seats),
        "is_mine": bool(seats_of(table.seats, player)),
    }
