"""What has gone, and how the races for cards and spades stand."""

from __future__ import annotations

from typing import NamedTuple

from cassino.rules.cards import RANKS, Card
from cassino.rules.scoring import hauls_of
from cassino.rules.view import View


class Tracked(NamedTuple):
    gone: list[Card]
    unseen_by_rank: dict[str, int]
    cards: list[int]  # for each side
    spades: list[int]


def tracker(view: View) -> Tracked:
    hauls = hauls_of(view.rules, view.piles, view.sweeps, view.last)
    return Tracked(
        sorted(card for pile in view.piles for card in pile),
        {text: sum(c.rank == rank for c in view.unseen) for rank, text in enumerate(RANKS, 1)},
        [haul.cards for haul in hauls],
        [haul.spades for haul in hauls],
    )
