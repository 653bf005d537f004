"""A match's figures, with 95% intervals."""

from __future__ import annotations

import math
import statistics
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from cassino.lab.arena.piece import Piece

Z = 1.96


class Estimate(NamedTuple):
    mean: float
    low: float | None  # None where one deck is all there is to go on
    high: float | None


def deck_leads(pieces: Sequence[Piece]) -> list[float]:
    """The lead on each deck, averaged over the seats, which cancels most of the luck."""
    by_deck = defaultdict(list)
    for piece in pieces:
        for deck, lead in enumerate(piece.leads, piece.deck):
            by_deck[deck].append(lead)
    return [statistics.fmean(leads) for leads in by_deck.values()]


def mean_of(values: Sequence[float]) -> Estimate:
    mean = statistics.fmean(values)
    if len(values) < 2:
        return Estimate(mean, None, None)
    margin = student(len(values)) * statistics.stdev(values) / math.sqrt(len(values))
    return Estimate(mean, mean - margin, mean + margin)


def student(values: int) -> float:
    """Close to Student's t, for a 95% interval."""
    return Z + 2.4 / (values - 1) + 8.3 / (values - 1) ** 3


def share_of(won: int, games: int) -> Estimate:
    """Wilson's interval."""
    middle = (won + Z * Z / 2) / (games + Z * Z)
    margin = Z * math.sqrt(won * (games - won) / games + Z * Z / 4) / (games + Z * Z)
    return Estimate(won / games, max(middle - margin, 0), min(middle + margin, 1))
