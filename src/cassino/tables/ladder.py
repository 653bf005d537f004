"""A lone player's climb: their record against each level, and a rating."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from cassino.bots.levels import LEVELS, level_of

STARS = 3  # one for each win without help
_A_POINT = 100  # on Elo's scale: a lead of a point a round wins about 64% of games to 21
_FIRST_RATING, _SETTLING = 1000, 10  # games, during which the rating moves twice as fast


class Bout(NamedTuple):
    """A game that one person played to a result, with one bot in every other seat."""

    bot: str
    won: bool
    unaided: bool
    players: int

    @property
    def level(self) -> str:
        return level_of(self.bot)


def rating_of(level: str) -> int:
    """Level 1 has a newcomer's."""
    below = [*LEVELS.values()][: [*LEVELS].index(level) + 1]
    return int(round(_FIRST_RATING + _A_POINT * sum(each.lead for each in below), -1))


def stars(bouts: Iterable[Bout]) -> int:
    return min(sum(bout.won and bout.unaided for bout in bouts), STARS)


def solo_rating(bouts: Iterable[Bout]) -> int | None:
    """From two-player games without help, the earliest first: the levels were measured so."""
    rating, rated = float(_FIRST_RATING), [b for b in bouts if b.unaided and b.players == 2]
    for count, bout in enumerate(rated):
        expected = 1 / (1 + 10 ** ((rating_of(bout.level) - rating) / 400))
        rating += (64 if count < _SETTLING else 32) * (bout.won - expected)
    return round(rating) if rated else None
