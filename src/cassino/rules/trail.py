"""Trailing: laying a card loose on the table, and the two times when that is not allowed."""

from __future__ import annotations

from cassino.rules import capture
from cassino.rules.cards import Card
from cassino.rules.errors import IllegalMove
from cassino.rules.spot import Spot
from cassino.words import all_of, say


def allowed(spot: Spot, can_capture: bool) -> bool:
    return not spot.owned and not (can_capture and spot.rules.must_capture)


def check(spot: Spot, card: Card) -> None:
    if spot.owned:
        raise IllegalMove(
            "owner_trail",
            say(
                "You own the {value}-build, so you must capture or build.",
                value=spot.owned[0].value,
            ),
        )
    if spot.rules.must_capture and capture.is_possible(spot, card):
        example = next(iter(capture.moves(spot, card)))
        raise IllegalMove(
            "must_capture",
            say(
                "{card} can take {cards}, so it may not be trailed.",
                card=card,
                cards=all_of(example.cards),
            ),
        )
