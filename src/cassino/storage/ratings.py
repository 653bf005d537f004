"""Ratings, by OpenSkill. A game is rated in the transaction that ends it, and so exactly once."""

from __future__ import annotations

import time
from collections.abc import Sequence
from functools import cache
from itertools import permutations
from typing import TYPE_CHECKING, NamedTuple

import sqlalchemy as sql

from cassino.storage.database import insert_new
from cassino.storage.schema import meetings, players
from cassino.tables.table import ELSEWHERE, Seat, Table

if TYPE_CHECKING:
    from openskill.models import PlackettLuce

SETTLED = 4.5  # the sigma below which a rating is no longer provisional
REPEATS_WITHIN = 7 * 24 * 3600
_START, _SCALE = 1500, 30  # the number that is shown, and its points for each unit of mu


class Skill(NamedTuple):
    mu: float = 25
    sigma: float = 25 / 3

    @property
    def rating(self) -> int:
        return round(_START + _SCALE * (self.mu - Skill().mu))

    @property
    def provisional(self) -> bool:
        return self.sigma > SETTLED


def skill_of(mu: float | None, sigma: float | None) -> Skill:
    return Skill() if mu is None or sigma is None else Skill(mu, sigma)


def updated(
    skills: Sequence[Skill], sides: Sequence[int], ranks: Sequence[int], seat: int, repeats: int = 0
) -> Skill:
    """One seat's, after a game in which the sides had these ranks, 0 being best.

    Whoever did not win gains nothing, though the model would credit one who tied with a stronger
    loser. The second game between the same people counts a half, the third a third, and so on.
    """
    model = _model()
    seated = [[n for n, each in enumerate(sides) if each == side] for side in range(len(ranks))]
    teams = [[model.rating(*skills[n]) for n in team] for team in seated]
    new = model.rate(teams, ranks=list(map(float, ranks)))[sides[seat]][
        seated[sides[seat]].index(seat)
    ]
    old, weight = skills[seat], 1 / (1 + repeats)
    gain = min(new.mu - old.mu, 0) if ranks[sides[seat]] else new.mu - old.mu
    return Skill(old.mu + weight * gain, old.sigma + weight * (new.sigma - old.sigma))


def settle(db: sql.Connection, table: Table) -> dict[int, Seat]:
    """Rate a game that has just ended, and give its seats with what they gained."""
    game, now = table.game, time.time()
    if game.winner is None and not game.leavers:
        return {}
    people = {n: s.player for n, s in enumerate(table.seats) if s.player not in (None, ELSEWHERE)}
    stored = {player: _locked(db, player) for player in sorted(filter(None, people.values()))}
    skills = [stored.get(seat.player or "", Skill()) for seat in table.seats]
    sides = [game.rules.side_of(seat, game.players) for seat in range(game.players)]
    db.execute(meetings.delete().where(meetings.c.at < now - REPEATS_WITHIN))
    pairs = [(a, b) for a, b in permutations(people, 2) if sides[a] != sides[b]]
    seats = {}
    for seat, player in people.items():
        if game.result(seat) is None:
            continue
        repeats = max((_met(db, player, people[b]) for a, b in pairs if a == seat), default=0)
        old, new = skills[seat], updated(skills, sides, _ranks(table, sides, seat), seat, repeats)
        counted = {"mu": new.mu, "sigma": new.sigma, "rated_games": players.c.rated_games + 1}
        db.execute(players.update().where(players.c.id == player).values(counted))
        seats[seat] = table.seats[seat]._replace(
            rating=old.rating, gain=new.rating - old.rating, provisional=new.provisional
        )
    for a, b in pairs:
        met = {"seat": a, "other_seat": b, "player": people[a], "other": people[b], "at": now}
        db.execute(meetings.insert().values(table_id=table.id, **met))
    return seats


def _ranks(table: Table, sides: Sequence[int], seat: int) -> list[int]:
    """The winners, the rest, and then the leavers: a leaver's own side is always among those."""
    game = table.game

    def rank(side: int) -> int:
        members = [seat] if side == sides[seat] else [n for n, s in enumerate(sides) if s == side]
        return 2 if all(map(game.has_left, members)) else int(side != game.winner)

    return [rank(side) for side in range(max(sides) + 1)]


def _locked(db: sql.Connection, player: str) -> Skill:
    """Until the transaction ends: another of their games may be ending too."""
    insert_new(db, players, {"id": player})
    query = sql.select(players.c.mu, players.c.sigma).where(players.c.id == player)
    return skill_of(*db.execute(query.with_for_update()).one())


def _met(db: sql.Connection, player: str | None, other: str | None) -> int:
    both = (meetings.c.player == player) & (meetings.c.other == other)
    return db.scalar(sql.select(sql.func.count()).where(both)) or 0


@cache
def _model() -> PlackettLuce:
    from openskill.models import PlackettLuce  # few processes ever rate a game

    return PlackettLuce()
