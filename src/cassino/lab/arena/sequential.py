"""When a match can stop early.

An ordinary interval, looked at again and again, sooner or later misses. This one is Robbins's
normal-mixture confidence sequence: the chance that it ever misses the true lead, at any look, is
`ERROR`. So it may decide when to stop, and it still holds afterwards.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from cassino.lab.arena.intervals import Estimate
from cassino.rules.options import Rules
from cassino.rules.scoring import card_points

ERROR = 0.05
_MIXTURE = 0.04  # which makes the interval tightest at about 200 decks

Verdict = Literal["stronger", "weaker", "level"]


class SequentialTest(NamedTuple):
    points: int  # in a round, sweeps aside

    @classmethod
    def under(cls, rules: Rules) -> SequentialTest:
        races = rules.points_cards + rules.points_spades + rules.points_last
        return cls(races + card_points(rules))

    @property
    def margin(self) -> float:
        """Bots are level if the lead is less than this: a quarter point, in a round of 11."""
        return self.points / 44

    def interval(self, leads: Sequence[float]) -> Estimate:
        decks, mean = len(leads), math.fsum(leads) / len(leads)
        # The spread is only estimated, and bots that seldom differ may not have done so yet. So it
        # starts as if one deck had swung by half a round's points.
        variance = (math.dist(leads, [mean] * decks) ** 2 + (self.points / 2) ** 2) / decks
        mixed = decks * _MIXTURE + 1
        reach = math.sqrt(variance * mixed / _MIXTURE * math.log(mixed / ERROR**2)) / decks
        return Estimate(mean, mean - reach, mean + reach)

    def verdict(self, leads: Sequence[float]) -> Verdict | None:
        """About the match's first bot. None, if it is too soon to say."""
        _, low, high = self.interval(leads)
        assert low is not None
        assert high is not None
        if low > 0 or high < 0:
            return "stronger" if low > 0 else "weaker"
        return "level" if -self.margin < low and high < self.margin else None
