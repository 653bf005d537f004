"""Finding a game with people whom one has not invited."""

from __future__ import annotations

import time

from cassino.rules.options import Rules
from cassino.service import play, seats
from cassino.service.caller import Caller, shared, unless
from cassino.service.operation import operation
from cassino.tables import clock as clocks
from cassino.tables.actions import seating
from cassino.tables.table import Digest, seats_of
from cassino.tables.views import lobby as lobby_view
from cassino.tables.views.shapes.club import Lobby
from cassino.tables.views.shapes.table import Made
from cassino.tables.views.summary import rules_of

USUAL_CLOCK = 60
_JUST_NOW = 60  # seconds within which a request is taken for a repeat


@operation("GET /lobby", "work", needs_server=True)
def lobby(caller: Caller) -> Lobby:
    """The listed tables with a free seat, the oldest first."""
    return lobby_view.lobby(shared(caller).listed(), caller.player)


@operation("POST /lobby/seats", "tables", status=201, enrols=True, needs_server=True)
def play_anyone(
    caller: Caller,
    rules: str = "standard",
    clock: int = USUAL_CLOCK,
    rated: bool = False,
    name: str | None = None,
) -> Made:
    """Join a listed table for two, on just these terms, whose host is there; or else list one."""
    store, me, wanted = shared(caller), caller.known(), Rules.parse(rules)
    clocks.check(clock)

    def fits(table: Digest) -> bool:
        terms = table.terms
        return (
            (terms.listed, terms.rated, terms.helps, len(table.seats)) == (True, rated, False, 2)
            and terms.clock == clock
            and rules_of(terms.rules)[0] == wanted
        )

    with store.alone("lobby"):
        for table in store.unfinished(me, 20):
            if table.standing and fits(table) and _is_unbegun(table):
                seats.stay(caller, table.id)
                return {"id": table.id, "seat": seats_of(table.seats, me)[0]}
        for table, barred in store.listed():
            if fits(table) and me not in barred:
                with unless("table_full", "no_table", "damaged_game", "blocked", "player_away"):
                    seating.check_ready(found := store.table(table.id), store.presence(found))
                    return {"id": table.id, **seats.sit_down(caller, table.id, name, once=True)}
        return play.create_table(
            caller, rules, ["me", "open"], name=name, listed=True, rated=rated, clock=clock
        )


def _is_unbegun(table: Digest) -> bool:
    """So that a second tap, or a request whose answer was lost, finds no second game."""
    assert table.standing is not None
    is_new = table.standing.ply < 2 and time.time() - table.terms.played < _JUST_NOW
    return is_new or any(seat.is_open for seat in table.seats)
