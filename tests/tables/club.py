"""A store, and the people at it."""

from contextlib import closing, contextmanager
from math import inf

import pytest

from cassino import CassinoError
from cassino.server.live.tables import LiveTables
from cassino.service import play
from cassino.service.caller import Caller
from cassino.service.seats import sit_down
from cassino.tables.live_table import LiveTable, Now


@contextmanager
def opened(url, **settings):
    with closing(LiveTables(url, **settings)) as store:
        yield store


def person(store, device):
    return Caller(store, store.players.of(device), device)


def table_for(host, *guests, seats=None, rules="standard,target=99", **terms):
    if terms.get("rated"):
        terms, rules = {"clock": 60} | terms, "bundles"
    else:
        terms = {"dealer": len(seats or [host, *guests]) - 1} | terms
    kinds = seats or ["me", *["open"] * len(guests)]
    table = play.create_table(host, rules, kinds, [host.device.title()], **terms)["id"]
    for guest in guests:
        sit_down(guest, table, guest.device.title())
    return table


def move(store, table_id):
    """For whoever is due."""
    table = store.table(table_id)
    mover = Caller(store, table.seats[table.turn].player)
    chosen = str(next(table.game.round.legal_moves()))
    return play.play(mover, table_id, table.ply, chosen, table.turn)


def tick(store, table_id, *, late=False):
    """What the table would do by itself, now or after its deadline."""
    now = Now(0, inf if late else -inf)
    return store.change(table_id, lambda table: LiveTable.opened(table, now).tick(now))


def refused(code):
    return pytest.raises(CassinoError, check=lambda error: error.code == code)
