"""What chosen cards can do, worded for buttons. The page and the terminal hold no rule."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice

from cassino.rules import build
from cassino.rules.cards import Card, parse_cards, texts
from cassino.rules.explain.move import describe, manner_of
from cassino.rules.moves import Move
from cassino.rules.queries import grouping
from cassino.rules.queries.likely import fullest
from cassino.rules.queries.prospects import Prospects
from cassino.rules.queries.selection import Selection
from cassino.rules.spot import Spot
from cassino.rules.view import View, spot_of
from cassino.tables.views.shapes.board import Action, Choices
from cassino.words import Words, say, say_as

MOST_OFFERS = 4  # unless the chosen cards by themselves make more


def choices(view: View, card: Card | None, cards: Sequence[Card]) -> Choices:
    spot = spot_of(view)
    cards = spot.with_whole_builds(cards)
    found = Choices(
        actions=[], take_all=None, offers=[], only=None, laid=None, usable=[], total="", reason=""
    )
    if card is None:
        usable = [c for c in view.hand if cards and Prospects(spot, c, cards).exist()]
        reason = say("No card in your hand can use these.") if cards and not usable else ""
        return {**found, "usable": texts(usable), "total": _sum(spot, cards), "reason": reason}
    selection = view.select(card, cards)
    moves, largest, refusal = selection.moves(), selection.largest_capture(), selection.refusal()
    if not any(len(grouping.groups(spot, move)) > 1 for move in moves):
        found["total"] = _sum(spot, cards)  # otherwise the move's own words give each group
    if largest and not any(
        m.kind == "capture" and len(m.cards) >= len(largest.cards) for m in moves
    ):
        found["take_all"] = _action(
            spot, largest, bool(cards) or len(grouping.groups(spot, largest)) > 1
        )
    found["actions"] = actions = [_action(spot, move) for move in moves]
    takes_some = any(move.kind == "capture" for move in moves)
    others = [_action(spot, move, takes_some) for move in _longer(spot, selection, moves, largest)]
    # Whatever takes most comes first, and whatever leaves a capture behind comes last.
    offers = sorted(
        actions + others[: max(MOST_OFFERS - len(actions), 1)],
        key=lambda offer: (bool(offer["leaves"]), offer["kind"] != "capture", offer["kind"]),
    )
    meant = [offer for offer in actions + others if not offer["leaves"]]
    may_decline = any(offer["kind"] == "trail" and offer["leaves"] for offer in actions)
    only = meant[0]["move"] if len(meant) == 1 and not may_decline else None
    trail = next((offer["move"] for offer in meant if offer["kind"] == "trail"), None)
    return {
        **found,
        "offers": offers,
        "only": only,
        "laid": trail or only,
        "usable": texts(selection.joinable()),
        "reason": refusal.words if refusal else "",
    }


def _longer(
    spot: Spot, selection: Selection, exact: list[Move], largest: Move | None
) -> list[Move]:
    """The likeliest moves that take in more cards than were chosen.

    Someone whose cards already make a move is not thought to be on the way to some other build.
    """
    card, cards = selection.card, selection.cards
    values = build.values_for(spot, card)
    if cards and exact:
        values = [move.value for move in exact if move.value]
    captures = [*islice(fullest(spot, card, cards, None), 3)]
    if largest and set(cards) <= set(largest.cards):
        captures = [*dict.fromkeys([largest, *captures])]
    builds = [[*islice(fullest(spot, card, cards, value), 2)] for value in reversed(values)]
    ranked = [(n, m) for kind in (captures, *builds) for n, m in enumerate(kind) if m not in exact]
    return [move for _, move in sorted(ranked, key=lambda each: each[0])]


def _action(spot: Spot, move: Move, is_all: bool = False) -> Action:
    leaves: Sequence[Card] = ()
    if move.kind != "build":
        leaves = Prospects(spot, move.card, move.cards, values=[None]).joinable()
    return {
        "move": str(move),
        "kind": move.kind,
        "label": _label(spot, move, is_all),
        "text": describe(spot, move, suits=True),
        "cards": texts(move.cards),
        "leaves": texts(leaves),
    }


def _label(spot: Spot, move: Move, is_all: bool) -> Words:
    return {
        "trail": say_as("a button", "Trail"),
        "capture": say_as("a button", "Take all") if is_all else say_as("a button", "Take"),
        "build": say_as("a button", "Build {value}", value=move.value),
        "raise": say_as("a button", "Raise to {value}", value=move.value),
        "call": say_as("a button", "Call {value}s", value=move.value),
    }[manner_of(spot, move)]


def _sum(spot: Spot, cards: Sequence[Card]) -> str:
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
