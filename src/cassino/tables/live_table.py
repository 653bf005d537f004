"""A table and who is at it, as a value with a clock. It reads no time, and stores nothing.

A driver tells it what happens, asks `wait` when it next needs a `tick`, and stores what that gives.
"""

from __future__ import annotations

from math import inf
from typing import NamedTuple

from cassino.tables import bot_turn, clock, presence
from cassino.tables.actions import leaving, proposals, seating
from cassino.tables.presence import Attendance, Presence, Sign
from cassino.tables.table import STAND_IN, Change, Table

MOST_TIMEOUTS = 6  # in a row, with no move by any person
_RENEWAL = 3600  # seconds between renewals of a lobby that people are in, at the most


class Now(NamedTuple):
    steady: float  # by a clock that is never set, for presence
    wall: float  # for deadlines. A driver holds it back until outages have been given back.


class LiveTable(NamedTuple):
    table: Table
    attendance: Attendance

    @staticmethod
    def opened(table: Table, now: Now) -> LiveTable:
        return LiveTable(table, Attendance(now.steady, now.steady))

    def changed(self, table: Table, now: Now) -> LiveTable:
        if (table.ply, table.turn) == (self.table.ply, self.table.turn):
            return self._replace(table=table)
        return LiveTable(table, self.attendance._replace(turned=now.steady))

    def noting(self, player: str, sign: Sign, now: Now) -> LiveTable:
        return self._replace(attendance=self.attendance.noting(player, sign, now.steady))

    def watched_by(self, players: frozenset[str | None]) -> LiveTable:
        return self._replace(attendance=self.attendance._replace(watching=players))

    def presence(self, now: Now) -> list[Presence]:
        return self.attendance.at(self.table, now.steady)

    def wait(self, now: Now) -> float:
        """Seconds until it has something to do, or someone's presence changes. It may be inf."""
        if bot_turn.bot_to_move(self.table) or self._is_unopposed(now):
            return 0
        later = (each - now.steady for each in self.attendance.turning_points())
        return min([self._time_left(now), *(wait for wait in later if wait > 0)])

    def tick(self, now: Now, own_bot: bot_turn.Chooser | None = None) -> Change | None:
        """What the table does by itself, which may take a bot's thinking time."""
        table = self.table
        if self._is_unopposed(now):
            return leaving.abandon(table)
        if name := bot_turn.bot_to_move(table):
            return bot_turn.take(table, name, own_bot)
        if self._time_left(now):
            return None
        if table.turn is not None:
            return _timed_out(table, table.turn)
        # Any change starts a lobby's time again.
        return Change() if self._is_attended(now) else seating.close(table, "expired")

    def _time_left(self, now: Now) -> float:
        """Of the move that is due; or in a lobby, until it is to be renewed or to expire."""
        table, deadline = self.table, self.table.terms.deadline
        if deadline is None:
            return inf
        if table.started:
            return max(deadline - now.wall, 0)
        if self._is_attended(now):
            life = clock.lobby_life(table.terms)
            return max(deadline - life + min(life / 2, _RENEWAL) - now.wall, 0)
        # After a restart, its host may be on the way back.
        return max(deadline - now.wall, self.attendance.since + presence.AWAY - now.steady, 0)

    def _is_attended(self, now: Now) -> bool:
        return any(seen.connected for seen in self.presence(now))

    def _is_unopposed(self, now: Now) -> bool:
        """Whether a request to abandon waits only for people who are away. If the game is rated,
        their clocks decide it."""
        table, asked = self.table, proposals.proposed(self.table)
        if asked is None or asked[0] != "abandon" or table.terms.rated:
            return False
        seen = self.presence(now)
        return all(seen[n].away or table.seats[n].bot for n in proposals.awaited(table))


def _timed_out(table: Table, seat: int) -> Change | None:
    """A rated game is lost, if its player has seen it. In any other, a bot makes the move.

    A game that nobody plays is abandoned, or its bots would go on at no one's expense.
    """
    if table.terms.rated and not table.seats[seat].is_missing:
        return leaving.leave(table, seat, "timeout")
    if table.terms.rated or _timeouts(table) >= MOST_TIMEOUTS:
        return leaving.abandon(table)
    change = bot_turn.take(table, STAND_IN)
    change.seats[seat] = change.seats.get(seat, table.seats[seat])._replace(is_missing=True)
    return change


def _timeouts(table: Table) -> int:
    """Since a person last moved."""
    count = 0
    for place in reversed(range(table.ply)):
        seat = table.log[place].seat
        if table.seats[seat].player and place not in table.stand_ins:
            break
        count += not table.bot_at(seat)
    return count
