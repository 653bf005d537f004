"""Ratings in points a round: the difference between two bots' ratings estimates their lead.

They are the least-squares fit to all the leads, with a mean of 0. When all have played all, that is
just a bot's mean lead, with itself counted as a rival that it ties.
"""

from __future__ import annotations

import math
from collections.abc import Sequence

from cassino.lab.arena.intervals import Estimate, mean_of
from cassino.lab.arena.sequential import SequentialTest


def rating(leads: Sequence[Sequence[float]], bots: int, test: SequentialTest | None) -> Estimate:
    """From a bot's lead on each deck of each of its matches."""
    weight = (bots - 1) / bots / len(leads)
    if test:  # its matches stopped at different times, and however they are linked, margins add
        each = [test.interval(match) for match in leads]
        return Estimate(*(weight * math.fsum(part) for part in zip(*each, strict=True)))
    # A deck's luck is shared between matches, so it is the decks that are independent.
    return mean_of([weight * math.fsum(deck) for deck in zip(*leads, strict=True)])
