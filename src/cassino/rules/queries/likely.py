"""The few moves that a player most likely means by the cards that they have chosen."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain

from cassino.rules import build
from cassino.rules.cards import Card, Cards
from cassino.rules.moves import Move
from cassino.rules.queries.prospects import Prospects
from cassino.rules.spot import Spot


def longer(
    spot: Spot, card: Card, chosen: Cards, exact: Sequence[Move], largest: Move | None
) -> Iterator[Move]:
    """Lazily, the likeliest moves that use more cards than were chosen: one of each kind first.

    Someone whose cards already make an `exact` move is not on the way to some other build.
    """
    values = (
        [m.value for m in exact if m.value] if chosen and exact else build.values_for(spot, card)
    )
    fits = [largest] if largest and set(chosen) <= set(largest.cards) else []
    kinds: list[Iterator[Move]] = (
        [chain(fits, _fullest(spot, card, chosen, None))] if largest else []
    )
    kinds += [_fullest(spot, card, chosen, value) for value in reversed(values)]
    seen = set(exact)
    while kinds:
        for kind in [*kinds]:
            if move := next((move for move in kind if move not in seen), None):
                seen.add(move)
                yield move
            else:
                kinds.remove(kind)


def _fullest(spot: Spot, card: Card, chosen: Cards, value: int | None) -> Iterator[Move]:
    """Builds of the value, or with None captures, that add to the chosen cards all that they can.

    Each has a card that none before it had, so if there is no second, the first is the only one.
    """
    prospects, table = Prospects(spot, card, chosen, values=[value]), spot.reachable()
    worth = spot.rules.card_points
    spare = sorted(prospects.joinable(), key=lambda c: (-worth(c), c.suit != "S", c.rank))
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
