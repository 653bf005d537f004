"""A rough price for cards. It is the simple bots' opinion, and no rule of the game."""

from __future__ import annotations

from functools import lru_cache

from cassino.rules.cards import DECK
from cassino.rules.options import Rules

SWEEP_WORTH = 20


@lru_cache(maxsize=64)
def card_worths(rules: Rules) -> tuple[int, ...]:
    return tuple(4 + 3 * (card.suit == "S") + 20 * rules.card_points(card) for card in DECK)
