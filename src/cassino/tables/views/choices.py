"""What chosen cards can do, worded for buttons. The page and the terminal hold no rule."""

from __future__ import annotations

from collections.abc import Sequence

from cassino.rules.cards import Card, parse_cards, texts
from cassino.rules.explain.move import describe, manner_of
from cassino.rules.moves import Move
from cassino.rules.queries import grouping
from cassino.rules.queries.prospects import Prospects
from cassino.rules.spot import Spot
from cassino.rules.view import View, spot_of
from cassino.tables.views.shapes.board import Action, Choices
from cassino.words import Words, say, say_as


def choices(view: View, card: Card | None, cards: Sequence[Card]) -> Choices:
    spot = spot_of(view)
    cards = spot.with_whole_builds(cards)
    total = _running_sum(spot, cards)
    if card is None:
        usable = [c for c in view.hand if cards and Prospects(spot, c, cards).exist()]
        reason = say("No card in your hand can use these.") if cards and not usable else ""
        return Choices(actions=[], take_all=None, usable=texts(usable), total=total, reason=reason)
    selection = view.select(card, cards)
    moves, largest, refusal = selection.moves(), selection.largest_capture(), selection.refusal()
    if any(len(grouping.groups(spot, move)) > 1 for move in moves):
        total = ""  # the move's own words give each group
    actions = [_action(spot, move) for move in moves]
    more = largest and not any(
        m.kind == "capture" and len(m.cards) >= len(largest.cards) for m in moves
    )
    take_all = None
    if largest and more:
        take_all = _action(spot, largest)
        if cards or len(grouping.groups(spot, largest)) > 1:
            take_all["label"] = say_as("a button", "Take all")
    return {
        "actions": actions,
        "take_all": take_all,
        "usable": texts(selection.joinable()),
        "total": total,
        "reason": refusal.words if refusal else "",
    }


def _action(spot: Spot, move: Move) -> Action:
    leaves: Sequence[Card] = ()
    if move.kind == "capture":
        leaves = Prospects(spot, move.card, move.cards, builds=False).joinable()
    return {
        "move": str(move),
        "kind": move.kind,
        "label": _label(spot, move),
        "text": describe(spot, move, suits=True),
        "cards": texts(move.cards),
        "leaves": texts(leaves),
    }


def _label(spot: Spot, move: Move) -> Words:
    return {
        "trail": say_as("a button", "Trail"),
        "capture": say_as("a button", "Take"),
        "build": say_as("a button", "Build {value}", value=move.value),
        "raise": say_as("a button", "Raise to {value}", value=move.value),
        "call": say_as("a button", "Call {value}s", value=move.value),
    }[manner_of(spot, move)]


def _running_sum(spot: Spot, cards: Sequence[Card]) -> str:
    things = spot.sort_out(tuple(cards))
    values = [spot.rules.table_values[card] for card in things.loose]
    if not all(values):
        return ""
    numbers = [each[0] for each in values] + [build.value for build in things.builds]
    if len(numbers) < 2 or not (spot.rules.sums or spot.rules.builds):
        return ""
    return f"{' + '.join(map(str, sorted(numbers, reverse=True)))} = {sum(numbers)}"


def chosen(view: View, card: str, cards: str) -> Choices:
    """The same, of cards as a request names them."""
    return choices(view, Card.parse(card) if card else None, parse_cards(cards))
