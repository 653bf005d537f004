"""A bot's turn at a table: in its own seat, for an absent player, or when a clock has run out."""

from __future__ import annotations

import logging
from collections.abc import Callable

from cassino import bots
from cassino.rules.moves import Move
from cassino.rules.view import View
from cassino.tables.actions import play
from cassino.tables.table import STAND_IN, Change, Table

THINK, OFFERED_THINK = 0.1, 1.0  # seconds that a move is taken to cost: ours, and a host's own
_LAST_RESORT = "greedy"

Chooser = Callable[[str, View], Move | None]  # for a bot by this name; None leaves it to us

log = logging.getLogger("cassino")


def bot_to_move(table: Table) -> str | None:
    return None if (turn := table.turn) is None else table.bot_at(turn)


def seconds_to_reply(table: Table) -> float:
    """What the table's bots may think between one person's moves."""
    seated = [seat.bot for seat in table.seats if seat.bot]
    offered = sum(name not in bots.BUILT_IN for name in seated)
    return THINK * sum(name in bots.SEARCHING for name in seated) + OFFERED_THINK * offered


def take(table: Table, name: str, own_bot: Chooser | None = None) -> Change:
    """This bot makes the move that is due."""
    seat, mover = table.turn, name
    assert seat is not None
    view = table.game.round.view(seat)
    if (chosen := own_bot(name, view) if own_bot and table.holds(seat) else None) is None:
        chosen, mover = _choose(table, name if name in bots.BUILT_IN else STAND_IN, view)
    stand_in = mover if table.seats[seat].player or mover != name else None
    return play.bot_move(table, seat, chosen, stand_in)


def _choose(table: Table, name: str, view: View) -> tuple[Move, str]:
    """A move, and the bot that really chose it."""
    seed = None if table.terms.seed is None else int(table.terms.seed) * 10_000 + table.ply
    try:
        return view.check(bots.bot(name, seed=seed).choose(view)), name
    except Exception as error:  # a game must not stall; the message could name a card
        log.error("The %s bot failed with %s; %s moved.", name, type(error).__name__, _LAST_RESORT)
        return bots.bot(_LAST_RESORT).choose(view), _LAST_RESORT
