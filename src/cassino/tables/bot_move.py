"""A bot's turn at a table."""

from __future__ import annotations

import logging
from collections.abc import Callable

from cassino import bots
from cassino.rules.moves import Move
from cassino.rules.view import View
from cassino.tables import actions
from cassino.tables.store import Store
from cassino.tables.table import Table

STAND_IN = "greedy"  # while the kernel compiles

Chooser = Callable[[View], Move]

log = logging.getLogger("cassino")


def bot_to_move(table: Table) -> str | None:
    return None if table.turn is None else table.seats[table.turn].bot


def seconds_to_reply(table: Table) -> float:
    """The most that the table's bots think between one person's moves."""
    return bots.THINK * sum(seat.bot in bots.NEED_KERNEL for seat in table.seats)


def take_turn(store: Store, table: Table, chooser: Chooser | None = None) -> Table:
    """Make the move that is due. `chooser` plays in place of the seat's own bot."""
    name, seat = bot_to_move(table), table.turn
    if name is None or seat is None:
        return table
    view = table.game.round.view(seat)
    move = chooser(view) if chooser else _choose(store, table, name, view)
    return store.change(table.id, lambda latest: actions.bot_move(latest, seat, table.ply, move))


def _choose(store: Store, table: Table, name: str, view: View) -> Move:
    seed = None if table.terms.seed is None else int(table.terms.seed) * 10_000 + table.ply
    try:
        is_ready = name not in bots.NEED_KERNEL or store.is_warm()
        return view.check(bots.bot(name if is_ready else STAND_IN, seed=seed).choose(view))
    except Exception as error:  # a game must not stall; the message could name a card
        log.error("The %s bot failed with %s; %s moved.", name, type(error).__name__, STAND_IN)
        return bots.bot(STAND_IN).choose(view)
