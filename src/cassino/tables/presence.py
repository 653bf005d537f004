"""Who is at a table, from the signs of life that they give. None of this is stored.

Times here are by a clock that is never set: only their differences mean anything.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from math import inf
from typing import Literal, NamedTuple

from cassino.tables import clock
from cassino.tables.table import Table

AWAY = 60  # seconds with no sign of life, before the others may let a bot play a seat
LINGER = 10  # seconds for which a request, or another server's word, shows that someone is here

Sign = Literal["request", "socket", "left"]  # a socket is one that another server has


class Presence(NamedTuple):
    watching: bool  # a socket is open
    connected: bool  # that, or a request has just come
    away: bool  # for so long that the others need not wait
    ready: bool  # a game on these terms may start with them in it


class _Visit(NamedTuple):
    heard: float = -inf
    here_until: float = -inf
    watching_until: float = -inf


class Attendance(NamedTuple):
    since: float  # when this began to be kept. Nobody is away before they have had time to come.
    turned: float  # when the turn last passed
    watching: frozenset[str | None] = frozenset()  # the players who have a socket here
    visits: Mapping[str | None, _Visit] = {}

    def noting(self, player: str, sign: Sign, now: float) -> Attendance:
        visit = self.visits.get(player, _Visit())
        if sign == "request":
            visit = visit._replace(heard=now, here_until=now + LINGER)
        elif sign == "socket":
            visit = visit._replace(watching_until=now + LINGER)
        else:
            visit = _Visit(heard=now)
        return self._replace(visits={**self.visits, player: visit})

    def at(self, table: Table, now: float) -> list[Presence]:
        """Of each seat. An open page is enough, until it is that player's turn.

        With a clock of hours or days, people come and go: one is away only after missing a move.
        """
        found, is_long = [], clock.is_long(table.terms.clock)
        for number, seat in enumerate(table.seats):
            if not seat.player:
                found.append(Presence(False, False, False, True))
                continue
            visit = self.visits.get(seat.player, _Visit())
            watching = seat.player in self.watching or now < visit.watching_until
            connected = watching or now < visit.here_until
            if not connected:
                last = max(visit.heard, self.since, visit.watching_until)
            else:
                last = max(visit.heard, self.turned) if number == table.turn else inf
            away = now - last >= AWAY and (seat.is_missing or not is_long)
            is_about = table.terms.clock is None and now - visit.heard < AWAY
            found.append(Presence(watching, connected, away, connected or is_about or is_long))
        return found

    def turning_points(self) -> Iterator[float]:
        """The times at which `at` could give another answer, with no new sign."""
        yield from (self.since + AWAY, self.turned + AWAY)
        for heard, here_until, watching_until in self.visits.values():
            yield from (heard + AWAY, here_until, watching_until, watching_until + AWAY)
