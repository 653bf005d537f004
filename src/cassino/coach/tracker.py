"""What has gone, and how the races for cards and spades stand."""

from __future__ import annotations

from typing import Any

from cassino.rules.cards import RANKS
from cassino.rules.scoring import hauls_of
from cassino.rules.view import View


def tracker(view: View) -> dict[str, Any]:
    hauls = hauls_of(view.rules, view.piles, view.sweeps, view.last)
    return {
        "gone": [str(card) for card in sorted(card for pile in view.piles for card in pile)],
        "unseen_by_rank": {
            letter: sum(card.rank == rank for card in view.unseen)
            for rank, letter in enumerate(RANKS, 1)
        },
        "cards": [haul.cards for haul in hauls],
        "spades": [haul.spades for haul in hauls],
    }
