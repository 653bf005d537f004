"""A match's figures, with 95% intervals, and their plot."""

from __future__ import annotations

import math
import statistics
from collections import defaultdict
from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from cassino.lab.arena.match import Match, Piece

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
    student = Z + 2.4 / (len(values) - 1) + 8.3 / (len(values) - 1) ** 3  # close to Student's t
    margin = student * statistics.stdev(values) / math.sqrt(len(values))
    return Estimate(mean, mean - margin, mean + margin)


def share_of(won: int, games: int) -> Estimate:
    """Wilson's interval."""
    middle = (won + Z * Z / 2) / (games + Z * Z)
    margin = Z * math.sqrt(won * (games - won) / games + Z * Z / 4) / (games + Z * Z)
    return Estimate(won / games, max(middle - margin, 0), min(middle + margin, 1))


def plot(match: Match, leads: Sequence[float]) -> str:
    """The running lead and its interval, as SVG."""
    ends = sorted({max(1, round(len(leads) * step / 100)) for step in range(3, 101)})
    running = [mean_of(leads[:end]) for end in ends]
    means = [e.mean for e in running]
    lows = [e.mean if e.low is None else e.low for e in running]
    highs = [e.mean if e.high is None else e.high for e in running]
    settled = len(ends) // 8  # the first few intervals would flatten all the rest
    bottom, top = math.floor(min(0, *lows[settled:])), math.ceil(max(1e-9, *highs[settled:]))

    def height(value: float) -> float:
        return 320 - 270 * (min(max(value, bottom), top) - bottom) / (top - bottom)

    def points(values: list[float]) -> list[str]:
        pairs = zip(ends, values, strict=True)
        return [f"{50 + 570 * end / len(leads):.1f},{height(value):.1f}" for end, value in pairs]

    grid = "".join(
        f'<path d="M50 {height(tick):.1f}H620" stroke="{"#ddd" if tick else "#555"}"/>'
        f'<text x="42" y="{height(tick) + 4:.1f}" text-anchor="end">{tick:+}</text>'
        for tick in range(bottom, top + 1, 1 + (top - bottom) // 10)
    )
    title = escape(f"{match.first} against {match.second}: lead a round, with its 95% interval")
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 360" font-family="sans-serif" '
        f'font-size="13"><rect width="640" height="360" fill="#fff"/>{grid}'
        f'<text x="50" y="28">{title}</text><text x="50" y="342">0</text>'
        f'<text x="620" y="342" text-anchor="end">{len(leads)} decks</text>'
        f'<polygon points="{" ".join(points(lows) + points(highs)[::-1])}" fill="#17573f33"/>'
        f'<polyline points="{" ".join(points(means))}" fill="none" stroke="#17573f" '
        'stroke-width="2"/></svg>\n'
    )
