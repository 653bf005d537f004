"""When a table was last played at, and when it must next be. Times are seconds since 1970."""

from __future__ import annotations

from cassino.rules.errors import CassinoError
from cassino.tables.table import Change, Table, Terms
from cassino.words import say

SHORTEST, LONGEST = 5, 3 * 24 * 3600  # seconds a move
FOR_THE_COUNT = 20  # more seconds, for each seat's first move of a round
SHORT = 600  # with a longer clock, players come and go between moves
# Seconds that a lobby lasts with nobody at it. Strangers should not join a host who has gone.
LISTED_LIFE, PRIVATE_LIFE = 120, 7 * 24 * 3600


def check(clock: int | None) -> None:
    if clock is not None and not SHORTEST <= clock <= LONGEST:
        words = say("A clock gives from {least} seconds to three days a move.", least=SHORTEST)
        raise CassinoError("bad_clock", words)


def is_short(clock: int | None) -> bool:
    return clock is not None and clock <= SHORT


def is_long(clock: int | None) -> bool:
    return clock is not None and clock > SHORT


def lobby_life(terms: Terms) -> int:
    return LISTED_LIFE if terms.listed and not is_long(terms.clock) else PRIVATE_LIFE


def opened(table_id: str, whole: Change, now: float) -> Table:
    """A new table, with its clock running."""
    table = Table.opened(table_id, 0, whole)
    return _restarted(table, table.terms.played or now)


def applied(table: Table, change: Change, now: float) -> Table:
    """The next version. Its clock starts again only if there is a new move to wait for."""
    after = table.after(table.version + 1, change)
    if after.started and not change.plies and awaited(after) == awaited(table):
        return after
    return _restarted(after, now)


def awaited(table: Table) -> int | None:
    """The person to move."""
    turn = table.turn
    return None if turn is None or table.bot_at(turn) else turn


def _restarted(table: Table, now: float) -> Table:
    terms, deadline = table.terms, None
    if not table.started:
        deadline = now + lobby_life(terms)
    elif terms.clock and (seat := awaited(table)) is not None:
        deadline = now + terms.clock + FOR_THE_COUNT * (table.game.before_move_of(seat) is None)
    return table._replace(terms=terms._replace(played=now, deadline=deadline))
