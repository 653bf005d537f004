"""A move is a capture, a build or a trail: list them all, or check just one."""

from __future__ import annotations

from collections.abc import Iterator

from cassino.rules import build, capture, trail
from cassino.rules.cards import Card
from cassino.rules.errors import IllegalMove
from cassino.rules.moves import TRAILS, Move
from cassino.rules.spot import FEW, Spot, Things
from cassino.words import say


def moves(spot: Spot) -> Iterator[Move]:
    """Every legal move, once each; lazily, if there could be many."""
    if len(spot.loose) + 2 * len(spot.builds) > FEW:
        return _each_move(spot)
    spot.listed = list(_each_move(spot))
    return iter(spot.listed)


def _each_move(spot: Spot) -> Iterator[Move]:
    could_build = spot.builds or (spot.loose and len(spot.hand) > 1)  # one must be left to take it
    has_value = spot.rules.table_values
    for card in spot.hand:
        can_capture = capture.is_possible(spot, card)
        if trail.allowed(spot, card, can_capture):
            yield TRAILS[card]
        if can_capture:
            yield from capture.moves(spot, card)
        if could_build and has_value[card] and (values := build.values_for(spot, card)):
            yield from build.moves(spot, card, values)


def check(spot: Spot, move: Move) -> tuple[Things, int | None]:
    """Refuse an illegal move. Otherwise give what it uses and, for a build, the new owner."""
    card, cards, value = move
    if move in spot.listed and (value is None or (spot.partner is None and type(value) is int)):
        things = Things(cards, (), ()) if spot.is_plain else spot.sort_out(cards)
        return things, value and spot.seat  # with no partner, a build is its maker's
    check_held(spot, card)
    things = spot.sort_out(cards)
    if value is not None:
        return things, build.check(spot, card, things, value)
    if cards:
        capture.check(spot, card, things)
    else:
        trail.check(spot, card)
    return things, None


def check_held(spot: Spot, card: Card) -> None:
    if card not in spot.hand:
        raise IllegalMove("not_in_hand", say("{card} is not in your hand.", card=card))
