"""The few moves that a player most likely means by the cards that they have chosen."""

from __future__ import annotations

from collections.abc import Iterator

from cassino.rules.cards import Card, Cards
from cassino.rules.moves import Move
from cassino.rules.queries.prospects import Prospects
from cassino.rules.spot import Spot


def fullest(spot: Spot, card: Card, chosen: Cards, value: int | None) -> Iterator[Move]:
    """Builds of the value, or with None captures, that use the chosen cards and can use no more.

    Each has a card that none before it had, so if there is no second, the first is the only one.
    """
    prospects, table = Prospects(spot, card, chosen, values=[value]), spot.reachable()
    worth = spot.rules.card_points
    spare = sorted(prospects.joinable(), key=lambda c: (-worth(c), c.suit != "S", c.rank))
    if not spare and chosen and prospects.exist():
        yield Move(card, chosen, value)
    used: set[Card] = set()
    for first in spare:
        if first in used:
            continue
        cards: Cards = (first,)
        for other in spare:
            if other != first and prospects.include((*cards, other), table):
                cards += (other,)
        used.update(cards)
        yield Move(card, spot.with_whole_builds((*chosen, *cards)), value)
