"""The owner's duty: hold a different card for each build that you own, and perhaps own just one."""

from __future__ import annotations

from collections.abc import Iterable

from cassino.rules.cards import Card
from cassino.rules.errors import IllegalMove
from cassino.rules.moves import Builds
from cassino.rules.options import Rules
from cassino.rules.spot import Spot
from cassino.words import say


def unbacked(rules: Rules, hand: Iterable[Card], values: Iterable[int]) -> int | None:
    """The first of these build values for which the hand has no card left."""
    # A card with fewer values can back nothing that the others of its rank cannot.
    free = [rules.hand_values[card] for card in hand]
    free.sort(key=len)
    for value in values:
        for card_values in free:
            if value in card_values:
                free.remove(card_values)
                break
        else:
            return value
    return None


def broken_by(spot: Spot, card: Card, used: Builds, new: int | None = None) -> int | None:
    """A value that the seat may not own after playing `card`, using builds and making `new`."""
    values = []
    for build in spot.owned:
        if build not in used:
            values.append(build.value)
    if new is not None:
        values.append(new)
    if not values:
        return None
    if len(values) > 1 and spot.rules.one_build:
        return values[0]
    return unbacked(spot.rules, [held for held in spot.hand if held != card], values)


def check(spot: Spot, card: Card, used: Builds) -> None:
    value = broken_by(spot, card, used) if spot.owned else None
    if value is not None:
        raise IllegalMove(
            "duty",
            say(
                "You own the {value}-build, so you must keep {card} to take it.",
                value=value,
                card=card,
            ),
        )
